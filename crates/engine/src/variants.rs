//! All that the engine holds for each game, beyond what the rules say of it.

use mangala_rules::{Description, Side, Variant};

use crate::{endgames::Endgames, network::Network, proof_book::Aim, style::Numbers};

pub(crate) struct Data {
    pub(crate) network: Network,
    pub(crate) book: &'static str,
    /// What the top level is sure of, and the book that keeps it.
    pub(crate) proof_book: Option<(Aim, &'static [u8])>,
    /// What is proven of every move of the first turns.
    pub(crate) openings: &'static str,
    /// Levels 1 to 5, tuned by matches so that each beats the one below about as often.
    pub(crate) levels: [Numbers; 5],
    /// Tables that would take too long to work out on the device.
    pub(crate) endgames: Option<Endgames<'static>>,
}

pub(crate) fn data(variant: Variant) -> &'static Data {
    match variant {
        Variant::Mangala => &MANGALA,
        Variant::Kalah => &KALAH,
        Variant::Oware => &OWARE,
    }
}

static MANGALA: Data = Data {
    network: Network::new(include_bytes!("../data/mangala.network")),
    book: include_str!("../data/mangala.book"),
    proof_book: Some((
        Aim {
            margin: 0,
            sides: &Side::ALL,
        },
        include_bytes!("../data/mangala.proofbook"),
    )),
    openings: include_str!("../data/mangala.openings"),
    levels: [
        (1, 85, 30, 0, 0, 0),
        (3, 82, 88, 0, 0, 0),
        (3, 88, 88, 30, 300, 40),
        (3, 90, 88, 60, 600, 30),
        (3, 90, 88, 85, 2_000, 25),
    ],
    endgames: None,
};

static KALAH: Data = Data {
    network: Network::new(include_bytes!("../data/kalah.network")),
    book: "",
    proof_book: Some((
        Aim {
            margin: 1,
            sides: &[Side::South],
        },
        include_bytes!("../data/kalah.proofbook"),
    )),
    openings: include_str!("../data/kalah.openings"),
    levels: [
        (1, 60, 60, 0, 0, 0),
        (2, 85, 80, 0, 0, 0),
        (3, 90, 88, 34, 300, 40),
        (3, 90, 88, 66, 600, 30),
        (3, 90, 88, 90, 2_000, 25),
    ],
    endgames: None,
};

static OWARE: Data = Data {
    network: Network::new(include_bytes!("../data/oware.network")),
    book: include_str!("../data/oware.book"),
    proof_book: None,
    openings: "",
    // Depth tells most among players who never blunder, so most of it is added low on the
    // ladder, where it is least felt.
    levels: [
        (1, 83, 100, 0, 0, 0),
        (1, 84, 100, 48, 2_000, 40),
        (1, 84, 100, 76, 12_000, 30),
        (1, 84, 100, 91, 70_000, 25),
        (1, 84, 100, 98, 600_000, 15),
    ],
    endgames: Some(Endgames::from_bytes(include_bytes!(
        "../data/oware.endgames"
    ))),
};

/// A game fixed at compile time, so that each one's search has no branches for the others.
pub(crate) trait Rules: Copy + Send + Sync + 'static {
    const VARIANT: Variant;
    const OWARE: bool = Self::VARIANT.is_oware_family();
    const DESCRIPTION: &'static Description = Self::VARIANT.description();
}

macro_rules! rules {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy)]
        pub(crate) struct $name;

        impl Rules for $name {
            const VARIANT: Variant = Variant::$name;
        }
    )*};
}
rules!(Mangala, Kalah, Oware);

/// Evaluates an expression with `$rules` naming the [`Rules`] of a variant.
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        match $variant {
            mangala_rules::Variant::Mangala => {
                type $rules = $crate::variants::Mangala;
                $body
            }
            mangala_rules::Variant::Kalah => {
                type $rules = $crate::variants::Kalah;
                $body
            }
            mangala_rules::Variant::Oware => {
                type $rules = $crate::variants::Oware;
                $body
            }
        }
    };
}
pub(crate) use with_rules;
