//! A match: the board between two name plates, and the dialogs that come over it.

mod absence;
mod confetti;
mod gallery;
mod hint;
mod lobby;
mod pause;
mod plate;
mod result;
mod room;

use bevy::prelude::*;
use mangala_link::Status;

use super::{
    Dialog, Go, Screen,
    board_layout::{BoardLayout, status},
    ui::Ui,
};
use crate::{
    board::{Board, BoardView, Remark, Replay, Sowing, last_move},
    controls::Touched,
    game::{
        ClockHeld, InMatch, Match, MatchRequest, OpenMatch, Paused, Played, ShownRules,
        is_timed_here,
    },
    pace::Phase,
    platform::Signal,
    players::RoomLink,
    saving::Settings,
    theme::{
        Glyph, Shortcut, Widget,
        palette::*,
        parts::{Tone, button},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        absence::plugin,
        confetti::plugin,
        gallery::plugin,
        hint::plugin,
        lobby::plugin,
        pause::plugin,
        result::plugin,
        room::plugin,
    ))
    .add_observer(|_: On<OpenMatch>, mut commands: Commands| commands.remove_resource::<Resumed>())
    .add_observer(|_: On<MatchRequest>, mut commands: Commands| {
        commands.remove_resource::<Resumed>()
    })
    .add_observer(carry_on)
    .add_observer(|_: On<Touched>, mut remark: ResMut<Remark>| remark.clear())
    .add_systems(
        Update,
        (pause_when_hidden, hold).chain().before(Phase::Think),
    );
    Screen::Play.runs(app, Phase::Draw, show.run_if(has_game));
}

/// A timed game came back by itself, after a reload. Its clock waits until the player is back too.
#[derive(Resource)]
pub struct Resumed;

/// Whether there is a game to show: in a room, not until the two have met.
fn has_game(current: Option<Single<&Match>>, room: Option<Res<RoomLink>>) -> bool {
    current.is_some() && room.is_none_or(|room| room.has_met())
}

/// Where a player goes who leaves the match: to its tournament, if it has one.
fn home_of(current: &Match) -> Screen {
    match (current.notes.fixture, current.participants().are_apart()) {
        (None, _) => Screen::Home,
        (Some(_), true) => Screen::Visit,
        (Some(_), false) => Screen::Tournament,
    }
}

fn way_home(ui: &Ui, current: &Match) -> Widget {
    let label = ui.say(current.notes.fixture.map_or("home", |_| "tournament"));
    button("home", Tone::Plain, Glyph::Back, label)
}

fn carry_on(played: On<Played>, current: Single<&Match>, mut commands: Commands) {
    if current.participants()[played.pit.side()].is_local() {
        commands.remove_resource::<Resumed>();
    }
}

/// A page goes on drawing while it is hidden, so the clock would run on.
fn pause_when_hidden(
    mut signals: MessageReader<Signal>,
    game: Option<InMatch>,
    mut dialog: ResMut<Dialog>,
) {
    let clock_runs = (game.as_deref()).is_some_and(|(_, current, set)| is_timed_here(current, set));
    if Signal::Hidden.is_among(&mut signals) && clock_runs && *dialog == Dialog::None {
        *dialog = Dialog::Pause;
    }
}

fn hold(
    (screen, dialog, resumed): (Res<State<Screen>>, Res<Dialog>, Option<Res<Resumed>>),
    (rules, sowing): (ShownRules, Res<Sowing>),
    mut paused: ResMut<Paused>,
    mut clock: ResMut<ClockHeld>,
    mut seen: Local<Option<(u32, usize)>>,
) {
    paused.0 = *screen != Screen::Play || *dialog != Dialog::None;
    // The clock waits until the position has been shown, but not while it is shown again.
    let position = Some((rules.serial(), rules.game.moves().len()));
    *seen = position.filter(|_| *seen == position || sowing.is_settled(&rules));
    clock.0 = resumed.is_some() || seen.is_none();
}

fn show(
    mut ui: Ui,
    mut board: Board,
    (current, room, absence): (Single<&Match>, Option<Res<RoomLink>>, Res<absence::Absence>),
    (settings, remark, hint): (Res<Settings>, Res<Remark>, Res<hint::Hint>),
    resumed: Option<Res<Resumed>>,
) {
    let (room, participants) = (room.as_deref(), current.participants());
    let mut view = BoardView {
        hidden_counts: current.terms.hidden_counts,
        face_to_face: settings.face_to_face && participants.share_the_device(),
        pointer: hint.pit(),
        ..BoardView::new(&ui.words, &participants, current.side)
    };
    if room.is_some_and(|room| room.view.status != Status::Playing) {
        view.players.iter_mut().for_each(|it| it.may_tap = false);
    }
    let (rules, settled) = (*board.rules, board.is_settled());
    let may_hint = rules.turn().is_some_and(|turn| participants[turn].may.hint);
    let may_offer = participants[current.side].may.offer;

    let trouble = room.and_then(|room| room::trouble(&ui.words, room));
    let (text, colour) = (trouble.map(|text| (text, CORAL)))
        .or_else(|| board.preview_words().map(|text| (text, TURQUOISE)))
        .or_else(|| remark.current(rules).map(|text| (text, CORAL)))
        .or_else(|| hint.words(&ui.words, rules).map(|text| (text, TURQUOISE)))
        .or_else(|| {
            room.and_then(|room| room::waiting(&ui.words, room))
                .map(|text| (text, IVORY))
        })
        .unwrap_or_else(|| (narration(&ui, &board, &view), IVORY));
    let go_on = resumed.map(|_| {
        let button = ui
            .button("continue", Tone::Plain, None)
            .style(|node| node.min_height = px(44));
        button.does(|world| {
            world.remove_resource::<Resumed>();
        })
    });
    let status = status(&ui, text, colour, 2).children(
        room.and_then(|room| room::way_out(&ui, room, &absence))
            .or(go_on),
    );

    let can_undo = current.undo_length(&rules.game).is_some()
        || may_offer
            && current.notes.fixture.is_none()
            && room.is_some_and(room::may_ask_take_back);
    let undo = ui
        .icon("undo", Glyph::Undo)
        .sends(MatchRequest::Undo)
        .only_if(can_undo);
    let replay = ui.icon("replay", Glyph::Replay).sends(Replay);
    let replay = replay.only_if(settled && !rules.game.moves().is_empty());
    let help = match may_offer {
        true => ui.icon("phrases", Glyph::Chat).does(Dialog::Phrases.open()),
        false => (ui.icon("hint", Glyph::Hint).sends(hint::Ask)).only_if(may_hint),
    };
    let pause = ui
        .icon("pause", Glyph::Pause)
        .shortcut(Shortcut::Back)
        .does(Dialog::Pause.open());
    let rulebook = ui.icon("rules", Glyph::Rules).sends(Go(Screen::Rules));
    let [near, far] =
        [current.side, !current.side].map(|side| plate::plate(&ui, &board, &current, &view, side));

    let (top, bottom) = (vec![pause, far, rulebook], vec![undo, replay, near, help]);
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}

/// What was just played, and whose turn it is.
fn narration(ui: &Ui, board: &Board, view: &BoardView) -> String {
    let game = board.sowing.game();
    let turn = board.rules.turn().filter(|_| board.is_settled());
    let id = match game.moves() {
        [] => "opens",
        _ => "to-move",
    };
    let turn = turn.map(|turn| view.player(turn).about(&ui.words, id));
    let sentences: Vec<_> = last_move(&ui.words, view, game)
        .into_iter()
        .chain(turn)
        .collect();
    sentences.join(" ")
}
