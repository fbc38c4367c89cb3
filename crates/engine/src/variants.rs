//! All that the engine holds for each game, beyond what the rules say of it.
//!
//! The levels are tuned by matches, so that each beats the one below about as often. After a
//! change to them, to the search or to a network, measure them again.

use mangala_rules::{Side, Variant};

use crate::{endgames::Endgames, level::Level, strength::Strength};

pub(crate) struct VariantData {
    /// `None` where it is to be supplied.
    pub(crate) network: Option<&'static [u8]>,
    pub(crate) book: &'static str,
    pub(crate) guarantee: Option<Guarantee>,
    /// What is proven of every move of the first turns.
    pub(crate) openings: &'static str,
    /// Tables that would take too long to work out on the device.
    pub(crate) endgames: Option<Endgames<'static>>,
    lower_levels: [Strength; 5],
    /// The positions that level 6 searches.
    top_nodes: u64,
}

/// What the top level is sure of from the usual start.
#[derive(Clone, Copy)]
pub(crate) struct Guarantee {
    /// The least final margin.
    pub(crate) margin: i32,
    /// The sides on which it can be kept.
    pub(crate) sides: &'static [Side],
    pub(crate) proof_book: &'static [u8],
}

impl VariantData {
    pub(crate) fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Mangala => &MANGALA,
            Variant::Kalah => &KALAH,
            Variant::Oware => &OWARE,
            Variant::Togyzkumalak => &TOGYZKUMALAK,
            Variant::Bestemshe => &BESTEMSHE,
        }
    }

    pub(crate) fn strength(&self, level: Level) -> Strength {
        let lower = self.lower_levels.get(usize::from(level.number() - 1));
        lower.copied().unwrap_or(Strength::top(self.top_nodes))
    }
}

/// A network that the web app does not download until its game is played.
macro_rules! supplied {
    ($file:literal) => {
        match cfg!(feature = "supplied-networks") {
            true => None,
            false => Some(include_bytes!($file)),
        }
    };
}

#[rustfmt::skip]
static MANGALA: VariantData = VariantData {
    network: Some(include_bytes!("../data/mangala.network")),
    book: include_str!("../data/mangala.book"),
    guarantee: Some(Guarantee {
        margin: 0,
        sides: &Side::ALL,
        proof_book: include_bytes!("../data/mangala.proofbook"),
    }),
    openings: include_str!("../data/mangala.openings"),
    endgames: None,
    lower_levels: [
        Strength { lookahead: 1, counting: 85, foresight: 30, searching: 0, nodes: 0, spread: 0 },
        Strength { lookahead: 3, counting: 82, foresight: 88, searching: 0, nodes: 0, spread: 0 },
        Strength { lookahead: 3, counting: 88, foresight: 88, searching: 30, nodes: 300, spread: 40 },
        Strength { lookahead: 3, counting: 90, foresight: 88, searching: 60, nodes: 600, spread: 30 },
        Strength { lookahead: 3, counting: 90, foresight: 88, searching: 85, nodes: 2_000, spread: 25 },
    ],
    top_nodes: 3_000_000,
};

#[rustfmt::skip]
static KALAH: VariantData = VariantData {
    network: Some(include_bytes!("../data/kalah.network")),
    book: "",
    guarantee: Some(Guarantee {
        margin: 1,
        sides: &[Side::South],
        proof_book: include_bytes!("../data/kalah.proofbook"),
    }),
    openings: include_str!("../data/kalah.openings"),
    endgames: None,
    lower_levels: [
        Strength { lookahead: 1, counting: 60, foresight: 60, searching: 0, nodes: 0, spread: 0 },
        Strength { lookahead: 2, counting: 85, foresight: 80, searching: 0, nodes: 0, spread: 0 },
        Strength { lookahead: 3, counting: 90, foresight: 88, searching: 34, nodes: 300, spread: 40 },
        Strength { lookahead: 3, counting: 90, foresight: 88, searching: 66, nodes: 600, spread: 30 },
        Strength { lookahead: 3, counting: 90, foresight: 88, searching: 90, nodes: 2_000, spread: 25 },
    ],
    top_nodes: 3_000_000,
};

#[rustfmt::skip]
static OWARE: VariantData = VariantData {
    network: Some(include_bytes!("../data/oware.network")),
    book: include_str!("../data/oware.book"),
    guarantee: None,
    openings: "",
    endgames: Some(Endgames::from_bytes(include_bytes!("../data/oware.endgames"))),
    // Depth tells most among players who never blunder, so most of it is added low on the
    // ladder, where it is least felt.
    lower_levels: [
        Strength { lookahead: 1, counting: 83, foresight: 100, searching: 0, nodes: 0, spread: 0 },
        Strength { lookahead: 1, counting: 84, foresight: 100, searching: 48, nodes: 2_000, spread: 40 },
        Strength { lookahead: 1, counting: 84, foresight: 100, searching: 76, nodes: 12_000, spread: 30 },
        Strength { lookahead: 1, counting: 84, foresight: 100, searching: 91, nodes: 70_000, spread: 25 },
        Strength { lookahead: 1, counting: 84, foresight: 100, searching: 98, nodes: 600_000, spread: 15 },
    ],
    top_nodes: 3_000_000,
};

#[rustfmt::skip]
const KUMALAK_LEVELS: [Strength; 5] = [
    Strength { lookahead: 1, counting: 90, foresight: 100, searching: 0, nodes: 0, spread: 0 },
    Strength { lookahead: 2, counting: 94, foresight: 90, searching: 0, nodes: 0, spread: 0 },
    Strength { lookahead: 2, counting: 96, foresight: 90, searching: 50, nodes: 1_000, spread: 40 },
    Strength { lookahead: 2, counting: 96, foresight: 90, searching: 80, nodes: 10_000, spread: 30 },
    Strength { lookahead: 2, counting: 96, foresight: 90, searching: 95, nodes: 100_000, spread: 20 },
];

static TOGYZKUMALAK: VariantData = VariantData {
    network: supplied!("../data/togyzkumalak.network"),
    book: include_str!("../data/togyzkumalak.book"),
    guarantee: None,
    openings: "",
    endgames: None,
    lower_levels: KUMALAK_LEVELS,
    top_nodes: 1_200_000,
};

static BESTEMSHE: VariantData = VariantData {
    network: supplied!("../data/bestemshe.network"),
    book: include_str!("../data/bestemshe.book"),
    guarantee: None,
    openings: "",
    endgames: None,
    lower_levels: KUMALAK_LEVELS,
    top_nodes: 1_200_000,
};
