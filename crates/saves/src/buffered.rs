//! Writes that the storage refuses wait in memory, where reads find them, until it takes them.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
};

use crate::{Storage, keys};

pub(crate) struct BufferedStorage {
    pub(crate) inner: Box<dyn Storage>,
    waiting: BTreeMap<String, WaitingWrite>,
}

struct WaitingWrite {
    text: String,
    /// What it was made from, and so may take the place of.
    replaces: Option<Vec<u8>>,
    /// Other keys that it makes needless.
    outdates: Vec<String>,
}

impl BufferedStorage {
    pub(crate) fn new(inner: Box<dyn Storage>) -> Self {
        let waiting = BTreeMap::new();
        Self { inner, waiting }
    }

    pub(crate) fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match self.waiting.get(key) {
            Some(write) => Ok(Some(write.text.clone().into())),
            None => self.inner.read(key),
        }
    }

    /// The first of `base`, `base-2` and so on that holds nothing.
    pub(crate) fn free_key(&self, base: &str) -> String {
        let numbered = (2..).map(|number| format!("{base}-{number}"));
        let mut keys = [base.into()].into_iter().chain(numbered);
        keys.find(|key: &String| !matches!(self.read(key), Ok(Some(_))))
            .unwrap_or_default()
    }

    /// Has `text` wait to replace the first of `keys` and outdate the rest. With no keys, it waits
    /// for a free one of `base`.
    pub(crate) fn queue(&mut self, base: &str, keys: &[String], text: String) {
        let (key, mut replaces) = match keys.first() {
            Some(key) => (key.clone(), self.inner.read(key).ok().flatten()),
            None => (self.free_key(base), None),
        };
        let mut outdates = Vec::from_iter(keys.iter().skip(1).cloned());
        self.waiting.retain(|key, _| !outdates.contains(key));
        if let Some(earlier) = self.waiting.remove(&key) {
            outdates.extend(earlier.outdates);
            replaces = earlier.replaces;
        }
        let write = WaitingWrite {
            text,
            replaces,
            outdates,
        };
        self.waiting.insert(key, write);
    }

    /// Writes what waits for `key`: beside what another window has written meanwhile, not over it.
    pub(crate) fn flush(&mut self, key: &str) -> io::Result<()> {
        let write = &self.waiting[key];
        let stored = self.inner.read(key)?;
        let target = match stored.is_none() || stored == write.replaces {
            true => key.into(),
            false => self.free_key(keys::base_of(key)),
        };
        self.inner.write(&target, &write.text)?;
        for outdated in &write.outdates {
            self.inner.remove(outdated)?;
        }
        self.waiting.remove(key);
        Ok(())
    }

    /// Drops what waits for `key`, and gives the keys that it would have outdated.
    pub(crate) fn cancel(&mut self, key: &str) -> Vec<String> {
        let write = self.waiting.remove(key);
        write.map_or_else(Vec::new, |write| write.outdates)
    }

    pub(crate) fn waiting_keys(&self) -> Vec<String> {
        self.waiting.keys().cloned().collect()
    }

    /// What the `stored` keys of a collection will be once all is written.
    pub(crate) fn with_waiting_keys(
        &self,
        collection: &str,
        stored: Vec<String>,
    ) -> BTreeSet<String> {
        let mut all = BTreeSet::from_iter(stored);
        for (key, write) in &self.waiting {
            if keys::collection_of(key) == collection {
                all.retain(|key| !write.outdates.contains(key));
                all.insert(key.clone());
            }
        }
        all
    }
}
