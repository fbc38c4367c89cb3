//! Keeps [`Document`]s. Each state of one that no other descends from has a key of its own.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    Document, Library, StorageReport,
    document::{copies, descends},
    envelope::{self, DOCUMENT_VERSION},
    item::{Keyed, known},
    keys,
};

pub(crate) fn base_key<T: Document>(document: &T) -> String {
    keys::document(T::COLLECTION, document.stamp().id)
}

/// The states of each document that is understood.
pub(crate) fn by_id<T: Document>(states: Vec<Keyed<T>>) -> BTreeMap<T::Id, Vec<Keyed<T>>> {
    let mut documents = BTreeMap::<_, Vec<_>>::new();
    for state in states {
        if let Some(known) = &state.item.known {
            documents.entry(known.stamp().id).or_default().push(state);
        }
    }
    documents
}

fn into_known<T>(states: Vec<Keyed<T>>) -> Vec<T> {
    Vec::from_iter(states.into_iter().filter_map(|state| state.item.known))
}

impl Library {
    /// Every document of a kind, the latest first.
    pub fn documents<T: Document>(&mut self) -> Vec<T> {
        let states = by_id(self.states_in::<T>(T::COLLECTION)).into_values();
        let mut all = Vec::from_iter(states.map(into_known).flat_map(copies));
        all.sort_by_key(|document| Reverse(document.stamp().saved_at));
        all
    }

    /// `document` with whatever other windows and devices have changed that does not clash with it.
    pub fn latest<T: Document>(&mut self, document: &T) -> T {
        let mut states = into_known(self.states_under(&base_key(document)));
        let is_descendant = |state: &T| descends(state, document);
        if !states.iter().any(is_descendant) {
            states.push(document.clone());
        }
        let latest = copies(states).into_iter().find(is_descendant);
        latest.unwrap_or_else(|| document.clone())
    }

    /// Stores `document` in place of the states that it [descends from](Document::revise). Any
    /// others stay: see [`StorageReport::ChangedElsewhere`] and [`StorageReport::Clashed`].
    pub fn store<T: Document>(&mut self, document: &T) {
        let _lock = self.lock();
        let base = base_key(document);
        let is_ancestor = |state: &T| descends(document, state);
        let mut others = self.states_under::<T>(&base);
        let ancestors = Vec::from_iter(others.extract_if(.., |state| state.item.is(is_ancestor)));
        let mut others = into_known(others);
        let before: Vec<T> = known(&ancestors).chain(&others).cloned().collect();
        if !others.iter().any(|state| descends(state, document)) {
            let encode = |data| envelope::encode_as(DOCUMENT_VERSION, &data);
            self.replace(&base, ancestors, document, encode);
        }
        if !others.is_empty() {
            others.push(document.clone());
            self.report(match copies(others).len() > copies(before).len() {
                true => StorageReport::Clashed,
                false => StorageReport::ChangedElsewhere,
            });
        }
    }

    /// Stores `new` in place of `old`, though it does not descend from that.
    pub(crate) fn overwrite<T: Document>(&mut self, old: &T, new: &T) {
        let base = base_key(old);
        let mut states = self.states_under::<T>(&base);
        states.retain(|state| state.item.is(|stored| descends(old, stored)));
        self.replace(&base, states, new, |data| {
            envelope::encode_as(DOCUMENT_VERSION, &data)
        });
    }

    /// Forgets one of [`Library::documents`]. Another copy of it stays.
    pub fn delete_document<T: Document>(&mut self, document: &T) {
        let _lock = self.lock();
        for state in self.states_under(&base_key(document)) {
            if state.item.is(|stored| descends(document, stored)) {
                self.remove(&state.key);
            }
        }
    }
}
