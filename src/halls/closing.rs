//! Halls that have closed, kept for a while so that whoever was away hears how it ended.

use std::time::Duration;

use bevy::prelude::*;
use mangala_hall::Deliveries;
use mangala_link::{Hall, SavedHall};

use super::polling::POLL_CLOSED_EVERY;
use crate::{
    pace::{Pace, Phase},
    players::RoomServices,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClosedHalls>()
        .add_systems(Phase::Think, keep);
}

const KEEP_FOR: Duration = Duration::from_secs(30 * 60);

#[derive(Resource, Default)]
pub(super) struct ClosedHalls(Vec<ClosedHall>);

struct ClosedHall {
    hall: Hall,
    /// The real time at which it is given up.
    until: Duration,
}

impl ClosedHalls {
    pub(super) fn close(world: &mut World, mut hall: Hall, final_messages: Deliveries) {
        hall.close(final_messages);
        let until = world.resource::<Time<Real>>().elapsed() + KEEP_FOR;
        world
            .resource_mut::<Self>()
            .0
            .push(ClosedHall { hall, until });
    }

    /// Gives up the one that is about to be opened again.
    pub(super) fn forget(&mut self, saved: &SavedHall) {
        self.0
            .retain(|closed| closed.hall.saved().identity != saved.identity);
    }
}

fn keep(
    mut closing: ResMut<ClosedHalls>,
    time: Res<Time<Real>>,
    services: RoomServices,
    mut pace: ResMut<Pace>,
) {
    closing.0.retain_mut(|ClosedHall { hall, until }| {
        hall.poll(|_| false);
        pace.within(POLL_CLOSED_EVERY);
        let is_allowed = !services.lacks_consent(Some(&hall.saved().invitation));
        is_allowed && !hall.is_done() && time.elapsed() < *until
    });
}
