//! Finding a friend: making a room, typing a code, and the consent that the public introducer needs.

mod consent;
mod keypad;

use bevy::prelude::*;

pub use keypad::{JoinByCode, ShowRoomError, clear_keypad};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((consent::plugin, keypad::plugin));
}
