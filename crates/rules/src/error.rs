use thiserror::Error;

use crate::{Pit, Variant};

/// Why a text is not the position, move or variant it was read as.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    /// No board has so many places.
    #[error(
        "a position is the pits, 2 stores and S or N, joined by dashes: expected 15 fields (13 in bestemshe, 21 in togyzkumalak), found {0}"
    )]
    FieldCount(usize),
    /// A pit or store is not a whole number.
    #[error("{0:?} is not a number of seeds")]
    Count(String),
    /// The board holds only [this many](crate::Shape::most_seeds).
    #[error("a position holds at most {0} seeds, stores included")]
    TooManySeeds(u8),
    /// See [`Position::may_claim`](crate::Position::may_claim).
    #[error(
        "{0} cannot be a tuzdyk: a row has one at most, not in its last pit, and not with the number of the other"
    )]
    Tuzdyk(Pit),
    /// The position is on another game's board.
    #[error("{variant} has {} pits a side, and the position has {pits_a_side}", .variant.shape().pits_a_side)]
    OtherBoard {
        /// The game to be played.
        variant: Variant,
        /// The length of the position's rows.
        pits_a_side: u8,
    },
    /// The last field names no side.
    #[error("the side to move is S or N, not {0:?}")]
    Side(String),
    /// A move names no pit.
    #[error(
        "{0:?} is not a pit: South's are A-F and North's a-f, or to I and i on the longest board"
    )]
    Pit(String),
    /// The name is not that of a game.
    #[error("{0:?} is not a game: choose mangala, kalah, oware, togyzkumalak or bestemshe")]
    Variant(String),
}

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalMove {
    /// No move follows the end.
    #[error("the game is over")]
    GameOver,
    /// The pit is one of a longer board's.
    #[error("this game has no such pit")]
    NoSuchPit,
    /// The pit belongs to the side that is not to move.
    #[error("the pit is the opponent's")]
    OpponentsPit,
    /// The pit holds nothing to sow.
    #[error("the pit is empty")]
    EmptyPit,
    /// Togyzkumalak: the opponent has claimed the pit.
    #[error("the pit is the opponent's tuzdyk")]
    Tuzdyk,
    /// Oware: the opponent has no seeds, and this move would give them none.
    #[error("the opponent has no seeds and must be fed")]
    MustFeed,
}

/// Why a written list of moves cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MovesError {
    /// The text is not a list of moves.
    #[error(transparent)]
    Notation(#[from] NotationError),
    /// One of the moves breaks the rules.
    #[error("move {number} ({pit}) is illegal: {reason}")]
    Illegal {
        /// The move's place in the list, from 1.
        number: usize,
        /// The pit it names.
        pit: Pit,
        /// The rule it breaks.
        reason: IllegalMove,
    },
}
