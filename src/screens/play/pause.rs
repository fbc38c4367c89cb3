//! The pause menu, and the questions that it leads to.

use bevy::prelude::*;
use mangala_link::Status;
use mangala_rules::{GameTree, Side};

use super::{agreement, gallery, home_of, way_home};
use crate::{
    board::{BoardView, Replay},
    game::{InMatch, MatchRequest},
    pace::Phase,
    players::RoomLink,
    screens::{Dialog, Go, Screen, move_list, names, sharing::share, ui::Ui},
    theme::{Glyph, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pause>()
        .add_observer(|pause: On<Pause>, mut commands: Commands| {
            commands.insert_resource(*pause);
            commands.insert_resource(Dialog::Pause);
        });
    Screen::Play.runs(app, Phase::Draw, show);
}

/// Opens the menu, turned this way: towards whoever asked for it.
#[derive(Event, Resource, Clone, Copy, Default)]
pub struct Pause(pub Rot2);

fn show(
    mut ui: Ui,
    (dialog, pause): (Res<Dialog>, Res<Pause>),
    (game, view): (InMatch, Res<BoardView>),
    room: Option<Res<RoomLink>>,
) {
    let (_, current, rules) = *game;
    let resigners = current.participants().sides(|it| it.may.resign);
    let parent = home_of(current);
    // Scrolling is not made for a page that is upside down.
    let fits = |height| ui.viewport.safe.height() / ui.viewport.text_scale >= height;
    let facing = |height| {
        if view.face_to_face && fits(height) {
            pause.0
        } else {
            Rot2::IDENTITY
        }
    };
    let (menu, question) = (facing(540.0), facing(300.0));
    match *dialog {
        Dialog::Restart => ui.turned_confirm(question, "restart", |world| {
            world.trigger(MatchRequest::Restart)
        }),
        Dialog::Resign if let [side] = resigners[..] => {
            ui.confirm("resign", move |it| it.trigger(MatchRequest::Resign(side)));
        }
        Dialog::Resign => ask_who_resigns(
            &mut ui,
            question,
            &view,
            rules.turn().unwrap_or(current.side),
        ),
        Dialog::QuitRoom => ui.confirm("room-quit", move |world| {
            RoomLink::concede(world);
            world.trigger(Go(parent));
        }),
        Dialog::Moves => {
            let (moves, note) = (
                (&GameTree::new(&rules.game), rules.game.moves()),
                ui.say("moves-watch"),
            );
            move_list::dialog(&mut ui, moves, (&view, Some(note)), |world, line| {
                world.trigger(Replay::Move(line.len() - 1));
            });
        }
        Dialog::Pause => {
            let title = ui.say(if room.is_some() {
                "paused-room"
            } else {
                "paused"
            });
            let about = names::pairing(&ui.words, current.terms.variant, current.opponent);
            let about = format!("{about} · {}", names::terms(&ui.words, current.terms));
            let under_way = rules.turn().is_some();
            // Whoever leaves a tournament's match loses it.
            let may_abandon = current.verdict(rules).is_none() && current.notes.fixture.is_none();
            let connected = room
                .as_ref()
                .is_none_or(|room| room.view.status == Status::Playing);
            let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
            let start_over = match &room {
                Some(room) if room.view.status == Status::Reconnecting && may_abandon => {
                    plain("room-abandon", Glyph::Close).does(Dialog::Abandon.open())
                }
                Some(_) => plain("room-quit", Glyph::Close).does(Dialog::QuitRoom.open()),
                None => plain("restart", Glyph::Replay)
                    .does(Dialog::Restart.open())
                    .only_if(under_way && !current.is_strict()),
            };
            let resign = plain("resign", Glyph::Flag).does(Dialog::Resign.open());
            let may_resign = under_way && connected && !resigners.is_empty();
            let body = [
                heading("dialog-title", title, Type::Title),
                caption(about),
                buttons([start_over, resign.only_if(may_resign)]),
                buttons([
                    plain("rules", Glyph::Rules).sends(Go(Screen::Rules)),
                    plain("settings", Glyph::Settings).sends(Go(Screen::Settings)),
                ]),
                plain("share-position", Glyph::Share)
                    .does(share(current.terms.variant, rules.game.position()))
                    .only_if(under_way),
            ];
            let watch = Vec::from_iter(room.iter().flat_map(|room| gallery::menu_items(&ui, room)));
            let moves =
                (view.face_to_face).then(|| plain("moves", Glyph::List).does(Dialog::Moves.open()));
            let agree = agreement::menu_item(&ui, current, rules, room.as_deref());
            let home = way_home(&ui, current).sends(Go(parent));
            ui.turned_dialog(
                menu,
                "pause",
                body.into_iter().chain(moves).chain(agree).chain(watch),
                buttons([home, ui.closer("resume", Tone::Main, Glyph::Play)]),
            );
        }
        _ => {}
    }
}

fn ask_who_resigns(ui: &mut Ui, rotation: Rot2, view: &BoardView, mover: Side) {
    let resigns = |side: Side| {
        let id = if side == mover {
            "confirm"
        } else {
            "confirm-other"
        };
        let label = view.player(side).about(&ui.words, "resign-named");
        button(id, Tone::Grave, None, label).does(move |world| {
            world.insert_resource(Dialog::None);
            world.trigger(MatchRequest::Resign(side));
        })
    };
    let body = [
        heading("dialog-title", ui.say("resign-who"), Type::Title),
        Widget::text(ui.say("resign-who-warning"), Type::Body).ink(MIST),
        buttons([view.near, !view.near].map(resigns)),
    ];
    ui.turned_dialog(
        rotation,
        "resign",
        body,
        ui.closer("cancel", Tone::Plain, None),
    );
}
