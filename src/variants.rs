//! All that the screens know of each game, beyond its rules and its messages.

use std::fmt;

use mangala_locales::FluentValue;
use mangala_rules::{Pit, Variant};

use crate::theme::Material;

/// How a game's board is made, and how its rules are explained.
pub struct Presentation {
    pub wood: Wood,
    /// In widths of the board's border.
    pub corner_radius: f32,
    pub stores: Stores,
    /// Whether a pit's seeds lie two by two, so that an odd one shows.
    pub lays_pairs: bool,
    pub seeds: Seeds,
    /// Whether its players know the pits by the letters of a record, rather than by number.
    pub is_lettered: bool,
    pub rules: &'static [RuleCard],
}

/// Where a board has its stores.
#[derive(Clone, Copy, PartialEq)]
pub enum Stores {
    AtTheEnds,
    /// Bowls that stand apart.
    Bowls,
    /// Troughs between the two rows.
    Between,
}

/// Seeds of one material, in these of its looks.
#[derive(Clone, Copy)]
pub struct Seeds(pub Material, pub &'static [u8]);

const EVERY_LOOK: &[u8] = &[0, 1, 2, 3, 4, 5, 6, 7];

/// What runs round a board's edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Border {
    Groove,
    /// İznik tiles.
    Tiles,
    /// The Kazakh ram's horn, inlaid.
    Horns,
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
    pub border: Border,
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
        Variant::Togyzkumalak => &TOGYZKUMALAK,
        Variant::Bestemshe => &BESTEMSHE,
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
        border: Border::Tiles,
    },
    corner_radius: 2.4,
    stores: Stores::AtTheEnds,
    lays_pairs: false,
    seeds: Seeds(Material::Stone, EVERY_LOOK),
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
        border: Border::Groove,
    },
    corner_radius: 3.2,
    stores: Stores::AtTheEnds,
    lays_pairs: false,
    seeds: Seeds(Material::Glass, EVERY_LOOK),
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
        border: Border::Groove,
    },
    corner_radius: 1.9,
    stores: Stores::Bowls,
    lays_pairs: false,
    seeds: Seeds(Material::Nut, EVERY_LOOK),
    is_lettered: true,
    rules: &[
        rule("sowing", START, 'D'),
        rule("capture", "1-0-2-0-1-3-1-2-1-4-0-1-0-0-S", 'F'),
        rule("grand-slam", "3-0-0-0-0-2-1-2-0-0-0-0-0-0-S", 'F'),
        rule("feeding", "1-0-2-0-0-2-0-0-0-0-0-0-0-0-S", 'F'),
        rule_in_words("end"),
    ],
};

const TOGYZKUMALAK: Presentation = Presentation {
    wood: Wood {
        darkest: [62, 20, 16],
        lightest: [142, 60, 38],
        gloss: 0.16,
        is_pale: false,
        border: Border::Horns,
    },
    corner_radius: 1.5,
    stores: Stores::Between,
    lays_pairs: true,
    seeds: Seeds(Material::Stone, &[3, 7]),
    is_lettered: false,
    rules: &[
        rule("sowing", "9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-9-0-0-S", 'A'),
        rule("even", "2-0-4-1-0-2-1-4-2-2-5-0-4-1-0-2-1-4-0-0-S", 'H'),
        rule("tuzdyk", "2-0-4-1-0-2-1-2-4-4-0-2-4-1-0-2-1-4-0-0-S", 'I'),
        rule(
            "collecting",
            "2-0-4-1-0-2-1-2-5-4-0-X-3-2-0-2-1-4-3-0-S",
            'I',
        ),
        rule_in_words("tuzdyk-limits"),
        rule("end", "2-0-3-1-0-2-0-0-0-0-0-0-0-0-0-0-0-0-9-8-S", 'C'),
        rule_in_words("repetition"),
    ],
};

const BESTEMSHE: Presentation = Presentation {
    seeds: Seeds(Material::Glass, &[3]),
    rules: &[
        rule("sowing", "5-5-5-5-5-5-5-5-5-5-0-0-S", 'A'),
        rule("even", "2-0-1-4-2-2-5-0-4-1-0-0-S", 'D'),
        rule("end", "2-3-0-1-0-0-0-0-0-0-10-8-S", 'B'),
        rule_in_words("repetition"),
    ],
    ..TOGYZKUMALAK
};
