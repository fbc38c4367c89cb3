//! Documents that the player works on over time, each under a key of its own.

use std::{cmp::Reverse, io};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Library, document, item::Item, unknown::rewrite};

/// A document of which a device holds many.
pub trait Shelved: Serialize + DeserializeOwned + Clone + PartialEq {
    /// Where they are kept.
    const SHELF: &str;

    /// What tells it from the others.
    fn stamp(&self) -> Stamp;

    /// The same under another stamp.
    fn restamped(&self, stamp: Stamp) -> Self;
}

/// Which document one is, and how recent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Stamp {
    /// Its name on the shelf.
    pub id: u32,
    /// When it was last changed, in seconds since 1970.
    pub saved_at: u64,
}

fn key<T: Shelved>(id: u32) -> String {
    format!("{}/{id:08x}", T::SHELF)
}

/// Where this window keeps a document, and what it last saw there.
pub(crate) struct Held {
    id: u32,
    seen: Value,
}

impl Library {
    /// Every document of a kind, the latest first.
    pub fn shelved<T: Shelved>(&mut self) -> Vec<T> {
        let items = self.shelved_items::<T>().into_iter();
        let mut all = Vec::from_iter(items.filter_map(|item| item.known));
        all.sort_by_key(|it| Reverse(it.stamp().saved_at));
        all
    }

    /// Those in the storage, and in their place any that wait to be written.
    pub(crate) fn shelved_items<T: Shelved>(&mut self) -> Vec<Item<T>> {
        let mut items = self.read_shelf(T::SHELF, Self::read::<Item<T>>);
        if items.iter().any(|item| item.known.is_none()) {
            self.report_skipped();
        }
        let waits = |it: &T| self.unshelved.contains_key(&key::<T>(it.stamp().id));
        items.retain(|item| !item.known.as_ref().is_some_and(waits));
        let waiting = (self.unshelved.iter()).filter(|(key, _)| key.starts_with(T::SHELF));
        items.extend(waiting.filter_map(|(_, text)| document::decode(text.as_bytes()).ok()));
        items
    }

    /// Notes that this window goes on from `document`, one of [`Library::shelved`].
    pub fn take_down<T: Shelved>(&mut self, document: &T) {
        let (id, seen) = (document.stamp().id, json!(document));
        self.held.insert(key::<T>(id), Held { id, seen });
    }

    /// Stores `document`. If another window has meanwhile changed it, both are kept.
    pub fn shelve<T: Shelved>(&mut self, document: &T) {
        let (own, mut stamp) = (key::<T>(document.stamp().id), document.stamp());
        let held = self.held.remove(&own);
        stamp.id = held.as_ref().map_or(stamp.id, |held| held.id);
        let mut replaced = None;
        let written = self.attempt(|library| {
            while let Some(item) = library.read::<Item<T>>(&key::<T>(stamp.id))? {
                let is_ours = |it: &T| held.as_ref().is_some_and(|held| held.seen == json!(it));
                let waits = library.unshelved.contains_key(&key::<T>(stamp.id));
                if waits || item.known.as_ref().is_some_and(is_ours) {
                    replaced = item.stored.zip(item.known);
                    break;
                }
                stamp.id = stamp.id.wrapping_add(1);
            }
            let text = encode(replaced.clone(), &document.restamped(stamp));
            library.storage.write(&key::<T>(stamp.id), &text)
        });
        let (id, document) = (stamp.id, document.restamped(stamp));
        match written {
            Some(()) => self.unshelved.remove(&key::<T>(id)),
            None => (self.unshelved).insert(key::<T>(id), encode(replaced, &document)),
        };
        let seen = json!(document);
        self.held.insert(own, Held { id, seen });
        if written.is_some() {
            self.catch_up();
        }
    }

    /// Forgets one of [`Library::shelved`].
    pub fn throw_away<T: Shelved>(&mut self, document: &T) {
        let key = key::<T>(document.stamp().id);
        self.unshelved.remove(&key);
        self.attempt(|library| library.storage.remove(&key));
    }

    /// Stores documents from elsewhere. For each it tells whether it is new here, or `None` if the
    /// storage refused it. None replaces another, and one is not new if a document here differs
    /// from it only by its stamp, or is a later state of it.
    pub fn adopt<T: Shelved>(&mut self, documents: Vec<T>) -> Vec<Option<bool>> {
        self.adopt_items(&Vec::from_iter(documents.into_iter().map(Item::from)))
    }

    pub(crate) fn adopt_items<T: Shelved>(&mut self, items: &[Item<T>]) -> Vec<Option<bool>> {
        let known = self.shelved_items::<T>();
        let adopt = |item| self.attempt(|library| library.adopt_among(&known, item));
        items.iter().map(adopt).collect()
    }

    fn adopt_among<T: Shelved>(&mut self, known: &[Item<T>], item: &Item<T>) -> io::Result<bool> {
        let mut stored = json!(item);
        let Ok(mut stamp) = serde_json::from_value::<Stamp>(stored["stamp"].clone()) else {
            return Ok(false);
        };
        let covers = |own: &Item<T>| match (&own.known, &item.known) {
            (Some(own), Some(other)) => {
                let is_later = own.stamp().id == stamp.id && own.stamp().saved_at > stamp.saved_at;
                is_later || own.restamped(stamp) == *other
            }
            _ => own.stored == item.stored,
        };
        if known.iter().any(covers) {
            return Ok(false);
        }
        while self.storage.read(&key::<T>(stamp.id))?.is_some() {
            stamp.id = stamp.id.wrapping_add(1);
        }
        stored["stamp"] = json!(stamp);
        (self
            .storage
            .write(&key::<T>(stamp.id), &document::encode(&stored)))
        .map(|()| true)
    }

    /// Tries again to write the documents that the storage has refused.
    pub(crate) fn shelve_waiting(&mut self) {
        for (key, text) in std::mem::take(&mut self.unshelved) {
            if (self.attempt(|library| library.storage.write(&key, &text))).is_none() {
                self.unshelved.insert(key, text);
            }
        }
    }
}

/// The text for `new`, with whatever is not understood of the document that it replaces.
fn encode<T: Serialize>(replaced: Option<(Value, T)>, new: &T) -> String {
    match replaced {
        Some((stored, old)) => rewrite(stored, &old, new),
        None => document::encode(new),
    }
}
