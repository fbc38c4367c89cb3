use std::fmt;

use crate::Side;

/// A pit, and so also a move. Written from `A` for South and from `a` for North.
///
/// It is a side and a number, alike on every board. A [`Shape`](crate::Shape) says which pits a
/// board has, and how they lie.
///
/// ```
/// use mangala_rules::{Pit, Side};
///
/// let pit = Pit::new(Side::North, 2).unwrap();
/// assert_eq!(pit.letter(), 'b');
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// The pits in a row of the longest board.
    pub const MOST_A_SIDE: u8 = 9;

    /// The pit that `side` numbers `number`, from 1 at their own left.
    pub const fn new(side: Side, number: u8) -> Option<Self> {
        match number {
            1..=Self::MOST_A_SIDE => Some(Self::in_row(side, number - 1)),
            _ => None,
        }
    }

    pub(crate) const fn in_row(side: Side, index: u8) -> Self {
        Self(side as u8 * Self::MOST_A_SIDE + index)
    }

    /// The pit with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        let side = match letter.is_ascii_uppercase() {
            true => Side::South,
            false => Side::North,
        };
        // In base 36, `A` is ten.
        Self::new(side, (letter.to_digit(36)? as u8).checked_sub(9)?)
    }

    /// The pit's letter in the notation.
    pub const fn letter(self) -> char {
        (b"Aa"[self.side().index()] + self.number() - 1) as char
    }

    /// The pit's number, from 1 at its owner's left.
    pub const fn number(self) -> u8 {
        self.0 % Self::MOST_A_SIDE + 1
    }

    /// Who owns the pit.
    pub const fn side(self) -> Side {
        match self.0 < Self::MOST_A_SIDE {
            true => Side::South,
            false => Side::North,
        }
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
    /// A pit.
    Pit(Pit),
    /// A player's store; in Oware, the seeds they have captured.
    Store(Side),
}

impl Place {
    /// The places of the longest board.
    pub const MOST: usize = 2 * Pit::MOST_A_SIDE as usize + 2;

    /// A number of its own below [`Place::MOST`], for arrays that hold one value a place.
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(pit) => pit.0 as usize,
            Self::Store(side) => Self::MOST - 2 + side.index(),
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
