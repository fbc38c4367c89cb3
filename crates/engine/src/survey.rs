//! What each move leads to, for an analysis board: a search's estimates, and whatever is proven.

use std::cmp::Reverse;

use mangala_rules::{Game, Pit, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    Engine, Limit, Score, ScoredMove, Stop,
    board::index_of,
    openings::{self, Proven},
    search::Spread,
    trail::Node,
    variants::with_rules,
};

/// For each effort, the positions to search, and the boards for proving each move's result.
/// The first needs no tables that take time to work out.
const EFFORTS: [(u64, u64); 4] = [
    (100_000, 0),
    (600_000, 60_000),
    (3_000_000, 300_000),
    (10_000_000, 1_000_000),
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
    pub score: Score,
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

    /// Takes in a proof. An estimate that it contradicts becomes the nearest margin that fits.
    fn settle(&mut self, proven: Proven, least_win: i32) {
        let estimate = self.score.centiseeds;
        let (centiseeds, is_exact) = match proven {
            Proven::Margin(margin) => (100 * margin, true),
            Proven::Result(Verdict::Draw) => (0, true),
            Proven::Result(Verdict::Win) => (estimate.max(100 * least_win), false),
            Proven::Result(Verdict::Loss) => (estimate.min(-100 * least_win), false),
        };
        self.is_proven = true;
        self.score = Score {
            centiseeds,
            proven: is_exact,
        };
    }
}

impl Engine {
    /// Looks at every move. Effort 0 takes some milliseconds, and each one after it several times
    /// longer than the last. The same game and effort give the same survey, unless it is stopped.
    pub fn survey(&mut self, game: &Game, effort: u8, stop: &Stop) -> Survey {
        let (nodes, boards) = EFFORTS[usize::from(effort).min(EFFORTS.len() - 1)];
        let found = self.good_moves(game, (Limit::nodes(nodes), Spread::All), stop);
        let (listed, node) = (openings::moves(game), Node::of(game));
        // A margin is odd only if the number of seeds is.
        let least_win = 2 - i32::from(game.position().total() % 2);
        let can_prove = boards > 0 && !game.variant().is_oware_family();

        let outlook = |ScoredMove { pit, score, line }| {
            let mut outlook = Outlook {
                pit,
                score,
                is_proven: score.proven,
                line,
            };
            let mut proven = listed.iter().find(|it| it.0 == pit).map(|it| it.1);
            if proven.is_none() && can_prove && !score.proven {
                let is_ahead = score.centiseeds > 0;
                let (prover, endgames) = self.prover(game, stop);
                proven = with_rules!(game.variant(), R => {
                    prover.run::<R, _>(endgames, (boards, stop), |prover| {
                        verdict(is_ahead, |margin| prover.keeps(&node, index_of(pit), margin))
                    })
                })
                .map(Proven::Result);
            }
            proven.inspect(|&proven| outlook.settle(proven, least_win));
            outlook
        };
        let mut moves = Vec::from_iter(found.into_iter().map(outlook));
        moves.sort_by_key(|outlook| Reverse(outlook.score.centiseeds));
        // Where every margin is exact, only a line that is cut short could still be improved.
        let is_done = |it: &Outlook| it.score.proven && (effort > 0 || listed.is_empty());
        let has_more = usize::from(effort) + 1 < EFFORTS.len() && !moves.iter().all(is_done);
        Survey {
            moves,
            next_effort: has_more.then(|| effort + 1),
        }
    }
}

/// A move's result, from whether it `keeps` a margin. The likelier test comes first.
pub(crate) fn verdict(
    is_ahead: bool,
    mut keeps: impl FnMut(i32) -> Option<bool>,
) -> Option<Verdict> {
    let mut tests = [(1, true, Verdict::Win), (0, false, Verdict::Loss)];
    tests.rotate_left(usize::from(!is_ahead));
    for (margin, if_it_is, verdict) in tests {
        if keeps(margin)? == if_it_is {
            return Some(verdict);
        }
    }
    Some(Verdict::Draw)
}
