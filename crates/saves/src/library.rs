use std::{
    any::Any,
    collections::BTreeSet,
    io,
    sync::{Arc, Weak},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use crate::{
    Storage,
    buffered::BufferedStorage,
    envelope::{self, Unreadable},
    item::{Item, Keyed},
    keys::{self, RESERVED_SPACE, SET_ASIDE},
    unknown::{apply_changes, read_what_is_known, rewritten},
};

/// A document of which a device holds one.
pub trait Singleton: Serialize + DeserializeOwned + Default {
    /// Where it is kept.
    const KEY: &str;
}

/// Everything a device stores, over some [`Storage`].
pub struct Library {
    pub(crate) storage: BufferedStorage,
    /// Whether the latest write of a [`Singleton`] was refused.
    refused: bool,
    reports: Vec<StorageReport>,
    has_skipped: bool,
    /// Lives for as long as the storage's lock is held.
    locked: Weak<()>,
}

/// A [`Singleton`], and the data that it was read from.
pub(crate) struct Loaded<T> {
    value: T,
    pub(crate) stored: Value,
}

/// Keeps other windows waiting until it is dropped.
pub(crate) struct Lock {
    _held: Arc<()>,
    _storage: Option<Box<dyn Any>>,
}

/// Something that happened to the stored data which the game should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageReport {
    /// A document was damaged. It is kept, untouched, under this key.
    Damaged(String),
    /// A document came from a newer version of the game. It is kept, untouched, under this key.
    Newer(String),
    /// A game, a note or a setting is not understood, as when a newer version wrote it. It stays
    /// where it is, and all around it has opened. This is reported once.
    Skipped,
    /// The storage is full or forbidden, in the device's words.
    Unavailable(String),
    /// Another window has changed the document that was saved, so [`Library::latest`] may have more.
    ChangedElsewhere,
    /// Another window has gone another way with the game or document that was saved. Both are kept.
    Clashed,
}

impl Library {
    /// A library over `storage`. Nothing is read yet.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage: BufferedStorage::new(storage),
            refused: false,
            reports: Vec::new(),
            has_skipped: false,
            locked: Weak::new(),
        }
    }

    /// What has happened since the last call.
    pub fn take_reports(&mut self) -> Vec<StorageReport> {
        std::mem::take(&mut self.reports)
    }

    /// The stored `T`, with its default wherever there is nothing that can be read.
    pub fn load<T: Singleton>(&mut self) -> T {
        self.load_as_stored::<T>().value
    }

    pub(crate) fn load_as_stored<T: Singleton>(&mut self) -> Loaded<T> {
        let _lock = self.lock();
        let loaded = self.read_singleton();
        self.reported(loaded).unwrap_or_else(|| Loaded {
            value: T::default(),
            stored: json!(T::default()),
        })
    }

    /// Changes the stored `T`. It is read afresh, so another window's changes are kept.
    pub fn update<T: Singleton>(&mut self, change: impl FnOnce(&mut T)) {
        self.update_keeping(None, change);
    }

    /// The same, and stores too what is not understood of `other`, a `T` from another device.
    /// Tells whether the storage took it.
    pub(crate) fn update_keeping<T: Singleton>(
        &mut self,
        other: Option<&Value>,
        change: impl FnOnce(&mut T),
    ) -> bool {
        let _lock = self.lock();
        let written = self.read_singleton::<T>().and_then(
            |Loaded {
                 mut value,
                 mut stored,
             }| {
                change(&mut value);
                if let Some(other) = other {
                    apply_changes(&mut stored, &json!(read_what_is_known::<T>(other)), other);
                }
                let read = read_what_is_known::<T>(&stored);
                let data = rewritten(stored, &read, &json!(value));
                self.storage.inner.write(T::KEY, &envelope::encode(&data))
            },
        );
        self.refused = self.reported(written).is_none();
        if self.refused {
            self.free_reserved_space();
        }
        !self.refused
    }

    fn read_singleton<T: Singleton>(&mut self) -> io::Result<Loaded<T>> {
        let stored = self.read::<Map<_, _>>(T::KEY)?;
        let stored = stored.map_or_else(|| json!(T::default()), Value::Object);
        let value = T::deserialize(&stored).unwrap_or_else(|_| {
            self.report(StorageReport::Skipped);
            read_what_is_known(&stored)
        });
        Ok(Loaded { value, stored })
    }

    /// Whether saving fails at present, so that something would be lost if the game closed.
    pub fn is_failing(&self) -> bool {
        self.refused || !self.storage.waiting_keys().is_empty()
    }

    /// Tries again to write what the storage has refused.
    pub fn retry_writes(&mut self) {
        let keys = self.storage.waiting_keys();
        if keys.is_empty() {
            return;
        }
        let _lock = self.lock();
        for key in keys {
            let written = self.storage.flush(&key);
            match self.reported(written) {
                Some(()) => self.refused = false,
                None => self.free_reserved_space(),
            }
        }
    }

    /// An import that was killed leaves it behind, so freeing it may let the next write succeed.
    pub(crate) fn free_reserved_space(&self) {
        self.storage.inner.remove(RESERVED_SPACE).ok();
    }

    /// It may be taken again while it is held.
    pub(crate) fn lock(&mut self) -> Lock {
        if let Some(held) = self.locked.upgrade() {
            return Lock {
                _held: held,
                _storage: None,
            };
        }
        let held = Arc::new(());
        self.locked = Arc::downgrade(&held);
        Lock {
            _held: held,
            _storage: self.storage.inner.lock(),
        }
    }

    /// Reads a document. One that is not a `T` is set aside, which frees its key.
    pub(crate) fn read<T: DeserializeOwned>(&mut self, key: &str) -> io::Result<Option<T>> {
        let Some(bytes) = self.storage.read(key)? else {
            return Ok(None);
        };
        let fault = match envelope::decode_stored(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => fault,
        };
        let taken = self.storage.inner.keys(SET_ASIDE)?;
        let mut names = (1..).map(|copy| format!("{SET_ASIDE}/{}-{copy}", key.replace('/', "-")));
        let kept = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.storage.inner.rename(key, &kept)?;
        self.report(match fault {
            Unreadable::Damaged => StorageReport::Damaged(kept),
            Unreadable::Newer => StorageReport::Newer(kept),
        });
        Ok(None)
    }

    /// The keys of a collection, in order, as they will be once all is written.
    pub(crate) fn keys(&mut self, collection: &str) -> BTreeSet<String> {
        let stored = self.storage.inner.keys(collection);
        let stored = self.reported(stored).unwrap_or_default();
        self.storage.with_waiting_keys(collection, stored)
    }

    /// Everything in a collection, in the order of its keys.
    pub(crate) fn states_in<T: DeserializeOwned>(&mut self, collection: &str) -> Vec<Keyed<T>> {
        self.states(collection, |_| true)
    }

    /// The same, without the keys.
    pub(crate) fn items_in<T: DeserializeOwned>(&mut self, collection: &str) -> Vec<Item<T>> {
        let states = self.states_in(collection).into_iter();
        states.map(|state| state.item).collect()
    }

    /// The states of the game or document with this base key.
    pub(crate) fn states_under<T: DeserializeOwned>(&mut self, base: &str) -> Vec<Keyed<T>> {
        self.states(keys::collection_of(base), |key| keys::base_of(key) == base)
    }

    fn states<T: DeserializeOwned>(
        &mut self,
        collection: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<Keyed<T>> {
        let _lock = self.lock();
        let mut states = Vec::new();
        for key in self
            .keys(collection)
            .into_iter()
            .filter(|key| is_wanted(key))
        {
            let item = self.read::<Item<T>>(&key);
            if let Some(item) = self.reported(item).flatten() {
                states.push(Keyed { key, item });
            }
        }
        if states.iter().any(|state| state.item.known.is_none()) {
            self.report(StorageReport::Skipped);
        }
        states
    }

    /// Writes `text` in place of what has just been read under `keys`, or under a new key of `base`
    /// if there are none.
    pub(crate) fn write(&mut self, base: &str, keys: &[String], text: String) {
        self.storage.queue(base, keys, text);
        self.retry_writes();
    }

    /// Writes `new` in place of `old` states, with whatever is not understood of the first of them.
    pub(crate) fn replace<T: Serialize + DeserializeOwned>(
        &mut self,
        base: &str,
        old: Vec<Keyed<T>>,
        new: &T,
        encode: impl FnOnce(Value) -> String,
    ) {
        let data = Item::carry_over(old.first().map(|state| &state.item), new);
        let keys = Vec::from_iter(old.into_iter().map(|state| state.key));
        self.write(base, &keys, encode(data));
    }

    pub(crate) fn remove(&mut self, key: &str) {
        let outdated = self.storage.cancel(key);
        for key in outdated.into_iter().chain([key.into()]) {
            let removed = self.storage.inner.remove(&key);
            self.reported(removed);
        }
    }

    pub(crate) fn report(&mut self, report: StorageReport) {
        if report != StorageReport::Skipped || !std::mem::replace(&mut self.has_skipped, true) {
            self.reports.push(report);
        }
    }

    /// Turns the storage's failure into a report.
    pub(crate) fn reported<T>(&mut self, result: io::Result<T>) -> Option<T> {
        let report = |error: io::Error| self.report(StorageReport::Unavailable(error.to_string()));
        result.map_err(report).ok()
    }
}
