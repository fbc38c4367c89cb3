//! Puzzles: the daily one, those that suit the player's rating, and sets that somebody has sent.

mod choosing;
mod list;
mod puzzle;
mod supply;

use bevy::prelude::*;

pub use choosing::{OpenDaily, OpenPuzzles};
pub use supply::{awaits_puzzles, lacking_puzzles_in, once_puzzles_are_here};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        choosing::plugin,
        list::plugin,
        puzzle::plugin,
        supply::plugin,
    ));
}
