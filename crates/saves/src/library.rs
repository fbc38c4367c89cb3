use std::{
    any::Any,
    collections::BTreeMap,
    io,
    sync::{Arc, Weak},
};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::{
    Single, Storage,
    document::{self, Unreadable},
    history::BALLAST,
    item::Item,
    unknown::{apply_changes, read_what_is_known, rewritten},
    waiting::{Waiting, stem_of},
};

/// The shelf that unreadable documents are moved to.
const ASIDE: &str = "set-aside";

/// Everything a device stores, over some [`Storage`].
pub struct Library {
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) waiting: BTreeMap<String, Waiting>,
    /// Whether the latest write of settings, progress or training was refused.
    pub(crate) refused: bool,
    reports: Vec<Report>,
    has_skipped: bool,
    /// Lives for as long as the storage's lock is held.
    locked: Weak<()>,
}

/// Something that happened to the stored data which the game should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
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
    Joined,
    /// Another window has gone another way with the game or document that was saved. Both are kept.
    Clashed,
}

impl Library {
    /// A library over `storage`. Nothing is read yet.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            waiting: BTreeMap::new(),
            refused: false,
            reports: Vec::new(),
            has_skipped: false,
            locked: Weak::new(),
        }
    }

    /// What has happened since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// The stored `T`, with its default wherever there is nothing that can be read.
    pub fn load<T: Single>(&mut self) -> T {
        self.load_as_stored::<T>().1
    }

    /// The same, after the document as it is stored.
    pub(crate) fn load_as_stored<T: Single>(&mut self) -> (Value, T) {
        let _lock = self.lock();
        let stored = self.read_single();
        (self.reported(stored)).unwrap_or_else(|| (json!(T::default()), T::default()))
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
        let _lock = self.lock();
        let written = self.read_single::<T>().and_then(|(mut stored, mut value)| {
            change(&mut value);
            if let Some(other) = other {
                apply_changes(&mut stored, &json!(read_what_is_known::<T>(other).0), other);
            }
            let (read, _) = read_what_is_known::<T>(&stored);
            let data = rewritten(stored, &read, &json!(value));
            self.storage.write(T::KEY, &document::encode(&data))
        });
        self.refused = self.reported(written).is_none();
        if self.refused {
            self.storage.remove(BALLAST).ok();
        }
    }

    fn read_single<T: Single>(&mut self) -> io::Result<(Value, T)> {
        let stored = self.read::<Map<_, _>>(T::KEY)?;
        let stored = stored.map_or_else(|| json!(T::default()), Value::Object);
        let (value, is_whole) = read_what_is_known(&stored);
        if !is_whole {
            self.report(Report::Skipped);
        }
        Ok((stored, value))
    }

    /// Keeps other windows waiting until the result is dropped. It may be taken again meanwhile.
    pub(crate) fn lock(&mut self) -> (Arc<()>, Option<Box<dyn Any>>) {
        if let Some(held) = self.locked.upgrade() {
            return (held, None);
        }
        let held = Arc::new(());
        self.locked = Arc::downgrade(&held);
        (held, self.storage.lock())
    }

    pub(crate) fn bytes(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match self.waiting.get(key) {
            Some(waiting) => Ok(Some(waiting.text.clone().into())),
            None => self.storage.read(key),
        }
    }

    /// Reads a document. One that is not a `T` is set aside, which frees its key.
    pub(crate) fn read<T: DeserializeOwned>(&mut self, key: &str) -> io::Result<Option<T>> {
        let Some(bytes) = self.bytes(key)? else {
            return Ok(None);
        };
        let fault = match document::decode_stored(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(fault) => fault,
        };
        let taken = self.storage.keys(ASIDE)?;
        let mut names = (1..).map(|copy| format!("{ASIDE}/{}-{copy}", key.replace('/', "-")));
        let kept = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.storage.rename(key, &kept)?;
        self.report(match fault {
            Unreadable::Damaged => Report::Damaged(kept),
            Unreadable::Newer => Report::Newer(kept),
        });
        Ok(None)
    }

    /// Every document on a shelf, with its key, in the order of those.
    pub(crate) fn items_on<T: DeserializeOwned>(&mut self, shelf: &str) -> Vec<(String, Item<T>)> {
        self.items(shelf, |_| true)
    }

    /// Those of them that are understood.
    pub(crate) fn known_on<T: DeserializeOwned>(&mut self, shelf: &str) -> Vec<T> {
        let items = self.items_on(shelf).into_iter();
        items.filter_map(|(_, item)| item.known).collect()
    }

    /// Those of them that are states of the document whose first key is `stem`.
    pub(crate) fn items_under<T: DeserializeOwned>(
        &mut self,
        stem: &str,
    ) -> Vec<(String, Item<T>)> {
        let shelf = stem.split('/').next().unwrap_or_default();
        self.items(shelf, |key| stem_of(key) == stem)
    }

    fn items<T: DeserializeOwned>(
        &mut self,
        shelf: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<(String, Item<T>)> {
        let (_lock, mut items) = (self.lock(), Vec::new());
        for key in self.keys(shelf).into_iter().filter(|key| is_wanted(key)) {
            let item = self.read::<Item<T>>(&key);
            items.extend(self.reported(item).flatten().map(|item| (key, item)));
        }
        if items.iter().any(|(_, item)| item.known.is_none()) {
            self.report(Report::Skipped);
        }
        items
    }

    pub(crate) fn report(&mut self, report: Report) {
        if report != Report::Skipped || !std::mem::replace(&mut self.has_skipped, true) {
            self.reports.push(report);
        }
    }

    /// Turns the storage's failure into a report.
    pub(crate) fn reported<T>(&mut self, result: io::Result<T>) -> Option<T> {
        let report = |error: io::Error| self.report(Report::Unavailable(error.to_string()));
        result.map_err(report).ok()
    }
}
