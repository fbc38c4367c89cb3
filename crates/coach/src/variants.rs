//! Each game's lessons and puzzles, as they are shipped.

use mangala_rules::Variant;

pub(crate) struct Files {
    pub(crate) lessons: &'static str,
    pub(crate) puzzles: Option<&'static str>,
}

pub(crate) const fn files(variant: Variant) -> Files {
    macro_rules! named {
        ($name:literal) => {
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
            }
        };
    }
    match variant {
        Variant::Mangala => named!("mangala"),
        Variant::Kalah => named!("kalah"),
        Variant::Oware => named!("oware"),
    }
}
