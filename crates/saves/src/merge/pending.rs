//! The writes of a merge, and what they come to.

use std::collections::HashSet;

use serde::Serialize;
use serde_json::{Value, json};

use crate::{Library, StorageReport, item::Item};

/// What became of the things of one kind in a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many are new here, or have moved on.
    pub added: usize,
    /// How many the device had already, as far on or further.
    pub known: usize,
    /// How many there was no room for.
    pub left_out: usize,
}

/// What a merge came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// A backup's matches in progress.
    pub games: Count,
    /// Its history, or the records.
    pub history: Count,
    /// The studies.
    pub studies: Count,
    /// The tournaments, run or joined.
    pub tournaments: Count,
    /// A teacher's classes.
    pub classes: Count,
    /// A pupil's homework.
    pub homework: Count,
    /// How many of all those had gone another way here, and are now there twice.
    pub clashes: usize,
    /// Whether the storage took everything. Merging again adds the rest.
    pub is_whole: bool,
}

/// A merge that has been handed to the storage, for [`Library::finish_merge`].
#[must_use]
pub struct PendingMerge {
    pub(super) merged: Merged,
    pub(super) writes: Vec<PendingWrite>,
    /// The kinds that are merged, with games as part of the history.
    pub(super) kinds: Vec<Kind>,
    /// How many more copies there were than games and documents, of those kinds.
    pub(super) copies_before: usize,
}

/// A text that the storage was asked to keep.
pub(super) struct PendingWrite {
    /// `None` if it was refused at once.
    pub(super) key: Option<String>,
    pub(super) kind: Kind,
    /// How many things it holds.
    pub(super) count: usize,
}

/// Which [`Count`] something belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Games,
    History,
    Studies,
    Tournaments,
    Classes,
    Homework,
}

impl Merged {
    pub(super) const fn count_mut(&mut self, kind: Kind) -> &mut Count {
        match kind {
            Kind::Games => &mut self.games,
            Kind::History => &mut self.history,
            Kind::Studies => &mut self.studies,
            Kind::Tournaments => &mut self.tournaments,
            Kind::Classes => &mut self.classes,
            Kind::Homework => &mut self.homework,
        }
    }
}

impl PendingMerge {
    pub(super) fn note_write(&mut self, key: Option<String>, kind: Kind, count: usize) {
        self.writes.push(PendingWrite { key, kind, count });
    }
}

impl Library {
    /// Asks the storage to keep `text` under a free key of `base`. Gives that, unless it refuses.
    pub(super) fn add_under(&self, base: &str, text: &str) -> Option<String> {
        let key = self.storage.free_key(base);
        self.storage.inner.write_without_retry(&key, text).ok()?;
        Some(key)
    }

    /// Those of `incoming` that are not understood and are not among `own`, as they are stored.
    pub(super) fn new_unknown_items<'a, T: Serialize + 'a>(
        &mut self,
        incoming: &[Item<T>],
        own: impl IntoIterator<Item = &'a Item<T>>,
    ) -> Vec<Value> {
        let unknown = |item: &Item<T>| item.known.is_none().then(|| json!(item));
        let mut items = Vec::from_iter(incoming.iter().filter_map(unknown));
        if !items.is_empty() {
            self.report(StorageReport::Skipped);
            let own = HashSet::<_>::from_iter(own.into_iter().filter_map(unknown));
            items.retain(|item| !own.contains(item));
        }
        items
    }
}
