use crate::{Pit, Place, Side};

/// A kind of board: two rows of pits, and a store for each.
///
/// ```
/// use mangala_rules::{Pit, Side, Variant};
///
/// let shape = Variant::Bestemshe.shape();
/// let first = Pit::new(Side::South, 1).unwrap();
/// assert_eq!(shape.opposite(first).letter(), 'e');
/// assert_eq!(shape.pits().count(), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shape {
    /// The pits of one row.
    pub pits_a_side: u8,
    /// The seeds in each pit at the usual start.
    pub seeds_per_pit: u8,
    /// The most seeds that a position holds, stores included.
    pub most_seeds: u8,
    /// Whether a player can claim one of the opponent's pits, as their tuzdyk.
    pub has_tuzdyks: bool,
}

impl Shape {
    /// The seeds of the usual start.
    pub const fn usual_seeds(self) -> u8 {
        2 * self.pits_a_side * self.seeds_per_pit
    }

    /// Whether the board has this pit.
    pub const fn has(self, pit: Pit) -> bool {
        pit.number() <= self.pits_a_side
    }

    /// A side's pits, in sowing order.
    pub fn row(self, side: Side) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        (0..self.pits_a_side).map(move |index| Pit::in_row(side, index))
    }

    /// Every pit, in sowing order from `A`.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        self.row(Side::South).chain(self.row(Side::North))
    }

    /// Every pit, then South's store and North's: the order of the notation.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (self.pits().map(Place::Pit)).chain(Side::ALL.map(Place::Store))
    }

    /// Whether `pit` is the one next to its owner's store.
    pub const fn is_last(self, pit: Pit) -> bool {
        pit.number() == self.pits_a_side
    }

    /// The pit that faces one of this board's.
    pub fn opposite(self, pit: Pit) -> Pit {
        Pit::in_row(!pit.side(), self.pits_a_side - pit.number())
    }

    /// The next pit counter-clockwise from one of this board's.
    pub fn next(self, pit: Pit) -> Pit {
        match self.is_last(pit) {
            true => Pit::in_row(!pit.side(), 0),
            false => Pit::in_row(pit.side(), pit.number()),
        }
    }
}
