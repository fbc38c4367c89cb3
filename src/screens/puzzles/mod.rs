//! Puzzles: the daily one, those that suit the player's rating, and sets that somebody has sent.

mod choosing;
mod grid;
mod list;
mod picking;
mod puzzle;
mod supply;

use bevy::prelude::*;

pub use choosing::{OpenDaily, OpenPuzzles};
pub use grid::tiles;
pub use list::{OpenHomework, homework_summary};
pub use picking::Picking;
pub use puzzle::Solving;
pub use supply::{awaits_puzzles, lacking_puzzles_in, once_puzzles_are_here};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        choosing::plugin,
        list::plugin,
        picking::plugin,
        puzzle::plugin,
        supply::plugin,
    ));
}
