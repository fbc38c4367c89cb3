//! Study: the saved studies, and the way to the analysis board, mistakes and progress.

mod backlog;
mod list;
mod progress;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backlog::plugin, list::plugin, progress::plugin));
}
