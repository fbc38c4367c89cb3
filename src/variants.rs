//! All that the screens know of each game, beyond its rules and its messages.

use std::fmt;

use mangala_locales::FluentValue;
use mangala_rules::{Pit, Variant};

/// How a game's board is made, and how its rules are explained.
pub struct Presentation {
    /// The darkest and the lightest of the wood, in sRGB.
    pub wood: [[u8; 3]; 2],
    pub gloss: f32,
    /// The radius of the board's corners, in widths of its border.
    pub corner: f32,
    /// Whether marks and numbers must be dark to be seen on it.
    pub is_pale: bool,
    /// Whether the border is of İznik tiles.
    pub has_tiles: bool,
    /// Whether the stores are bowls that stand apart.
    pub has_bowls: bool,
    /// Whether its players know the pits by the letters of a record, rather than by number.
    pub is_lettered: bool,
    pub rules: &'static [Rule],
}

/// A rule: the end of its messages' ids, and a position and move that show it.
type Rule = (&'static str, Option<(&'static str, char)>);

pub const fn presentation(variant: Variant) -> &'static Presentation {
    match variant {
        Variant::Mangala => &MANGALA,
        Variant::Kalah => &KALAH,
        Variant::Oware => &OWARE,
    }
}

/// What a pit is called at a game: `3`, or `C` and `c`.
#[derive(Clone, Copy)]
pub struct PitName(pub Variant, pub Pit);

impl fmt::Display for PitName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match presentation(self.0).is_lettered {
            true => self.1.fmt(f),
            false => self.1.number().fmt(f),
        }
    }
}

/// A number stays one, so that a language can tell which endings it takes.
impl From<PitName> for FluentValue<'_> {
    fn from(name: PitName) -> Self {
        match presentation(name.0).is_lettered {
            true => name.to_string().into(),
            false => name.1.number().into(),
        }
    }
}

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const EMPTY_PIT: &str = "1-0-3-0-2-0-1-0-2-0-5-1-0-0-S";
const LAST_STONE: &str = "0-0-0-0-0-1-3-0-2-0-0-4-0-0-S";

const MANGALA: Presentation = Presentation {
    wood: [[66, 38, 22], [152, 100, 58]],
    gloss: 0.1,
    corner: 2.4,
    is_pale: false,
    has_tiles: true,
    has_bowls: false,
    is_lettered: false,
    rules: &[
        ("sowing", Some((START, 'A'))),
        ("again", Some(("1-0-2-4-0-1-2-0-1-3-0-1-0-0-S", 'D'))),
        ("even", Some(("1-0-2-0-1-3-3-0-1-2-0-1-0-0-S", 'F'))),
        ("empty-pit", Some((EMPTY_PIT, 'A'))),
        ("end", Some((LAST_STONE, 'F'))),
        ("match", None),
    ],
};

const KALAH: Presentation = Presentation {
    wood: [[196, 156, 104], [243, 218, 172]],
    gloss: 0.1,
    corner: 3.2,
    is_pale: true,
    has_tiles: false,
    has_bowls: false,
    is_lettered: false,
    rules: &[
        ("sowing", Some((START, 'A'))),
        ("again", Some(("1-0-4-2-0-1-2-0-1-3-0-1-0-0-S", 'C'))),
        ("empty-pit", Some((EMPTY_PIT, 'A'))),
        ("end", Some((LAST_STONE, 'F'))),
    ],
};

const OWARE: Presentation = Presentation {
    wood: [[42, 25, 19], [116, 70, 46]],
    gloss: 0.14,
    corner: 1.9,
    is_pale: false,
    has_tiles: false,
    has_bowls: true,
    is_lettered: true,
    rules: &[
        ("sowing", Some((START, 'D'))),
        ("capture", Some(("1-0-2-0-1-3-1-2-1-4-0-1-0-0-S", 'F'))),
        ("grand-slam", Some(("3-0-0-0-0-2-1-2-0-0-0-0-0-0-S", 'F'))),
        ("feeding", Some(("1-0-2-0-0-2-0-0-0-0-0-0-0-0-S", 'F'))),
        ("end", None),
    ],
};
