//! Every game: those to continue, those finished, and the results for each game and level.

mod import;
mod list;
mod listed;
mod results;
mod screen;
mod summaries;
mod transfer;

use bevy::prelude::*;

pub use import::{import_as_studies, import_records};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((import::plugin, list::plugin, listed::plugin, screen::plugin));
}
