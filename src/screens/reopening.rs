//! Where the game opens when no flag or link says.

use bevy::prelude::*;
use mangala_saves::{Library, SavedGame};

use super::{homework, play::AwaitingReturn, puzzles::OpenPuzzles, tournament::OpenTournament};
use crate::{
    game::{OpenMatch, is_timed_here},
    halls::{Arrived, Attending},
    platform::{Device, Page},
    saving::{Saves, Settings},
    ui::Screen,
};

/// A reloaded tab returns to its game. Any start returns to a room that is still open, or else to
/// a result that the player has not seen, or else to the tournament that was open.
pub fn reopen(
    next: Res<NextState<Screen>>,
    device: Res<Device>,
    settings: Res<Settings>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    if !matches!(*next, NextState::Unchanged) {
        return;
    }
    let note = device.page().map(Page::note).unwrap_or_default();
    if let Some(open_puzzles) = OpenPuzzles::noted(&note) {
        commands.queue(open_puzzles);
    } else if let Some(open_homework) = homework::noted(&note) {
        commands.trigger(open_homework);
    } else if let Some(attending) = Attending::noted(&note) {
        commands.insert_resource(attending);
        commands.trigger(Arrived);
    } else if let Some(game) = game_to_reopen(saves.read(Library::games), &note, &settings) {
        let clock_runs = is_timed_here(&game.match_info, &game.set);
        commands.trigger(OpenMatch(game));
        if clock_runs {
            commands.insert_resource(AwaitingReturn);
        }
    } else if let Some(id) = settings.open_tournament {
        commands.trigger(OpenTournament(id));
    }
}

fn game_to_reopen(mut games: Vec<SavedGame>, note: &str, settings: &Settings) -> Option<SavedGame> {
    games.retain(|game| !game.match_info.is_in_room() || game.match_info.room.is_some());
    // The note begins with the match's id, and tells which copy if that has gone two ways.
    let noted = note.split('-').next().and_then(|id| id.parse().ok());
    let open_id = noted.or(settings.open_room);
    let copies = games
        .iter()
        .filter(|game| Some(game.match_info.id) == open_id);
    let open = copies.min_by_key(|game| !game.bookmark().starts_with(note));
    let has_unseen_result = |game: &&SavedGame| game.set.turn().is_none() && game.notes.unseen;
    open.or_else(|| games.iter().find(has_unseen_result))
        .cloned()
}
