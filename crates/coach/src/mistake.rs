use mangala_rules::{Game, Pit, Position, Variant};
use serde::{Deserialize, Serialize};

/// The days after which a mistake that was missed comes back, each time that it is then found.
const RETURNS: [u32; 3] = [1, 7, 30];

/// A position in which a player went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The game it was played in.
    pub variant: Variant,
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub played: Pit,
    /// Every move that would have been no mistake, the best first.
    pub good: Vec<Pit>,
}

impl Mistake {
    /// The position, ready to play.
    ///
    /// # Panics
    /// Unless the mistake [is valid](Self::is_valid).
    pub fn game(&self) -> Game {
        Game::from_position(self.variant, self.position)
    }

    /// Whether the position is one of its game, as that of a damaged file may not be.
    pub fn is_valid(&self) -> bool {
        self.position.shape() == self.variant.shape()
    }

    /// Whether both were made in the same position.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.variant, self.position) == (other.variant, other.position)
    }
}

/// When a mistake is to be tried again. Days are the player's own, counted from 1970.
///
/// ```
/// use mangala_coach::Schedule;
///
/// let missed = Schedule::missed(100);
/// assert!(!missed.is_due(100) && missed.is_due(101));
/// assert!(missed.found(101).is_some_and(|next| !next.is_due(107) && next.is_due(108)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Schedule {
    due: u32,
    /// How many times it has been put off. The default is a mistake that was never tried.
    returns: u8,
}

impl Schedule {
    /// The schedule after a wrong try or a hint.
    pub const fn missed(today: u32) -> Self {
        Self {
            due: today.saturating_add(RETURNS[0]),
            returns: 1,
        }
    }

    /// The schedule after a good move was found unaided, or `None` if it need not come back.
    /// Finding it before it is due changes nothing.
    pub fn found(self, today: u32) -> Option<Self> {
        if !self.is_due(today) {
            return Some(self);
        }
        // A mistake that was never missed does not come back.
        if self.returns == 0 {
            return None;
        }
        let wait = RETURNS.get(usize::from(self.returns))?;
        Some(Self {
            due: today.saturating_add(*wait),
            returns: self.returns + 1,
        })
    }

    /// Whether its day has come, or is so far off that the device's clock must have been wrong.
    pub const fn is_due(self, today: u32) -> bool {
        self.due <= today || self.due - today > 2 * RETURNS[2]
    }
}
