//! Keeps [`Shelved`] documents. Each state of one that no other descends from has a key of its own.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    Library, Report, Shelved,
    document::{self, SHELVED_VERSION},
    item::Item,
    shelved::{copies, descends},
};

/// The key of a document's first state.
pub(crate) fn stem<T: Shelved>(id: u64) -> String {
    format!("{}/{id:08x}", T::SHELF)
}

impl Library {
    /// Every document of a kind, the latest first.
    pub fn shelved<T: Shelved>(&mut self) -> Vec<T> {
        let states = self.states::<T>().into_values();
        let mut all = Vec::from_iter(states.flat_map(copies));
        all.sort_by_key(|document| Reverse(document.stamp().saved_at));
        all
    }

    /// The stored states of each document of a kind, by its id.
    pub(crate) fn states<T: Shelved>(&mut self) -> BTreeMap<u64, Vec<T>> {
        let mut states = BTreeMap::<_, Vec<_>>::new();
        for state in self.known_on::<T>(T::SHELF) {
            states.entry(state.stamp().id).or_default().push(state);
        }
        states
    }

    /// `document` with whatever other windows and devices have changed that does not clash with it.
    pub fn latest<T: Shelved>(&mut self, document: &T) -> T {
        let stored = self.items_under::<T>(&stem::<T>(document.stamp().id));
        let mut states = Vec::from_iter(stored.into_iter().filter_map(|(_, item)| item.known));
        if !states.iter().any(|state| descends(state, document)) {
            states.push(document.clone());
        }
        let mut copies = copies(states).into_iter();
        (copies.find(|copy| descends(copy, document))).unwrap_or_else(|| document.clone())
    }

    /// Stores `document` in place of the states that it [descends from](Shelved::revise). Any others
    /// stay: see [`Report::Joined`] and [`Report::Clashed`].
    pub fn shelve<T: Shelved>(&mut self, document: &T) {
        let _lock = self.lock();
        let stem = stem::<T>(document.stamp().id);
        let is_ancestor = |state: &T| descends(document, state);
        let (ancestors, others): (Vec<_>, Vec<_>) = (self.items_under::<T>(&stem).into_iter())
            .partition(|(_, item)| item.known.as_ref().is_some_and(is_ancestor));
        let mut states = Vec::from_iter(others.into_iter().filter_map(|(_, item)| item.known));
        let replaced = ancestors.iter().filter_map(|(_, item)| item.known.clone());
        let before = Vec::from_iter(replaced.chain(states.clone()));
        if !states.iter().any(|state| descends(state, document)) {
            let text = |data| document::encode_as(SHELVED_VERSION, &data);
            self.replace(&stem, ancestors, document, text);
        }
        if !states.is_empty() {
            states.push(document.clone());
            self.report(match copies(states).len() > copies(before).len() {
                true => Report::Clashed,
                false => Report::Joined,
            });
        }
    }

    /// Forgets one of [`Library::shelved`]. Another copy of it stays.
    pub fn throw_away<T: Shelved>(&mut self, document: &T) {
        let _lock = self.lock();
        let is_ancestor = |item: &Item<T>| item.known.iter().any(|state| descends(document, state));
        for (key, item) in self.items_under(&stem::<T>(document.stamp().id)) {
            if is_ancestor(&item) {
                self.remove(&key);
            }
        }
    }
}
