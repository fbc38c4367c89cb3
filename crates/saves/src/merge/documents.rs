//! Merging studies and tournaments.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Kind, Merging};
use crate::{
    Library, Shelved,
    document::{SHELVED_VERSION, encode_as},
    item::Item,
    shelf::stem,
    shelved::{copies, descends},
    unknown::rewritten,
};

/// Each document's stored states with their keys, by its id.
fn by_id<T: Shelved>(items: Vec<(String, Item<T>)>) -> BTreeMap<u64, Vec<(String, Item<T>)>> {
    let mut states = BTreeMap::<_, Vec<_>>::new();
    for (key, item) in items {
        if let Some(id) = item.known.as_ref().map(|state| state.stamp().id) {
            states.entry(id).or_default().push((key, item));
        }
    }
    states
}

fn known<T>((_, item): &(String, Item<T>)) -> Option<&T> {
    item.known.as_ref()
}

impl Library {
    pub(super) fn merge_shelf<T: Shelved>(
        &mut self,
        incoming: &[Item<T>],
        kind: Kind,
        merging: &mut Merging,
    ) {
        if incoming.is_empty() {
            return;
        }
        let own = self.items_on::<T>(T::SHELF);
        for stranger in self.strangers(incoming, own.iter().map(|(_, item)| item)) {
            let stem = stem::<T>(stranger["stamp"]["id"].as_u64().unwrap_or_default());
            let offer = self.offer(&stem, &encode_as(SHELVED_VERSION, &stranger), (kind, 0));
            merging.offers.push(offer);
        }
        let mut own = by_id(own);
        for (item, new) in incoming
            .iter()
            .filter_map(|it| Some((it, it.known.as_ref()?)))
        {
            let states = own.entry(new.stamp().id).or_default();
            if states
                .iter()
                .filter_map(known)
                .any(|old| descends(old, new))
            {
                merging.merged.of(kind).known += 1;
                continue;
            }
            // What only this device knew of an ancestor goes on in its descendant.
            let mut ancestors = states.iter().filter_map(|(_, old)| {
                let known = old.known.as_ref().filter(|old| descends(new, old));
                old.stored.clone().zip(known)
            });
            let data = match ancestors.next() {
                Some((stored, old)) => rewritten(stored, old, &json!(item)),
                None => json!(item),
            };
            // It is stored all the same, so that the order of merges cannot matter.
            let shown = copies(states.iter().filter_map(known).cloned().collect());
            let is_news = !shown.iter().any(|copy| descends(copy, new));
            merging.merged.of(kind).known += usize::from(!is_news);
            let (stem, text) = (stem::<T>(new.stamp().id), encode_as(SHELVED_VERSION, &data));
            merging
                .offers
                .push(self.offer(&stem, &text, (kind, is_news.into())));
            states.push((stem, item.clone()));
        }
    }

    /// Removes each state that another descends from.
    pub(super) fn tidy_shelf<T: Shelved>(&mut self) {
        for mut states in by_id(self.items_on::<T>(T::SHELF)).into_values() {
            for place in (0..states.len()).rev() {
                let state = states.remove(place);
                let is_descendant =
                    |other| known(&state).is_some_and(|state| descends(other, state));
                match states.iter().filter_map(known).any(is_descendant) {
                    true => self.remove(&state.0),
                    false => states.push(state),
                }
            }
        }
    }
}
