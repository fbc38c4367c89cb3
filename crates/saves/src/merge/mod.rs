//! The one way in for whatever comes from elsewhere: a backup, records, or a tournament's file.
//!
//! A merge only adds: each state that nothing here descends from gets a key of its own. What those
//! have made needless is removed once the storage has answered, so a full disk costs nothing.

mod additions;
mod documents;
mod games;
mod index;
mod pending;

pub use pending::{Count, Merged, PendingMerge};
use pending::{Kind, PendingWrite};

use crate::{
    Backup, DirectedTournament, Document, HistoryEntry, JoinedTournament, Library, Progress,
    ReceivedHomework, SavedClass, Settings, Study, Training, item::known,
    unknown::read_what_is_known,
};

impl Library {
    /// Adds what the device lacks of `backup`, and loses nothing that it has. Doing it twice changes
    /// nothing, and the order of two does not matter. `today` is the player's day, as a
    /// [`Streak`](mangala_coach::Streak) counts them.
    pub fn merge(&mut self, backup: &Backup, today: u32) -> PendingMerge {
        let _lock = self.lock();
        let sizes = [
            (Kind::History, backup.games.len() + backup.history.len()),
            (Kind::Studies, backup.studies.len()),
            (Kind::Classes, backup.classes.len()),
            (Kind::Homework, backup.homework.len()),
            (
                Kind::Tournaments,
                backup.tournaments.len() + backup.joined.len(),
            ),
        ];
        let present = sizes.into_iter().filter(|&(_, size)| size > 0);
        let kinds = Vec::from_iter(present.map(|(kind, _)| kind));
        let mut merge = PendingMerge {
            merged: Merged {
                is_whole: self.merge_singletons(backup, today),
                ..Merged::default()
            },
            writes: Vec::new(),
            copies_before: self.extra_copies(&kinds),
            kinds,
        };
        self.merge_documents(&backup.classes, Kind::Classes, &mut merge);
        self.merge_documents(&backup.homework, Kind::Homework, &mut merge);
        self.merge_documents(&backup.tournaments, Kind::Tournaments, &mut merge);
        self.merge_documents(&backup.joined, Kind::Tournaments, &mut merge);
        self.merge_documents(&backup.studies, Kind::Studies, &mut merge);
        self.merge_games(backup, &mut merge);
        merge
    }

    /// Ends a merge. Call it once the storage has answered all its writes.
    pub fn finish_merge(&mut self, merge: PendingMerge) -> Merged {
        let _lock = self.lock();
        let mut merged = merge.merged;
        for PendingWrite { key, kind, count } in merge.writes {
            if key.is_some_and(|key| matches!(self.storage.inner.read(&key), Ok(Some(_)))) {
                merged.count_mut(kind).added += count;
            } else {
                merged.count_mut(kind).left_out += count;
                merged.is_whole = false;
            }
        }
        for kind in &merge.kinds {
            match kind {
                Kind::Games | Kind::History => self.tidy_games(),
                Kind::Studies => self.tidy_documents::<Study>(),
                Kind::Classes => self.tidy_documents::<SavedClass>(),
                Kind::Homework => self.tidy_documents::<ReceivedHomework>(),
                Kind::Tournaments => {
                    self.tidy_documents::<DirectedTournament>();
                    self.tidy_documents::<JoinedTournament>();
                }
            }
        }
        let copies = self.extra_copies(&merge.kinds);
        merged.clashes = copies.saturating_sub(merge.copies_before);
        merged
    }

    /// Tells whether the storage took them.
    fn merge_singletons(&mut self, backup: &Backup, today: u32) -> bool {
        let mut is_whole = true;
        if let Some(other) = &backup.settings {
            is_whole &= self.update_keeping(Some(other), |settings: &mut Settings| {
                settings.merge(read_what_is_known(other));
            });
        }
        if let Some(other) = &backup.training {
            is_whole &= self.update_keeping(Some(other), |training: &mut Training| {
                training.merge(read_what_is_known(other));
            });
        }
        let entries = known(&backup.history).cloned().map(HistoryEntry::from);
        let stars = Vec::from_iter(entries.filter_map(|entry| entry.star()));
        if backup.progress.is_some() || !stars.is_empty() {
            self.migrate();
            let other = backup.progress.as_ref();
            let mut theirs: Progress = other.map(read_what_is_known).unwrap_or_default();
            theirs.name_stars(stars);
            is_whole &= self.update_keeping(other, |progress: &mut Progress| {
                progress.merge(theirs, today);
            });
        }
        is_whole
    }

    fn extra_copies(&mut self, kinds: &[Kind]) -> usize {
        let numbers = kinds.iter().flat_map(|kind| match kind {
            Kind::Games | Kind::History => self.entries().iter().map(HistoryEntry::copy).collect(),
            Kind::Studies => self.copy_numbers::<Study>(),
            Kind::Classes => self.copy_numbers::<SavedClass>(),
            Kind::Homework => Vec::new(),
            Kind::Tournaments => self.copy_numbers::<DirectedTournament>(),
        });
        numbers.filter(|&number| number > Some(1)).count()
    }

    fn copy_numbers<T: Document>(&mut self) -> Vec<Option<usize>> {
        let documents = self.documents::<T>();
        Vec::from_iter(documents.iter().map(|document| document.stamp().copy))
    }
}
