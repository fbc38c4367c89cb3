//! Bestemshe: Togyzkumalak on a small board, with no tuzdyks.

use super::{description::Description, togyzkumalak};
use crate::Shape;

pub(super) const DESCRIPTION: Description = Description {
    name: "bestemshe",
    shape: Shape {
        pits_a_side: 5,
        seeds_per_pit: 5,
        most_seeds: 50,
        has_tuzdyks: false,
    },
    ..togyzkumalak::DESCRIPTION
};
