use std::{collections::HashMap, io};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{
    Finished, MatchId, Notes, SavedGame, Single, Storage,
    document::{self, Unreadable},
    history::BALLAST,
    shelf::Held,
    unknown::{apply_changes, read_what_is_known, rewrite},
};

/// The shelf that unreadable documents are moved to.
const ASIDE: &str = "set-aside";

/// Everything a device stores, over some [`Storage`].
pub struct Library {
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) claims: HashMap<MatchId, Claim>,
    /// Games that the storage refused, so that they can still be continued until the game closes.
    pub(crate) unsaved: HashMap<MatchId, (SavedGame, Notes)>,
    /// The same for games that have ended.
    pub(crate) unfiled: Vec<Finished>,
    /// The shelved documents that this window works on, and the texts of those that were refused.
    pub(crate) held: HashMap<String, Held>,
    pub(crate) unshelved: HashMap<String, String>,
    /// Whether the latest write of settings, progress or a game was refused.
    pub(crate) refused: bool,
    pub(crate) reports: Vec<Report>,
    has_skipped: bool,
}

/// Where this window keeps a match, and what it last saw there.
pub(crate) struct Claim {
    pub(crate) id: MatchId,
    pub(crate) seen: SavedGame,
}

/// Something that happened to the stored data which the game should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    /// A document was damaged. It is kept, untouched, under this key.
    Damaged(String),
    /// A document came from a newer version of the game. It is kept, untouched, under this key.
    Newer(String),
    /// A game or a setting is not understood, as when a newer version wrote it. It stays where it
    /// is, and all around it has opened. This is reported once.
    Skipped,
    /// The storage is full or forbidden, in the device's words.
    Unavailable(String),
    /// Another window had moved on in the same game, so ours is now kept under a new id.
    Forked {
        /// The id that the other window keeps.
        from: MatchId,
        /// The id of ours.
        to: MatchId,
    },
}

impl Library {
    /// A library over `storage`. Nothing is read yet.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            claims: HashMap::new(),
            unsaved: HashMap::new(),
            unfiled: Vec::new(),
            held: HashMap::new(),
            unshelved: HashMap::new(),
            refused: false,
            reports: Vec::new(),
            has_skipped: false,
        }
    }

    /// What has happened since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Whether saving fails at present, so that something would be lost if the game closed.
    pub fn is_failing(&self) -> bool {
        let waiting = self.unsaved.len() + self.unfiled.len() + self.unshelved.len();
        self.refused || waiting > 0
    }

    /// Tries again to write the games and documents that the storage has refused.
    pub fn catch_up(&mut self) {
        for (game, notes) in std::mem::take(&mut self.unsaved).into_values() {
            self.store(game, notes);
        }
        self.file();
        self.shelve_waiting();
    }

    /// The stored `T`, with its default wherever there is nothing that can be read.
    pub fn load<T: Single>(&mut self) -> T {
        let stored = self.attempt(Self::read_single::<T>);
        stored.map_or_else(T::default, |(_, value)| value)
    }

    /// Changes the stored `T`. It is read afresh, so another window's changes are kept.
    pub fn update<T: Single>(&mut self, change: impl FnOnce(&mut T)) {
        self.update_keeping(None, change);
    }

    /// The same, and stores too what is not understood of `other`, a `T` from another device.
    pub(crate) fn update_keeping<T: Single>(
        &mut self,
        other: Option<&Value>,
        change: impl FnOnce(&mut T),
    ) {
        let written = self.attempt(|library| {
            let (mut stored, mut value) = library.read_single::<T>()?;
            change(&mut value);
            if let Some(other) = other {
                apply_changes(&mut stored, &json!(read_what_is_known::<T>(other).0), other);
            }
            let (read, _) = read_what_is_known(&stored);
            library
                .storage
                .write(T::KEY, &rewrite(stored, &read, &value))
        });
        self.refused = written.is_none();
    }

    /// A single document as it is stored, and as it is understood.
    pub(crate) fn read_single<T: Single>(&mut self) -> io::Result<(Value, T)> {
        let stored = self.read::<Map<_, _>>(T::KEY)?;
        let stored = stored.map_or_else(|| json!(T::default()), Value::Object);
        let (value, is_whole) = read_what_is_known(&stored);
        if !is_whole {
            self.report_skipped();
        }
        Ok((stored, value))
    }

    pub(crate) fn report_skipped(&mut self) {
        if !std::mem::replace(&mut self.has_skipped, true) {
            self.reports.push(Report::Skipped);
        }
    }

    /// Does `work` under the storage's lock, and turns its failure into a report.
    pub(crate) fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> io::Result<T>,
    ) -> Option<T> {
        let _lock = self.storage.lock();
        let result = work(self);
        if result.is_err() {
            // An import that was killed leaves it behind. The next write may then succeed.
            self.storage.remove(BALLAST).ok();
        }
        self.reported(result)
    }

    /// Reads a document. One that is not a `T` is set aside, which frees its key.
    pub(crate) fn read<T: DeserializeOwned>(&mut self, key: &str) -> io::Result<Option<T>> {
        let Some(bytes) = self.storage.read(key)? else {
            return Ok(None);
        };
        let fault = match document::decode(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => fault,
        };
        let taken = self.storage.keys(ASIDE)?;
        let mut names = (1..).map(|copy| format!("{ASIDE}/{}-{copy}", key.replace('/', "-")));
        let kept = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.storage.rename(key, &kept)?;
        self.reports.push(match fault {
            Unreadable::Damaged => Report::Damaged(kept),
            Unreadable::Newer => Report::Newer(kept),
        });
        Ok(None)
    }

    /// Every document on a shelf that `read` can get, in the order of their keys.
    pub(crate) fn read_shelf<T>(
        &mut self,
        shelf: &str,
        read: impl Fn(&mut Self, &str) -> io::Result<Option<T>>,
    ) -> Vec<T> {
        let documents = self.attempt(|library| {
            let mut keys = library.storage.keys(shelf)?;
            keys.sort();
            let read = |key: &String| {
                let result = read(library, key);
                library.reported(result).flatten()
            };
            Ok(keys.iter().filter_map(read).collect())
        });
        documents.unwrap_or_default()
    }

    fn reported<T>(&mut self, result: io::Result<T>) -> Option<T> {
        let report = |error: io::Error| self.reports.push(Report::Unavailable(error.to_string()));
        result.map_err(report).ok()
    }
}
