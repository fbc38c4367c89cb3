//! Who chooses a move: a person at this device, the computer, or a friend in a room.

mod computer;
mod courier;
mod friend;
mod person;
mod services;

use bevy::prelude::*;

pub use courier::Delivered;
pub use friend::{ConsentNeeded, EnterRoom, PlayIn, Quitting, RoomEvent, RoomLink, RoomRefused};
pub use services::{LinkServer, NamedServer, RoomServices};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        services::plugin,
        friend::plugin,
        courier::plugin,
        person::plugin,
    ));
}
