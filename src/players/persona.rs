//! Gives the player a face and a nickname as soon as a friend could see them, with no tap needed.

use bevy::prelude::*;
use mangala_room::Persona;

use crate::{game::OpenMatch, platform::entropy, saving::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|open: On<OpenMatch>, mut settings: ResMut<Settings>| {
        if open.0.match_info.participants().are_apart() {
            own_persona(&mut settings);
        }
    });
}

/// The player's, which is drawn now if they have none.
pub fn own_persona(settings: &mut Settings) -> &mut Persona {
    settings
        .persona
        .get_or_insert_with(|| Persona::drawn(entropy()))
}
