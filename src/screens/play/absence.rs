//! When the friend has been gone for a minute: wait on, go on by turns, put the game aside, or end it.

use std::time::Duration;

use bevy::prelude::*;
use mangala_link::{Seat, Status};
use mangala_room::CodeKind;

use super::{
    common::{ask_to_concede, by_turns_button, may_go_on_by_turns},
    room::trouble,
};
use crate::{
    game::{InMatch, Match},
    pace::{Pace, Phase},
    players::{Following, RoomLink},
    theme::{Icon, TextStyle, palette::*, parts::*},
    ui::{Confirm, Dialog, Go, Screen, Ui, dialog, dialog_title, readout},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Absence>()
        .add_systems(Phase::Think, watch.after(Following));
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

/// Marks a dialog that closes once the friend is back.
#[derive(Component, Clone, Default)]
struct WhileAway;

#[derive(Component, Clone)]
#[require(WhileAway)]
pub struct AwayMenu;

/// Asks before the player ends a match whose friend is away.
pub fn ask_to_abandon() -> impl Bundle + Clone {
    let abandon = |world: &mut World| {
        RoomLink::quit(world);
        world.trigger(Go(Screen::Home));
    };
    (Confirm::new("room-abandon", abandon), WhileAway)
}

fn watch(
    (room, game): (Option<Res<RoomLink>>, Option<InMatch>),
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    open: Option<Single<Has<WhileAway>, With<Dialog>>>,
    mut absence: ResMut<Absence>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let is_gone = room.is_some_and(|room| room.view.status == Status::Reconnecting);
    let has_more = game
        .as_deref()
        .is_some_and(|(_, current, set)| current.verdict(set).is_none());
    let may_ask = *screen == Screen::Play && open.is_none();
    match *absence {
        _ if !is_gone || !has_more => {
            *absence = Absence::None;
            if open.is_some_and(|is_while_away| *is_while_away) {
                commands.queue(dialog::close);
            }
        }
        Absence::None => *absence = Absence::Since(time.elapsed()),
        Absence::Since(since) if time.elapsed() >= since + ASK_AFTER && may_ask => {
            *absence = Absence::Long;
            commands.queue(|world: &mut World| dialog::open(world, AwayMenu));
        }
        Absence::Since(_) | Absence::Long => {}
    }
    if matches!(*absence, Absence::Since(_)) && may_ask {
        pace.tick();
    }
}

fn show(mut ui: Ui, _: Single<&AwayMenu>, room: If<Res<RoomLink>>, current: Single<&Match>) {
    let cause = trouble(&ui.words, &room).unwrap_or_default();
    let mut body = vec![
        dialog_title(ui.say("away-title")),
        readout("away-cause", cause, TextStyle::Body).ink(MIST),
    ];
    if may_go_on_by_turns(&current, &room) {
        body.extend([
            by_turns_button(&ui, Tone::Main),
            caption(ui.say("room-by-turns-about")),
        ]);
    }
    body.push(caption(ui.say("away-explained")));
    if room.view.invitation.code.kind() == CodeKind::Wifi && room.view.seat == Seat::Guest {
        body.push(
            ui.plain("away-new-code", Icon::Friend)
                .sends(Go(Screen::Friend)),
        );
    }
    let put_aside = ui
        .plain("away-put-aside", Icon::History)
        .sends(Go(Screen::Home));
    let end = match current.notes.fixture {
        Some(_) => ui.plain("room-quit", Icon::Flag).opens(ask_to_concede()),
        None => ui.plain("room-abandon", Icon::Flag).opens(ask_to_abandon()),
    };
    body.push(buttons([put_aside, end]));
    ui.dialog("away", body, ui.closer("away-wait", Tone::Plain, None));
}
