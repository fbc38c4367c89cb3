//! Writes that the storage refuses wait in memory, where reads find them, until it takes them.

use std::{collections::BTreeSet, io};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Library, history::BALLAST, item::Item, unknown::rewritten};

/// A text for a key.
pub(crate) struct Waiting {
    pub(crate) text: String,
    /// What it was made from, and so may take the place of.
    replaces: Option<Vec<u8>>,
    /// Other keys that it makes needless.
    outdates: Vec<String>,
}

/// `stem`, and then the keys for other states of the same document.
fn family(stem: &str) -> impl Iterator<Item = String> {
    let others = (2..).map(move |number| format!("{stem}-{number}"));
    [stem.into()].into_iter().chain(others)
}

/// The first key of the family that `key` is in.
pub(crate) fn stem_of(key: &str) -> &str {
    key.split_once('-').map_or(key, |(stem, _)| stem)
}

impl Library {
    /// Whether saving fails at present, so that something would be lost if the game closed.
    pub fn is_failing(&self) -> bool {
        self.refused || !self.waiting.is_empty()
    }

    /// Tries again to write what the storage has refused.
    pub fn catch_up(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        let _lock = self.lock();
        for key in Vec::from_iter(self.waiting.keys().cloned()) {
            let written = self.write_waiting(&key);
            if self.reported(written).is_some() {
                self.waiting.remove(&key);
                self.refused = false;
            } else {
                // An import that was killed leaves it behind. The next write may then succeed.
                self.storage.remove(BALLAST).ok();
            }
        }
    }

    /// A text goes beside what another window has written meanwhile, and not over it.
    fn write_waiting(&self, key: &str) -> io::Result<()> {
        let waiting = &self.waiting[key];
        let stored = self.storage.read(key)?;
        match stored.is_none() || stored == waiting.replaces {
            true => self.storage.write(key, &waiting.text)?,
            false => (self.storage).write(&self.free_key(stem_of(key)), &waiting.text)?,
        }
        (waiting.outdates.iter()).try_for_each(|key| self.storage.remove(key))
    }

    /// The first key of a family that holds nothing.
    pub(crate) fn free_key(&self, stem: &str) -> String {
        let is_taken = |key: &String| {
            self.waiting.contains_key(key) || matches!(self.storage.read(key), Ok(Some(_)))
        };
        family(stem).find(|key| !is_taken(key)).unwrap_or_default()
    }

    /// Writes `text` in place of the documents under `keys`, which have just been read, or under a
    /// new key of the family `stem` if there are none.
    pub(crate) fn write(&mut self, stem: &str, keys: &[String], text: String) {
        let (key, replaces) = match keys.first() {
            Some(key) => (key.clone(), self.storage.read(key).ok().flatten()),
            None => (self.free_key(stem), None),
        };
        let mut outdates = Vec::from_iter(keys.iter().skip(1).cloned());
        outdates
            .iter()
            .for_each(|key| drop(self.waiting.remove(key)));
        let replaces = match self.waiting.remove(&key) {
            Some(earlier) => {
                outdates.extend(earlier.outdates);
                earlier.replaces
            }
            None => replaces,
        };
        let waiting = Waiting {
            text,
            replaces,
            outdates,
        };
        self.waiting.insert(key, waiting);
        self.catch_up();
    }

    /// Writes `new` in place of `old` items, with whatever is not understood of the first of them.
    pub(crate) fn replace<T: Serialize + DeserializeOwned>(
        &mut self,
        stem: &str,
        old: Vec<(String, Item<T>)>,
        new: &T,
        encode: impl FnOnce(Value) -> String,
    ) {
        let (keys, items): (Vec<_>, Vec<_>) = old.into_iter().unzip();
        let first = items.into_iter().next();
        let data = match first.and_then(|item| item.stored.zip(item.known)) {
            Some((stored, known)) => rewritten(stored, &known, &json!(new)),
            None => json!(new),
        };
        self.write(stem, &keys, encode(data));
    }

    pub(crate) fn remove(&mut self, key: &str) {
        let outdated = self
            .waiting
            .remove(key)
            .into_iter()
            .flat_map(|it| it.outdates);
        for key in outdated.chain([key.into()]) {
            let removed = self.storage.remove(&key);
            self.reported(removed);
        }
    }

    /// The keys on a shelf, in order, as they will be once all is written.
    pub(crate) fn keys(&mut self, shelf: &str) -> BTreeSet<String> {
        let stored = self.storage.keys(shelf);
        let mut keys = BTreeSet::from_iter(self.reported(stored).into_iter().flatten());
        for (key, waiting) in &self.waiting {
            if key.split_once('/').is_some_and(|(on, _)| on == shelf) {
                keys.retain(|key| !waiting.outdates.contains(key));
                keys.insert(key.clone());
            }
        }
        keys
    }
}
