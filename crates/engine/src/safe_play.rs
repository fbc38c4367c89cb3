//! How the top level plays Mangala and Kalah: a move that is proven to keep its aim, and of those
//! the one that is hardest to answer.

use std::sync::atomic::AtomicU64;

use mangala_rules::{Game, Pit};
use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    Engine, Limit, ScoredMove, Stop,
    board::{index_of, pit_of},
    endgames::Endgames,
    proof::{Attempt, Proofs, Prover},
    search::{Spread, Transpositions},
    trail::Node,
    variants::{Rules, with_rules},
};

/// The endgame tables of a proof: 2.7 MB. Larger ones take longer to work out than they save.
pub(crate) const PROOF_SEEDS: usize = 12;

/// The room for proven boards: 4 MB.
const PROOF_ENTRIES: usize = 1 << 19;

/// The boards that finding a safe move may take.
const MOST_BOARDS: u64 = 600_000;

/// A book ends, and a move that is liked better is played, where its proof takes no more than
/// this. The proofs that follow are parts of that one, and so are found well within the limit.
pub(crate) const QUICK_BOARDS: u64 = 200_000;

/// The search that finds the moves worth proving. Margins go in steps of two seeds, so moves
/// within this spread of the best are taken to be as good.
const CANDIDATES: (Limit, Spread) = (Limit::nodes(300_000), Spread::Within(50));

/// The search that finds which replies hold.
const REPLIES: (Limit, Spread) = (Limit::nodes(12_000), Spread::Within(100));

/// Makes proofs with what a phone can spare. Each run starts from nothing, so it goes the same way
/// on every device, and as it did when the book was made.
#[derive(Default)]
pub(crate) struct SmallProver(Option<Proofs>);

impl SmallProver {
    pub(crate) fn run<R: Rules, T>(
        &mut self,
        endgames: &Endgames,
        (most_boards, stop): (u64, &Stop),
        work: impl FnOnce(&mut Prover<R>) -> T,
    ) -> T {
        let proofs = (self.0).get_or_insert_with(|| Proofs::with_room(PROOF_ENTRIES));
        proofs.clear();
        let attempt = Attempt {
            proofs,
            endgames: endgames.up_to(PROOF_SEEDS),
            boards: &AtomicU64::new(0),
            pause_at: most_boards,
            is_scouted: false,
            ended: stop.clone(),
            busy: Vec::new(),
        };
        work(&mut attempt.prover(&mut Transpositions::default()))
    }
}

/// A move among the best, and how easy it is to answer.
pub(crate) struct Candidate {
    pub(crate) pit: Pit,
    /// The percentage of the opponent's replies that give nothing away.
    pub(crate) ease: usize,
}

impl Engine {
    /// A move that is proven to keep `margin`, if one is found. Where it `is_sure` that there is
    /// one, it is found.
    pub(crate) fn safe_move(
        &mut self,
        game: &Game,
        (margin, is_sure): (i32, bool),
        rng: &mut Xoshiro256PlusPlus,
        stop: &Stop,
    ) -> Option<Pit> {
        let (variant, node) = (game.variant(), Node::of(game));
        let most_boards = if is_sure { u64::MAX } else { MOST_BOARDS };
        let (prover, endgames) = self.prover(game, stop);
        let sure = with_rules!(variant, R => {
            prover.run::<R, _>(endgames, (most_boards, stop), |it| it.find_keeper(&node, margin))
        })?;

        let mut candidates = self.candidates(game, stop);
        candidates.shuffle(rng);
        candidates.sort_by_key(|candidate| candidate.ease);
        let mut liked = candidates.iter().map(|candidate| index_of(candidate.pit));
        let (prover, endgames) = self.prover(game, stop);
        let harder = with_rules!(variant, R => {
            prover.run::<R, _>(endgames, (QUICK_BOARDS, stop), |prover| {
                liked.find(|&pit| pit == sure || prover.keeps(&node, pit, margin) == Some(true))
            })
        });
        Some(pit_of(game.position().turn(), harder.unwrap_or(sure)))
    }

    /// The moves that seem as good as any, the best first.
    pub(crate) fn candidates(&mut self, game: &Game, stop: &Stop) -> Vec<Candidate> {
        let moves = self.good_moves(game, CANDIDATES, stop);
        let has_rivals = moves.len() > 1;
        let candidate = |scored: &ScoredMove| Candidate {
            pit: scored.pit,
            ease: match has_rivals {
                true => self.ease_of_answer(game, scored, stop),
                false => 0,
            },
        };
        moves.iter().map(candidate).collect()
    }

    fn ease_of_answer(&mut self, game: &Game, scored: &ScoredMove, stop: &Stop) -> usize {
        let mut after = game.clone();
        let turn = (scored.line.iter()).take_while(|pit| pit.side() == scored.pit.side());
        for &pit in turn {
            after.play(pit).expect("a line is legal");
        }
        let holding = self.good_moves(&after, REPLIES, stop).len();
        // A game that is over leaves nothing to get wrong.
        (100 * holding)
            .checked_div(after.legal_moves().count())
            .unwrap_or(100)
    }
}
