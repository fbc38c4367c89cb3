//! Fits a game's network by temporal-difference learning on the engine's games against itself.

use mangala_rules::{Position, Variant};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::{
    endgames::{endgames_up_to, has_endgames},
    learner::{Example, Learner},
};
use crate::{
    board::{Board, Sown},
    const_variant::{ConstVariant, with_variant},
    history::History,
    limit::{Budget, Limit, Stop},
    network::NeuralNetwork,
    node::SearchNode,
    search::{Evaluator, Search, Spread, Transpositions},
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
/// In a game with tables, games are played down to here, where the smallest take over.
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
    /// The file to start from, if not from nothing. It has the game's [size](super::network_size).
    pub start: Option<&'a [u8]>,
    /// Seeds the games and the first weights.
    pub seed: u64,
}

/// A position of a game, with the margin that its search found.
struct Searched<B> {
    example: Example<B>,
    /// The move played, if the rest of the game tells more about this position.
    best_move: Option<Sown<B>>,
}

impl Fitting<'_> {
    /// The contents of a `.network` file. `report` is told the positions played so far, and the
    /// network's mean error on them in seeds.
    pub fn run(&self, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
        with_variant!(self.variant, V => self.fit::<V>(report))
    }

    fn fit<V: ConstVariant>(&self, report: &mut dyn FnMut(usize, f32)) -> Vec<u8> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let (mut learner, first_rate) = match self.start {
            Some(weights) => (Learner::from_weights(weights), 0.003),
            None => (Learner::random(V::Board::NETWORK_ROWS, &mut rng), 0.01),
        };
        let endgames = endgames_up_to(self.variant, self.endgame_seeds);
        let mut transpositions = Transpositions::default();
        let mut examples = Vec::new();

        let rounds = self.positions.div_ceil(ROUND);
        for round in 0..rounds {
            let network = NeuralNetwork::new(&learner.weights());
            // While the network is young, its older games are not worth remembering.
            let is_young = self.start.is_none();
            let rounds_kept = if is_young { round / 3 } else { round };
            let kept = MEMORY.min(ROUND * rounds_kept);
            examples.drain(..examples.len().saturating_sub(kept));
            let enough = examples.len() + ROUND;
            transpositions.reset(1 << 16);
            let evaluator = Evaluator {
                network: &network,
                endgames: &endgames,
                endgame_seeds: endgames.seeds(),
            };
            while examples.len() < enough {
                let played = self.play::<V>(evaluator, &mut transpositions, &mut rng);
                add_examples(played, &mut examples);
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

    /// Plays one game. The stores are forgotten after every move, so it goes on past a majority.
    fn play<V: ConstVariant>(
        &self,
        evaluator: Evaluator,
        transpositions: &mut Transpositions,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Vec<Searched<V::Board>> {
        let shape = V::VARIANT.shape();
        let seeds_per_pit = match V::DESCRIPTION.has_choice_of_seeds {
            true => [3, 4, 4, 4, 4, 4, 5, 6][rng.random_range(0..8)],
            false => shape.seeds_per_pit,
        };
        let start = Position::with_seeds_per_pit(shape, seeds_per_pit).expect("the seeds fit");
        let fewest_seeds = if has_endgames(V::VARIANT) {
            FEWEST_SEEDS
        } else {
            0
        };
        let mut node = SearchNode::bare(V::Board::of(&start));
        let mut history = History::default();
        let mut played = Vec::new();
        let stop = Stop::default();

        while !history.ends_at::<V>(&node) && node.board.seeds() >= fewest_seeds {
            let budget = Budget::start(Limit::depth(self.depth), &stop);
            transpositions.reuse(0);
            let mut search = Search::<V>::new(evaluator, transpositions, history.clone(), budget);
            let best = search.deepen(&node, Spread::BestMargin, |_, _| ()).moves[0];
            let board = node.board;
            let is_random = played.len() < 4 || rng.random_bool(RANDOM_MOVES);
            let random = board.moves::<V>().filter(|_| is_random).choose(rng);
            let pit = random.unwrap_or(best.pit);
            let sown = board.sow::<V>(pit);
            let margin = best.value.centiseeds as f32 / 100.0;
            played.push(Searched {
                example: Example { board, margin },
                best_move: (pit == best.pit && !best.value.proven).then_some(sown),
            });
            history.push::<V>(board);
            node = node.after(&sown);
            node.lead = 0;
            node.stored = 0;
        }
        played
    }
}

/// Labels a game's positions from the last to the first, each partly by the one after it.
fn add_examples<B>(played: Vec<Searched<B>>, examples: &mut Vec<Example<B>>) {
    let mut later: Option<f32> = None;
    for searched in played.into_iter().rev() {
        let mut example = searched.example;
        if let Some((sown, later)) = searched.best_move.zip(later) {
            let outcome = sown.gain as f32 + sown.for_mover(1) as f32 * later;
            example.margin += HINDSIGHT * (outcome - example.margin);
        }
        later = Some(example.margin);
        examples.push(example);
    }
}
