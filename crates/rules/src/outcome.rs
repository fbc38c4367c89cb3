use std::{cmp::Ordering, fmt};

use crate::Side;

/// How a game ended. Written `over 27-21`, South's score first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) scores: [u8; 2],
    pub(crate) ending: Ending,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Mangala and Kalah: this side's row is empty.
    EmptyRow(Side),
    /// This side has stored the game's [majority](crate::Variant::majority).
    Majority(Side),
    /// This side is to move and cannot, having no seeds or, in Oware, none that feed the opponent.
    NoMove(Side),
    /// A position occurred a second time, with no seed stored between.
    Repetition,
    /// Oware: the players [agreed](crate::Game::agree) to stop.
    Agreement,
}

impl Outcome {
    /// A side's final score, after any sweep.
    pub const fn score(&self, side: Side) -> u8 {
        self.scores[side.index()]
    }

    /// By how much `side` won; negative if they lost.
    pub fn margin(&self, side: Side) -> i32 {
        i32::from(self.score(side)) - i32::from(self.score(!side))
    }

    /// Who won, or `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Some(Side::South),
            Ordering::Less => Some(Side::North),
            Ordering::Equal => None,
        }
    }

    /// Why the game ended.
    pub const fn ending(&self) -> Ending {
        self.ending
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "over {}-{}", self.scores[0], self.scores[1])
    }
}
