//! Finished games, in pages. Only the last page is touched when a game ends, and none at start-up.

use std::cmp::Reverse;

use serde_json::Value;

use crate::{
    Finished, HistoryEntry, Library, SavedGame, StorageReport, Training, envelope,
    item::Item,
    keys::{self, HISTORY},
    trail::Trails,
};

pub(crate) const GAMES_PER_PAGE: usize = 50;

impl Library {
    /// Every finished game, the latest first.
    pub fn history(&mut self) -> Vec<Finished> {
        let _lock = self.lock();
        let keys = self.keys(HISTORY);
        let mut games = Vec::from_iter(keys.iter().flat_map(|key| self.known_on_page(key)));
        games.reverse();
        games.sort_by_key(|game| Reverse(game.ended_at));
        games
    }

    /// Every game and match as the player reads them, each with its save if it can be continued.
    /// Those come first, and of each kind the latest.
    pub fn entries(&mut self) -> Vec<HistoryEntry> {
        let mut games = self.games();
        games.retain(SavedGame::can_continue);
        let mut sets = self.history();
        sets.extend(games.iter().map(Finished::of));
        let mut others = HistoryEntry::gather(sets);
        let mut entries = Vec::new();
        for game in games {
            let name = game.match_info.game_name();
            let state = game.state();
            let is_saved_set = |set: &Finished| set.name() == Some(&name) && set.state() == state;
            if let Some(place) = others.iter().rposition(|entry| is_saved_set(entry.last())) {
                let mut entry = others.remove(place);
                entry.save = Some(game);
                entries.push(entry);
            }
        }
        entries.extend(others);
        entries
    }

    /// Every game in the history, understood or not, the oldest first.
    pub(crate) fn stored_history(&mut self) -> Vec<Item<Finished>> {
        let _lock = self.lock();
        let keys = self.keys(HISTORY);
        keys.iter()
            .filter_map(|key| self.page(key))
            .flatten()
            .collect()
    }

    fn page(&mut self, key: &str) -> Option<Vec<Item<Finished>>> {
        let page = self.read::<Vec<Value>>(key);
        let page = Vec::from_iter(self.reported(page)??.into_iter().map(Item::keep));
        if page.iter().any(|item| item.known.is_none()) {
            self.report(StorageReport::Skipped);
        }
        Some(page)
    }

    /// When all of a page is understood, this is quicker than `page`.
    fn known_on_page(&mut self, key: &str) -> Vec<Finished> {
        let bytes = self.storage.read(key).ok().flatten();
        let whole = bytes.and_then(|bytes| envelope::decode_stored(&bytes).ok());
        whole.unwrap_or_else(|| {
            let page = self.page(key).into_iter().flatten();
            page.filter_map(|item| item.known).collect()
        })
    }

    /// The number of the last page, if there is one.
    pub(crate) fn last_page(&mut self) -> Option<u64> {
        let number = |key: &String| key.rsplit('/').next()?.parse::<u32>().ok();
        let keys = self.keys(HISTORY);
        keys.iter().filter_map(number).max().map(u64::from)
    }

    /// Adds a game that has just ended, in place of a recent state that it has gone on from.
    pub fn archive(&mut self, game: Finished) {
        let _lock = self.lock();
        let number = self.last_page().unwrap_or(0);
        let last = keys::history_page(number);
        let (key, mut page, replaced) = match self.page(&last) {
            Some(page) if page.len() < GAMES_PER_PAGE => (last.clone(), page, vec![last]),
            Some(_) => (keys::history_page(number + 1), Vec::new(), Vec::new()),
            None => (last, Vec::new(), Vec::new()),
        };
        let state = game.state();
        let is_outdated =
            |old: &Finished| old.entry_name().is_some() && state.descends_from(&old.state());
        page.retain(|old| !old.is(is_outdated));
        page.push(game.into());
        self.write(&key, &replaced, envelope::encode(&page));
    }

    /// Takes back the end of `game`, which is being played on.
    pub fn retract(&mut self, game: &Finished) {
        let state = game.state();
        let is_unnamed_twin = |old: &Finished| {
            old.name().is_none() && old.played == game.played && old.set == game.set
        };
        self.remove_games(1, |old| old.state() == state || is_unnamed_twin(old));
    }

    /// Forgets one of [`Library::entries`], and what its reviews found.
    pub fn delete(&mut self, entry: &HistoryEntry) {
        // Two games with no name may be alike in everything, and then one of them goes.
        let most = entry.last().entry_name().map_or(1, |_| usize::MAX);
        let mut copies = entry.copy().map(|_| self.entries()).unwrap_or_default();
        copies.retain(|other| other.last().state() != entry.last().state());
        self.forget(
            entry.sets(),
            copies.iter().flat_map(HistoryEntry::sets),
            most,
        );
    }

    /// Forgets every game and match that has ended.
    pub fn clear_history(&mut self) {
        let entries = self.entries().into_iter();
        let (over, open): (Vec<_>, Vec<_>) = entries.partition(HistoryEntry::is_over);
        let sets = Vec::from_iter(over.iter().flat_map(HistoryEntry::sets).cloned());
        self.forget(&sets, open.iter().flat_map(HistoryEntry::sets), usize::MAX);
    }

    /// Forgets at most `most` of `sets`, but none that is `spared`.
    fn forget<'a>(
        &mut self,
        sets: &[Finished],
        spared: impl Iterator<Item = &'a Finished>,
        most: usize,
    ) {
        let spared = Trails::from_iter(spared.map(Finished::state));
        let mut gone = sets.to_vec();
        gone.retain(|set| !spared.has_reached(&set.state()));
        let trails = Trails::from_iter(gone.iter().map(Finished::state));
        self.remove_games(most, |old| trails.has_reached(&old.state()));
        self.update(|training: &mut Training| training.forget(&gone));
        // A game by turns outlasts its end, so that an old link is known for one.
        for game in self.games() {
            let has_ended = game.match_info.turns.iter().any(|turns| !turns.is_unsent())
                && !game.can_continue();
            if has_ended && trails.has_reached(&game.state()) {
                self.discard(&game);
            }
        }
    }

    /// The games that have ended most recently.
    pub(crate) fn recent_games(&mut self) -> Vec<Finished> {
        let last = self.last_page().map(keys::history_page);
        last.map(|key| self.known_on_page(&key)).unwrap_or_default()
    }

    /// Removes at most `most` games, the latest first.
    pub(crate) fn remove_games(
        &mut self,
        mut most: usize,
        is_unwanted: impl Fn(&Finished) -> bool,
    ) {
        let _lock = self.lock();
        for key in self.keys(HISTORY).into_iter().rev() {
            let mut page = self.page(&key).unwrap_or_default();
            let before = page.len();
            for place in (0..before).rev() {
                if most > 0 && page[place].is(&is_unwanted) {
                    page.remove(place);
                    most -= 1;
                }
            }
            if page.is_empty() && before > 0 {
                self.remove(&key);
            } else if page.len() < before {
                let text = envelope::encode(&page);
                self.write(keys::base_of(&key), std::slice::from_ref(&key), text);
            }
            if most == 0 {
                return;
            }
        }
    }
}
