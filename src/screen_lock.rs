//! Keeps the screen on while somebody waits on this device: a locked phone runs no frame.

use bevy::prelude::*;

use crate::{
    game::{InMatch, Paused, is_timed_here},
    halls::{Attending, Directing},
    pace::Phase,
    platform::Device,
    players::RoomLink,
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Phase::Stage, keep_screen_on);
}

fn keep_screen_on(
    game: Option<InMatch>,
    paused: Res<Paused>,
    room: Option<Res<RoomLink>>,
    directing: Option<Res<Directing>>,
    attending: Option<Res<Attending>>,
    (device, screen): (Res<Device>, Res<State<Screen>>),
    mut is_kept_on: Local<bool>,
) {
    let is_timed = game
        .as_deref()
        .is_some_and(|(_, current, set)| is_timed_here(current, set));
    let clock_runs = is_timed && !paused.0;
    let is_wanted = clock_runs
        || *screen == Screen::Wall
        || room.is_some_and(|room| room.is_live())
        || directing.is_some_and(|directing| directing.hall.is_some())
        || attending.is_some_and(|attending| attending.is_live());
    if std::mem::replace(&mut *is_kept_on, is_wanted) != is_wanted {
        device.keep_screen_on(is_wanted);
    }
}
