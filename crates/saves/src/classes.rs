//! A teacher's classes, and the tournaments that their pupils have played in.

use mangala_class::Class;
use mangala_tournament::{ClassId, DocumentParts, names_in_order};
use serde::{Deserialize, Serialize};

use crate::{DirectedTournament, Document, Library, Stamp};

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
    /// The classes, in the order of their titles.
    pub fn classes(&mut self) -> Vec<SavedClass> {
        let mut all = self.documents::<SavedClass>();
        let titles = Vec::from_iter(all.iter().map(|saved| saved.class.title.clone()));
        let titles = names_in_order(titles.iter().map(String::as_str));
        all.sort_by_cached_key(|saved| titles.iter().position(|&own| own == saved.class.title));
        all
    }

    /// The tournaments that this device has run, the earliest first, with one copy of each.
    pub fn season(&mut self) -> Vec<DirectedTournament> {
        let mut all = self.documents::<DirectedTournament>();
        all.retain(|directed| directed.stamp.copy <= Some(1));
        all.sort_by_key(|directed| (directed.day(), directed.stamp.id));
        all
    }

    /// Deletes a class, and its pupils' names from every tournament, unless another copy of it stays.
    pub fn delete_class(&mut self, class: &SavedClass) {
        let _lock = self.lock();
        let id = class.stamp.id;
        self.delete_document(class);
        if self.classes().iter().any(|other| other.stamp.id == id) {
            return;
        }
        for directed in self.documents::<DirectedTournament>() {
            if directed.tournament.classes().contains(&id) {
                self.take_names_out(&directed, id);
            }
        }
    }

    /// The tournament is deleted if no name is left in it. What is left otherwise does not descend
    /// from it, so that a backup of that takes no name from another device.
    fn take_names_out(&mut self, before: &DirectedTournament, class: ClassId) {
        let mut after = before.clone();
        after.tournament.forget_class(class);
        let players = after.tournament.players();
        let remains = |name: &String| players.iter().any(|player| player.name == *name);
        for game in self.games() {
            let is_its = (game.notes.fixture).is_some_and(|own| own.tournament == before.stamp.id);
            if is_its && !game.notes.names.iter().flatten().all(remains) {
                self.discard(&game);
            }
        }
        match players.iter().any(|player| player.own_name().is_some()) {
            true => self.overwrite(before, &after),
            false => self.delete_document(before),
        }
    }
}
