//! How a game ended, as its set and its `Termination` tag tell it together.

use std::fmt;

use mangala_rules::{Ending, Forfeit, Outcome, Set, Side, Verdict, format_moves};

use crate::Tags;

pub(crate) const TERMINATION: &str = "Termination";
pub(crate) const RESIGNATION: &str = "Resignation";
pub(crate) const TIME_FORFEIT: &str = "Time forfeit";
pub(crate) const ABANDONED: &str = "Abandoned";
pub(crate) const AGREEMENT: &str = "Agreement";

/// Who won a game, and why.
///
/// A [`Set`] knows the end on the board, agreed or not, a resignation and a loss on time. The rest
/// is in the `Termination` tag, so keep a record's tags with its set.
///
/// ```
/// use mangala_records::{Conclusion, Record, read_each, write};
/// use mangala_rules::{Game, Side, Variant, Verdict};
///
/// let mut record = Record::from(Game::new(Variant::Kalah));
/// record.conclude(Conclusion::Left(Side::North));
/// let conclusion = read_each(write(&[record]).as_bytes())?.games[0].record.conclusion();
/// assert_eq!(conclusion, Some(Conclusion::Left(Side::North)));
/// assert_eq!(conclusion.and_then(|end| end.verdict(Side::South)), Some(Verdict::Win));
/// # Ok::<(), mangala_records::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The seeds decided it, at the end or where the players [agreed](Ending::Agreement) to stop.
    Played(Outcome),
    /// This side gave up.
    Resigned(Side),
    /// This side's clock ran out.
    OutOfTime(Side),
    /// This side left, and lost by it. To the set, they resigned.
    Left(Side),
    /// The players agreed to a draw. To the set, the game is unfinished.
    AgreedDraw,
    /// It was broken off with no result. To the set, the game is unfinished.
    Abandoned,
}

impl Conclusion {
    /// How the game of `set` and `tags` ended, or `None` if it has not.
    pub fn of(set: &Set, tags: &Tags) -> Option<Self> {
        match (set.forfeit, set.game.outcome()) {
            (Some(Forfeit::Resigned(side)), _) if states(tags, ABANDONED) => Some(Self::Left(side)),
            (Some(Forfeit::Resigned(side)), _) => Some(Self::Resigned(side)),
            (Some(Forfeit::OutOfTime(side)), _) => Some(Self::OutOfTime(side)),
            (None, Some(outcome)) => Some(Self::Played(outcome)),
            (None, None) if states(tags, AGREEMENT) => Some(Self::AgreedDraw),
            (None, None) => states(tags, ABANDONED).then_some(Self::Abandoned),
        }
    }

    /// Who won, or `None` for a draw and for an abandoned game.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Played(outcome) => outcome.winner(),
            Self::Resigned(loser) | Self::OutOfTime(loser) | Self::Left(loser) => Some(!loser),
            Self::AgreedDraw | Self::Abandoned => None,
        }
    }

    /// How it ended for `side`, or `None` for an abandoned game.
    pub fn verdict(self, side: Side) -> Option<Verdict> {
        match self.winner() {
            Some(winner) if winner == side => Some(Verdict::Win),
            Some(_) => Some(Verdict::Loss),
            None => (self != Self::Abandoned).then_some(Verdict::Draw),
        }
    }

    /// Puts it into `set` and `tags`, in place of any other end off the board.
    pub(crate) fn apply(self, set: &mut Set, tags: &mut Tags) {
        let (forfeit, termination) = match self {
            Self::Played(_) => (None, None),
            Self::Resigned(side) => (Some(Forfeit::Resigned(side)), None),
            Self::OutOfTime(side) => (Some(Forfeit::OutOfTime(side)), None),
            Self::Left(side) => (Some(Forfeit::Resigned(side)), Some(ABANDONED)),
            Self::AgreedDraw => (None, Some(AGREEMENT)),
            Self::Abandoned => (None, Some(ABANDONED)),
        };
        set.forfeit = forfeit;
        if matches!(self, Self::Played(outcome) if outcome.ending() == Ending::Agreement) {
            set.game.agree();
        } else if set.game.is_agreed() {
            // A record has one `Termination`, so the agreement must go.
            let moves = format_moves(set.game.moves());
            set.game.rewind(0);
            set.game.play_all(&moves).expect("the moves were played");
        }
        match termination {
            Some(value) => tags.set(TERMINATION, value),
            None => drop(tags.remove(TERMINATION)),
        }
    }
}

impl fmt::Display for Conclusion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |side| match side {
            Side::South => "South",
            Side::North => "North",
        };
        let (loser, cause) = match *self {
            Self::Played(end) if end.ending() == Ending::Agreement => {
                return write!(f, "{end}, by agreement");
            }
            Self::Played(outcome) => return outcome.fmt(f),
            Self::AgreedDraw => return f.write_str("drawn by agreement"),
            Self::Abandoned => return f.write_str("abandoned with no result"),
            Self::Resigned(loser) => (loser, "resigned"),
            Self::OutOfTime(loser) => (loser, "ran out of time"),
            Self::Left(loser) => (loser, "left"),
        };
        write!(f, "{} won, as {} {cause}", name(!loser), name(loser))
    }
}

/// Whether the `Termination` tag has this value.
pub(crate) fn states(tags: &Tags, value: &str) -> bool {
    (tags.get(TERMINATION)).is_some_and(|stated| stated.trim().eq_ignore_ascii_case(value))
}
