//! The player's own day, which turns at their midnight, wherever they are.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    pace::Pace,
    platform::Device,
    saving::{Progress, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Today>()
        .add_systems(Startup, (update_today, localise_streak).chain())
        .add_systems(First, update_today);
}

const DAY_SECONDS: u64 = 86_400;

/// The days since 1970.
#[derive(Resource, Clone, Copy, Default)]
pub struct Today {
    pub local: u32,
    pub utc: u32,
}

fn update_today(device: Res<Device>, mut today: ResMut<Today>, mut pace: ResMut<Pace>) {
    let now = device.now();
    let offset = device.utc_offset(now);
    let local = now.as_secs().saturating_add_signed(offset.into());
    today.local = (local / DAY_SECONDS) as u32;
    today.utc = (now.as_secs() / DAY_SECONDS) as u32;
    pace.within(Duration::from_secs(DAY_SECONDS - local % DAY_SECONDS));
}

/// A stored streak may be counted in the days of UTC.
fn localise_streak(today: Res<Today>, saves: Res<Saves>, mut progress: ResMut<Progress>) {
    let Today { local, utc } = *today;
    let mut streak = progress.streak;
    streak.localise(utc, local);
    if streak != progress.streak && streak.best() > 0 {
        progress.record(&saves, move |stored| stored.streak.localise(utc, local));
    }
}
