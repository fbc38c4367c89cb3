use std::fmt;

use crate::Side;

/// One of the twelve pits, and so also a move. Written `A`–`F` for South and `a`–`f` for North.
///
/// ```
/// use mangala_rules::{Pit, Side};
///
/// let pit = Pit::new(Side::South, 1).unwrap();
/// assert_eq!(pit.letter(), 'A');
/// assert_eq!(pit.opposite().letter(), 'f');
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

const LETTERS: &[u8; 12] = b"ABCDEFabcdef";

impl Pit {
    /// Every pit, in sowing order from `A`.
    pub const ALL: [Self; 12] = {
        let mut all = [Self(0); 12];
        let mut index = 0;
        while index < 12 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The pit that `side` numbers `number`, 1–6 from their own left.
    pub fn new(side: Side, number: u8) -> Option<Self> {
        side.pits().find(|pit| pit.number() == number)
    }

    /// The pit with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|pit| pit.letter() == letter)
    }

    /// The pit's place in [`Pit::ALL`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The pit's letter in the notation.
    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }

    /// The pit's number, 1–6 from its owner's left.
    pub const fn number(self) -> u8 {
        self.0 % 6 + 1
    }

    /// Who owns the pit.
    pub const fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// The pit that faces this one.
    pub const fn opposite(self) -> Self {
        Self(11 - self.0)
    }

    /// The next pit counter-clockwise.
    pub const fn next(self) -> Self {
        Self(if self.0 == 11 { 0 } else { self.0 + 1 })
    }
}

impl Side {
    /// This side's row, in sowing order.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + Clone {
        Pit::ALL.into_iter().skip(self.index() * 6).take(6)
    }
}

impl fmt::Debug for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Anywhere a seed can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// One of the twelve pits.
    Pit(Pit),
    /// A player's store; in Oware, the seeds they have captured.
    Store(Side),
}

impl Place {
    /// The twelve pits, then South's store and North's: the order of the notation.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let pits = Pit::ALL.into_iter().map(Self::Pit);
        pits.chain(Side::ALL.map(Self::Store))
    }

    /// The place's position in [`Place::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(pit) => pit.index(),
            Self::Store(side) => 12 + side.index(),
        }
    }

    /// Who owns the place.
    pub const fn side(self) -> Side {
        match self {
            Self::Pit(pit) => pit.side(),
            Self::Store(side) => side,
        }
    }
}

impl From<Pit> for Place {
    fn from(pit: Pit) -> Self {
        Self::Pit(pit)
    }
}
