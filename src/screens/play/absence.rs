//! When the friend has been gone for a minute: wait on, put the game aside, or end it.

use std::time::Duration;

use bevy::prelude::*;
use mangala_link::{Seat, Status};
use mangala_room::CodeKind;

use super::room::trouble;
use crate::{
    game::{InMatch, Match},
    pace::{Pace, Phase},
    players::RoomLink,
    screens::{Dialog, Go, Screen, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Absence>()
        .add_systems(Update, watch.in_set(Phase::Think));
    Screen::Play.runs(app, Phase::Draw, show);
}

const ASK_AFTER: Duration = Duration::from_secs(60);

/// How long the friend has been gone.
#[derive(Resource, Default, PartialEq)]
pub enum Absence {
    #[default]
    None,
    /// Since this real time.
    Since(Duration),
    /// The player has been asked, which happens once. They can open the question again.
    Long,
}

fn watch(
    (room, game): (Option<Res<RoomLink>>, Option<InMatch>),
    (time, screen): (Res<Time<Real>>, Res<State<Screen>>),
    mut absence: ResMut<Absence>,
    mut dialog: ResMut<Dialog>,
    mut pace: ResMut<Pace>,
) {
    let is_gone = room.is_some_and(|room| room.view.status == Status::Reconnecting);
    let has_more =
        (game.as_deref()).is_some_and(|(_, current, set)| current.verdict(set).is_none());
    let may_ask = *screen == Screen::Play && *dialog == Dialog::None;
    match *absence {
        _ if !is_gone || !has_more => {
            *absence = Absence::None;
            if matches!(*dialog, Dialog::FriendAway | Dialog::Abandon) {
                *dialog = Dialog::None;
            }
        }
        Absence::None => *absence = Absence::Since(time.elapsed()),
        Absence::Since(since) if time.elapsed() >= since + ASK_AFTER && may_ask => {
            (*absence, *dialog) = (Absence::Long, Dialog::FriendAway);
        }
        Absence::Since(_) | Absence::Long => {}
    }
    if matches!(*absence, Absence::Since(_)) && may_ask {
        pace.tick();
    }
}

fn show(mut ui: Ui, room: If<Res<RoomLink>>, current: Single<&Match>, dialog: Res<Dialog>) {
    if *dialog == Dialog::Abandon {
        return ui.confirm("room-abandon", |world| {
            RoomLink::quit(world);
            world.trigger(Go(Screen::Home));
        });
    }
    if *dialog != Dialog::FriendAway {
        return;
    }
    let title = heading("dialog-title", ui.say("away-title"), Type::Title);
    let cause = trouble(&ui.words, &room).unwrap_or_default();
    let cause =
        (Widget::text(&cause, Type::Body).ink(MIST)).control(Role::Text, "away-cause", cause);
    let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
    let view = &room.view;
    let new_code = (view.invitation.code.kind() == CodeKind::Wifi && view.seat == Seat::Guest)
        .then(|| plain("away-new-code", Glyph::Friend).sends(Go(Screen::Friend)));
    let ways_out = [
        plain("away-put-aside", Glyph::History).sends(Go(Screen::Home)),
        match current.notes.fixture {
            Some(_) => plain("room-quit", Glyph::Flag).does(Dialog::QuitRoom.open()),
            None => plain("room-abandon", Glyph::Flag).does(Dialog::Abandon.open()),
        },
    ];
    let body = [title, cause, caption(ui.say("away-explained"))];
    let body = body.into_iter().chain(new_code).chain([buttons(ways_out)]);
    ui.dialog("away", body, ui.closer("away-wait", Tone::Main, None));
}
