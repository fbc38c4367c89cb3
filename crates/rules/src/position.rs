use std::fmt;

use crate::{NotationError, Pit, Place, Shape, Side, Step};

/// Where every seed lies, which pits are claimed, and whose turn it is.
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
    seeds: [u8; Place::MOST],
    /// The pit that each side has claimed in the other's row.
    tuzdyks: [Option<Pit>; 2],
    shape: Shape,
    turn: Side,
}

impl Position {
    /// The position in which each place of a board holds its `seeds`, and none is claimed.
    ///
    /// # Errors
    /// If there are more than the board's [`most_seeds`](Shape::most_seeds).
    pub fn new(
        shape: Shape,
        turn: Side,
        mut seeds: impl FnMut(Place) -> u8,
    ) -> Result<Self, NotationError> {
        let mut position = Self {
            seeds: [0; _],
            tuzdyks: [None; 2],
            shape,
            turn,
        };
        for place in shape.places() {
            position.seeds[place.index()] = seeds(place);
        }
        if position.seeds.map(u32::from).iter().sum::<u32>() > shape.most_seeds.into() {
            return Err(NotationError::TooManySeeds(shape.most_seeds));
        }
        Ok(position)
    }

    /// The first position with `seeds` in every pit, and South to move.
    ///
    /// # Errors
    /// If the board cannot hold so many.
    pub fn with_seeds_per_pit(shape: Shape, seeds: u8) -> Result<Self, NotationError> {
        Self::new(shape, Side::South, |place| match place {
            Place::Pit(_) => seeds,
            Place::Store(_) => 0,
        })
    }

    /// The same position, with `pit` as the tuzdyk of its owner's opponent.
    ///
    /// # Errors
    /// If the pit is not empty, or [may not be claimed](Self::may_claim).
    pub fn with_tuzdyk(mut self, pit: Pit) -> Result<Self, NotationError> {
        if !self.may_claim(pit) || self.seeds(pit) > 0 {
            return Err(NotationError::Tuzdyk(pit));
        }
        self.apply(Step::Claim(pit));
        Ok(self)
    }

    /// The same position, with other seeds in each place.
    ///
    /// # Errors
    /// If there are too many, or some lie in a tuzdyk.
    pub fn with_seeds(&self, seeds: impl FnMut(Place) -> u8) -> Result<Self, NotationError> {
        let unclaimed = Self::new(self.shape, self.turn, seeds)?;
        self.tuzdyks().try_fold(unclaimed, Self::with_tuzdyk)
    }

    /// The same position, with `turn` to move.
    #[must_use]
    pub const fn with_turn(self, turn: Side) -> Self {
        Self { turn, ..self }
    }

    /// The same position after the players have changed sides.
    #[must_use]
    pub fn turned(mut self) -> Self {
        let (pits, stores) = self.seeds.split_at_mut(Place::MOST - 2);
        pits.rotate_left(Pit::MOST_A_SIDE.into());
        stores.reverse();
        self.tuzdyks.reverse();
        let turned = |pit: Pit| Pit::new(!pit.side(), pit.number());
        self.tuzdyks = self.tuzdyks.map(|tuzdyk| tuzdyk.and_then(turned));
        self.with_turn(!self.turn)
    }

    /// The board that it is on.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The side to move.
    pub const fn turn(&self) -> Side {
        self.turn
    }

    /// The seeds in a pit or store. One that the board lacks has none.
    pub fn seeds(&self, place: impl Into<Place>) -> u8 {
        self.seeds[place.into().index()]
    }

    /// The seeds in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.seeds(Place::Store(side))
    }

    /// The seeds in a side's pits.
    pub fn row(&self, side: Side) -> u8 {
        let length = usize::from(Pit::MOST_A_SIDE);
        self.seeds[side.index() * length..][..length].iter().sum()
    }

    /// The seeds in both rows.
    pub fn in_play(&self) -> u8 {
        self.row(Side::South) + self.row(Side::North)
    }

    /// All the seeds, stores included.
    pub fn total(&self) -> u8 {
        self.seeds.iter().sum()
    }

    /// The pit that `side` has claimed in the opponent's row.
    pub const fn tuzdyk(&self, side: Side) -> Option<Pit> {
        self.tuzdyks[side.index()]
    }

    /// The claimed pits, South's first.
    pub fn tuzdyks(&self) -> impl Iterator<Item = Pit> + use<> {
        self.tuzdyks.into_iter().flatten()
    }

    /// Whether `pit` is claimed.
    pub fn is_tuzdyk(&self, pit: Pit) -> bool {
        self.tuzdyk(!pit.side()) == Some(pit)
    }

    /// Whether `pit` could become a tuzdyk. A player has one at most: never the last pit, nor the
    /// one with the number of the opponent's.
    pub fn may_claim(&self, pit: Pit) -> bool {
        self.shape.has_tuzdyks
            && pit.number() < self.shape.pits_a_side
            && self.tuzdyk(!pit.side()).is_none()
            && self.tuzdyk(pit.side()).map(Pit::number) != Some(pit.number())
    }

    /// Moves seeds as `step` says. Every change to a position goes through here, so the
    /// account of a move cannot differ from the move.
    pub(crate) fn apply(&mut self, step: Step) {
        match step {
            Step::Lift { pit, count } => self.seeds[Place::Pit(pit).index()] -= count,
            Step::Drop(place) => self.seeds[place.index()] += 1,
            Step::Capture { pit, count, to, .. }
            | Step::Collect { pit, count, to }
            | Step::Sweep { pit, count, to } => {
                self.seeds[Place::Pit(pit).index()] -= count;
                self.seeds[Place::Store(to).index()] += count;
            }
            Step::Claim(pit) => self.tuzdyks[(!pit.side()).index()] = Some(pit),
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
