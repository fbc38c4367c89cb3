//! Mangala: Kalah with one stone left behind, the even capture, and a race to empty one's row.

use super::{description::Description, kalah};

pub(super) const DESCRIPTION: Description = Description {
    name: "mangala",
    leaves_one: true,
    captures_even: true,
    rewards_empty_row: true,
    ..kalah::DESCRIPTION
};
