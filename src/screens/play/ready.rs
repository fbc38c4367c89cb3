//! Two people at one device see who starts, and say that they are ready, before any clock runs.

use bevy::prelude::*;

use super::{Resumed, home_of, way_home};
use crate::{
    board::BoardView,
    game::InMatch,
    pace::Phase,
    screens::{Dialog, Go, Screen, names, ui::Ui},
    theme::{Backdrop, Glyph, Role, Shortcut, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Readied>();
    Screen::Play.runs(app, Phase::Draw, show);
}

/// The serial of the board for which they have said so.
#[derive(Resource, Default)]
pub struct Readied(Option<u32>);

pub fn ask(game: InMatch, readied: Res<Readied>, mut dialog: ResMut<Dialog>) {
    let (_, current, rules) = *game;
    let is_first_of_fixture = current.notes.fixture.is_some() && current.earlier.played() == 0;
    if (rules.clock.is_some() || current.notes.by_lot || is_first_of_fixture)
        && current.participants().share_the_device()
        && (rules.game.moves().is_empty() && rules.turn().is_some())
        && readied.0 != Some(rules.serial())
    {
        *dialog = Dialog::Ready;
    }
}

fn show(mut ui: Ui, game: InMatch, view: Res<BoardView>, dialog: Res<Dialog>) {
    let (_, current, rules) = *game;
    let Some(opener) = rules.turn().filter(|_| *dialog == Dialog::Ready) else {
        return;
    };
    let title = ui.say(if current.notes.by_lot {
        "ready-by-lot"
    } else {
        "ready-title"
    });
    let starts = view.player(opener).about(&ui.words, "opens");
    let announcement = || {
        Widget::text(&starts, Type::Title)
            .ink(GOLD)
            .centred()
            .breakable()
    };
    let for_far = (view.face_to_face && !ui.viewport.is_low())
        .then(|| announcement().key("far").with(Backdrop).turned(Rot2::PI));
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
            heading("dialog-title", title, Type::Strong).centred(),
            announcement().control(Role::Text, "opener", &starts),
        ])
        .chain(notes.into_iter().flatten().map(|it| caption(it).centred()));
    let serial = rules.serial();
    let ready = ui
        .button("ready", Tone::Main, Glyph::Play)
        .does(Dialog::closing(move |world| {
            world.insert_resource(Readied(Some(serial)));
            world.remove_resource::<Resumed>();
        }));
    let home = way_home(&ui, current)
        .shortcut(Shortcut::Back)
        .sends(Go(home_of(current)));
    ui.dialog("ready", body, buttons([home, ready]));
}
