//! What each move leads to, for an analysis board: a search's estimates, and whatever is proven.

use std::cmp::Reverse;

use mangala_rules::{Game, Pit, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    analysis::{Margin, ScoredMove},
    board::index_of,
    const_variant::{PackedVariant, with_packed_variant},
    limit::{Limit, Stop},
    node::SearchNode,
    openings::{self, Proven},
    proof,
    search::Spread,
    searcher::{Query, Searcher},
};

struct Effort {
    /// The positions to search.
    nodes: u64,
    /// The boards for proving each move's result.
    proof_boards: u64,
}

/// The first needs no tables that take time to work out.
#[rustfmt::skip]
const EFFORTS: [Effort; 4] = [
    Effort { nodes: 100_000, proof_boards: 0 },
    Effort { nodes: 600_000, proof_boards: 60_000 },
    Effort { nodes: 3_000_000, proof_boards: 300_000 },
    Effort { nodes: 10_000_000, proof_boards: 1_000_000 },
];

/// Every move of a position, and what it leads to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// The moves, best first. Empty if the game is over.
    pub moves: Vec<Outlook>,
    /// The effort to ask for next, unless there is no more to learn.
    pub next_effort: Option<u8>,
}

/// What a move leads to, for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// The pit to play.
    pub pit: Pit,
    /// The final margin.
    pub score: Margin,
    /// Whether [`Outlook::verdict`] is proven. It may be so while the margin is an estimate.
    pub is_proven: bool,
    /// The best play found for both sides, beginning with `pit`.
    pub line: Vec<Pit>,
}

impl Outlook {
    /// The final margin, in whole seeds.
    pub const fn seeds(&self) -> i32 {
        (self.score.centiseeds + 50 * self.score.centiseeds.signum()) / 100
    }

    /// Who wins with the best play.
    pub const fn verdict(&self) -> Verdict {
        match self.seeds() {
            1.. => Verdict::Win,
            0 => Verdict::Draw,
            _ => Verdict::Loss,
        }
    }

    /// An estimate that the proof contradicts becomes the nearest margin that fits.
    fn apply_proof(&mut self, proven: Proven, least_win: i32) {
        let estimate = self.score.centiseeds;
        self.is_proven = true;
        self.score = match proven {
            Proven::Margin(margin) => Margin::proven(100 * margin),
            Proven::Result(Verdict::Draw) => Margin::proven(0),
            Proven::Result(Verdict::Win) => Margin::estimated(estimate.max(100 * least_win)),
            Proven::Result(Verdict::Loss) => Margin::estimated(estimate.min(-100 * least_win)),
        };
    }
}

impl Survey {
    pub(crate) fn make(searcher: &mut Searcher, game: &Game, effort: u8, stop: &Stop) -> Self {
        let last_effort = EFFORTS.len() as u8 - 1;
        let work = &EFFORTS[usize::from(effort.min(last_effort))];
        let query = Query::new(Limit::nodes(work.nodes), Spread::All);
        let listed = openings::moves(game);
        // A margin is odd only if the number of seeds is.
        let least_win = 2 - i32::from(game.position().total() % 2);
        let can_prove = work.proof_boards > 0 && !game.variant().can_recur();

        let mut moves = Vec::new();
        for ScoredMove { pit, score, line } in searcher.good_moves(game, query, stop) {
            let mut outlook = Outlook {
                pit,
                score,
                is_proven: score.proven,
                line,
            };
            if let Some(&(_, proven)) = listed.iter().find(|&&(listed, _)| listed == pit) {
                outlook.apply_proof(proven, least_win);
            } else if can_prove && !score.proven {
                let verdict = with_packed_variant!(game.variant(), V => {
                    prove_verdict::<V>(searcher, game, &outlook, work.proof_boards, stop)
                });
                if let Some(verdict) = verdict {
                    outlook.apply_proof(Proven::Result(verdict), least_win);
                }
            }
            moves.push(outlook);
        }
        moves.sort_by_key(|outlook| Reverse(outlook.score.centiseeds));

        // Where every margin is exact, only a line that is cut short could still be improved.
        let has_whole_lines = effort > 0 || listed.is_empty();
        let is_done = |outlook: &Outlook| outlook.score.proven && has_whole_lines;
        let has_more = effort < last_effort && !moves.iter().all(is_done);
        Self {
            moves,
            next_effort: has_more.then(|| effort + 1),
        }
    }
}

fn prove_verdict<V: PackedVariant>(
    searcher: &mut Searcher,
    game: &Game,
    outlook: &Outlook,
    most_boards: u64,
    stop: &Stop,
) -> Option<Verdict> {
    let node = SearchNode::of(game);
    searcher.prove::<V, _>(node.board, most_boards, stop, |prover| {
        let keeps = |margin| prover.keeps(&node, index_of(outlook.pit), margin);
        proof::verdict(outlook.score.centiseeds, keeps)
    })
}
