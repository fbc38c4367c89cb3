//! A match: the board between two name plates, its result, and the dialogs that come over them.

mod absence;
mod agreement;
mod celebration;
mod gallery;
mod hint;
mod lobby;
mod pause;
mod plate;
mod ready;
mod result;
mod room;
mod table;
mod turning_point;

use bevy::prelude::*;
use mangala_link::Status;
use mangala_rules::Side;

use super::{Dialog, Go, Screen, seating, ui::Ui};
use crate::{
    board::{BoardView, Remark, Sowing},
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
        Glyph, Widget,
        parts::{Tone, button},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        absence::plugin,
        agreement::plugin,
        celebration::plugin,
        gallery::plugin,
        hint::plugin,
        lobby::plugin,
        pause::plugin,
        ready::plugin,
        result::plugin,
        room::plugin,
        table::plugin,
        turning_point::plugin,
    ))
    .add_observer(|_: On<OpenMatch>, mut commands: Commands| commands.remove_resource::<Resumed>())
    .add_observer(|_: On<MatchRequest>, mut commands: Commands| {
        commands.remove_resource::<Resumed>()
    })
    .add_observer(carry_on)
    .add_observer(|_: On<Touched>, mut remark: ResMut<Remark>| remark.clear())
    // Before the screen changes, or the review would have a frame with no board and no buttons.
    .add_systems(PreUpdate, return_to_play)
    .add_systems(
        Update,
        (ready::ask, pause_when_hidden, hold)
            .chain()
            .before(Phase::Think),
    );
}

/// A timed game came back by itself, after a reload. Its clock waits until the player is back too.
#[derive(Resource)]
pub struct Resumed;

/// Whether there is a game to show: in a room, not until the two have met.
fn has_game(current: Option<Single<&Match>>, room: Option<Res<RoomLink>>) -> bool {
    current.is_some() && room.is_none_or(|room| room.has_met())
}

/// Whether the board has shown the end of the set.
fn has_ended(rules: Option<ShownRules>, sowing: Res<Sowing>) -> bool {
    rules.is_some_and(|rules| rules.turn().is_none() && sowing.is_settled(&rules))
}

/// The match's board, with nothing pointed at.
fn view(ui: &Ui, current: &Match, settings: &Settings, room: Option<&RoomLink>) -> BoardView {
    let participants = current.participants();
    let mut view = BoardView {
        hidden_counts: current.terms.hidden_counts,
        face_to_face: participants.share_the_device() && seating::is_face_to_face(ui, settings),
        ..BoardView::new(&ui.words, &participants, current.side)
    };
    if room.is_some_and(|room| room.view.status != Status::Playing) {
        view.players.iter_mut().for_each(|it| it.may_tap = false);
    }
    view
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

/// A friend may agree to a rematch while the player is looking back over the last game.
fn return_to_play(
    game: InMatch,
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
    mut commands: Commands,
) {
    if screen.looks_back() && matches!(*next, NextState::Unchanged) && game.2.turn().is_some() {
        commands.trigger(Go(Screen::Play));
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
    (rules, sowing, view): (ShownRules, Res<Sowing>, Res<BoardView>),
    mut paused: ResMut<Paused>,
    mut clock: ResMut<ClockHeld>,
    mut seen: Local<Option<(u32, usize)>>,
) {
    paused.0 = *screen != Screen::Play || *dialog != Dialog::None;
    // The clock waits until the position has been shown.
    let position = Some((rules.serial(), rules.game.moves().len()));
    *seen = position.filter(|_| *seen == position || sowing.is_settled(&rules));
    // Looking back costs the time of nobody but whoever looks: the only one here, on their own turn.
    let looks = |side: Side| view.player(side).may_tap && !view.player(!side).may_tap;
    let is_kept_waiting = !sowing.is_settled(&rules) && !rules.turn().is_some_and(looks);
    clock.0 = resumed.is_some() || seen.is_none() || is_kept_waiting;
}
