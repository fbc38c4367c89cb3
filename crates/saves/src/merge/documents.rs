//! Merging [`Document`]s.

use super::pending::{Kind, PendingMerge};
use crate::{
    Document, Library,
    document::{copies, descends},
    documents::{base_key, by_id},
    envelope::{DOCUMENT_VERSION, encode_as},
    item::{Item, Keyed, known},
    keys,
};

impl Library {
    pub(super) fn merge_documents<T: Document>(
        &mut self,
        incoming: &[Item<T>],
        kind: Kind,
        merge: &mut PendingMerge,
    ) {
        if incoming.is_empty() {
            return;
        }
        let own = self.states_in::<T>(T::COLLECTION);
        for data in self.new_unknown_items(incoming, own.iter().map(|state| &state.item)) {
            let id = data["stamp"]["id"].as_u64().unwrap_or_default();
            let base = keys::document(T::COLLECTION, id);
            let key = self.add_under(&base, &encode_as(DOCUMENT_VERSION, &data));
            merge.note_write(key, kind, 0);
        }
        let mut own = by_id(own);
        for item in incoming {
            let Some(new) = &item.known else { continue };
            let states = own.entry(new.stamp().id).or_default();
            if known(states).any(|old| descends(old, new)) {
                merge.merged.count_mut(kind).known += 1;
                continue;
            }
            let is_ancestor =
                |old: &&Item<T>| old.stored.is_some() && old.is(|old| descends(new, old));
            let ancestor = states.iter().map(|state| &state.item).find(is_ancestor);
            let data = Item::carry_over(ancestor, item);
            // One that shows already is still stored, so that the order of merges cannot matter.
            let shown = copies(known(states).cloned().collect());
            let is_shown = shown.iter().any(|copy| descends(copy, new));
            merge.merged.count_mut(kind).known += usize::from(is_shown);
            let base = base_key(new);
            let key = self.add_under(&base, &encode_as(DOCUMENT_VERSION, &data));
            merge.note_write(key, kind, usize::from(!is_shown));
            states.push(Keyed {
                key: base,
                item: item.clone(),
            });
        }
    }

    /// Removes each state that another descends from.
    pub(super) fn tidy_documents<T: Document>(&mut self) {
        for mut states in by_id(self.states_in::<T>(T::COLLECTION)).into_values() {
            for place in (0..states.len()).rev() {
                let state = states.remove(place);
                let has_descendant = |old: &T| known(&states).any(|other| descends(other, old));
                match state.item.is(has_descendant) {
                    true => self.remove(&state.key),
                    false => states.push(state),
                }
            }
        }
    }
}
