//! Games in progress. Each has a key of its own, so starting one never touches another.

use std::cmp::Reverse;

use serde::Deserialize;

use crate::{Finished, Library, MatchId, Notes, Report, SavedGame, document, item::Item};

pub(crate) const SHELF: &str = "games";

impl MatchId {
    /// The key of the match's first state.
    pub(crate) fn stem(self) -> String {
        format!("{SHELF}/{self}")
    }
}

impl Item<SavedGame> {
    /// Whether all of its notes are understood. It opens without those that are not.
    pub(crate) fn has_known_notes(&self) -> bool {
        let notes = self.stored.as_ref().and_then(|stored| stored.get("notes"));
        notes.is_none_or(|notes| Notes::deserialize(notes).is_ok())
    }
}

impl Library {
    /// Every stored match, the latest first.
    pub fn games(&mut self) -> Vec<SavedGame> {
        let items = self.items_on::<SavedGame>(SHELF);
        if !items.iter().all(|(_, item)| item.has_known_notes()) {
            self.report(Report::Skipped);
        }
        let mut games = Vec::from_iter(items.into_iter().filter_map(|(_, item)| item.known));
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// Stores `game`, which is what has become of the one that was saved or opened `before`. If
    /// another window has gone another way from there, both are kept: see [`Report::Clashed`].
    pub fn save(&mut self, game: &SavedGame, before: Option<&SavedGame>) {
        let (_lock, stem) = (self.lock(), game.sitting.id.stem());
        let is_ancestor = |stored: &SavedGame| {
            (before.into_iter().chain([game])).any(|later| later.descends_from(stored))
        };
        let (ancestors, others): (Vec<_>, Vec<_>) = (self.items_under(&stem).into_iter())
            .partition(|(_, item)| item.known.as_ref().is_some_and(is_ancestor));
        let others = Vec::from_iter(others.into_iter().filter_map(|(_, item)| item.known));
        if ancestors.is_empty() && !self.has_more_than_others(game, before, &others) {
            return;
        }
        self.replace(&stem, ancestors, game, |data| document::encode(&data));
    }

    /// Whether `game` is worth storing, when another window may have played on in it or finished it.
    fn has_more_than_others(
        &mut self,
        game: &SavedGame,
        before: Option<&SavedGame>,
        others: &[SavedGame],
    ) -> bool {
        let state = game.state();
        let is_idle = before.is_some_and(|before| before.state() == state);
        if is_idle && game.sitting.room.is_none() && game.is_begun()
            || others.iter().any(|other| other.descends_from(game))
        {
            return false;
        }
        let ended = before.map(|_| self.recent_games()).unwrap_or_default();
        let states = others
            .iter()
            .map(SavedGame::state)
            .chain(ended.iter().map(Finished::state));
        let rivals =
            states.filter(|other| other.identity == state.identity && !state.descends_from(other));
        let rivals = Vec::from_iter(rivals);
        if rivals.iter().any(|other| other.descends_from(&state)) {
            return false;
        }
        if !rivals.is_empty() {
            self.report(Report::Clashed);
        }
        true
    }

    /// Forgets `game`, unless another window has moved on in it.
    pub fn discard(&mut self, game: &SavedGame) {
        let _lock = self.lock();
        for (key, item) in self.items_under(&game.sitting.id.stem()) {
            if item.known.is_some_and(|stored| game.descends_from(&stored)) {
                self.remove(&key);
            }
        }
    }
}
