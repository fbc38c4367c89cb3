//! What the tabs of the tournament that this device runs share.

use bevy::prelude::*;
use mangala_tournament::Tournament;

use crate::{halls::Directing, ui::Ui};

#[derive(Resource, Default)]
pub(super) struct Showing {
    pub tab: Tab,
    /// The round, from 0, if it is not the latest.
    pub round: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Round,
    Standings,
    Pupils,
    Devices,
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
