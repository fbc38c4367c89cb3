use mangala_engine::ScoredMove;
use mangala_rules::{Game, Pit, Step};
use serde::{Deserialize, Serialize};

use crate::threat;

/// Why a move is good. The search picks the move and the rules supply the reason, so it is true
/// even when the search is wrong. The plainest that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It ends the game, and the mover wins.
    Wins,
    /// No other move is legal.
    OnlyMove,
    /// Togyzkumalak: it makes a tuzdyk.
    ClaimsTuzdyk,
    /// It captures.
    Captures {
        /// How many seeds.
        count: u8,
    },
    /// It ends the game, in a draw or a loss, and playing on is no better.
    EndsGame,
    /// It ends in the store, and the mover's very next sowing captures.
    ExtraTurnThenCapture {
        /// How many seeds.
        count: u8,
    },
    /// It ends in the store, so the mover plays again.
    ExtraTurn,
    /// The opponent threatened a pit of the mover's. Now they can take neither it nor as many
    /// seeds anywhere else.
    Saves {
        /// The pit that was threatened.
        pit: Pit,
        /// How many seeds lie in it.
        count: u8,
    },
    /// Whatever the opponent replies, the mover can capture on their next turn.
    SetsUpCapture {
        /// At least how many seeds.
        count: u8,
    },
    /// Oware: it gives seeds to an opponent who has none.
    Feeds,
    /// It leaves the opponent nothing to capture, where another move would.
    LeavesNoCapture,
    /// The mover can capture on their next turn, unless the opponent prevents it.
    Threatens {
        /// How many seeds.
        count: u8,
    },
    /// Nothing happens at once, but it is proven to win with the best play.
    ForcesWin,
    /// Nothing happens at once; the search expects it to do best in the long run.
    LongRun,
}

impl Reason {
    /// The plainest thing to say for a move that the search found.
    pub(crate) fn of_found(game: &Game, found: &ScoredMove) -> Self {
        let forces_win = found.score.proven && found.score.centiseeds > 0;
        let follow_up = found.line.get(1..).unwrap_or_default();
        Self::of(game, found.pit, follow_up, forces_win)
    }

    /// The plainest thing to say for playing `pit`. `follow_up` is the best play after it.
    pub(crate) fn of(game: &Game, pit: Pit, follow_up: &[Pit], forces_win: bool) -> Self {
        let mut after = game.clone();
        let steps = after.play(pit).unwrap_or_default();
        let count = Step::captured(&steps);
        let winner = after.outcome().and_then(|outcome| outcome.winner());
        if winner == Some(pit.side()) {
            Self::Wins
        } else if game.legal_moves().count() == 1 {
            Self::OnlyMove
        } else if after.outcome().is_some() {
            Self::EndsGame
        } else if Step::claimed(&steps).is_some() {
            Self::ClaimsTuzdyk
        } else if count > 0 {
            Self::Captures { count }
        } else if after.turn() == Some(pit.side()) {
            // Only the very next sowing: a capture after further extra turns is not "another move".
            let next = follow_up.first().and_then(|&next| after.preview(next).ok());
            match Step::captured(&next.unwrap_or_default()) {
                0 => Self::ExtraTurn,
                count => Self::ExtraTurnThenCapture { count },
            }
        } else {
            match Self::of_quiet_move(&mut game.clone(), &mut after) {
                Some(reason) => reason,
                None if forces_win => Self::ForcesWin,
                None => Self::LongRun,
            }
        }
    }

    /// The reason for a move that captures nothing and passes the turn.
    fn of_quiet_move(before: &mut Game, after: &mut Game) -> Option<Self> {
        let opponent = after.turn()?;
        let conceded = threat::best_capture(after);
        let saved = (threat::threatened(before).into_iter())
            .map(|pit| (before.position().seeds(pit), pit))
            .filter(|&(count, _)| count > conceded)
            .filter(|&(_, pit)| !threat::can_take(after, pit))
            .max();

        // A capture that could be had at once is not this move's doing.
        let at_hand = threat::best_capture(before);
        let is_gain = |count: u8| count > at_hand.max(conceded);
        let sure = Some(threat::sure_capture(after)).filter(|&count| is_gain(count));

        if let Some((count, pit)) = saved.filter(|&(count, _)| Some(count) >= sure) {
            return Some(Self::Saves { pit, count });
        }
        if let Some(count) = sure {
            return Some(Self::SetsUpCapture { count });
        }
        if before.variant().has_feeding() && before.position().row(opponent) == 0 {
            return Some(Self::Feeds);
        }
        if conceded == 0 && threat::can_concede(before) {
            return Some(Self::LeavesNoCapture);
        }
        let count = threat::best_capture(&mut threat::passed(after));
        is_gain(count).then_some(Self::Threatens { count })
    }
}

#[cfg(test)]
mod tests;
