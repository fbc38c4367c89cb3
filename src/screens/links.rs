//! Does what a link, or a flag, asks for.

use bevy::prelude::*;
use mangala_class::{Answer, LinkError};
use mangala_launch::{Launch, LaunchError};
use mangala_room::Invitation;
use mangala_rules::{Side, Terms, Variant};
use mangala_saves::{Against, Opener, Opponent, SavedGame};
use mangala_turns::{NumberedSet, TurnGame, TurnGameId};

use super::{
    analysis::OpenAnalysis,
    classes::collect_answers,
    friend::ShowRoomError,
    homework,
    puzzles::{OpenPuzzles, lacking_puzzles_in, once_puzzles_are_here},
    turn_links::{open_turn, unreadable_turn},
};
use crate::{
    game::{OpenMatch, Random},
    halls::BareCode,
    language::{Words, say},
    platform::{Device, entropy},
    players::{EnterRoom, LinkServer, NamedServer},
    saving::Settings,
    ui::{Go, Screen, ScreenStack, Toast, names},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_link).add_observer(apply);
}

/// Opens a link, or a message with a link or a code in it.
#[derive(Event)]
pub struct OpenLink(pub String);

#[derive(Event)]
pub struct ApplyLaunch(pub Launch);

/// A game whose puzzles `link` names, and which cannot be looked up until they have come.
pub fn awaited_puzzles(link: &str) -> Option<Variant> {
    let (_, ids) = link
        .split_once("puzzle=")
        .filter(|_| !link.contains(Answer::FRAGMENT))?;
    lacking_puzzles_in(ids)
}

fn open_link(link: On<OpenLink>, words: Res<Words>, device: Res<Device>, mut commands: Commands) {
    let text = &link.0;
    if let Some(variant) = awaited_puzzles(text) {
        let again = OpenLink(text.clone());
        return commands.queue(once_puzzles_are_here(variant, |world| world.trigger(again)));
    }
    let mut launch = match Launch::from_link(text) {
        Ok(launch) => launch,
        Err(LaunchError::Value { name: "answer", .. }) => {
            let most = Launch::MAX_CHAT >> 20;
            return commands.trigger(Toast::Important(say!(words, "answers-too-large", most)));
        }
        Err(LaunchError::Homework(error)) => {
            let id = if error == LinkError::Newer {
                "homework-newer"
            } else {
                "homework-damaged"
            };
            return commands.trigger(Toast::Important(say!(words, id)));
        }
        Err(LaunchError::Value { name, .. }) => return commands.trigger(refusal(&words, name)),
        Err(LaunchError::Turn(error)) => return commands.trigger(unreadable_turn(&words, error)),
        Err(LaunchError::Room(error)) => {
            return commands.trigger(ShowRoomError(names::bad_invitation(&words, error)));
        }
    };
    if let Some(room) = launch.room.as_ref().filter(|_| !text.contains("room=")) {
        commands.insert_resource(BareCode(room.code));
    }
    // An installed app outlasts its links, so their servers must not outlast their rooms.
    let invites = launch.room.is_some() || launch.hall.is_some();
    if device.page().is_none() && !invites && launch.server.is_some() {
        commands.insert_resource(LinkServer {
            address: launch.server.take(),
            is_due: launch.against == Some(Against::Friend),
        });
    }
    commands.trigger(ApplyLaunch(launch));
}

fn refusal(words: &Words, setting: &str) -> Toast {
    Toast::Important(say!(words, "link-bad", setting, most = Launch::MAX_PUZZLES))
}

fn apply(
    apply: On<ApplyLaunch>,
    mut settings: ResMut<Settings>,
    mut random: ResMut<Random>,
    words: Res<Words>,
    stack: Res<ScreenStack>,
    mut commands: Commands,
) {
    let launch = &apply.0;
    if let Some(tag) = launch.language {
        settings.language = Some(tag.into());
    }
    if launch.seed.is_some() {
        *random = Random::new(launch.seed);
    }
    if let Some(turn) = launch.turn.clone() {
        return commands.queue(|world: &mut World| open_turn(world, turn));
    }
    if let Some(task) = launch.homework.clone() {
        return commands.queue(|world: &mut World| homework::receive(world, task));
    }
    if !launch.answers.is_empty() {
        let answers = launch.answers.clone();
        return commands.queue(|world: &mut World| collect_answers(world, answers));
    }
    let with_server = |mut invitation: Invitation| {
        invitation.server = invitation.server.or_else(|| launch.server.clone());
        invitation
    };
    if let Some(room) = launch.room.clone().map(with_server) {
        return commands.trigger(EnterRoom::Join(room));
    }
    if let Some(hall) = launch.hall.clone().map(with_server) {
        return commands.trigger(EnterRoom::Visit(hall, launch.hall_key.clone()));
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
            if !matches!(stack.top(), Screen::History | Screen::Study) {
                commands.trigger(Go(Screen::Home));
            }
            return commands.trigger(OpenAnalysis::of(&game, game.moves().len()));
        }
        Err(LaunchError::Value {
            name: "position", ..
        }) => return commands.trigger(refusal(&words, "position")),
        Err(_) => return commands.trigger(refusal(&words, "moves")),
    }

    let opponent = match launch.opponent() {
        None => return,
        Some(Against::Computer) => Opponent::Computer(launch.level.unwrap_or(settings.level)),
        Some(Against::Person) => Opponent::Person,
        Some(Against::Friend) if launch.by_turns => {
            return match game_by_turns(launch, &settings) {
                Some(game) => commands.trigger(OpenMatch(game)),
                None => commands.trigger(refusal(&words, "position")),
            };
        }
        Some(Against::Friend) => {
            settings.terms.variant = launch.variant.unwrap_or(settings.terms.variant);
            return commands.trigger(Go(Screen::Friend));
        }
    };
    let terms = Terms::casual(launch.variant.unwrap_or_default());
    let Ok(first) = launch.first_game(terms) else {
        return commands.trigger(refusal(&words, "position"));
    };
    let mut game = random.new_match(terms, opponent, Opener::You);
    game.set = first.into();
    game.match_info.side = launch.side.unwrap_or(Side::South);
    if game.match_info.side == Side::North && !game.match_info.participants().share_the_device() {
        commands.trigger(Toast::Passing(say!(words, "link-north")));
    }
    commands.trigger(OpenMatch(game));
}

/// On the terms that a room would have.
fn game_by_turns(launch: &Launch, settings: &Settings) -> Option<SavedGame> {
    let variant = launch.variant.unwrap_or(settings.terms.variant);
    let terms = Terms {
        variant,
        ..settings.terms
    };
    let game = launch.first_game(terms).ok()?;
    let first = NumberedSet::first(game.into(), launch.side.unwrap_or(Side::South));
    let turns = TurnGame::from_set(TurnGameId::drawn(entropy()), terms, first);
    Some(SavedGame::by_turns(turns, None))
}
