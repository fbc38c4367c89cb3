//! Finished games, in pages. Only the last page is touched when a game ends, and none at start-up.

use std::{cmp::Reverse, collections::HashSet, io};

use serde_json::Value;

use crate::{Finished, Library, document, item::Item};

pub(crate) const SHELF: &str = "history";
const PAGE: usize = 50;

/// While an import runs, this many bytes are held under this key, so that they are free after it:
/// room for some two thousand games of the player's own.
pub(crate) const BALLAST: &str = "ballast";
const BALLAST_BYTES: usize = 1_000_000;

/// What became of the games of an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many are new to the history.
    pub added: usize,
    /// How many it had already.
    pub known: usize,
    /// How many, from the end, there was no room for.
    pub left_out: usize,
}

impl Library {
    /// Every finished game, the latest first.
    pub fn history(&mut self) -> Vec<Finished> {
        let stored = self
            .read_shelf(SHELF, Self::read_known)
            .into_iter()
            .flatten();
        let mut games: Vec<_> = stored.chain(self.unfiled.clone()).rev().collect();
        games.sort_by_key(|game| Reverse(game.ended_at));
        games
    }

    /// Every game in the storage, understood or not, the oldest first.
    pub(crate) fn stored_history(&mut self) -> Vec<Item<Finished>> {
        let pages = self.read_shelf(SHELF, |library, key| library.read_page(key).map(Some));
        pages.into_iter().flatten().collect()
    }

    fn read_page(&mut self, key: &str) -> io::Result<Vec<Item<Finished>>> {
        let page = self.read::<Vec<Value>>(key)?.unwrap_or_default();
        let page: Vec<_> = page.into_iter().map(Item::keep).collect();
        if page.iter().any(|item| item.known.is_none()) {
            self.report_skipped();
        }
        Ok(page)
    }

    /// The games of a page that are understood. When all are, this is quicker than `read_page`.
    fn read_known(&mut self, key: &str) -> io::Result<Option<Vec<Finished>>> {
        if let Some(Ok(games)) = self.storage.read(key)?.map(|it| document::decode(&it)) {
            return Ok(Some(games));
        }
        let page = self.read_page(key)?.into_iter();
        Ok(Some(page.filter_map(|item| item.known).collect()))
    }

    /// Adds a game that has just ended, in place of a recent ending of the same game. If the
    /// storage refuses it, it is kept in memory and tried again with each later save.
    pub fn archive(&mut self, game: Finished) {
        self.unfiled.retain(|old| !old.is_same_game(&game));
        self.unfiled.push(game);
        self.file();
    }

    /// Writes the games that wait for it.
    pub(crate) fn file(&mut self) {
        if !self.unfiled.is_empty() {
            let mut games = self.unfiled.drain(..).map(Item::from).collect();
            self.attempt(|library| library.append(&mut games));
            self.unfiled = games.into_iter().filter_map(|item| item.known).collect();
        }
    }

    /// Takes back the end of `game`, which is being played on.
    pub fn retract(&mut self, game: &Finished) {
        // The first release gave games no names.
        let is_it = |old: &Finished| {
            let is_unnamed_twin =
                old.name().is_none() && (old.played, &old.set) == (game.played, &game.set);
            old.is_same_game(game) || is_unnamed_twin
        };
        self.remove(is_it, 1);
    }

    /// Forgets these games of [`Library::history`].
    pub fn delete(&mut self, games: &[Finished]) {
        for game in games {
            // Two games with no name may be alike in everything, and then one of them goes.
            let most = if game.name().is_some() { usize::MAX } else { 1 };
            self.remove(|old| old == game || old.is_same_game(game), most);
        }
    }

    /// Removes at most `most` games, the latest first.
    fn remove(&mut self, is_it: impl Fn(&Finished) -> bool, mut most: usize) {
        let is_it = |item: &Item<Finished>| item.known.as_ref().is_some_and(&is_it);
        let mut remove_from = |games: &mut Vec<Item<Finished>>| {
            let before = games.len();
            while let Some(place) = games.iter().rposition(is_it).filter(|_| most > 0) {
                games.remove(place);
                most -= 1;
            }
            (games.len() < before, most == 0)
        };
        let mut unfiled = self.unfiled.drain(..).map(Item::from).collect();
        let (_, done) = remove_from(&mut unfiled);
        self.unfiled = unfiled.into_iter().filter_map(|item| item.known).collect();
        if done {
            return;
        }
        self.attempt(|library| {
            let mut keys = library.storage.keys(SHELF)?;
            keys.sort();
            for key in keys.iter().rev() {
                let mut page = library.read_page(key)?;
                let (changed, done) = remove_from(&mut page);
                if changed {
                    library.storage.write(key, &document::encode(&page))?;
                }
                if done {
                    break;
                }
            }
            Ok(())
        });
    }

    /// Adds those of `games` that the device lacks, as far as that leaves room for the player's own.
    pub fn import(&mut self, games: Vec<Finished>) -> Imported {
        self.import_items(games.into_iter().map(Item::from).collect())
    }

    pub(crate) fn import_items(&mut self, mut games: Vec<Item<Finished>>) -> Imported {
        let (total, mut is_new) = (games.len(), self.newness());
        let mut skipped = HashSet::new();
        if games.iter().any(|item| item.known.is_none()) {
            let stored = self.stored_history().into_iter();
            skipped.extend(stored.filter(|it| it.known.is_none()).map(|it| it.stored));
        }
        games.retain(|item| match &item.known {
            Some(game) => is_new(game),
            None => skipped.insert(item.stored.clone()),
        });
        let new = games.len();
        let _lock = self.storage.lock();
        // Whatever the storage refuses stays in `games`, and is counted as left out.
        if new > 0
            && self
                .storage
                .write(BALLAST, &" ".repeat(BALLAST_BYTES))
                .is_ok()
        {
            self.append(&mut games).ok();
            self.storage.remove(BALLAST).ok();
        }
        Imported {
            added: new - games.len(),
            known: total - new,
            left_out: games.len(),
        }
    }

    /// Those of `games` that are neither in the history nor being played here, each once.
    pub fn unknown(&mut self, mut games: Vec<Finished>) -> Vec<Finished> {
        games.retain(self.newness());
        games
    }

    /// A test of whether a game is new, both to the device and to the test.
    fn newness(&mut self) -> impl FnMut(&Finished) -> bool + use<> {
        let history = self.history();
        let mut known: HashSet<_> = history.iter().map(Finished::identity).collect();
        let in_play = self
            .games()
            .into_iter()
            .map(|game| game.sitting.game_name());
        let own = history
            .iter()
            .filter_map(|game| game.played.and(game.name()));
        let names: HashSet<_> = in_play.chain(own.map(String::from)).collect();
        move |game| {
            let is_here = game.name().is_some_and(|name| names.contains(name));
            !(is_here && game.conclusion().is_none()) && known.insert(game.identity())
        }
    }

    /// Forgets every finished game.
    pub fn clear_history(&mut self) {
        self.unfiled.clear();
        self.attempt(|library| {
            let keys = library.storage.keys(SHELF)?;
            keys.iter().try_for_each(|key| library.storage.remove(key))
        });
    }

    /// Moves `games` to the storage, a page at a time. Those that it refuses stay behind.
    fn append(&mut self, games: &mut Vec<Item<Finished>>) -> io::Result<()> {
        let key = |number: u64| format!("{SHELF}/{number:06}");
        let keys = self.storage.keys(SHELF)?;
        let numbers = keys
            .iter()
            .filter_map(|key| key.rsplit('/').next()?.parse::<u32>().ok());
        let mut number = u64::from(numbers.max().unwrap_or(0));
        let mut page = self.read_page(&key(number))?;
        if let [
            Item {
                known: Some(ended), ..
            },
        ] = &games[..]
        {
            let stays = |old: &Finished| !old.is_same_game(ended) || old.ended_at > ended.ended_at;
            page.retain(|old| old.known.as_ref().is_none_or(stays));
        }
        let (mut written, mut outcome) = (0, Ok(()));
        while written < games.len() && outcome.is_ok() {
            if page.len() >= PAGE {
                (number, page) = (number + 1, Vec::new());
            }
            let end = games.len().min(written + PAGE - page.len());
            page.extend_from_slice(&games[written..end]);
            outcome = self.storage.write(&key(number), &document::encode(&page));
            written = if outcome.is_ok() { end } else { written };
        }
        games.drain(..written);
        outcome
    }
}
