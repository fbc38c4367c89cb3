//! The coach: lessons, puzzles, the history of games, their review and their mistakes.

mod attempt;
mod exercise;
mod history;
mod import;
mod introduction;
mod lesson;
mod lessons;
mod mistake;
mod puzzle;
mod puzzle_supply;
mod puzzles;
mod review;

use bevy::prelude::*;
use mangala_rules::Variant;

pub use history::in_zone;
pub use introduction::OpenIntroduction;
pub use mistake::OpenMistakes;
pub use puzzle::{OpenDaily, OpenPuzzles};
pub use puzzle_supply::once_puzzles_are_here;
pub use review::OpenReview;

use super::{Screen, names, ui::Ui};
use crate::{saving::Settings, theme::Widget};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Subject>()
        .add_systems(
            OnExit(Screen::Home),
            |settings: Res<Settings>, mut subject: ResMut<Subject>| {
                subject.0 = settings.terms.variant;
            },
        )
        .add_plugins((
            attempt::plugin,
            history::plugin,
            import::plugin,
            introduction::plugin,
            lesson::plugin,
            lessons::plugin,
            mistake::plugin,
            puzzle::plugin,
            puzzle_supply::plugin,
            puzzles::plugin,
            review::plugin,
        ));
}

/// The game that lessons, puzzles, analysis and progress are of.
#[derive(Resource, Default)]
pub struct Subject(pub Variant);

pub fn subject_chooser(ui: &Ui, subject: &Subject) -> Widget {
    ui.chooser(
        "game",
        names::variants(&ui.words),
        subject.0,
        |world, variant| {
            world.insert_resource(Subject(variant));
        },
    )
}
