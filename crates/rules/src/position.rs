use std::fmt;

use crate::{NotationError, Pit, Place, Side, Step};

/// Where every seed lies, and whose turn it is.
///
/// ```
/// use mangala_rules::{Position, Side};
///
/// let position: Position = "0-0-0-0-2-1-4-4-4-4-4-4-10-11-S".parse()?;
/// assert_eq!(position.store(Side::North), 11);
/// assert_eq!(position.row(Side::South), 3);
/// # Ok::<(), mangala_rules::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    seeds: [u8; 14],
    turn: Side,
}

impl Position {
    /// The most seeds a position holds, stores included: six in every pit.
    pub const MAX_SEEDS: u8 = crate::MAX_SEEDS;

    /// The usual first position: four seeds in every pit, and South to move.
    pub const START: Self = Self {
        seeds: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0],
        turn: Side::South,
    };

    /// A position from its pits `A`…`f` and its stores, South's first.
    ///
    /// # Errors
    /// If there are more than [`Position::MAX_SEEDS`] seeds.
    pub fn new(pits: [u8; 12], stores: [u8; 2], turn: Side) -> Result<Self, NotationError> {
        let mut seeds = [0; 14];
        seeds[..12].copy_from_slice(&pits);
        seeds[12..].copy_from_slice(&stores);
        if seeds.iter().map(|&n| u32::from(n)).sum::<u32>() > Self::MAX_SEEDS.into() {
            return Err(NotationError::TooManySeeds);
        }
        Ok(Self { seeds, turn })
    }

    /// The first position with `seeds` in every pit.
    ///
    /// # Errors
    /// If `seeds` is more than six.
    pub fn with_seeds_per_pit(seeds: u8) -> Result<Self, NotationError> {
        Self::new([seeds; 12], [0; 2], Side::South)
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The seeds in a pit or store.
    pub fn seeds(&self, place: impl Into<Place>) -> u8 {
        self.seeds[place.into().index()]
    }

    /// The seeds in each pit, `A`…`f`.
    pub fn pits(&self) -> [u8; 12] {
        Pit::ALL.map(|pit| self.seeds(pit))
    }

    /// The seeds in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.seeds(Place::Store(side))
    }

    /// The seeds in a side's six pits.
    pub fn row(&self, side: Side) -> u8 {
        self.seeds[side.index() * 6..][..6].iter().sum()
    }

    /// All the seeds, stores included.
    pub fn total(&self) -> u8 {
        self.seeds.iter().sum()
    }

    /// Moves seeds as `step` says. Every change to a position goes through here, so the
    /// account of a move cannot differ from the move.
    pub(crate) fn apply(&mut self, step: Step) {
        match step {
            Step::Lift { pit, count } => self.seeds[pit.index()] -= count,
            Step::Drop(place) => self.seeds[place.index()] += 1,
            Step::Capture { pit, count, to, .. } | Step::Sweep { pit, count, to } => {
                self.seeds[pit.index()] -= count;
                self.seeds[Place::Store(to).index()] += count;
            }
            Step::ExtraTurn(_) | Step::GrandSlam | Step::End(_) => {}
        }
    }

    pub(crate) fn pass_turn(&mut self) {
        self.turn = !self.turn;
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
