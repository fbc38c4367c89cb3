//! A recorded result, held against the moves.

use mangala_rules::{Game, Outcome, Side, Step};

use crate::{
    Conclusion, Record,
    conclusion::{ABANDONED, AGREEMENT, RESIGNATION, TERMINATION, TIME_FORFEIT, states},
    lexer::{DASHES, HALVES},
};

/// Ends `record` off the board if `result` says so, and tells whether the two then agree.
pub(crate) fn settle(record: &mut Record, result: &str) -> bool {
    let claim = Claim::parse(result);
    if let Some(conclusion) = claim.and_then(|claim| claim.off_the_board(record)) {
        record.conclude(conclusion);
        return true;
    }
    if record.conclusion() == Some(Conclusion::AgreedDraw) {
        // What was agreed was some other result.
        record.tags.remove(TERMINATION);
    }
    claim.is_some_and(|claim| claim.holds(&record.set.game))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    /// South's seeds and North's.
    Seeds([u8; 2]),
    /// `1-0` or `0-1`.
    Win(Side),
    Draw,
}

impl Claim {
    fn parse(result: &str) -> Option<Self> {
        let (south, north) = result.split_once(DASHES)?;
        Some(match [south, north].map(str::trim) {
            ["1", "0"] => Self::Win(Side::South),
            ["0", "1"] => Self::Win(Side::North),
            scores if scores.iter().all(|score| HALVES.contains(score)) => Self::Draw,
            [south, north] => Self::Seeds([south.parse().ok()?, north.parse().ok()?]),
        })
    }

    /// A win before the end of the game is a resignation, unless a tag gives another cause.
    fn off_the_board(self, Record { set, tags }: &Record) -> Option<Conclusion> {
        let is_open = set.game.outcome().is_none();
        match self {
            Self::Win(winner) if states(tags, TIME_FORFEIT) => Some(Conclusion::OutOfTime(!winner)),
            Self::Win(winner) if states(tags, ABANDONED) => Some(Conclusion::Left(!winner)),
            Self::Win(winner) if is_open || states(tags, RESIGNATION) => {
                Some(Conclusion::Resigned(!winner))
            }
            Self::Draw if is_open => Some(Conclusion::AgreedDraw),
            Self::Seeds(seeds) if states(tags, AGREEMENT) => {
                let mut game = set.game.clone();
                game.agree()?;
                let is_split = |end: &Outcome| seeds == Side::ALL.map(|side| end.score(side));
                game.outcome().filter(is_split).map(Conclusion::Played)
            }
            _ => None,
        }
    }

    fn holds(self, game: &Game) -> bool {
        game.outcome().is_some_and(|outcome| match self {
            Self::Seeds(seeds) => {
                seeds == Side::ALL.map(|side| outcome.score(side)) || seeds == before_sweep(game)
            }
            Self::Win(winner) => outcome.winner() == Some(winner),
            Self::Draw => outcome.winner().is_none(),
        })
    }
}

/// The stores of a finished game before its rows were swept, which other programs give as its score.
fn before_sweep(game: &Game) -> [u8; 2] {
    let Some((&last, earlier)) = game.moves().split_last() else {
        return Side::ALL.map(|side| game.start().store(side));
    };
    let steps = game.at(earlier.len()).preview(last).unwrap_or_default();
    Side::ALL.map(|side| game.position().store(side) - Step::swept(&steps, side))
}
