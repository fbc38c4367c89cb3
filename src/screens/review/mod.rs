//! A game step by step, with who was ahead, the moves that decided it, and what was better.

mod graph;
mod reviewing;
mod screen;
mod words;

use bevy::prelude::*;

pub use reviewing::OpenReview;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((reviewing::plugin, screen::plugin));
}
