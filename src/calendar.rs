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
        .add_systems(Startup, (look, localise_streak).chain())
        .add_systems(First, look);
}

const DAY: u64 = 86_400;

/// The days since 1970.
#[derive(Resource, Clone, Copy, Default)]
pub struct Today {
    pub local: u32,
    pub utc: u32,
}

fn look(device: Res<Device>, mut today: ResMut<Today>, mut pace: ResMut<Pace>) {
    let now = device.now();
    let local = (now.as_secs()).saturating_add_signed(device.utc_offset(now).into());
    (today.local, today.utc) = ((local / DAY) as u32, (now.as_secs() / DAY) as u32);
    pace.within(Duration::from_secs(DAY - local % DAY));
}

/// The first release counted a streak in the days of UTC.
fn localise_streak(today: Res<Today>, saves: Res<Saves>, mut progress: ResMut<Progress>) {
    let (Today { local, utc }, mut streak) = (*today, progress.streak);
    streak.localise(utc, local);
    if streak != progress.streak && streak.best() > 0 {
        progress.record(&saves, move |it| it.streak.localise(utc, local));
    }
}
