//! Lessons: an introduction to each game's board, and then its rules one task at a time.

mod exercise;
mod introduction;
mod lesson;
mod list;

use bevy::prelude::*;

pub use introduction::OpenIntroduction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((introduction::plugin, lesson::plugin, list::plugin));
}
