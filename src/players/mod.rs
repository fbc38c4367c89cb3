//! Who chooses a move: a person at this device, the computer, or a friend at another.

mod by_turns;
mod computer;
mod entering;
mod lingering;
mod person;
mod persona;
mod room_link;
mod services;

use bevy::prelude::*;

pub use by_turns::{TurnToSend, go_on_by_turns, note_turn_sent, open_by_turns, start_by_turns};
pub use entering::{ConsentNeeded, EnterRoom, PlayIn, RoomRefused};
pub use lingering::Delivered;
pub use persona::own_persona;
pub use room_link::{Following, Quitting, RoomEvent, RoomLink};
pub use services::{LinkServer, NamedServer, RoomServices};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        computer::plugin,
        services::plugin,
        room_link::plugin,
        entering::plugin,
        lingering::plugin,
        person::plugin,
        persona::plugin,
        by_turns::plugin,
    ));
}
