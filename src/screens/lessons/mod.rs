//! Lessons: an introduction to each game's board, its rules, and how to play it well.

mod exercise;
mod introduction;
mod lesson;
mod list;

use bevy::prelude::*;

pub use introduction::OpenIntroduction;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((introduction::plugin, lesson::plugin, list::plugin));
}
