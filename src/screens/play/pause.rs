//! The pause menu, and the questions that it leads to.

use bevy::prelude::*;
use mangala_link::Status;
use mangala_rules::{GameTree, Pit, Set, Side};

use super::{
    absence::ask_to_abandon,
    agreement, audience,
    common::{ask_to_concede, by_turns_button, leave_button, may_go_on_by_turns},
    waiting::DecidePause,
};
use crate::{
    board::{BoardView, Replay},
    game::{InMatch, Match, MatchRequest, ShownRules, is_timed_here},
    pace::Phase,
    platform::Signal,
    players::RoomLink,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{
        Confirm, Dialog, Go, MoveList, Screen, Ui, dialog, dialog_title, move_list, names,
        share_position,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, pause_when_hidden.before(DecidePause));
    Screen::Play.runs(app, Phase::Draw, (show, ask_who_resigns, show_moves));
}

/// Opens the menu, turned this way: towards whoever asked for it.
#[derive(Event, Clone, Copy, Default)]
pub struct Pause(pub Rot2);

#[derive(Component)]
struct PauseMenu(Rot2);

#[derive(Component, Clone)]
struct WhoResigns(Rot2);

/// The menu is the match's, so it is still there after the rules or the settings.
fn open(pause: On<Pause>, current: Single<Entity, With<Match>>, mut commands: Commands) {
    let menu = (PauseMenu(pause.0), ChildOf(*current));
    commands.queue(|world: &mut World| dialog::open(world, menu));
}

/// A page goes on drawing while it is hidden, so the clock would run on.
fn pause_when_hidden(
    mut signals: MessageReader<Signal>,
    game: Option<InMatch>,
    dialog: Option<Single<&Dialog>>,
    mut commands: Commands,
) {
    let clock_runs = game
        .as_deref()
        .is_some_and(|(_, current, set)| is_timed_here(current, set));
    if Signal::Hidden.is_among(&mut signals) && clock_runs && dialog.is_none() {
        commands.trigger(Pause::default());
    }
}

fn show(
    mut ui: Ui,
    menu: Single<&PauseMenu>,
    game: InMatch,
    view: Res<BoardView>,
    room: Option<Res<RoomLink>>,
) {
    let (_, current, rules) = *game;
    let room = room.as_deref();
    // Scrolling is not made for a page that is upside down.
    let height = ui.viewport.safe.height() / ui.viewport.text_scale;
    let rotation = |needed: f32| match view.face_to_face && height >= needed {
        true => menu.0,
        false => Rot2::IDENTITY,
    };
    let of_menu = rotation(540.0);
    let of_questions = rotation(300.0);

    let title = ui.say(room.map_or("paused", |_| "paused-room"));
    let pairing = names::pairing(
        &ui.words,
        current.terms.variant,
        current.opponent,
        current.notes.friend,
    );
    let share = share_position(current.terms.variant, rules.game.position());
    let start_over = current
        .turns
        .is_none()
        .then(|| start_over_button(&ui, current, rules, room, of_questions));
    let mut body = vec![
        dialog_title(title),
        caption(format!(
            "{pairing} · {}",
            names::terms(&ui.words, current.terms)
        )),
        buttons(start_over.into_iter().chain([resign_button(
            &ui,
            current,
            rules,
            room,
            of_questions,
        )])),
        buttons([
            ui.plain("rules", Icon::Rules).sends(Go(Screen::Rules)),
            ui.plain("settings", Icon::Settings)
                .sends(Go(Screen::Settings)),
        ]),
        ui.plain("share-position", Icon::Share)
            .does(share)
            .only_if(rules.turn().is_some()),
    ];
    if view.face_to_face {
        body.push(ui.plain("moves", Icon::List).opens(MoveList));
    }
    body.extend(agreement::menu_item(&ui, current, rules, room));
    if let Some(room) = room {
        body.extend(may_go_on_by_turns(current, room).then(|| by_turns_button(&ui, Tone::Plain)));
        body.extend(audience::menu_items(&ui, room));
    }
    let resume = ui.closer("resume", Tone::Main, Icon::Play);
    let actions = buttons([leave_button(&ui, current), resume]);
    ui.turned_dialog(of_menu, "pause", body, actions);
}

fn start_over_button(
    ui: &Ui,
    current: &Match,
    set: &Set,
    room: Option<&RoomLink>,
    rotation: Rot2,
) -> Widget {
    // Whoever leaves a tournament's match loses it.
    let may_abandon = current.verdict(set).is_none() && current.notes.fixture.is_none();
    match room {
        Some(room) if room.view.status == Status::Reconnecting && may_abandon => ui
            .plain("room-abandon", Icon::Close)
            .opens(ask_to_abandon()),
        Some(_) => ui.plain("room-quit", Icon::Close).opens(ask_to_concede()),
        None => {
            let restart = Confirm::new("restart", |world| world.trigger(MatchRequest::Restart));
            ui.plain("restart", Icon::Replay)
                .opens(restart.turned(rotation))
                .only_if(set.turn().is_some() && !current.is_strict())
        }
    }
}

fn resign_button(
    ui: &Ui,
    current: &Match,
    set: &Set,
    room: Option<&RoomLink>,
    rotation: Rot2,
) -> Widget {
    let sides = current.participants().sides(|player| player.may.resign);
    let button = ui.plain("resign", Icon::Flag);
    let button = match sides[..] {
        [side] => button.opens(Confirm::new("resign", resign(side))),
        _ => button.opens(WhoResigns(rotation)),
    };
    let is_connected = room.is_none_or(|room| room.view.status == Status::Playing);
    button.only_if(set.turn().is_some() && is_connected && !sides.is_empty())
}

fn resign(side: Side) -> impl Fn(&mut World) + Send + Sync {
    move |world| world.trigger(MatchRequest::Resign(side))
}

fn ask_who_resigns(mut ui: Ui, question: Single<&WhoResigns>, game: InMatch, view: Res<BoardView>) {
    let (_, current, rules) = *game;
    let mover = rules.turn().unwrap_or(current.side);
    let answers = [view.near, !view.near].map(|side| {
        let id = if side == mover {
            "confirm"
        } else {
            "confirm-other"
        };
        let label = view.player(side).about(&ui.words, "resign-named");
        button(id, Tone::Destructive, None, label).does(dialog::closing(resign(side)))
    });
    let body = [
        dialog_title(ui.say("resign-who")),
        Widget::text(ui.say("resign-who-warning"), TextStyle::Body).ink(MIST),
        buttons(answers),
    ];
    let cancel = ui.closer("cancel", Tone::Plain, None);
    ui.turned_dialog(question.0, "resign", body, cancel);
}

fn show_moves(mut ui: Ui, _: Single<&MoveList>, rules: ShownRules, view: Res<BoardView>) {
    let tree = GameTree::new(&rules.game);
    let note = Some(ui.say("moves-watch"));
    let replay = |world: &mut World, line: &[Pit]| world.trigger(Replay::Move(line.len() - 1));
    move_list::show(&mut ui, &tree, rules.game.moves(), &view, note, replay);
}
