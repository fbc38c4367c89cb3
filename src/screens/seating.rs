//! How the board lies, and how two people sit at it.

use super::ui::Ui;
use crate::{
    saving::Settings,
    theme::{Widget, parts::switch},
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
    switch(
        "face-to-face",
        ui.say("face-to-face"),
        is_face_to_face(ui, settings),
    )
    .changes(move |it: &mut Settings| match is_wide {
        true => it.face_to_face_when_wide ^= true,
        false => it.face_to_face ^= true,
    })
}

pub fn across_switch(ui: &Ui, settings: &Settings) -> Widget {
    switch(
        "board-across",
        ui.say("board-across"),
        settings.board_across && ui.viewport.has_room_across(),
    )
    .changes(|it: &mut Settings| it.board_across ^= true)
    .only_if(ui.viewport.has_room_across())
}
