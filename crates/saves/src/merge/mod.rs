//! The one way in for whatever comes from elsewhere: a backup, records, or a tournament's file.
//!
//! A merge only adds: each state that nothing here descends from gets a key of its own. What those
//! have made needless is removed once the storage has answered, so a full disk costs nothing.

mod documents;
mod games;

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{
    Backup, Directed, Entry, Joined, Library, Progress, Report, Settings, Study, Training,
    item::Item, unknown::read_what_is_known,
};

/// What became of the things of one kind in a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    /// How many are new here, or have moved on.
    pub added: usize,
    /// How many the device had already, as far on or further.
    pub known: usize,
    /// How many there was no room for.
    pub left_out: usize,
}

/// What a merge came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// A backup's matches in progress.
    pub games: Count,
    /// Its history, or the records.
    pub history: Count,
    /// The studies.
    pub studies: Count,
    /// The tournaments, run or joined.
    pub tournaments: Count,
    /// How many of all those had gone another way here, and are now there twice.
    pub clashes: usize,
    /// Whether the storage took everything. Merging again adds the rest.
    pub is_whole: bool,
}

/// A merge that has been handed to the storage, for [`Library::settle`].
#[must_use]
pub struct Merging {
    merged: Merged,
    offers: Vec<Offer>,
    /// How many more copies there were than games and documents, of the kinds that are merged.
    copies_before: usize,
    kinds: Vec<Kind>,
}

/// A text that the storage was asked to keep.
struct Offer {
    /// `None` if it was refused at once.
    key: Option<String>,
    kind: Kind,
    /// How many things it holds.
    count: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Games,
    History,
    Studies,
    Tournaments,
}

impl Merged {
    const fn of(&mut self, kind: Kind) -> &mut Count {
        match kind {
            Kind::Games => &mut self.games,
            Kind::History => &mut self.history,
            Kind::Studies => &mut self.studies,
            Kind::Tournaments => &mut self.tournaments,
        }
    }
}

impl Library {
    /// Adds what the device lacks of `backup`, and loses nothing that it has. Doing it twice changes
    /// nothing, and the order of two does not matter. `today` is the player's day, as a
    /// [`Streak`](mangala_coach::Streak) counts them.
    pub fn merge(&mut self, backup: &Backup, today: u32) -> Merging {
        let _lock = self.lock();
        let sizes = [
            (Kind::History, backup.games.len() + backup.history.len()),
            (Kind::Studies, backup.studies.len()),
            (
                Kind::Tournaments,
                backup.tournaments.len() + backup.joined.len(),
            ),
        ];
        let kinds = Vec::from_iter(
            sizes
                .into_iter()
                .filter(|&(_, size)| size > 0)
                .map(|(kind, _)| kind),
        );
        let mut merging = Merging {
            merged: Merged {
                is_whole: self.merge_singles(backup, today),
                ..Merged::default()
            },
            offers: Vec::new(),
            copies_before: self.extra_copies(&kinds),
            kinds,
        };
        self.merge_shelf(&backup.tournaments, Kind::Tournaments, &mut merging);
        self.merge_shelf(&backup.joined, Kind::Tournaments, &mut merging);
        self.merge_shelf(&backup.studies, Kind::Studies, &mut merging);
        self.merge_games(backup, &mut merging);
        merging
    }

    /// Ends a merge. Call it once the storage has answered all its writes.
    pub fn settle(&mut self, merging: Merging) -> Merged {
        let (_lock, mut merged) = (self.lock(), merging.merged);
        for Offer { key, kind, count } in merging.offers {
            match key.is_some_and(|key| matches!(self.storage.read(&key), Ok(Some(_)))) {
                true => merged.of(kind).added += count,
                false => {
                    merged.of(kind).left_out += count;
                    merged.is_whole = false;
                }
            }
        }
        for kind in &merging.kinds {
            match kind {
                Kind::Games | Kind::History => self.tidy_games(),
                Kind::Studies => self.tidy_shelf::<Study>(),
                Kind::Tournaments => {
                    self.tidy_shelf::<Directed>();
                    self.tidy_shelf::<Joined>();
                }
            }
        }
        merged.clashes = self
            .extra_copies(&merging.kinds)
            .saturating_sub(merging.copies_before);
        merged
    }

    /// Tells whether the storage took them.
    fn merge_singles(&mut self, backup: &Backup, today: u32) -> bool {
        let mut is_whole = true;
        if let Some(other) = &backup.settings {
            self.update_keeping(Some(other), |settings: &mut Settings| {
                settings.merge(read_what_is_known(other).0);
            });
            is_whole &= !self.refused;
        }
        if let Some(other) = &backup.training {
            self.update_keeping(Some(other), |training: &mut Training| {
                training.merge(read_what_is_known(other).0);
            });
            is_whole &= !self.refused;
        }
        let history = backup.history.iter().filter_map(|item| item.known.clone());
        let stars = Vec::from_iter(history.filter_map(|game| Entry::from(game).star()));
        if backup.progress.is_some() || !stars.is_empty() {
            self.migrate();
            let other = backup.progress.as_ref();
            let mut theirs: Progress = other.map(|it| read_what_is_known(it).0).unwrap_or_default();
            theirs.name_stars(stars);
            self.update_keeping(other, |progress: &mut Progress| {
                progress.merge(theirs, today)
            });
            is_whole &= !self.refused;
        }
        is_whole
    }

    fn extra_copies(&mut self, kinds: &[Kind]) -> usize {
        let copies = kinds.iter().flat_map(|kind| match kind {
            Kind::Games | Kind::History => {
                Vec::from_iter(self.entries().iter().map(|(entry, _)| entry.copy()))
            }
            Kind::Studies => Vec::from_iter(self.shelved::<Study>().iter().map(|it| it.stamp.copy)),
            Kind::Tournaments => {
                Vec::from_iter(self.shelved::<Directed>().iter().map(|it| it.stamp.copy))
            }
        });
        copies.filter(|&copy| copy > Some(1)).count()
    }

    /// Asks the storage to keep `text`, which holds `count` things, under a new key of a family.
    fn offer(&mut self, stem: &str, text: &str, (kind, count): (Kind, usize)) -> Offer {
        let key = self.free_key(stem);
        let key = self.storage.offer(&key, text).ok().map(|()| key);
        Offer { key, kind, count }
    }

    /// Those of `incoming` that are not understood and are not among `own`, as they are stored.
    fn strangers<'a, T: serde::Serialize + 'a>(
        &mut self,
        incoming: &[Item<T>],
        own: impl IntoIterator<Item = &'a Item<T>>,
    ) -> Vec<Value> {
        let unknown = |item: &Item<T>| item.known.is_none().then(|| json!(item));
        let mut strangers = Vec::from_iter(incoming.iter().filter_map(unknown));
        if !strangers.is_empty() {
            self.report(Report::Skipped);
            let own = HashSet::<_>::from_iter(own.into_iter().filter_map(unknown));
            strangers.retain(|stranger| !own.contains(stranger));
        }
        strangers
    }
}
