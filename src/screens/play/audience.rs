//! Letting others watch a game in a room: waiting for the friend to allow it, and then the link.

use bevy::prelude::*;
use mangala_hall::MAX_VISITORS;
use mangala_link::{Hall, Permission, RoomAction};

use super::common::in_room;
use crate::{
    halls::{Audience, LetOthersWatch, StopWatching},
    language::say,
    pace::Phase,
    players::RoomLink,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Invitations, InvitedTo, Screen, Ui, dialog, dialog_title, names, readout},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, show);
}

#[derive(Component)]
pub struct AudienceDialog;

/// The pause menu's buttons: to let others watch, and to stop any whom the friend has let.
pub fn menu_items(ui: &Ui, room: &RoomLink) -> Vec<Widget> {
    let mut items = vec![ui.plain("gallery", Icon::Eye).does(|world| {
        dialog::open(world, AudienceDialog);
        world.trigger(LetOthersWatch);
    })];
    if room.view.watching.theirs == Permission::Given {
        let forbid = dialog::closing(in_room(RoomAction::AnswerWatch(false)));
        items.push(ui.plain("gallery-forbid", Icon::Close).does(forbid));
    }
    items
}

fn show(
    mut ui: Ui,
    _: Single<&AudienceDialog>,
    room: If<Res<RoomLink>>,
    audience: Option<Res<Audience>>,
    mut invitations: Invitations,
) {
    let news = match (&audience, room.view.watching.ours) {
        (Some(audience), _) => about(&ui, &audience.hall),
        // One who has been refused too often cannot ask.
        (None, Permission::Refused | Permission::Unasked) => ui.say("gallery-refused"),
        (None, Permission::Unaskable) => ui.say("gallery-unaskable"),
        (None, _) => ui.say("gallery-asking"),
    };
    let news = readout("watchers", news, TextStyle::Small).ink(MIST);
    let mut body = vec![dialog_title(ui.say("gallery")), news];
    if let Some(audience) = audience {
        let to = InvitedTo::Watch(&audience.hall);
        let parts = invitations.parts(&ui, to, 150.0, Tone::Plain);
        body.push(parts.code);
        body.extend(parts.link);
        body.push(buttons([parts.copy, parts.share]));
        body.extend(parts.qr);
    }
    let stop = dialog::closing(|world| world.trigger(StopWatching));
    let stop = ui.plain("gallery-stop", None).does(stop);
    let close = ui.closer("close", Tone::Main, None);
    ui.dialog("gallery", body, buttons([stop, close]));
}

fn about(ui: &Ui, hall: &Hall) -> String {
    match hall.failure() {
        Some(failure) => names::failure(&ui.words, failure),
        None if hall.has_met_outdated() => ui.say("hall-outdated"),
        None => {
            let count = hall.count();
            say!(ui.words, "gallery-about", count, most = MAX_VISITORS)
        }
    }
}
