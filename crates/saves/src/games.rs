//! Games in progress. Each has a key of its own, so starting one never touches another.

use std::cmp::Reverse;

use serde::Deserialize;

use crate::{
    Finished, Library, MatchNotes, SavedGame, StorageReport, envelope,
    item::{Item, known},
    keys::{self, GAMES},
};

impl Item<SavedGame> {
    /// Whether all of its notes are understood. It opens without those that are not.
    pub(crate) fn has_known_notes(&self) -> bool {
        let notes = self.stored.as_ref().and_then(|stored| stored.get("notes"));
        notes.is_none_or(|notes| MatchNotes::deserialize(notes).is_ok())
    }
}

impl Library {
    /// Every stored match, the latest first.
    pub fn games(&mut self) -> Vec<SavedGame> {
        let items = self.items_in::<SavedGame>(GAMES);
        if !items.iter().all(Item::has_known_notes) {
            self.report(StorageReport::Skipped);
        }
        let mut games = Vec::from_iter(items.into_iter().filter_map(|item| item.known));
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// Stores `game`, which is what has become of the one that was saved or opened `before`. If
    /// another window has gone another way from there, both are kept: see [`StorageReport::Clashed`].
    pub fn save(&mut self, game: &SavedGame, before: Option<&SavedGame>) {
        let _lock = self.lock();
        let base = keys::game(game.match_info.id);
        let is_ancestor = |stored: &SavedGame| {
            before.is_some_and(|before| before.descends_from(stored)) || game.descends_from(stored)
        };
        let mut others = self.states_under(&base);
        let ancestors = Vec::from_iter(others.extract_if(.., |state| state.item.is(is_ancestor)));
        let others = Vec::from_iter(known(&others));
        if !ancestors.is_empty() || self.has_more_than_others(game, before, &others) {
            self.replace(&base, ancestors, game, |data| envelope::encode(&data));
        }
    }

    /// Whether `game` is worth storing, when another window may have played on in it or finished it.
    fn has_more_than_others(
        &mut self,
        game: &SavedGame,
        before: Option<&SavedGame>,
        others: &[&SavedGame],
    ) -> bool {
        let state = game.state();
        let is_idle = before.is_some_and(|before| before.state() == state);
        if is_idle && game.match_info.room.is_none() && game.is_begun()
            || others.iter().any(|other| other.descends_from(game))
        {
            return false;
        }
        let ended = before.map(|_| self.recent_games()).unwrap_or_default();
        let mut rivals = Vec::from_iter(others.iter().map(|other| other.state()));
        rivals.extend(ended.iter().map(Finished::state));
        rivals.retain(|other| other.identity == state.identity && !state.descends_from(other));
        if rivals.iter().any(|other| other.descends_from(&state)) {
            return false;
        }
        if !rivals.is_empty() {
            self.report(StorageReport::Clashed);
        }
        true
    }

    /// Forgets `game`, unless another window has moved on in it.
    pub fn discard(&mut self, game: &SavedGame) {
        let _lock = self.lock();
        for state in self.states_under(&keys::game(game.match_info.id)) {
            if state.item.is(|stored| game.descends_from(stored)) {
                self.remove(&state.key);
            }
        }
    }
}
