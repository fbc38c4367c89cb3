//! Opens the link of a friend's turn, or says why it does not continue its game.

use bevy::prelude::*;
use mangala_saves::{Finished, RefusedTurn, SavedGame};
use mangala_turns::{LinkError, Refusal, TurnLink};

use crate::{
    board::SowFrom,
    game::{Match, OpenMatch},
    language::{Words, say},
    platform::Device,
    players::open_by_turns,
    saving::Saves,
    ui::{Go, Screen, Toast, endings},
};

pub fn open_turn(world: &mut World, link: TurnLink) {
    let now = world.resource::<Device>().now().as_millis() as u64;
    let change = match world
        .resource::<Saves>()
        .read(move |library| library.check_turn(&link, now))
    {
        Ok(change) => change,
        Err(refused) => return refuse(world, *refused),
    };
    let words = world.resource::<Words>();
    let news = change
        .unseen_sets()
        .last()
        .map(|game| ending_in_words(words, game));
    let from = start_of_friends_turn(&change.game);
    open_by_turns(world, change);
    if let Ok(board) = world.query_filtered::<Entity, With<Match>>().single(world) {
        world.entity_mut(board).insert(SowFrom(from));
    }
    if let Some(news) = news {
        world.trigger(Toast::Important(news));
    }
}

pub fn unreadable_turn(words: &Words, error: LinkError) -> Toast {
    let id = match error {
        LinkError::Cut => "turn-cut",
        LinkError::Damaged => "turn-damaged",
        LinkError::Newer => "turn-newer",
    };
    Toast::Important(say!(words, id))
}

/// The player wanted that game, so it opens as it stands.
fn refuse(world: &mut World, RefusedTurn { refusal, game }: RefusedTurn) {
    let id = match refusal {
        Refusal::Own => "turn-own",
        Refusal::Old => "turn-old",
        Refusal::Changed => "turn-changed",
        Refusal::TooFar => "turn-too-far",
        Refusal::Rival => "turn-rival",
    };
    let open = world
        .query::<&Match>()
        .single(world)
        .ok()
        .map(|current| current.info.clone());
    match game {
        Some(game) if open.as_ref() == Some(&game.match_info) => world.trigger(Go(Screen::Play)),
        Some(game) => world.trigger(OpenMatch(game)),
        None => {}
    }
    world.flush();
    world.trigger(Toast::Important(say!(world.resource::<Words>(), id)));
}

fn start_of_friends_turn(game: &SavedGame) -> usize {
    let is_players = |side| side == game.match_info.side;
    game.set
        .game
        .undo_length(is_players)
        .map_or(0, |before| before + 1)
}

fn ending_in_words(words: &Words, game: &SavedGame) -> String {
    let ended = Finished::of(game);
    let result = endings::summary(words, &ended, &endings::view_of(words, &ended));
    say!(words, "turn-after-ending", result)
}
