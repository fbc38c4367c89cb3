//! A room before the two have met: the host's code, link and QR code, or the guest's wait.

use bevy::prelude::*;
use mangala_link::{Seat, Status};
use mangala_room::CodeKind;

use super::common::{by_turns_button, may_go_on_by_turns};
use crate::{
    controls::Speech,
    game::Match,
    language::say,
    pace::Phase,
    players::RoomLink,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{Confirm, Go, Invitations, InvitedTo, Screen, Ui, dialog, names, readout},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, (show, stop_asking));
}

fn give_up(world: &mut World) {
    RoomLink::quit(world);
    world.trigger(Go(Screen::Friend));
}

/// Marks the question whether to close the room, which lapses when the friend comes.
#[derive(Component, Clone)]
struct WhileAlone;

fn stop_asking(_: Single<&WhileAlone>, room: If<Res<RoomLink>>, mut commands: Commands) {
    if room.has_met() {
        commands.queue(dialog::close);
    }
}

fn show(
    mut ui: Ui,
    room: If<Res<RoomLink>>,
    current: Single<&Match>,
    mut invitations: Invitations,
    mut speech: ResMut<Speech>,
    mut spoken: Local<String>,
) {
    if room.has_met() {
        return;
    }
    let view = &room.view;
    let has_link = view.invitation.has_address();
    let failed = matches!(
        view.status,
        Status::Failed(_) | Status::FriendLeft | Status::Left
    );
    let news = match view.status {
        Status::Failed(failure) => names::failure_of(&ui.words, view, failure),
        _ if let (Some(name), false) = (&current.notes.names[1], failed) => {
            say!(ui.words, "fixture-waiting", name = name.as_str())
        }
        Status::WaitingForGuest if !has_link => ui.say("room-waiting-with-code"),
        // An introducer cannot tell a host who is away from a room that is closed.
        Status::WaitingForHost if view.invitation.code.kind() == CodeKind::Introducer => {
            ui.say("room-unknown")
        }
        Status::WaitingForGuest => ui.say("room-waiting-for-guest"),
        Status::WaitingForHost => ui.say("room-waiting-for-host"),
        Status::FriendLeft | Status::Left => ui.say("room-friend-left"),
        _ => ui.say("room-connecting"),
    };
    if *spoken != news {
        spoken.clone_from(&news);
        speech.say(news.clone());
    }
    let colour = if failed { CORAL } else { TURQUOISE };
    let id = if failed { "room-error" } else { "status" };
    let news = readout(id, news, TextStyle::Body).ink(colour).centred();
    let retry = failed.then(|| {
        ui.button("room-retry", Tone::Main, Icon::Replay)
            .changes(|room: &mut RoomLink| room.retry())
    });
    // In a tournament the code goes by way of the teacher's device, and nobody else is to have it.
    if current.notes.fixture.is_some() {
        return ui.page(ui.say("tournament"), ui.back(), [card().child(news)], retry);
    }

    let side = match ui.viewport.safe.height() {
        800.0.. => 240.0,
        700.0.. => 200.0,
        height => (height - 140.0).clamp(100.0, 164.0),
    };
    let tone = if failed { Tone::Plain } else { Tone::Main };
    let parts = invitations.parts(&ui, InvitedTo::Room(&view.invitation), side, tone);
    let mut words = card().children([ui.section(&ui.say("room-code"), parts.code).centred(), news]);
    let mut picture = None;
    let mut actions = Vec::from_iter(retry);
    if view.seat == Seat::Host {
        picture = parts.qr;
        words = words.children(parts.link);
        actions.extend([parts.copy, parts.share]);
    } else {
        let other_code = ui.plain("room-other-code", None);
        actions.insert(0, other_code.does(give_up));
    }
    let body = match ui.viewport.is_low() {
        true => Widget::default()
            .gap(14.0)
            .child(words.grow())
            .style(|node| node.align_items = AlignItems::Start),
        false => Widget::column().gap(14.0).child(words),
    };
    let title = match view.terms {
        Some(terms) => {
            let game = names::variant(&ui.words, terms.variant);
            say!(ui.words, "room-title", game)
        }
        None => ui.say("play-friend"),
    };
    // The host may have sent the link already.
    let back = match view.seat {
        Seat::Host if !failed => ui
            .back()
            .opens((Confirm::new("room-close", give_up), WhileAlone)),
        _ => ui.back().does(give_up),
    };
    let by_turns = may_go_on_by_turns(&current, &room).then(|| {
        let about = caption(ui.say("lobby-by-turns")).centred();
        Widget::column()
            .gap(6.0)
            .children([about, by_turns_button(&ui, Tone::Plain)])
    });
    let body = [body.children(picture)].into_iter().chain(by_turns);
    ui.page(title, back, body, Some(buttons(actions)));
}
