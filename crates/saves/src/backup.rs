//! One file with everything that a device stores, to carry to another.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    Directed, Finished, Imported, Library, Progress, SavedGame, Settings, Shelved, Single, Study,
    Training,
    document::{self, Unreadable, VERSION},
    games::{Annotated, is_lost_by},
    item::Item,
    joined::Joined,
    unknown::read_what_is_known,
};

/// Stands at the head of the file, so that one that is cut short is still known for a backup.
const FORMAT: &str = "mangala-backup";
/// How many bytes from the start [`FORMAT`] is looked for in.
const HEAD: usize = 256;

/// All that a device keeps, each part as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    settings: Value,
    progress: Value,
    games: Vec<Item<SavedGame>>,
    /// The oldest first.
    history: Vec<Item<Finished>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    training: Option<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    studies: Vec<Item<Study>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tournaments: Vec<Item<Directed>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<Item<Joined>>,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// It is some other kind of file.
    #[error("the file is not a backup of this game")]
    NotABackup,
    /// It is longer than [`Backup::MAX_BYTES`].
    #[error("the backup is larger than {} MB", Backup::MAX_BYTES >> 20)]
    TooLarge,
    /// It is cut short, or something in it has been changed.
    #[error("the backup is damaged")]
    Damaged,
    /// A later version of the game wrote it.
    #[error("the backup is from a newer version of the game")]
    Newer,
}

/// What a backup added to a device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    /// How many unfinished games are new, or have moved on.
    pub games: usize,
    /// What became of the finished ones.
    pub history: Imported,
    /// Whether the storage took all of it. Restoring again adds the rest.
    pub is_whole: bool,
}

impl Backup {
    /// The longest file that is read.
    pub const MAX_BYTES: usize = document::MAX_BYTES;

    /// Whether a file that begins with these bytes is meant as a backup, damaged or not.
    pub fn is_one(bytes: &[u8]) -> bool {
        is_file_of(FORMAT, bytes)
    }

    /// Reads a whole file, or nothing of it.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        read_file(FORMAT, bytes)
    }

    /// The file's text. One that could not be read back is refused.
    pub fn write(&self) -> Result<String, BackupError> {
        let text = Some(write_file(FORMAT, self));
        (text.filter(|it| it.len() <= Self::MAX_BYTES)).ok_or(BackupError::TooLarge)
    }
}

pub(crate) fn is_file_of(format: &str, bytes: &[u8]) -> bool {
    let head = mangala_records::decode(&bytes[..bytes.len().min(HEAD)]);
    head.contains(&format!("\"{format}\""))
}

pub(crate) fn read_file<T: DeserializeOwned>(format: &str, bytes: &[u8]) -> Result<T, BackupError> {
    if !is_file_of(format, bytes) {
        return Err(BackupError::NotABackup);
    }
    if bytes.len() > Backup::MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    document::decode(mangala_records::decode(bytes).as_bytes()).map_err(|fault| match fault {
        Unreadable::Damaged => BackupError::Damaged,
        Unreadable::Newer => BackupError::Newer,
    })
}

pub(crate) fn write_file(format: &str, data: &impl Serialize) -> String {
    let data = serde_json::to_string(data).expect("every map has strings for keys");
    format!(r#"{{"format":"{format}","version":{VERSION},"data":{data}}}"#)
}

impl Library {
    /// Everything that is stored, and whatever waits to be.
    pub fn backup(&mut self) -> Backup {
        let mut games = self.stored_games();
        let unsaved = self.unsaved.values();
        games.extend(unsaved.map(|(game, notes)| Item::keep(json!(Annotated::new(game, notes)))));
        games.retain(|game| game.known.as_ref().is_none_or(SavedGame::is_unfinished));
        // A damaged game stays on the device: it would have the whole file refused.
        let is_sound = |item: &Item<Finished>| {
            item.known.is_some() || Item::<Finished>::deserialize(json!(item)).is_ok()
        };
        let mut history = self.stored_history();
        history.retain(is_sound);
        history.extend(self.unfiled.iter().cloned().map(Item::from));
        Backup {
            settings: self.stored::<Settings>(),
            progress: self.stored::<Progress>(),
            games,
            history,
            training: Some(self.stored::<Training>())
                .filter(|it| *it != json!(Training::default())),
            studies: self.shelved_items(),
            tournaments: self.shelved_items(),
            joined: self.shelved_items(),
        }
    }

    /// A backup of nothing but the seat in the room that is open, and the name in the joined
    /// tournament that is. `None` if there is neither.
    pub fn open_place(&mut self) -> Option<Backup> {
        let settings: Settings = self.load();
        let is_open = |id| Some(id) == settings.open_tournament;
        let mut joined = self.shelved_items::<Joined>();
        joined.retain(|item| {
            item.known
                .as_ref()
                .is_some_and(|known| is_open(known.stamp().id))
        });
        let mut games = self.stored_games();
        games.retain(|game| game.id().is_some_and(|id| Some(id) == settings.open_room));
        (joined.len() + games.len() > 0).then(|| Backup {
            settings: json!({}),
            progress: json!({}),
            games,
            history: Vec::new(),
            training: None,
            studies: Vec::new(),
            tournaments: Vec::new(),
            joined,
        })
    }

    fn stored<T: Single>(&mut self) -> Value {
        let stored = self.attempt(Self::read_single::<T>);
        stored.map_or_else(|| json!(T::default()), |(stored, _)| stored)
    }

    /// Adds what the device lacks, and loses nothing that it has: doing it twice changes nothing.
    /// `today` is the player's day, as a [`Streak`](mangala_coach::Streak) counts them.
    pub fn restore(&mut self, backup: Backup, today: u32) -> Restored {
        self.update_keeping(Some(&backup.settings), |settings: &mut Settings| {
            let (mut merged, _) = read_what_is_known::<Settings>(&backup.settings);
            merged.change(&Settings::default(), settings);
            (merged.open_room, merged.open_tournament) =
                (settings.open_room, settings.open_tournament);
            *settings = merged;
        });
        let mut is_whole = !self.refused;
        self.update_keeping(Some(&backup.progress), |progress: &mut Progress| {
            progress.merge(read_what_is_known(&backup.progress).0, today);
        });
        is_whole &= !self.refused;

        if let Some(other) = &backup.training {
            self.update_keeping(Some(other), |training: &mut Training| {
                training.merge(read_what_is_known(other).0);
            });
            is_whole &= !self.refused;
        }
        is_whole &= !self.adopt_items(&backup.studies).contains(&None);
        is_whole &= !self.adopt_items(&backup.tournaments).contains(&None);
        is_whole &= !self.adopt_items(&backup.joined).contains(&None);

        let (history, mut games) = (self.history(), 0);
        for item in backup.games {
            let game = (item.known.as_ref()).map(|game| Finished::of(game, &item.notes()));
            if !game.is_some_and(|game| has_ended_since(&game, &history)) {
                let added = self.attempt(|library| library.add(&item));
                is_whole &= added.is_some();
                games += usize::from(added == Some(true));
            }
        }
        let history = self.import_items(backup.history);
        is_whole &= history.left_out == 0;
        Restored {
            games,
            history,
            is_whole,
        }
    }

    /// Stores a game unless it is here already. If the two devices played on differently from one
    /// save, it takes the next id, and another name.
    fn add(&mut self, item: &Item<SavedGame>) -> io::Result<bool> {
        let Some(mut game) = item.known.clone() else {
            return self.add_unknown(item);
        };
        while let Some(stored) = self.read_game(game.sitting.id)? {
            match &stored.known {
                Some(stored) if follows_from(stored, &game) => return Ok(false),
                Some(stored) if follows_from(&game, stored) => break,
                _ => {}
            }
            game.sitting.id.0 = game.sitting.id.0.wrapping_add(1);
            game.sitting.seed = game.sitting.seed.wrapping_add(1);
        }
        let document = item.rewritten(&game, &item.notes());
        (self.storage.write(&game.sitting.id.key(), &document)).map(|()| true)
    }

    /// Stores a game that is not understood, unless the device has one with its id.
    fn add_unknown(&mut self, item: &Item<SavedGame>) -> io::Result<bool> {
        if let Some(id) = item.id()
            && self.read_game(id)?.is_none()
        {
            self.storage.write(&id.key(), &document::encode(item))?;
        }
        self.report_skipped();
        Ok(false)
    }
}

/// Whether `later` is `earlier`, or what became of it.
fn follows_from(later: &SavedGame, earlier: &SavedGame) -> bool {
    match earlier.sitting.room {
        Some(_) => later.saved_at >= earlier.saved_at,
        None => {
            let sets = |game: &SavedGame| game.sitting.earlier.played();
            sets(later) > sets(earlier) || !is_lost_by(earlier, later)
        }
    }
}

/// Whether this game, or a later set of its match, was played to its end after the backup.
fn has_ended_since(game: &Finished, history: &[Finished]) -> bool {
    let in_the_match = |other: &Finished| {
        (game.part().zip(other.part())).is_some_and(|(ours, theirs)| ours.name == theirs.name)
    };
    let mut later = history.iter().filter(|it| it.ended_at > game.ended_at);
    later.any(|it| (it.is_same_game(game) || in_the_match(it)) && it.conclusion().is_some())
}
