//! A friend whose turns come as links. The match's [`TurnGame`] holds the one true history.

use bevy::prelude::*;
use mangala_room::Persona;
use mangala_rules::Terms;
use mangala_saves::{Library, SavedGame, TurnChange};
use mangala_turns::{TurnGame, TurnGameId};

use super::{room_link::RoomLink, services::RoomServices};
use crate::{
    game::{CloseMatch, Edit, InMatch, InMatchMut, Match, MatchRequest, OpenMatch, Played, Rules},
    pace::Phase,
    platform::{Device, Signal, entropy},
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TurnToSend>()
        .add_observer(note_move)
        .add_observer(carry_out)
        .add_systems(Phase::Save, follow_other_windows)
        .add_systems(Phase::Stage, write_link);
}

/// The whole link of the player's finished turn, until the friend has answered it.
#[derive(Resource, Default)]
pub struct TurnToSend(pub Option<String>);

/// Begins a game by turns that the player opens, against `friend` if it is known who will answer.
pub fn start_by_turns(world: &mut World, terms: Terms, friend: Option<Persona>) {
    let turns = TurnGame::new(TurnGameId::drawn(entropy()), terms);
    world.trigger(OpenMatch(SavedGame::by_turns(turns, friend)));
}

/// Leaves the room for turns: from the same position, or from the first if the two never met.
pub fn go_on_by_turns(world: &mut World) {
    let Ok((current, set)) = world.query::<(&Match, &Rules)>().single(world) else {
        return;
    };
    let now = world.resource::<Device>().now().as_millis() as u64;
    match current.saved(set, now).go_on_by_turns(now) {
        Some(change) => open_by_turns(world, change),
        None => {
            let Some(RoomLink { view, .. }) = world.get_resource() else {
                return;
            };
            // A guest has not learnt the host's terms.
            let terms = view.terms.unwrap_or(world.resource::<Settings>().terms);
            let id = TurnGameId::in_place_of(view.invitation.code, entropy());
            RoomLink::quit(world);
            world.trigger(OpenMatch(SavedGame::by_turns(
                TurnGame::new(id, terms),
                None,
            )));
        }
    }
}

/// Stores a game by turns, and opens it. A room that it has come from is told nothing, or the
/// friend's device would take the game for abandoned.
pub fn open_by_turns(world: &mut World, change: TurnChange) {
    // First, so that what it saves as it closes is not written over the change.
    world.trigger(CloseMatch);
    world.flush();
    let device = world.resource::<Device>();
    let zone = device.utc_offset(device.now());
    let game = change.game.clone();
    world
        .resource::<Saves>()
        .write(move |library| library.store_turn(&change, zone));
    world.trigger(OpenMatch(game));
    world.flush();
}

pub fn note_turn_sent(current: &mut Match) {
    if let Some(turns) = &mut current.turns {
        turns.note_sent();
    }
}

fn note_move(played: On<Played>, mut matches: Query<&mut Match>) {
    if let Ok(mut current) = matches.get_mut(played.entity)
        && let Some(turns) = &mut current.turns
    {
        let outcome = turns.play(played.pit);
        debug_assert_eq!(outcome, Ok(()), "the board has the same set");
    }
}

fn carry_out(request: On<MatchRequest>, game: InMatchMut, mut commands: Commands) {
    let (board, mut current, _) = game.into_inner();
    let Some(turns) = &mut current.turns else {
        return;
    };
    let edit = match *request {
        MatchRequest::Resign(_) => {
            turns.resign();
            Edit::Follow
        }
        MatchRequest::PlayOn if turns.may_play_on() => {
            turns.play_on();
            Edit::Reset
        }
        _ => return,
    };
    let present = turns.present().clone();
    current.follow_set(&present);
    commands.entity(board).queue_silenced(edit(present.set));
}

/// A link opens in a tab of its own, and the tab that sent the last turn may still be open.
fn follow_other_windows(
    mut signals: MessageReader<Signal>,
    game: Option<InMatch>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let may_have_changed = |signal: &&Signal| matches!(signal, Signal::Shown | Signal::Changed(_));
    let is_due = signals.read().filter(may_have_changed).count() > 0;
    let Some((_, current, set)) = game
        .filter(|game| is_due && game.1.participants().are_apart())
        .map(Single::into_inner)
    else {
        return;
    };
    let shown = current.saved(set, 0);
    let mut stored = saves.read(Library::games).into_iter();
    let is_later =
        |game: &SavedGame| game.match_info.id == current.id && game.has_gone_on_from(&shown);
    if let Some(game) = stored.find(is_later) {
        commands.trigger(OpenMatch(game));
    }
}

fn write_link(
    current: Option<Single<&Match>>,
    services: RoomServices,
    mut to_send: ResMut<TurnToSend>,
) {
    let link = || {
        current
            .as_ref()?
            .turns
            .as_ref()?
            .link(services.settings.persona?)
    };
    to_send.0 = link().map(|link| format!("{}{link}", services.app_link()));
}
