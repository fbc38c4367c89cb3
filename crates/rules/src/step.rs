use crate::{Outcome, Pit, Place, Side};

/// One thing that happens during a move. A move is a lift, its drops, then whatever follows
/// from where the last seed fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The mover takes seeds into their hand.
    Lift {
        /// The pit played.
        pit: Pit,
        /// How many are taken. In Mangala one usually stays behind.
        count: u8,
    },
    /// One seed falls from the hand.
    Drop(Place),
    /// All the seeds of a pit are captured.
    Capture {
        /// The pit emptied.
        pit: Pit,
        /// How many it held.
        count: u8,
        /// Whose store they go to.
        to: Side,
        /// The rule that took them.
        rule: Capture,
    },
    /// Togyzkumalak: the pit just captured becomes the mover's tuzdyk.
    Claim(Pit),
    /// Togyzkumalak: what either player has sown into a tuzdyk goes to its owner's store.
    Collect {
        /// The tuzdyk.
        pit: Pit,
        /// How many fell into it.
        count: u8,
        /// Its owner.
        to: Side,
    },
    /// Oware: the move would have captured the opponent's whole row, so it captures nothing.
    GrandSlam,
    /// The last seed fell in this side's store, and they move again.
    ExtraTurn(Side),
    /// The game is over, and the seeds left in a pit go to a store.
    Sweep {
        /// The pit emptied.
        pit: Pit,
        /// How many it held.
        count: u8,
        /// Whose store they go to.
        to: Side,
    },
    /// The last step of a game.
    End(Outcome),
}

/// The rule by which seeds are captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// The last stone made an opponent's pit even.
    Even,
    /// Mangala and Kalah: the last stone fell in the mover's empty pit, with stones opposite.
    EmptyPit,
    /// Oware: the last seed, or one of those just before it, made two or three.
    TwoOrThree,
    /// Togyzkumalak: the last stone made three in a pit that could be claimed.
    Tuzdyk,
}

impl Step {
    /// Where the last seed of a move fell.
    pub fn landing(steps: &[Self]) -> Option<Place> {
        steps.iter().rev().find_map(|step| match step {
            Self::Drop(place) => Some(*place),
            _ => None,
        })
    }

    /// The pit that a move claimed as a tuzdyk.
    pub fn claimed(steps: &[Self]) -> Option<Pit> {
        steps.iter().find_map(|step| match step {
            Self::Claim(pit) => Some(*pit),
            _ => None,
        })
    }

    /// How many seeds the end of the game swept into a side's store.
    pub fn swept(steps: &[Self], side: Side) -> u8 {
        let count = |step: &Self| match *step {
            Self::Sweep { count, to, .. } if to == side => count,
            _ => 0,
        };
        steps.iter().map(count).sum()
    }

    /// How many seeds a move captured, not counting those it sowed into a store or a tuzdyk, or swept.
    pub fn captured(steps: &[Self]) -> u8 {
        let count = |step: &Self| match step {
            Self::Capture { count, .. } => *count,
            _ => 0,
        };
        steps.iter().map(count).sum()
    }
}
