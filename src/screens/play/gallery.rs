//! The link by which others watch a game in a room.

use bevy::prelude::*;
use mangala_link::MAX_VISITORS;

use crate::{
    game::change_notes,
    halls::Gallery,
    language::say,
    pace::Phase,
    screens::{Dialog, Screen, invitation::Invitations, names, ui::Ui},
    theme::{Role, Type, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, show);
}

fn show(
    mut ui: Ui,
    gallery: Option<Res<Gallery>>,
    mut dialog: ResMut<Dialog>,
    mut invitations: Invitations,
) {
    if *dialog != Dialog::Gallery {
        return;
    }
    let Some(hall) = gallery.as_ref().map(|it| &it.hall) else {
        *dialog = Dialog::Pause;
        return;
    };
    let parts = invitations.parts(&ui, (&hall.saved().invitation, "watch"), 150.0, Tone::Plain);
    let news = match hall.trouble() {
        Some(failure) => names::failure(&ui.words, failure),
        None => say!(
            ui.words,
            "gallery-about",
            count = hall.visitors().count(),
            most = MAX_VISITORS
        ),
    };
    let body = [
        heading("dialog-title", ui.say("gallery"), Type::Title),
        caption(news.clone()).control(Role::Text, "watchers", news),
        parts.code,
    ];
    let body = body
        .into_iter()
        .chain(parts.link)
        .chain([buttons([parts.copy, parts.share])]);
    let stop = ui.button("gallery-stop", Tone::Plain, None);
    let stop = stop.does(Dialog::closing(|world| {
        change_notes(world, |it| it.gallery = None)
    }));
    ui.dialog(
        "gallery",
        body.chain(parts.qr),
        buttons([stop, ui.closer("close", Tone::Main, None)]),
    );
}
