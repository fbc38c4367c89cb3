//! Letting others watch a game in a room: the question to the friend, and then the link.

use bevy::prelude::*;
use mangala_hall::MAX_VISITORS;
use mangala_link::{Action, Hall, Permission, Status};

use crate::{
    halls::{Gallery, LetOthersWatch, StopWatching},
    language::say,
    pace::Phase,
    players::RoomLink,
    screens::{
        Dialog, Screen,
        invitation::{Invitations, To},
        names,
        ui::Ui,
    },
    theme::{Glyph, Role, Shortcut, Type, Widget, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, (show, ask));
}

/// Whether the friend waits to hear if others may watch.
pub fn is_asked(room: &RoomLink) -> bool {
    room.view.watching[1] == Permission::Awaited && room.view.status == Status::Playing
}

/// An action that does `action` in the room.
fn act(action: Action) -> impl Fn(&mut World) + Send + Sync {
    Dialog::closing(move |world| {
        if let Some(room) = world.get_resource::<RoomLink>() {
            room.act(action);
        }
    })
}

/// The pause menu's buttons: to let others watch, and to stop any whom the friend has let.
pub fn menu_items(ui: &Ui, room: &RoomLink) -> Vec<Widget> {
    let own = ui.button("gallery", Tone::Plain, Glyph::Eye).does(|world| {
        world.insert_resource(Dialog::Gallery);
        world.trigger(LetOthersWatch);
    });
    let forbid = (room.view.watching[1] == Permission::Given).then(|| {
        (ui.button("gallery-forbid", Tone::Plain, Glyph::Close))
            .does(act(Action::AnswerWatch(false)))
    });
    [own].into_iter().chain(forbid).collect()
}

fn ask(mut ui: Ui, room: If<Res<RoomLink>>) {
    if is_asked(&room) && !super::room::has_move_to_answer(&room) {
        let answer = |id, tone, allows| {
            ui.button(id, tone, None)
                .does(act(Action::AnswerWatch(allows)))
        };
        let decline = answer("gallery-decline", Tone::Plain, false).shortcut(Shortcut::Back);
        let answers = buttons([decline, answer("gallery-allow", Tone::Main, true)]);
        let title = heading("dialog-title", ui.say("gallery-wanted"), Type::Title);
        ui.dialog(
            "gallery-wanted",
            [title, caption(ui.say("gallery-seen"))],
            answers,
        );
    }
}

fn show(
    mut ui: Ui,
    (room, gallery): (If<Res<RoomLink>>, Option<Res<Gallery>>),
    dialog: Res<Dialog>,
    mut invitations: Invitations,
) {
    if *dialog != Dialog::Gallery {
        return;
    }
    let news = |text: String| caption(text.clone()).control(Role::Text, "watchers", text);
    let mut body = vec![heading("dialog-title", ui.say("gallery"), Type::Title)];
    match (&gallery, room.view.watching[0]) {
        (Some(gallery), _) => {
            let parts =
                invitations.parts(&ui, To::Hall("watch", &gallery.hall), 150.0, Tone::Plain);
            body.extend([news(about(&ui, &gallery.hall)), parts.code]);
            body.extend(parts.link);
            body.push(buttons([parts.copy, parts.share]));
            body.extend(parts.qr);
        }
        // One who has been refused too often cannot ask.
        (None, Permission::Refused | Permission::Unasked) => {
            body.push(news(ui.say("gallery-refused")))
        }
        (None, Permission::Unaskable) => body.push(news(ui.say("gallery-unaskable"))),
        (None, _) => body.push(news(ui.say("gallery-asking"))),
    }
    let stop = ui.button("gallery-stop", Tone::Plain, None);
    let stop = stop.does(Dialog::closing(|world| world.trigger(StopWatching)));
    ui.dialog(
        "gallery",
        body,
        buttons([stop, ui.closer("close", Tone::Main, None)]),
    );
}

fn about(ui: &Ui, hall: &Hall) -> String {
    match hall.trouble() {
        Some(failure) => names::failure(&ui.words, failure),
        None if hall.has_met_outdated() => ui.say("hall-outdated"),
        None => say!(
            ui.words,
            "gallery-about",
            count = hall.count(),
            most = MAX_VISITORS
        ),
    }
}
