use mangala_rules::Pit;
use serde::{Deserialize, Serialize};

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The moves, best first. Empty if the game is over.
    pub moves: Vec<ScoredMove>,
    /// How many turns ahead the search looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
}

/// A move, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredMove {
    /// The pit to play.
    pub pit: Pit,
    /// The final margin to expect from it, stores included.
    pub score: Margin,
    /// The best play found for both sides, beginning with `pit`.
    pub line: Vec<Pit>,
}

/// How far ahead the mover can expect to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Margin {
    /// The margin, in hundredths of a seed.
    pub centiseeds: i32,
    /// Whether this is the exact margin under perfect play, and not an estimate.
    pub proven: bool,
}

impl Margin {
    /// A margin that is not proven.
    pub const fn estimated(centiseeds: i32) -> Self {
        Self {
            centiseeds,
            proven: false,
        }
    }

    /// A margin that holds under perfect play.
    pub const fn proven(centiseeds: i32) -> Self {
        Self {
            centiseeds,
            proven: true,
        }
    }
}

/// A level's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The pit to play.
    pub pit: Pit,
    /// Whether it was chosen from several, and is proven not to lose Mangala, or to win Kalah.
    pub is_proven: bool,
}
