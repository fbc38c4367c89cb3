//! Finished games, in pages. Only the last page is touched when a game ends, and none at start-up.

use std::cmp::Reverse;

use serde_json::Value;

use crate::{
    Entry, Finished, Library, Report, SavedGame, Training, document, item::Item, trail::Trails,
    waiting::stem_of,
};

pub(crate) const SHELF: &str = "history";
pub(crate) const PAGE: usize = 50;

/// While games are imported, bytes are held under this key so that they are free afterwards.
pub(crate) const BALLAST: &str = "ballast";

pub(crate) fn page_key(number: u64) -> String {
    format!("{SHELF}/{number:06}")
}

impl Library {
    /// Every finished game, the latest first.
    pub fn history(&mut self) -> Vec<Finished> {
        let _lock = self.lock();
        let keys = self.keys(SHELF);
        let mut games = Vec::from_iter(keys.iter().flat_map(|key| self.known_on_page(key)));
        games.reverse();
        games.sort_by_key(|game| Reverse(game.ended_at));
        games
    }

    /// Every game and match as the player reads them, each with its save if it can be continued.
    /// Those come first, and of each kind the latest.
    pub fn entries(&mut self) -> Vec<(Entry, Option<SavedGame>)> {
        let (mut games, mut sets) = (self.games(), self.history());
        games.retain(SavedGame::can_continue);
        sets.extend(games.iter().map(Finished::of));
        let mut entries = Entry::gather(sets);
        let open = Vec::from_iter(games.into_iter().filter_map(|game| {
            let (name, state) = (game.sitting.game_name(), game.state());
            let is_it = |set: &Finished| set.name() == Some(&name) && set.state() == state;
            let place = entries.iter().rposition(|entry| is_it(entry.last()))?;
            Some((entries.remove(place), Some(game)))
        }));
        let others = entries.into_iter().map(|entry| (entry, None));
        open.into_iter().chain(others).collect()
    }

    /// Every game in the history, understood or not, the oldest first.
    pub(crate) fn stored_history(&mut self) -> Vec<Item<Finished>> {
        let _lock = self.lock();
        let keys = self.keys(SHELF);
        keys.iter()
            .filter_map(|key| self.page(key))
            .flatten()
            .collect()
    }

    fn page(&mut self, key: &str) -> Option<Vec<Item<Finished>>> {
        let page = self.read::<Vec<Value>>(key);
        let page = Vec::from_iter(self.reported(page)??.into_iter().map(Item::keep));
        if page.iter().any(|item| item.known.is_none()) {
            self.report(Report::Skipped);
        }
        Some(page)
    }

    /// When all of a page is understood, this is quicker than `page`.
    fn known_on_page(&mut self, key: &str) -> Vec<Finished> {
        let bytes = self.bytes(key).ok().flatten();
        let whole = bytes.and_then(|bytes| document::decode_stored(&bytes).ok());
        whole.unwrap_or_else(|| {
            let page = self.page(key).into_iter().flatten();
            page.filter_map(|item| item.known).collect()
        })
    }

    /// The number of the last page, if there is one.
    pub(crate) fn last_page(&mut self) -> Option<u64> {
        let number = |key: &String| key.rsplit('/').next()?.parse::<u32>().ok();
        self.keys(SHELF)
            .iter()
            .filter_map(number)
            .max()
            .map(u64::from)
    }

    /// Adds a game that has just ended, in place of a recent state that it has gone on from.
    pub fn archive(&mut self, game: Finished) {
        let _lock = self.lock();
        let number = self.last_page().unwrap_or(0);
        let (key, state) = (page_key(number), game.state());
        let (key, mut page, replaced) = match self.page(&key) {
            Some(page) if page.len() < PAGE => (key.clone(), page, vec![key]),
            Some(_) => (page_key(number + 1), Vec::new(), Vec::new()),
            None => (key, Vec::new(), Vec::new()),
        };
        let is_outdated =
            |old: &Finished| old.family().is_some() && state.descends_from(&old.state());
        page.retain(|old| !old.known.iter().any(is_outdated));
        page.push(game.into());
        self.write(&key, &replaced, document::encode(&page));
    }

    /// Takes back the end of `game`, which is being played on.
    pub fn retract(&mut self, game: &Finished) {
        let state = game.state();
        // The first release gave games no names.
        let is_unnamed_twin = |old: &Finished| {
            old.name().is_none() && (old.played, &old.set) == (game.played, &game.set)
        };
        self.remove_games(1, |old| old.state() == state || is_unnamed_twin(old));
    }

    /// Forgets one of [`Library::entries`], and what its reviews found.
    pub fn delete(&mut self, entry: &Entry) {
        // Two games with no name may be alike in everything, and then one of them goes.
        let most = entry.last().family().map_or(1, |_| usize::MAX);
        let mut copies = entry.copy().map(|_| self.entries()).unwrap_or_default();
        copies.retain(|(other, _)| other.last().state() != entry.last().state());
        self.forget(
            entry.sets(),
            copies.iter().flat_map(|(other, _)| other.sets()),
            most,
        );
    }

    /// Forgets every game and match that has ended.
    pub fn clear_history(&mut self) {
        let entries = self.entries().into_iter().map(|(entry, _)| entry);
        let (over, open): (Vec<_>, Vec<_>) = entries.partition(Entry::is_over);
        let sets = Vec::from_iter(over.iter().flat_map(Entry::sets).cloned());
        self.forget(&sets, open.iter().flat_map(Entry::sets), usize::MAX);
    }

    /// Forgets at most `most` of `sets`, but none that is `spared`.
    fn forget<'a>(
        &mut self,
        sets: &[Finished],
        spared: impl Iterator<Item = &'a Finished>,
        most: usize,
    ) {
        let spared = Trails::from_iter(spared.map(Finished::state));
        let gone = Vec::from_iter(
            sets.iter()
                .filter(|set| !spared.reach(&set.state()))
                .cloned(),
        );
        let trails = Trails::from_iter(gone.iter().map(Finished::state));
        self.remove_games(most, |old| trails.reach(&old.state()));
        self.update(|training: &mut Training| training.forget(&gone));
    }

    /// The games that have ended most recently.
    pub(crate) fn recent_games(&mut self) -> Vec<Finished> {
        let last = self.last_page().map(page_key);
        last.map(|key| self.known_on_page(&key)).unwrap_or_default()
    }

    /// Removes at most `most` games, the latest first.
    pub(crate) fn remove_games(
        &mut self,
        mut most: usize,
        mut is_it: impl FnMut(&Finished) -> bool,
    ) {
        let _lock = self.lock();
        for key in self.keys(SHELF).into_iter().rev() {
            let mut page = self.page(&key).unwrap_or_default();
            let before = page.len();
            for place in (0..before).rev() {
                if most > 0 && page[place].known.as_ref().is_some_and(&mut is_it) {
                    page.remove(place);
                    most -= 1;
                }
            }
            match page.len() {
                after if after == before => {}
                0 => self.remove(&key),
                _ => self.write(
                    stem_of(&key),
                    std::slice::from_ref(&key),
                    document::encode(&page),
                ),
            }
            if most == 0 {
                return;
            }
        }
    }
}
