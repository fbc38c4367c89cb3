//! All that the screens know of each game, beyond its rules and its messages.

use std::fmt;

use mangala_locales::FluentValue;
use mangala_rules::{Pit, Variant};

/// How a game's board is made, and how its rules are explained.
pub struct Presentation {
    pub wood: Wood,
    /// In widths of the board's border.
    pub corner_radius: f32,
    /// Whether the stores are bowls that stand apart.
    pub has_bowls: bool,
    /// Whether its players know the pits by the letters of a record, rather than by number.
    pub is_lettered: bool,
    pub rules: &'static [RuleCard],
}

/// What a board is carved from.
#[derive(Clone, Copy, PartialEq)]
pub struct Wood {
    /// In sRGB.
    pub darkest: [u8; 3],
    pub lightest: [u8; 3],
    pub gloss: f32,
    /// Whether marks and numbers must be dark to be seen on it.
    pub is_pale: bool,
    /// Whether the border is of İznik tiles.
    pub has_tiles: bool,
}

/// One rule on the page of rules.
pub struct RuleCard {
    /// The end of its messages' ids.
    pub id: &'static str,
    pub example: Option<Example>,
}

/// A position, and the move from it that shows a rule.
pub struct Example {
    pub position: &'static str,
    pub pit: char,
}

const fn rule(id: &'static str, position: &'static str, pit: char) -> RuleCard {
    let example = Some(Example { position, pit });
    RuleCard { id, example }
}

const fn rule_in_words(id: &'static str) -> RuleCard {
    RuleCard { id, example: None }
}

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
        let Self(variant, pit) = *self;
        match presentation(variant).is_lettered {
            true => pit.fmt(f),
            false => pit.number().fmt(f),
        }
    }
}

/// A number stays one, so that a language can tell which endings it takes.
impl From<PitName> for FluentValue<'_> {
    fn from(PitName(variant, pit): PitName) -> Self {
        match presentation(variant).is_lettered {
            true => pit.to_string().into(),
            false => pit.number().into(),
        }
    }
}

const START: &str = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const EMPTY_PIT: &str = "1-0-3-0-2-0-1-0-2-0-5-1-0-0-S";
const LAST_STONE: &str = "0-0-0-0-0-1-3-0-2-0-0-4-0-0-S";

const MANGALA: Presentation = Presentation {
    wood: Wood {
        darkest: [66, 38, 22],
        lightest: [152, 100, 58],
        gloss: 0.1,
        is_pale: false,
        has_tiles: true,
    },
    corner_radius: 2.4,
    has_bowls: false,
    is_lettered: false,
    rules: &[
        rule("sowing", START, 'A'),
        rule("again", "1-0-2-4-0-1-2-0-1-3-0-1-0-0-S", 'D'),
        rule("even", "1-0-2-0-1-3-3-0-1-2-0-1-0-0-S", 'F'),
        rule("empty-pit", EMPTY_PIT, 'A'),
        rule("end", LAST_STONE, 'F'),
        rule_in_words("match"),
    ],
};

const KALAH: Presentation = Presentation {
    wood: Wood {
        darkest: [196, 156, 104],
        lightest: [243, 218, 172],
        gloss: 0.1,
        is_pale: true,
        has_tiles: false,
    },
    corner_radius: 3.2,
    has_bowls: false,
    is_lettered: false,
    rules: &[
        rule("sowing", START, 'A'),
        rule("again", "1-0-4-2-0-1-2-0-1-3-0-1-0-0-S", 'C'),
        rule("empty-pit", EMPTY_PIT, 'A'),
        rule("end", LAST_STONE, 'F'),
    ],
};

const OWARE: Presentation = Presentation {
    wood: Wood {
        darkest: [42, 25, 19],
        lightest: [116, 70, 46],
        gloss: 0.14,
        is_pale: false,
        has_tiles: false,
    },
    corner_radius: 1.9,
    has_bowls: true,
    is_lettered: true,
    rules: &[
        rule("sowing", START, 'D'),
        rule("capture", "1-0-2-0-1-3-1-2-1-4-0-1-0-0-S", 'F'),
        rule("grand-slam", "3-0-0-0-0-2-1-2-0-0-0-0-0-0-S", 'F'),
        rule("feeding", "1-0-2-0-0-2-0-0-0-0-0-0-0-0-S", 'F'),
        rule_in_words("end"),
    ],
};
