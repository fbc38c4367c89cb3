//! How the board lies, and how two people sit at it.

use super::page::Ui;
use crate::{
    saving::Settings,
    theme::{Widget, parts::*},
};

/// Whether the far one of two players has their half of the screen turned towards them.
pub fn is_face_to_face(ui: &Ui, settings: &Settings) -> bool {
    match ui.viewport.is_upright_display {
        true => settings.face_to_face_when_wide,
        false => settings.face_to_face,
    }
}

pub fn face_to_face_switch(ui: &Ui, settings: &Settings) -> Widget {
    let is_wide = ui.viewport.is_upright_display;
    let toggle = move |settings: &mut Settings| match is_wide {
        true => settings.face_to_face_when_wide ^= true,
        false => settings.face_to_face ^= true,
    };
    let is_on = is_face_to_face(ui, settings);
    switch("face-to-face", ui.say("face-to-face"), is_on).changes(toggle)
}

pub fn across_switch(ui: &Ui, settings: &Settings) -> Widget {
    let has_room = ui.viewport.has_room_across();
    let is_on = settings.board_across && has_room;
    switch("board-across", ui.say("board-across"), is_on)
        .changes(|settings: &mut Settings| settings.board_across ^= true)
        .only_if(has_room)
}
