use thiserror::Error;

use crate::{MAX_SEEDS, Pit};

/// Why a text is not the position, move or variant it was read as.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotationError {
    /// A position has fifteen fields.
    #[error(
        "a position is 12 pits, 2 stores and S or N, joined by dashes: expected 15 fields, found {0}"
    )]
    FieldCount(usize),
    /// A pit or store is not a whole number.
    #[error("{0:?} is not a number of seeds")]
    Count(String),
    /// See [`Position::MAX_SEEDS`](crate::Position::MAX_SEEDS).
    #[error("a position holds at most {MAX_SEEDS} seeds, stores included")]
    TooManySeeds,
    /// The last field names no side.
    #[error("the side to move is S or N, not {0:?}")]
    Side(String),
    /// A move names no pit.
    #[error("{0:?} is not a pit: South's are A-F and North's a-f")]
    Pit(String),
    /// The name is not one of the three games.
    #[error("{0:?} is not a game: choose mangala, kalah or oware")]
    Variant(String),
}

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalMove {
    /// No move follows the end.
    #[error("the game is over")]
    GameOver,
    /// The pit belongs to the side that is not to move.
    #[error("the pit is the opponent's")]
    OpponentsPit,
    /// The pit holds nothing to sow.
    #[error("the pit is empty")]
    EmptyPit,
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
