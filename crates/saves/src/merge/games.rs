//! Merging games, which may be in progress on one side and in the history on the other.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    additions::{Additions, Incoming},
    index::GameIndex,
    pending::{Kind, PendingMerge},
};
use crate::{
    Backup, Finished, Library, MatchId, SavedGame, envelope,
    history::GAMES_PER_PAGE,
    item::{Item, known},
    keys::{self, GAMES, RESERVED_SPACE},
    trail::Trails,
};

/// An import leaves this many bytes free: room for some two thousand games of the player's own.
const RESERVED_BYTES: usize = 1_000_000;

impl Library {
    /// Whether merging `backup` would add a game of the player's own.
    pub fn lacks_own_games_of(&mut self, backup: &Backup) -> bool {
        let new = Additions::of(backup, &self.items_in(GAMES), &self.stored_history());
        let is_own = |record: &Incoming<Finished>| record.item.is(|game| game.played.is_some());
        !new.games.is_empty() || new.history.iter().any(is_own)
    }

    pub(super) fn merge_games(&mut self, backup: &Backup, merge: &mut PendingMerge) {
        if backup.games.is_empty() && backup.history.is_empty() {
            return;
        }
        let own_games = self.items_in(GAMES);
        let own_history = self.stored_history();
        let new = Additions::of(backup, &own_games, &own_history);
        for kind in new.known {
            merge.merged.count_mut(kind).known += 1;
        }

        for Incoming { item, kind } in new.games {
            let is_ancestor = |old: &SavedGame| item.is(|game| game.descends_from(old));
            let ancestor = own_games.iter().find(|old| old.is(is_ancestor));
            let key = self.add_game(&Item::carry_over(ancestor, &item));
            merge.note_write(key, kind.unwrap_or(Kind::Games), kind.is_some().into());
        }
        for game in self.new_unknown_items(&backup.games, &own_games) {
            merge.note_write(self.add_game(&game), Kind::Games, 0);
        }

        let mut history = Vec::new();
        for game in self.new_unknown_items(&backup.history, &own_history) {
            history.push(Incoming {
                item: Item::keep(game),
                kind: None,
            });
        }
        history.extend(new.history);
        self.add_pages(&history, merge);
    }

    /// The id is read from the data, since the game may not be understood.
    fn add_game(&self, game: &Value) -> Option<String> {
        let id = MatchId::deserialize(&game["sitting"]["id"]).unwrap_or(MatchId(0));
        self.add_under(&keys::game(id), &envelope::encode(game))
    }

    /// Stops at the first page that is refused.
    fn add_pages(&mut self, games: &[Incoming<Finished>], merge: &mut PendingMerge) {
        let storage = &self.storage.inner;
        let reserve = || storage.write_without_retry(RESERVED_SPACE, &" ".repeat(RESERVED_BYTES));
        let mut has_room = !games.is_empty() && reserve().is_ok();
        let first = self.last_page().map_or(0, |last| last + 1);
        for (number, page) in (first..).zip(games.chunks(GAMES_PER_PAGE)) {
            let mut key = None;
            if has_room {
                let data = Vec::from_iter(page.iter().map(|game| json!(game.item)));
                key = self.add_under(&keys::history_page(number), &envelope::encode(&data));
                has_room = key.is_some();
            }
            let count = page.iter().filter(|game| game.kind.is_some()).count();
            merge.note_write(key, Kind::History, count);
        }
        self.free_reserved_space();
    }

    /// Removes each state that play has gone on from, and others' copies of the player's games.
    pub(super) fn tidy_games(&mut self) {
        let games = self.states_in::<SavedGame>(GAMES);
        let history = self.history();
        let index = GameIndex::of(known(&games), &history);
        for state in &games {
            if state.item.is(|game| index.has_gone_past(game)) {
                self.remove(&state.key);
            }
        }
        let in_play = Trails::from_iter(known(&games).map(SavedGame::state));
        let own = history.iter().filter(|game| game.played.is_some());
        let own = Trails::from_iter(own.map(Finished::state));
        let is_needless = |game: &Finished| {
            let state = game.state();
            index.trails.has_gone_past(&state)
                || game.conclusion().is_none() && in_play.has_reached(&state)
                || game.played.is_none() && own.has_reached(&state)
        };
        if history.iter().any(is_needless) {
            self.remove_games(usize::MAX, is_needless);
        }
    }
}
