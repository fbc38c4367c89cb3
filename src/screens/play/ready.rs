//! Two people at one device see who starts, and say that they are ready, before any clock runs.

use bevy::prelude::*;

use super::{
    common::leave_button,
    waiting::{AwaitingReturn, DecidePause},
};
use crate::{
    board::BoardView,
    game::InMatch,
    pace::Phase,
    theme::{Decorative, Icon, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{Screen, Ui, dialog, names},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Readied>()
        .add_systems(Update, ask.before(DecidePause));
    Screen::Play.runs(app, Phase::Draw, show);
}

/// The serial of the board for which they have said so.
#[derive(Resource, Default)]
struct Readied(Option<u32>);

#[derive(Component)]
struct ReadyQuestion;

fn ask(
    game: InMatch,
    readied: Res<Readied>,
    open: Option<Single<&ReadyQuestion>>,
    mut commands: Commands,
) {
    let (_, current, rules) = *game;
    let is_first_of_fixture = current.notes.fixture.is_some() && current.earlier.played() == 0;
    let is_needed = rules.clock.is_some() || current.notes.by_lot || is_first_of_fixture;
    let is_at_start = rules.game.moves().is_empty() && rules.turn().is_some();
    let is_asked = open.is_some() || readied.0 == Some(rules.serial());
    if is_needed && is_at_start && !is_asked && current.participants().share_the_device() {
        commands.queue(|world: &mut World| dialog::open(world, ReadyQuestion));
    }
}

fn show(mut ui: Ui, _: Single<&ReadyQuestion>, game: InMatch, view: Res<BoardView>) {
    let (_, current, rules) = *game;
    let Some(opener) = rules.turn() else {
        return;
    };
    let title = ui.say(if current.notes.by_lot {
        "ready-by-lot"
    } else {
        "ready-title"
    });
    let starts = view.player(opener).about(&ui.words, "opens");
    let announcement = || {
        Widget::text(&starts, TextStyle::Title)
            .ink(GOLD)
            .centred()
            .breakable()
    };
    let for_far = (view.face_to_face && !ui.viewport.is_low())
        .then(|| announcement().key("far").with(Decorative).turned(Rot2::PI));
    let terms = [
        names::variant(&ui.words, current.terms.variant),
        names::terms(&ui.words, current.terms),
    ];
    let notes = [
        Some(terms.join(" · ")),
        current.is_strict().then(|| ui.say("ready-no-help")),
        rules.clock.map(|_| ui.say("ready-clock")),
    ];
    let body = for_far
        .into_iter()
        .chain([
            heading("dialog-title", title, TextStyle::Strong).centred(),
            announcement().control(Role::Text, "opener", &starts),
        ])
        .chain(
            notes
                .into_iter()
                .flatten()
                .map(|note| caption(note).centred()),
        );
    let serial = rules.serial();
    let ready = ui
        .button("ready", Tone::Main, Icon::Play)
        .does(dialog::closing(move |world| {
            world.insert_resource(Readied(Some(serial)));
            world.remove_resource::<AwaitingReturn>();
        }));
    let home = leave_button(&ui, current).shortcut(Shortcut::Back);
    ui.dialog("ready", body, buttons([home, ready]));
}
