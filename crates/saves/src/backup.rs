//! One file with everything that a device stores, to carry to another.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    Directed, Finished, Joined, Library, Progress, SavedGame, Settings, Shelved, Study, Training,
    document::{self, Unreadable, VERSION},
    games,
    item::Item,
};

/// Stands at the head of the file, so that one that is cut short is still known for a backup.
const FORMAT: &str = "mangala-backup";
/// How many bytes from the start [`FORMAT`] is looked for in.
const HEAD: usize = 256;

/// All that a device keeps, or some of it, each part as it is stored. Whatever comes from elsewhere
/// is [merged](Library::merge) as one of these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) settings: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) progress: Option<Value>,
    pub(crate) games: Vec<Item<SavedGame>>,
    /// The oldest first.
    pub(crate) history: Vec<Item<Finished>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) training: Option<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) studies: Vec<Item<Study>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) tournaments: Vec<Item<Directed>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) joined: Vec<Item<Joined>>,
}

/// Why a file cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// It is some other kind of file.
    #[error("the file is not a backup of this game")]
    NotABackup,
    /// It is longer than [`Backup::MAX_BYTES`].
    #[error("the backup is larger than {} MB", Backup::MAX_BYTES / 1_000_000)]
    TooLarge,
    /// It is cut short, or something in it has been changed.
    #[error("the backup is damaged")]
    Damaged,
    /// A later version of the game wrote it.
    #[error("the backup is from a newer version of the game")]
    Newer,
}

impl Backup {
    /// The longest file that is read.
    pub const MAX_BYTES: usize = mangala_records::MAX_BYTES;

    /// Whether a file that begins with this text is meant as a backup, damaged or not.
    pub fn is_one(text: &str) -> bool {
        is_file_of(FORMAT, text)
    }

    /// Reads a whole file, or nothing of it.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        read_file(FORMAT, text)
    }

    /// The file's text. One that could not be read back is refused.
    pub fn write(&self) -> Result<String, BackupError> {
        let text = Some(write_file(FORMAT, self));
        (text.filter(|it| it.len() <= Self::MAX_BYTES)).ok_or(BackupError::TooLarge)
    }

    /// Nothing but these games, the oldest first.
    pub fn of_games(games: impl IntoIterator<Item = Finished>) -> Self {
        Self {
            history: games.into_iter().map(Item::from).collect(),
            ..Self::default()
        }
    }

    /// Nothing but these studies.
    pub fn of_studies(studies: impl IntoIterator<Item = Study>) -> Self {
        Self {
            studies: studies.into_iter().map(Item::from).collect(),
            ..Self::default()
        }
    }

    /// The tournament in a file that [`Directed::write`] made.
    pub fn read_tournament(text: &str) -> Result<Self, BackupError> {
        let tournament: Item<Directed> = read_file(crate::directed::FORMAT, text)?;
        tournament.known.as_ref().ok_or(BackupError::Newer)?;
        Ok(Self {
            tournaments: vec![tournament],
            ..Self::default()
        })
    }
}

pub(crate) fn is_file_of(format: &str, text: &str) -> bool {
    text[..text.floor_char_boundary(HEAD)].contains(&format!("\"{format}\""))
}

fn read_file<T: DeserializeOwned>(format: &str, text: &str) -> Result<T, BackupError> {
    if !is_file_of(format, text) {
        return Err(BackupError::NotABackup);
    }
    if text.len() > Backup::MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    document::decode(text.as_bytes()).map_err(|fault| match fault {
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
        let _lock = self.lock();
        // A damaged game stays on the device: it would have the whole file refused.
        let is_sound = |item: &Item<Finished>| {
            item.known.is_some() || Item::<Finished>::deserialize(json!(item)).is_ok()
        };
        let mut history = self.stored_history();
        history.retain(is_sound);
        let training = self.load_as_stored::<Training>().0;
        Backup {
            settings: Some(self.load_as_stored::<Settings>().0),
            progress: Some(self.load_as_stored::<Progress>().0),
            games: self.picked(games::SHELF, |game| {
                game.is_none_or(SavedGame::is_unfinished)
            }),
            history,
            training: (training != json!(Training::default())).then_some(training),
            studies: self.picked(Study::SHELF, |_| true),
            tournaments: self.picked(Directed::SHELF, |_| true),
            joined: self.picked(Joined::SHELF, |_| true),
        }
    }

    /// A backup of nothing but the seat in the room that is open, and the name in the joined
    /// tournament that is. `None` if there is neither.
    pub fn open_place(&mut self) -> Option<Backup> {
        let settings: Settings = self.load();
        let place = Backup {
            games: self.picked(games::SHELF, |game: Option<&SavedGame>| {
                game.is_some_and(|game| Some(game.sitting.id) == settings.open_room)
            }),
            joined: self.picked(Joined::SHELF, |joined: Option<&Joined>| {
                joined.is_some_and(|joined| Some(joined.stamp.id) == settings.open_tournament)
            }),
            ..Backup::default()
        };
        (place != Backup::default()).then_some(place)
    }

    /// The items on a shelf that are wanted, given what is understood of them.
    fn picked<T: DeserializeOwned>(
        &mut self,
        shelf: &str,
        is_wanted: impl Fn(Option<&T>) -> bool,
    ) -> Vec<Item<T>> {
        let items = self.items_on(shelf).into_iter().map(|(_, item)| item);
        items
            .filter(|item| is_wanted(item.known.as_ref()))
            .collect()
    }
}
