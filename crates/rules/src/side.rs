use std::{fmt, ops::Not};

use serde::{Deserialize, Serialize};

/// One of the two players. From the first position, South moves first.
///
/// ```
/// use mangala_rules::Side;
/// assert_eq!(!Side::South, Side::North);
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub enum Side {
    /// Owns the pits from `A`.
    #[default]
    #[serde(rename = "S")]
    South,
    /// Owns the pits from `a`.
    #[serde(rename = "N")]
    North,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const ALL: [Self; 2] = [Self::South, Self::North];

    /// 0 for South and 1 for North, for arrays that hold one value a side.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::South => "S",
            Self::North => "N",
        })
    }
}
