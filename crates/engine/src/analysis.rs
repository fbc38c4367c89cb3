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
    /// The result to expect from it.
    pub score: Score,
    /// The best play found for both sides, beginning with `pit`.
    pub line: Vec<Pit>,
}

/// The mover's expected final margin, stores included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The margin, in hundredths of a seed.
    pub centiseeds: i32,
    /// Whether this is the exact margin under perfect play, and not an estimate.
    pub proven: bool,
}

/// A level's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// The pit to play.
    pub pit: Pit,
    /// Whether it was chosen from several, and is proven not to lose Mangala, or to win Kalah.
    pub is_proven: bool,
}
