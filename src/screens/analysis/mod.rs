//! The analysis board: both sides' moves as a tree, and what each pit leads to.

mod analysing;
mod editing;
mod menu;
mod screen;
mod setup;

use bevy::prelude::*;

pub use analysing::OpenAnalysis;
pub use menu::{export_studies, play_on, study_title};
pub use setup::OpenSetup;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        analysing::plugin,
        editing::plugin,
        menu::plugin,
        screen::plugin,
        setup::plugin,
    ));
}
