//! A teacher's classes, and the tournaments that their pupils have played in.

use mangala_class::Class;
use mangala_tournament::{ClassId, DocumentParts};
use serde::{Deserialize, Serialize};

use crate::{ChangeId, DirectedTournament, Document, Library, Stamp};

/// A class that is kept on this device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedClass {
    /// Which one it is, and what it descends from.
    pub stamp: Stamp<ClassId>,
    /// The pupils and their homework.
    pub class: Class,
}

impl Document for SavedClass {
    type Id = ClassId;
    const COLLECTION: &str = "classes";

    fn stamp(&self) -> &Stamp<Self::Id> {
        &self.stamp
    }

    fn stamp_mut(&mut self) -> &mut Stamp<Self::Id> {
        &mut self.stamp
    }

    fn parts(&self) -> DocumentParts {
        self.class.parts()
    }

    fn from_parts(stamp: Stamp<Self::Id>, parts: &DocumentParts) -> Option<Self> {
        let class = Class::from_parts(parts)?;
        Some(Self { stamp, class })
    }
}

impl Library {
    /// The tournaments that this device has run, the earliest first, with one copy of each.
    pub fn season(&mut self) -> Vec<DirectedTournament> {
        let mut all = self.documents::<DirectedTournament>();
        all.retain(|directed| directed.stamp.copy <= Some(1));
        all.sort_by_key(|directed| (directed.day(), directed.stamp.saved_at));
        all
    }

    /// Deletes a class with all that names its pupils, unless another copy of it stays. A tournament
    /// that other classes have played in stays too, with those names taken out by `change`.
    pub fn delete_class(&mut self, class: &SavedClass, change: ChangeId) {
        let _lock = self.lock();
        let id = class.stamp.id;
        self.delete_document(class);
        if (self.documents::<SavedClass>().iter()).any(|other| other.stamp.id == id) {
            return;
        }
        for before in self.documents::<DirectedTournament>() {
            let classes = before.tournament.classes();
            if !classes.contains(&id) {
                continue;
            }
            let mut after = before.clone();
            after.tournament.forget_class(id);
            let remains = |name: &String| {
                let mut players = after.tournament.players().iter();
                classes.len() > 1 && players.any(|player| player.name == *name)
            };
            for game in self.games() {
                let is_its =
                    (game.notes.fixture).is_some_and(|own| own.tournament == before.stamp.id);
                if is_its && !game.notes.names.iter().flatten().all(remains) {
                    self.discard(&game);
                }
            }
            if classes.len() == 1 {
                self.delete_document(&before);
            } else {
                after.revise(&before, change, before.stamp.saved_at);
                self.store(&after);
            }
        }
    }
}
