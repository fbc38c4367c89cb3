//! What each part of a document descends from. No clock is asked which of two states is later.
//!
//! A part is a line, a comment or a tag of a study, or a name, a table or a result of a tournament.
//! It lists the ids of the changes that have touched it, and one value descends from another if its
//! list includes the other's. Where either of two values will do, as for the order of variations or
//! a hall's code, changes are only counted, and the value with more stands.

use std::collections::{BTreeMap, BTreeSet};

use mangala_tournament::DocumentParts;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::ChangeId;

/// The lineage of each part that has been changed. That of the rest follows from their values.
pub(crate) type Past = BTreeMap<String, Lineage>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Lineage {
    /// The id of every change that led to the value.
    Changes(BTreeSet<ChangeId>),
    /// How many did, for a part of which either of two values will do: its name begins with `~`.
    Count(u32),
}

/// One part of a document. Its value is null where the document lacks it.
#[derive(Clone, PartialEq)]
struct Part {
    value: Value,
    lineage: Lineage,
}

impl Part {
    /// The part as a document has it from the start.
    fn original(name: &str, value: &Value) -> Self {
        let lineage = match (never_clashes(name), value) {
            (true, _) => Lineage::Count((!value.is_null()).into()),
            (false, Value::Null) => Lineage::Changes(BTreeSet::new()),
            (false, _) => Lineage::Changes([ChangeId(digest(value) as u32)].into()),
        };
        let value = value.clone();
        Self { value, lineage }
    }

    fn changed_to(mut self, value: &Value, change: ChangeId) -> Self {
        match &mut self.lineage {
            Lineage::Changes(changes) => changes.extend([change]),
            Lineage::Count(count) => *count = count.saturating_add(1),
        }
        self.value = value.clone();
        self
    }

    fn descends_from(&self, other: &Self) -> bool {
        match (&self.lineage, &other.lineage) {
            (ours, theirs) if ours == theirs && self.value == other.value => true,
            (Lineage::Changes(ours), Lineage::Changes(theirs)) => {
                ours != theirs && ours.is_superset(theirs)
            }
            (Lineage::Count(ours), Lineage::Count(theirs)) => {
                (ours, digest(&self.value)) > (theirs, digest(&other.value))
            }
            _ => false,
        }
    }

    /// The part that descends from both, unless each was given a value of its own.
    fn join(self, other: Self) -> Option<Self> {
        match (&self.lineage, &other.lineage) {
            _ if self.descends_from(&other) => Some(self),
            _ if other.descends_from(&self) => Some(other),
            (Lineage::Changes(ours), Lineage::Changes(theirs)) if self.value == other.value => {
                let lineage = Lineage::Changes(ours | theirs);
                Some(Self { lineage, ..self })
            }
            _ => None,
        }
    }
}

/// A document's parts, and how they came to be.
#[derive(Clone, PartialEq)]
pub(crate) struct Version {
    pub(crate) parts: DocumentParts,
    pub(crate) past: Past,
}

impl Version {
    fn part(&self, name: &str) -> Part {
        let value = self.parts.get(name).unwrap_or(&Value::Null);
        match self.past.get(name).cloned() {
            Some(lineage) => Part {
                value: value.clone(),
                lineage,
            },
            None => Part::original(name, value),
        }
    }

    fn set(&mut self, name: &str, part: Part) {
        match part == Part::original(name, &part.value) {
            true => self.past.remove(name),
            false => self.past.insert(name.into(), part.lineage),
        };
        match part.value {
            Value::Null => self.parts.remove(name),
            value => self.parts.insert(name.into(), value),
        };
    }

    /// The names of the parts in which the two differ.
    fn differences(&self, other: &Self) -> BTreeSet<String> {
        let parts = self.parts.keys().chain(other.parts.keys());
        let pasts = self.past.keys().chain(other.past.keys());
        let differs = |name: &&String| {
            self.parts.get(*name) != other.parts.get(*name)
                || self.past.get(*name) != other.past.get(*name)
        };
        parts.chain(pasts).filter(differs).cloned().collect()
    }

    /// Its descendant that has these parts, by the change with this id.
    pub(crate) fn changed_to(mut self, parts: DocumentParts, change: ChangeId) -> Self {
        let past = self.past.clone();
        let later = Self { parts, past };
        for name in self.differences(&later) {
            let value = later.parts.get(&name).unwrap_or(&Value::Null);
            self.set(&name, self.part(&name).changed_to(value, change));
        }
        self
    }

    /// Whether it is `other`, or what has become of that.
    pub(crate) fn descends_from(&self, other: &Self) -> bool {
        let descends = |name: &String| self.part(name).descends_from(&other.part(name));
        self.differences(other).iter().all(descends)
    }

    /// The version with the changes of both, unless they clash.
    pub(crate) fn join(&self, other: &Self) -> Option<Self> {
        let mut joined = self.clone();
        for name in self.differences(other) {
            joined.set(&name, self.part(&name).join(other.part(&name))?);
        }
        Some(joined)
    }
}

fn never_clashes(name: &str) -> bool {
    name.starts_with('~')
}

/// Those of `parts` in which a difference matters.
pub(crate) fn parts_that_clash(parts: &DocumentParts) -> impl Iterator<Item = (&String, &Value)> {
    parts.iter().filter(|(name, _)| !never_clashes(name))
}

/// A hash that is the same on every device.
pub(crate) fn digest(data: impl Serialize) -> u64 {
    let mut data = json!(data);
    data.sort_all_objects();
    let hash = Sha256::digest(data.to_string());
    u64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
