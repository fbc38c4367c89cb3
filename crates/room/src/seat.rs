use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of a room's two places. Which [`Side`](mangala_rules::Side) it plays changes with each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Made the room.
    Host,
    /// Joined it.
    Guest,
}

impl Seat {
    /// The host's, then the guest's.
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    /// 0 for the host and 1 for the guest, for arrays that hold one value a seat.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}
