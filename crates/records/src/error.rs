use mangala_files::FileError;
use mangala_rules::{IllegalMove, NotationError, Pit};
use thiserror::Error;

use crate::{MAX_GAMES, MAX_MOVES, MAX_NESTING, MAX_TAGS};

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReadError {
    /// It is too large, or is no text.
    #[error(transparent)]
    File(#[from] FileError),
    /// It holds more than [`MAX_GAMES`].
    #[error("the file holds more than {MAX_GAMES} games")]
    TooManyGames,
    /// It has neither tags nor moves.
    #[error("no game found: expected an OGN record, or the PGN of PlayStrategy or PlayOK")]
    NoGame,
}

/// What is wrong with one game. Any text in it is an excerpt from the file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    /// A move breaks the rules.
    #[error("move {number} ({pit}, sowing {sowing} of the game) is illegal: {reason}")]
    IllegalMove {
        /// The number the record gives the move; `sowing`, if it numbers none.
        number: usize,
        /// The move's place among the game's sowings, from 1.
        sowing: usize,
        /// The pit it names.
        pit: Pit,
        /// The rule it breaks.
        reason: IllegalMove,
    },
    /// Among the moves stands a word that is none.
    #[error(
        "{0:?} is not a move: pits are A-F and a-f, or 1-6, Togyzkumalak has moves such as 87(10), and a comment goes in braces"
    )]
    NotAMove(String),
    /// A tag is not of the form `[Name "value"]`.
    #[error("{0:?} is not a tag: expected [Name \"value\"] on one line")]
    BadTag(String),
    /// The `Variant` tag names some other game.
    #[error("the variant {0:?} is not Mangala, Kalah, Oware, Togyzkumalak or Bestemshe")]
    UnknownVariant(String),
    /// The `FEN` tag is not a position in either notation.
    #[error(
        "the FEN {0:?} is not a position: the pits, 2 stores and a side, with no more seeds than the game has"
    )]
    BadPosition(String),
    /// The position is one of another game.
    #[error(transparent)]
    OtherBoard(NotationError),
    /// What a move such as `87(10)` says it does is not so. A move before it is probably wrong.
    #[error("move {number} is written {written}, but that pit plays {played}")]
    Misdescribed {
        /// The number the record gives the move, or its place among the sowings.
        number: usize,
        /// The move in the record.
        written: String,
        /// The move by the rules.
        played: String,
    },
    /// A comment or a variation opens with this bracket and never closes.
    #[error("the {0:?} is never closed")]
    Unclosed(char),
    /// Variations nest more than [`MAX_NESTING`] deep.
    #[error("variations are nested more than {MAX_NESTING} levels deep")]
    TooDeep,
    /// The game has more than [`MAX_MOVES`].
    #[error("the game has more than {MAX_MOVES} moves")]
    TooManyMoves,
    /// The game has more than [`MAX_TAGS`].
    #[error("the game has more than {MAX_TAGS} tags")]
    TooManyTags,
    /// A move number skips or goes back, so moves are probably missing.
    #[error("move number {found} does not follow on: expected {expected}")]
    NumberOutOfOrder {
        /// The number in the record.
        found: usize,
        /// The number that the moves before it lead to.
        expected: usize,
    },
    /// Among pits given by number stands this, which may or may not be pits: `1-2` where the first
    /// sowing earns no extra turn, or lines that begin `1` and `2` with no full stop.
    #[error("{0:?} could be pits, or a score, a count or a move number: write the pits as letters")]
    Doubtful(String),
    /// This move gives a pit by number where those before gave letters, or the other way round.
    #[error("{0:?} mixes pit letters and pit numbers: keep to one of them")]
    MixedNotation(String),
    /// Pits are given by number, and no tag says of which game.
    #[error("pits given by number need the game's name above them, as in [Variant \"Mangala\"]")]
    NoVariant,
}

/// Something the reader of a game should be told, though it loaded.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Warning {
    /// The record plays on after these rules end the game, which is kept up to that end. Some
    /// Oware records do, after 25 seeds or a repetition.
    #[error(
        "{count} {} recorded after the end of the game {} left out",
        if *.count == 1 { "move" } else { "moves" },
        if *.count == 1 { "was" } else { "were" }
    )]
    MovesAfterEnd {
        /// How many moves were left out.
        count: usize,
    },
    /// The moves do not lead to the recorded result. The moves count.
    #[error("the moves do not lead to the recorded result {recorded:?}")]
    ResultDiffers {
        /// The result as the record gives it.
        recorded: String,
    },
}

/// Enough of a line to recognise it, however long it is.
pub(crate) fn excerpt(text: &str) -> String {
    let line = text.chars().take_while(|&letter| letter != '\n');
    line.take(60).collect()
}
