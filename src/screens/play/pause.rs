//! The pause menu, and the questions that it leads to.

use bevy::prelude::*;
use mangala_link::Status;
use mangala_rules::Side;

use super::{home_of, way_home};
use crate::{
    board::BoardView,
    game::{InMatch, MatchRequest},
    halls::LetOthersWatch,
    pace::Phase,
    players::RoomLink,
    screens::{Dialog, Go, Screen, names, sharing::share, ui::Ui},
    theme::{Glyph, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Play.runs(app, Phase::Draw, show);
}

fn show(
    mut ui: Ui,
    dialog: Res<Dialog>,
    (game, view): (InMatch, Res<BoardView>),
    room: Option<Res<RoomLink>>,
) {
    let (_, current, rules) = *game;
    let resigners = current.participants().sides(|it| it.may.resign);
    let parent = home_of(current);
    match *dialog {
        Dialog::Restart => ui.confirm("restart", |world| world.trigger(MatchRequest::Restart)),
        Dialog::Resign if let [side] = resigners[..] => {
            ui.confirm("resign", move |it| it.trigger(MatchRequest::Resign(side)));
        }
        Dialog::Resign => ask_who_resigns(&mut ui, &view, rules.turn().unwrap_or(current.side)),
        Dialog::QuitRoom => ui.confirm("room-quit", move |world| {
            RoomLink::quit(world);
            world.trigger(Go(parent));
        }),
        Dialog::Pause => {
            let title = ui.say(if room.is_some() {
                "paused-room"
            } else {
                "paused"
            });
            let about = names::pairing(&ui.words, current.terms.variant, current.opponent);
            let about = format!("{about} · {}", names::terms(&ui.words, current.terms));
            let under_way = rules.turn().is_some();
            let connected = room
                .as_ref()
                .is_none_or(|room| room.view.status == Status::Playing);
            let plain = |id, glyph| ui.button(id, Tone::Plain, glyph);
            let start_over = match &room {
                Some(room) if room.view.status == Status::Reconnecting && under_way => {
                    plain("room-abandon", Glyph::Close).does(Dialog::Abandon.open())
                }
                Some(_) => plain("room-quit", Glyph::Close).does(Dialog::QuitRoom.open()),
                None => plain("restart", Glyph::Replay)
                    .does(Dialog::Restart.open())
                    .only_if(under_way && current.notes.fixture.is_none()),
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
            let watch = room.is_some().then(|| {
                plain("gallery", Glyph::Eye).does(|world| {
                    world.insert_resource(Dialog::Gallery);
                    world.trigger(LetOthersWatch);
                })
            });
            let home = way_home(&ui, current).sends(Go(parent));
            ui.dialog(
                "pause",
                body.into_iter().chain(watch),
                buttons([home, ui.closer("resume", Tone::Main, Glyph::Play)]),
            );
        }
        _ => {}
    }
}

fn ask_who_resigns(ui: &mut Ui, view: &BoardView, mover: Side) {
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
    ui.dialog("resign", body, ui.closer("cancel", Tone::Plain, None));
}
