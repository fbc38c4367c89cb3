//! Halls that have closed, kept for a while so that whoever was away hears how it ended.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;
use mangala_hall::Briefing;
use mangala_link::{Hall, SavedHall};

use crate::{
    pace::{Pace, Phase},
    players::RoomServices,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>()
        .add_systems(Update, keep.in_set(Phase::Think));
}

const KEEP_FOR: Duration = Duration::from_secs(30 * 60);
const POLL_EVERY: Duration = Duration::from_secs(2);

/// Each with the real time at which it is given up.
#[derive(Resource, Default)]
pub(super) struct Closing(Vec<(Hall, Duration)>);

impl Closing {
    pub(super) fn close(world: &mut World, mut hall: Hall, last_words: BTreeMap<String, Briefing>) {
        hall.close(last_words);
        let until = world.resource::<Time<Real>>().elapsed() + KEEP_FOR;
        world.resource_mut::<Self>().0.push((hall, until));
    }

    /// Gives up the one that is about to be opened again.
    pub(super) fn forget(&mut self, saved: &SavedHall) {
        self.0
            .retain(|(hall, _)| hall.saved().identity != saved.identity);
    }
}

fn keep(
    mut closing: ResMut<Closing>,
    time: Res<Time<Real>>,
    services: RoomServices,
    mut pace: ResMut<Pace>,
) {
    closing.0.retain_mut(|(hall, until)| {
        hall.poll(|_| false);
        pace.within(POLL_EVERY);
        let is_allowed = !services.lacks_consent(Some(&hall.saved().invitation));
        is_allowed && !hall.is_done() && time.elapsed() < *until
    });
}
