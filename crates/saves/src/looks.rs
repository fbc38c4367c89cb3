//! The other stones and boards that stars unlock.

use serde::{Deserialize, Serialize};

/// Stones to play any game with, in place of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Stones {
    Amber,
    Pearls,
    Emeralds,
    Sapphires,
    Rubies,
}

/// A wood to carve any game's board from, in place of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named for what it shows")]
pub enum Timber {
    Cherry,
    Olive,
    Ebony,
    Lacquer,
}

/// Something that stars unlock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// Other stones.
    Stones(Stones),
    /// Another board.
    Timber(Timber),
}

impl Prize {
    /// Each, after the [stars in all games](crate::Progress::stars) that unlock it. The first
    /// comes with the first win, and one game's ladder alone unlocks all but the last two.
    pub const ALL: [(u8, Self); 9] = [
        (1, Self::Stones(Stones::Amber)),
        (3, Self::Timber(Timber::Cherry)),
        (5, Self::Stones(Stones::Pearls)),
        (7, Self::Timber(Timber::Olive)),
        (10, Self::Stones(Stones::Emeralds)),
        (13, Self::Timber(Timber::Ebony)),
        (16, Self::Stones(Stones::Sapphires)),
        (22, Self::Timber(Timber::Lacquer)),
        (30, Self::Stones(Stones::Rubies)),
    ];

    /// The one that comes with the star that makes this many.
    pub fn unlocked_at(stars: u8) -> Option<Self> {
        let (_, prize) = Self::ALL.into_iter().find(|&(needed, _)| needed == stars)?;
        Some(prize)
    }
}
