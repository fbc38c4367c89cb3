//! Who chooses a move: a person at this device, the computer, or a friend in a room.

mod computer;
mod friend;
mod person;

use bevy::prelude::*;

pub use friend::{EnterRoom, Room, RoomEvent, RoomRefused, server};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((computer::plugin, friend::plugin, person::plugin));
}
