//! Each game's lessons and puzzles, as they are shipped.

use std::ops::Range;

use mangala_rules::Variant;

pub(crate) struct Files {
    pub(crate) lessons: &'static str,
    pub(crate) puzzles: Option<&'static str>,
    /// Those of the puzzles that take turns as the daily one. They are fixed so that adding
    /// puzzles cannot make two versions of the game disagree about a day.
    pub(crate) daily_pool: Range<usize>,
}

pub(crate) const fn files(variant: Variant) -> Files {
    macro_rules! named {
        ($name:literal, $daily_pool:expr) => {
            Files {
                lessons: include_str!(concat!("../../../assets/lessons/", $name, ".json")),
                puzzles: match cfg!(feature = "supplied-puzzles") {
                    true => None,
                    false => Some(include_str!(concat!(
                        "../../../assets/puzzles/",
                        $name,
                        ".tsv"
                    ))),
                },
                daily_pool: $daily_pool,
            }
        };
    }
    match variant {
        Variant::Mangala => named!("mangala", 120..1020),
        Variant::Kalah => named!("kalah", 120..1020),
        Variant::Oware => named!("oware", 120..1020),
        Variant::Togyzkumalak => named!("togyzkumalak", 0..600),
        Variant::Bestemshe => named!("bestemshe", 0..600),
    }
}
