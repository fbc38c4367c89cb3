//! The coach: lessons, puzzles, the history of games and their review.

mod exercise;
mod graph;
mod history;
mod import;
mod lesson;
mod lessons;
mod puzzle;
mod puzzles;
mod review;

use bevy::prelude::*;
use mangala_rules::{Position, Variant};

pub use review::OpenReview;

use super::{Screen, names, sharing::share, ui::Ui};
use crate::{
    saving::Settings,
    theme::{Glyph, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Subject>()
        .add_systems(
            OnExit(Screen::Home),
            |settings: Res<Settings>, mut subject: ResMut<Subject>| {
                subject.0 = settings.terms.variant;
            },
        )
        .add_plugins((
            history::plugin,
            import::plugin,
            lesson::plugin,
            lessons::plugin,
            puzzle::plugin,
            puzzles::plugin,
            review::plugin,
        ));
}

/// The game whose lessons and puzzles are listed.
#[derive(Resource, Default)]
struct Subject(Variant);

fn subject_chooser(ui: &Ui, subject: &Subject) -> Widget {
    ui.chooser(
        "game",
        names::variants(&ui.words),
        subject.0,
        |world, variant| {
            world.insert_resource(Subject(variant));
        },
    )
}

fn share_position(ui: &Ui, variant: Variant, position: Position) -> Widget {
    (ui.icon("share-position", Glyph::Share)).does(share(variant, position))
}
