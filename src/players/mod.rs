//! Who chooses a move: a person at this device, the computer, or a friend in a room.

mod computer;
mod entering;
mod lingering;
mod person;
mod room_link;
mod services;

use bevy::prelude::*;

pub use entering::{ConsentNeeded, EnterRoom, PlayIn, RoomRefused};
pub use lingering::Delivered;
pub use room_link::{Quitting, RoomEvent, RoomLink};
pub use services::{LinkServer, NamedServer, RoomServices};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        services::plugin,
        room_link::plugin,
        entering::plugin,
        lingering::plugin,
        person::plugin,
    ));
}
