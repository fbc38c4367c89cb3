//! Where the game opens: on what a flag or link asks for, else on the game that was open.

use bevy::prelude::*;
use mangala_launch::{Launch, LaunchError};
use mangala_rules::{Game, Side, Terms};
use mangala_saves::{Against, Library, Opener, Opponent, SavedGame};

use super::{
    Go, OpenLink, Screen,
    coach::{OpenPuzzles, once_puzzles_are_here},
    friend::ShowRoomError,
    names,
    play::Resumed,
    study::{Back, OpenAnalysis},
    toasts::Toast,
    tournament::OpenTournament,
};
use crate::{
    game::{CloseMatch, OpenMatch, Random, is_timed_here, new_game},
    halls::{Arrived, Attending, BareCode},
    language::{Words, say},
    platform::{Device, Page, Signal, has_puzzles},
    players::{EnterRoom, LinkServer, NamedServer},
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_link)
        .add_observer(apply)
        .add_systems(PreUpdate, arrive);
}

/// What the game was started with. It is removed once applied.
#[derive(Resource)]
pub struct Opening(pub Launch);

#[derive(Event)]
struct ApplyLaunch(Launch);

fn arrive(
    mut signals: MessageReader<Signal>,
    launch: Option<Res<Opening>>,
    mut commands: Commands,
) {
    if let Some(launch) = &launch {
        commands.trigger(ApplyLaunch(launch.0.clone()));
        commands.remove_resource::<Opening>();
    }
    for signal in signals.read() {
        if let Signal::Link(link) = signal {
            commands.trigger(OpenLink(link.clone()));
        }
    }
    if launch.is_some() {
        commands.run_system_cached(reopen);
    }
}

/// A reloaded tab returns to its game. Any start returns to a room that is still open, or else to
/// a result that the player has not seen, or else to the tournament that was open.
fn reopen(
    next: Res<NextState<Screen>>,
    (device, settings, saves): (Res<Device>, Res<Settings>, Res<Saves>),
    mut commands: Commands,
) {
    if !matches!(*next, NextState::Unchanged) {
        return;
    }
    let note = device.page().map(Page::note).unwrap_or_default();
    if let Some(puzzles) = OpenPuzzles::noted(&note) {
        return commands.queue(once_puzzles_are_here(puzzles));
    }
    if let Some(attending) = Attending::noted(&note) {
        commands.insert_resource(attending);
        return commands.trigger(Arrived);
    }
    let mut games = saves.read(Library::games);
    games.retain(|it| !it.sitting.participants().are_apart() || it.sitting.room.is_some());
    // The note begins with the match's id, and tells which copy if that has gone two ways.
    let noted = note.split('-').next().and_then(|id| id.parse().ok());
    let open = games
        .iter()
        .filter(|game| Some(game.sitting.id) == noted.or(settings.open_room));
    let open = open.min_by_key(|game| !game.bookmark().starts_with(&note));
    let has_news = |game: &&SavedGame| game.set.turn().is_none() && game.notes.unseen;
    let game = open.or_else(|| games.iter().find(has_news)).cloned();
    if let Some(game) = game {
        let clock_runs = is_timed_here(&game.sitting, &game.set);
        commands.trigger(OpenMatch(game));
        if clock_runs {
            commands.insert_resource(Resumed);
        }
    } else if let Some(id) = settings.open_tournament {
        commands.trigger(OpenTournament(id));
    }
}

/// Whether `link` names puzzles, which cannot be looked up until they have come.
pub fn waits_for_puzzles(link: &str) -> bool {
    link.contains("puzzle=") && !has_puzzles()
}

fn open_link(
    link: On<OpenLink>,
    (words, device): (Res<Words>, Res<Device>),
    mut commands: Commands,
) {
    if waits_for_puzzles(&link.0) {
        let again = OpenLink(link.0.clone());
        return commands.queue(once_puzzles_are_here(|world| world.trigger(again)));
    }
    match Launch::from_link(&link.0) {
        Ok(mut launch) => {
            if let Some(room) = launch.room.as_ref().filter(|_| !link.0.contains("room=")) {
                commands.insert_resource(BareCode(room.code));
            }
            // An installed app outlasts its links, so their servers must not outlast their rooms.
            if device.page().is_none()
                && launch.room.is_none()
                && launch.hall.is_none()
                && let Some(address) = launch.server.take()
            {
                let (address, is_due) = (Some(address), launch.against == Some(Against::Friend));
                commands.insert_resource(LinkServer { address, is_due });
            }
            commands.trigger(ApplyLaunch(launch));
        }
        Err(LaunchError::Room(error)) => {
            commands.trigger(ShowRoomError(names::bad_invitation(&words, error)))
        }
        Err(LaunchError::Value { name, .. }) => commands.trigger(refusal(&words, name)),
    }
}

fn refusal(words: &Words, setting: &str) -> Toast {
    Toast::Important(say!(
        words,
        "link-bad",
        setting = setting,
        most = Launch::MAX_PUZZLES
    ))
}

fn apply(
    apply: On<ApplyLaunch>,
    mut settings: ResMut<Settings>,
    (mut random, words): (ResMut<Random>, Res<Words>),
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let launch = &apply.0;
    if let Some(tag) = launch.language {
        settings.language = Some(tag.into());
    }
    if launch.seed.is_some() {
        *random = Random::new(launch.seed);
    }
    if let Some(mut invitation) = launch.room.clone() {
        invitation.server = invitation.server.or_else(|| launch.server.clone());
        return commands.trigger(EnterRoom::Join(invitation));
    }
    if let Some(mut invitation) = launch.hall.clone() {
        invitation.server = invitation.server.or_else(|| launch.server.clone());
        return commands.trigger(EnterRoom::Visit(invitation, launch.hall_key.clone()));
    }
    if launch.server.is_some() {
        commands.insert_resource(NamedServer(launch.server.clone()));
    }
    if !launch.puzzles.is_empty() {
        return commands.trigger(OpenPuzzles::set(launch.puzzles.clone()));
    }
    match launch.analysis() {
        Ok(None) => {}
        Ok(Some(game)) => {
            let parent = match **screen {
                list @ (Screen::History | Screen::Study) => list,
                _ => Screen::Home,
            };
            let analysis = OpenAnalysis::of(&game, game.moves().len());
            commands.trigger(CloseMatch);
            return commands.trigger(analysis.going_back(Back::by(Go(parent))));
        }
        Err(_) => return commands.trigger(refusal(&words, "moves")),
    }
    let terms = Terms::casual(launch.variant.unwrap_or_default());
    let opponent = match launch.opponent() {
        None => return,
        Some(Against::Computer) => Opponent::Computer(launch.level.unwrap_or(settings.level)),
        Some(Against::Person) => Opponent::Person,
        Some(Against::Friend) => {
            settings.terms.variant = launch.variant.unwrap_or(settings.terms.variant);
            return commands.trigger(Go(Screen::Friend));
        }
    };
    let mut game = new_game(terms, opponent, Opener::You, &mut random);
    if let Some(position) = launch.position {
        game.set = Game::from_position(terms.variant, position).into();
    }
    game.sitting.side = launch.side.unwrap_or(Side::South);
    if game.sitting.side == Side::North && !game.sitting.participants().share_the_device() {
        commands.trigger(Toast::Passing(say!(words, "link-north")));
    }
    commands.trigger(OpenMatch(game));
}
