//! Documents that the player works on over time, and how two states of one combine.

use mangala_tournament::Parts;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::lineage::{Past, Version, digest, substance};

/// Which document one is, and what it descends from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// Names it on every device. It must be random.
    pub id: u64,
    /// When it was last changed, in seconds since 1970. This only puts lists in order.
    pub saved_at: u64,
    #[serde(default, skip_serializing_if = "Past::is_empty")]
    pub(crate) past: Past,
    /// Which copy this is, from 1, where changes to the document have clashed.
    #[serde(skip)]
    pub copy: Option<usize>,
}

impl Stamp {
    /// The stamp of a document that has never been saved.
    pub fn new(id: u64) -> Self {
        Self {
            id,
            ..Self::default()
        }
    }
}

/// A document of which a device holds many.
pub trait Shelved: Serialize + DeserializeOwned + Clone + PartialEq {
    /// Where they are kept.
    const SHELF: &str;

    /// What tells it from the others.
    fn stamp(&self) -> &Stamp;

    /// The same, to change.
    fn stamp_mut(&mut self) -> &mut Stamp;

    /// All that it holds but its stamp, as parts that change one by one.
    fn parts(&self) -> Parts;

    /// The document that `parts` make, if they make one.
    fn from_parts(stamp: Stamp, parts: &Parts) -> Option<Self>;

    /// Notes that it is what has become of `before`, at the time `now`. `change` must be random:
    /// the same edit on two devices is two changes, and undoing one does not undo the other.
    fn revise(&mut self, before: &Self, change: u32, now: u64) {
        let past = version(before).changed_to(self.parts(), change).past;
        let stamp = self.stamp_mut();
        (stamp.past, stamp.saved_at) = (past, now);
    }
}

fn version(document: &impl Shelved) -> Version {
    Version {
        parts: document.parts(),
        past: document.stamp().past.clone(),
    }
}

/// Whether `later` is `earlier`, or what has become of it.
pub(crate) fn descends<T: Shelved>(later: &T, earlier: &T) -> bool {
    later.stamp().id == earlier.stamp().id && version(later).descends_from(&version(earlier))
}

/// The document with the changes of both. There is none if they give one part two values, or if
/// one builds on what the other has taken away.
fn combine<T: Shelved>(one: &T, other: &T) -> Option<T> {
    let joined = version(one).join(&version(other))?;
    let stamp = Stamp {
        saved_at: one.stamp().saved_at.max(other.stamp().saved_at),
        ..Stamp::new(one.stamp().id)
    };
    let mut combined = T::from_parts(stamp, &joined.parts)?;
    let parts = combined.parts();
    if !substance(&parts).eq(substance(&joined.parts)) {
        return None;
    }
    // Only parts that are counted can differ here, and those take no id.
    combined.stamp_mut().past = joined.changed_to(parts, 0).past;
    Some(combined)
}

/// What the player sees of these states of one document: one copy, or more where changes clash.
/// The order of `states` decides only how the copies are numbered.
pub(crate) fn copies<T: Shelved>(states: Vec<T>) -> Vec<T> {
    let mut states = Vec::from_iter(states.into_iter().enumerate());
    if states.len() > 1 {
        states.sort_by_cached_key(|(_, state)| digest((state.parts(), &state.stamp().past)));
    }
    let mut copies: Vec<(usize, T)> = Vec::new();
    for (place, state) in &states {
        let is_outdated_by =
            |(_, other): &(usize, T)| descends(other, state) && !descends(state, other);
        if states.len() > 1 && states.iter().any(is_outdated_by) {
            continue;
        }
        let mut open = copies.iter_mut();
        match open.find_map(|copy| Some((combine(&copy.1, state)?, copy))) {
            Some((combined, copy)) => *copy = (copy.0.min(*place), combined),
            None => copies.push((*place, state.clone())),
        }
    }
    copies.sort_by_key(|(place, _)| *place);
    let is_alone = copies.len() == 1;
    let numbered = (1..).zip(copies).map(|(number, (_, mut copy))| {
        copy.stamp_mut().copy = (!is_alone).then_some(number);
        copy
    });
    numbered.collect()
}
