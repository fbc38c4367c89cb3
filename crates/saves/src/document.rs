//! Documents that the player works on over time, and how two states of one combine.

use mangala_tournament::DocumentParts;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    ChangeId,
    lineage::{Past, Version, digest, parts_that_clash},
};

/// Which document one is, and what it descends from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp<Id> {
    /// Names it on every device. It must be random.
    pub id: Id,
    /// When it was last changed, in seconds since 1970. This only puts lists in order.
    pub saved_at: u64,
    #[serde(default, skip_serializing_if = "Past::is_empty")]
    pub(crate) past: Past,
    /// Which copy this is, from 1, where changes to the document have clashed.
    #[serde(skip)]
    pub copy: Option<usize>,
}

impl<Id> Stamp<Id> {
    /// The stamp of a document that has never been saved.
    pub const fn new(id: Id) -> Self {
        Self {
            id,
            saved_at: 0,
            past: Past::new(),
            copy: None,
        }
    }
}

/// A study, a tournament, a class or a homework. A device holds many of each kind.
pub trait Document: Serialize + DeserializeOwned + Clone + PartialEq {
    /// What names one.
    type Id: Copy + Ord + Into<u64>;

    /// Where they are kept.
    const COLLECTION: &str;

    /// What tells it from the others.
    fn stamp(&self) -> &Stamp<Self::Id>;

    /// The same, to change.
    fn stamp_mut(&mut self) -> &mut Stamp<Self::Id>;

    /// All that it holds but its stamp, as parts that change one by one.
    fn parts(&self) -> DocumentParts;

    /// The document that `parts` make, if they make one.
    fn from_parts(stamp: Stamp<Self::Id>, parts: &DocumentParts) -> Option<Self>;

    /// Notes that it is what has become of `before`, at the time `now`.
    fn revise(&mut self, before: &Self, change: ChangeId, now: u64) {
        self.stamp_mut().past = version(before).changed_to(self.parts(), change).past;
        self.stamp_mut().saved_at = now;
    }
}

fn version(document: &impl Document) -> Version {
    Version {
        parts: document.parts(),
        past: document.stamp().past.clone(),
    }
}

/// Whether `later` is `earlier`, or what has become of it.
pub(crate) fn descends<T: Document>(later: &T, earlier: &T) -> bool {
    later.stamp().id == earlier.stamp().id && version(later).descends_from(&version(earlier))
}

/// The document with the changes of both. There is none if they give one part two values, or if
/// one builds on what the other has taken away.
fn combine<T: Document>(one: &T, other: &T) -> Option<T> {
    let joined = version(one).join(&version(other))?;
    let stamp = Stamp {
        saved_at: one.stamp().saved_at.max(other.stamp().saved_at),
        ..Stamp::new(one.stamp().id)
    };
    let mut combined = T::from_parts(stamp, &joined.parts)?;
    let parts = combined.parts();
    if !parts_that_clash(&parts).eq(parts_that_clash(&joined.parts)) {
        return None;
    }
    // Only parts that are counted can differ here, and those take no id.
    combined.stamp_mut().past = joined.changed_to(parts, ChangeId(0)).past;
    Some(combined)
}

/// What the player sees of these states of one document: one copy, or more where changes clash.
/// The order of `states` decides only how the copies are numbered.
pub(crate) fn copies<T: Document>(states: Vec<T>) -> Vec<T> {
    let mut states = Vec::from_iter(states.into_iter().enumerate());
    if states.len() > 1 {
        states.sort_by_cached_key(|(_, state)| digest((state.parts(), &state.stamp().past)));
    }
    let mut copies: Vec<(usize, T)> = Vec::new();
    'states: for (place, state) in &states {
        let outdates = |other: &T| descends(other, state) && !descends(state, other);
        if states.len() > 1 && states.iter().any(|(_, other)| outdates(other)) {
            continue;
        }
        for (first_place, copy) in &mut copies {
            if let Some(combined) = combine(copy, state) {
                *first_place = (*first_place).min(*place);
                *copy = combined;
                continue 'states;
            }
        }
        copies.push((*place, state.clone()));
    }
    copies.sort_by_key(|(place, _)| *place);
    let is_alone = copies.len() == 1;
    let numbered = (1..).zip(copies).map(|(number, (_, mut copy))| {
        copy.stamp_mut().copy = (!is_alone).then_some(number);
        copy
    });
    numbered.collect()
}
