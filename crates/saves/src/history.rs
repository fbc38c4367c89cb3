//! Finished games, in pages. Only the last page is touched when a game ends, and none at start-up.

use std::{cmp::Reverse, collections::HashSet, io};

use mangala_rules::{Game, Set, Side};
use serde::{Deserialize, Serialize};

use crate::{Library, Opponent, document};

const SHELF: &str = "history";
const PAGE: usize = 50;

/// A game in the history: one that the player finished, or a record that they imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// When it ended or was imported, in seconds since 1970.
    pub ended_at: u64,
    /// The player's side and opponent, or `None` for other people's games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<(Side, Opponent)>,
    /// An imported record's own tags, such as the players' names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// The moves, and how it ended.
    pub set: Set,
}

impl Finished {
    /// The value of an imported record's tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|(tag, _)| tag == name);
        tag.map(|(_, value)| value.as_str())
    }

    /// What tells one game from another, however often it is exported and imported.
    fn identity(&self) -> String {
        let game: &Game = &self.set.game;
        let ended_at = self.played.map(|_| self.ended_at);
        document::encode(&(ended_at, self.played, &self.tags, game))
    }
}

impl Library {
    /// Every finished game, the latest first.
    pub fn history(&mut self) -> Vec<Finished> {
        let pages = self.attempt(|library| library.read_shelf::<Vec<Finished>>(SHELF));
        let mut games: Vec<_> = pages.into_iter().flatten().flatten().rev().collect();
        games.sort_by_key(|game| Reverse(game.ended_at));
        games
    }

    /// Adds a game that has just ended.
    pub fn archive(&mut self, game: Finished) {
        self.attempt(|library| library.append(vec![game]));
    }

    /// Adds those of `games` that the history lacks, and says how many they were. `None` means
    /// that the storage refused some; importing them again later adds only the rest.
    pub fn import(&mut self, mut games: Vec<Finished>) -> Option<usize> {
        let mut known: HashSet<_> = self.history().iter().map(Finished::identity).collect();
        games.retain(|game| known.insert(game.identity()));
        let added = games.len();
        self.attempt(|library| library.append(games))
            .map(|()| added)
    }

    /// Forgets every finished game.
    pub fn clear_history(&mut self) {
        self.attempt(|library| {
            let keys = library.storage.keys(SHELF)?;
            keys.iter().try_for_each(|key| library.storage.remove(key))
        });
    }

    fn append(&mut self, games: Vec<Finished>) -> io::Result<()> {
        let key = |number: u64| format!("{SHELF}/{number:06}");
        let keys = self.storage.keys(SHELF)?;
        let numbers = keys
            .iter()
            .filter_map(|key| key.rsplit('/').next()?.parse::<u32>().ok());
        let mut first = u64::from(numbers.max().unwrap_or(0));
        let mut open: Vec<Finished> = self.read(&key(first))?.unwrap_or_default();
        if open.len() >= PAGE {
            (first, open) = (first + 1, Vec::new());
        }
        open.extend(games);
        for (number, page) in (first..).zip(open.chunks(PAGE)) {
            self.storage.write(&key(number), &document::encode(&page))?;
        }
        Ok(())
    }
}
