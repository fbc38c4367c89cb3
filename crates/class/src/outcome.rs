use serde::{Deserialize, Serialize};

/// What a pupil has done with one puzzle. Once it is solved, nothing changes that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Outcome(u8);

/// The low bits count the wrong tries.
const WRONG: u8 = 0x0f;
const HINTED: u8 = 0x10;
const SOLVED: u8 = 0x20;

impl Outcome {
    /// After one more wrong try.
    pub const fn failed(self) -> Self {
        match self.is_solved() || self.0 & WRONG == WRONG {
            true => self,
            false => Self(self.0 + 1),
        }
    }

    /// After a hint.
    pub const fn hinted(self) -> Self {
        match self.is_solved() {
            true => self,
            false => Self(self.0 | HINTED),
        }
    }

    /// After the right move.
    pub const fn solved(self) -> Self {
        Self(self.0 | SOLVED)
    }

    /// Whether the right move has been played.
    pub const fn is_solved(self) -> bool {
        self.0 & SOLVED != 0
    }

    /// Whether a hint has shown it.
    pub const fn is_hinted(self) -> bool {
        self.0 & HINTED != 0
    }

    /// How many moves have been tried, the right one too.
    pub const fn tries(self) -> u8 {
        (self.0 & WRONG) + self.is_solved() as u8
    }

    /// Whether it took a wrong try or a hint.
    pub const fn was_missed(self) -> bool {
        self.0 & (WRONG | HINTED) != 0
    }
}
