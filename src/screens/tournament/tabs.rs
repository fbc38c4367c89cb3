//! What the tabs of the tournament that this device runs share.

use bevy::prelude::*;
use mangala_saves::DirectedTournament;
use mangala_tournament::Tournament;

use crate::{
    halls::Directing,
    ui::{Go, Screen, Ui},
};

#[derive(Resource, Default)]
pub(super) struct Showing {
    pub tab: Tab,
    /// The round, from 0, if it is not the latest.
    pub round: Option<usize>,
    /// Which of the standings: those of each category, and then the teams'.
    pub ranking: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Round,
    Standings,
    Pupils,
    Devices,
}

/// Opens a tournament that this device runs.
pub(super) fn direct(world: &mut World, directed: DirectedTournament) {
    world.insert_resource(Directing::open(directed));
    world.insert_resource(Showing::default());
    world.trigger(Go(Screen::Tournament));
}

/// The size of the words that a class reads from the back of the room.
pub(super) fn wall_text_size(ui: &Ui) -> f32 {
    let safe = ui.viewport.safe.size();
    (safe.x / 50.0)
        .min(safe.y / 26.0)
        .max(16.0 * ui.viewport.text_scale.min(1.25))
}

/// An action that changes the tournament that is open.
pub(super) fn change(
    change: impl Fn(&mut Tournament) + Send + Sync + 'static,
) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        if let Some(mut directing) = world.get_resource_mut::<Directing>() {
            directing.change(&change);
        }
    }
}
