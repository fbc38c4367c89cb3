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
use mangala_rules::{Position, Side, Variant};

pub use review::OpenReview;

use super::{Screen, names, ui::Ui};
use crate::{
    platform::Device,
    saving::Preferences,
    seats::server,
    theme::{Glyph, Widget},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Subject>()
        .add_systems(
            OnExit(Screen::Home),
            |preferences: Res<Preferences>, mut subject: ResMut<Subject>| {
                subject.0 = preferences.terms.variant;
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

/// A button that shares a link which opens the game at `position`, with the reader to move.
fn share_position(ui: &Ui, variant: Variant, position: Position) -> Widget {
    let mut pits = position.pits();
    pits.rotate_left(6 * position.turn().index());
    let stores = [position.turn(), !position.turn()].map(|side| position.store(side));
    let position = Position::new(pits, stores, Side::South).unwrap_or(position);
    ui.icon("share-position", Glyph::Share).does(move |world| {
        let device = world.resource::<Device>();
        let site = || server(world.resource(), device).map(|server| format!("{server}/"));
        let app = device
            .page()
            .map(|page| page.address().to_owned())
            .or_else(site);
        let app = app.unwrap_or_else(|| "mangala://open".into());
        device.share(&format!("{app}?variant={variant}&position={position}"));
    })
}
