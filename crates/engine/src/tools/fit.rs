//! Fits a game's network by temporal-difference learning on the engine's games against itself.

use mangala_rules::Variant;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::learner::{Example, Learner};
use crate::{
    Limit, Stop,
    board::{Board, EACH_PIT},
    endgames::Endgames,
    limit::Budget,
    network::{Network, Weights},
    search::{Knowledge, Search, Spread, Transpositions},
    trail::{Node, Trail},
    variants::{Rules, with_rules},
};

/// The positions played with one network before it learns from them.
const ROUND: usize = 20_000;
/// The latest examples, from which batches are drawn.
const MEMORY: usize = 1_000_000;
const BATCH: usize = 1024;
/// How often an example is learnt from, on average.
const USES: usize = 4;
/// A search meets boards that good play never would, so some moves are random.
const RANDOM_MOVES: f64 = 0.15;
/// How much of a position's label comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.7;
/// Games are played down to here, where the smallest tables take over.
const FEWEST_SEEDS: i32 = 8;

/// How to fit a network. The same settings give the same network.
#[derive(Clone, Copy, Debug)]
pub struct Fitting<'a> {
    /// The game.
    pub variant: Variant,
    /// How many positions to play.
    pub positions: usize,
    /// How many turns ahead each is searched.
    pub depth: u8,
    /// The most seeds in the endgame tables that the games are played with, up to 20.
    pub endgame_seeds: u8,
    /// The network to start from, if not from nothing.
    pub start: Option<&'a Weights>,
    /// Seeds the games and the first weights.
    pub seed: u64,
}

impl Fitting<'_> {
    /// The contents of a `.network` file. `report` is told the positions played so far, and the
    /// network's mean error on them in seeds.
    pub fn run(&self, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
        with_rules!(self.variant, R => self.fit::<R>(report))
    }

    fn fit<R: Rules>(&self, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (mut learner, first_rate) = match self.start {
            Some(weights) => (Learner::from_weights(weights), 0.003),
            None => (Learner::random(&mut rng), 0.01),
        };
        let endgames = super::endgames_up_to::<R>(self.endgame_seeds);
        let mut transpositions = Transpositions::default();
        let mut examples = Vec::new();

        let rounds = self.positions.div_ceil(ROUND);
        for round in 0..rounds {
            let network = Network::new(&learner.weights());
            // While the network is young, its older games are not worth remembering.
            let kept = MEMORY.min(
                ROUND
                    * if self.start.is_some() {
                        round
                    } else {
                        round / 3
                    },
            );
            examples.drain(..examples.len().saturating_sub(kept));
            let enough = examples.len() + ROUND;
            transpositions.reset(1 << 16);
            while examples.len() < enough {
                self.play::<R>(
                    &network,
                    &endgames,
                    &mut transpositions,
                    &mut rng,
                    &mut examples,
                );
            }

            let rate = first_rate * (1.0 - round as f32 / rounds as f32);
            let batches = USES * ROUND / BATCH;
            let errors = (0..batches).map(|_| {
                let draw = |_| examples[rng.random_range(0..examples.len())];
                learner.learn(&std::array::from_fn::<_, BATCH, _>(draw), rate)
            });
            report((round + 1) * ROUND, errors.sum::<f32>() / batches as f32);
        }
        learner.weights().to_vec()
    }

    /// Plays one game. The stores are forgotten after every move, so an Oware game goes on past 25.
    fn play<R: Rules>(
        &self,
        network: &Network,
        endgames: &Endgames,
        transpositions: &mut Transpositions,
        rng: &mut Xoshiro256PlusPlus,
        examples: &mut Vec<Example>,
    ) {
        let knowledge = Knowledge {
            network,
            endgames,
            endgame_seeds: endgames.seeds(),
        };
        let seeds_per_pit = if R::OWARE {
            4
        } else {
            [3, 4, 4, 4, 4, 4, 5, 6][rng.random_range(0..8)]
        };
        let row = seeds_per_pit * EACH_PIT;
        let (mut node, mut trail) = (
            Node::bare(Board {
                own: row,
                other: row,
            }),
            Trail::default(),
        );
        let (mut played, stop) = (Vec::new(), Stop::default());

        while !trail.ends_at::<R>(&node) && node.board.seeds() >= FEWEST_SEEDS {
            let budget = Budget::start(Limit::depth(self.depth), &stop);
            transpositions.carry_on(0);
            let mut search = Search::<R>::new(knowledge, transpositions, trail.clone(), budget);
            let (best, value) = search.deepen(&node, Spread::BestMargin, |_, _| ()).moves[0];
            let is_random = played.len() < 4 || rng.random_bool(RANDOM_MOVES);
            let pit = node
                .board
                .moves::<R>()
                .filter(|_| is_random)
                .choose(rng)
                .unwrap_or(best);
            let sown = node.board.sow::<R>(pit);
            let is_telling = pit == best && !value.proven;
            played.push((
                node.board,
                value.centiseeds as f32 / 100.0,
                is_telling.then_some(sown),
            ));
            trail.push::<R>(node.board);
            node = Node {
                lead: 0,
                stored: 0,
                ..node.after(&sown)
            };
        }

        let mut later: Option<f32> = None;
        for (board, mut margin, sown) in played.into_iter().rev() {
            if let Some((sown, later)) = sown.zip(later) {
                let outcome = sown.gain as f32 + sown.for_mover(1) as f32 * later;
                margin += HINDSIGHT * (outcome - margin);
            }
            examples.push((board, margin));
            later = Some(margin);
        }
    }
}
