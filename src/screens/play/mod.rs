//! A match: the board between two name plates, its result, and the dialogs that come over them.

mod absence;
mod agreement;
mod audience;
mod banter;
mod briefing;
mod common;
mod hint;
mod lobby;
mod pause;
mod phrases;
mod plate;
mod playing;
mod questions;
mod ready;
mod result;
mod room;
mod sending;
mod turning_point;
mod waiting;

use bevy::prelude::*;

pub use audience::AudienceDialog;
pub use waiting::AwaitingReturn;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        absence::plugin,
        agreement::plugin,
        audience::plugin,
        banter::plugin,
        hint::plugin,
        lobby::plugin,
        pause::plugin,
        phrases::plugin,
        questions::plugin,
    ))
    .add_plugins((
        ready::plugin,
        result::plugin,
        room::plugin,
        playing::plugin,
        turning_point::plugin,
        waiting::plugin,
    ));
}
