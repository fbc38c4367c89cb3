//! One file with everything that a device stores, to carry to another.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    DirectedTournament, Document, Finished, JoinedTournament, Library, Progress, ReceivedHomework,
    SavedClass, SavedGame, Settings, Study, Training,
    envelope::{self, Unreadable, encode_file, is_file_of},
    item::Item,
    keys::GAMES,
};

const FORMAT: &str = "mangala-backup";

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
    pub(crate) tournaments: Vec<Item<DirectedTournament>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) joined: Vec<Item<JoinedTournament>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) classes: Vec<Item<SavedClass>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) homework: Vec<Item<ReceivedHomework>>,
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
        let text = encode_file(FORMAT, self);
        if text.len() > Self::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        Ok(text)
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

    /// The tournament in a file that [`DirectedTournament::write`] made.
    pub fn read_tournament(text: &str) -> Result<Self, BackupError> {
        let tournament: Item<DirectedTournament> = read_file(DirectedTournament::FORMAT, text)?;
        tournament.known.as_ref().ok_or(BackupError::Newer)?;
        Ok(Self {
            tournaments: vec![tournament],
            ..Self::default()
        })
    }
}

fn read_file<T: DeserializeOwned>(format: &str, text: &str) -> Result<T, BackupError> {
    if !is_file_of(format, text) {
        return Err(BackupError::NotABackup);
    }
    if text.len() > Backup::MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    envelope::decode(text.as_bytes()).map_err(|fault| match fault {
        Unreadable::Damaged => BackupError::Damaged,
        Unreadable::Newer => BackupError::Newer,
    })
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
        let training = self.load_as_stored::<Training>().stored;
        let settings = self.load_as_stored::<Settings>().stored;
        let progress = self.load_as_stored::<Progress>().stored;
        let mut games = self.items_in::<SavedGame>(GAMES);
        games.retain(|game| {
            game.known
                .as_ref()
                .is_none_or(|game| game.is_unfinished() || game.has_turns())
        });
        Backup {
            settings: Some(settings),
            progress: Some(progress),
            games,
            history,
            training: (training != json!(Training::default())).then_some(training),
            studies: self.items_in(Study::COLLECTION),
            tournaments: self.items_in(DirectedTournament::COLLECTION),
            joined: self.items_in(JoinedTournament::COLLECTION),
            classes: self.items_in(SavedClass::COLLECTION),
            homework: self.items_in(ReceivedHomework::COLLECTION),
        }
    }

    /// A backup of nothing but the seat in the room that is open, and the name in the joined
    /// tournament that is. `None` if there is neither.
    pub fn open_place(&mut self) -> Option<Backup> {
        let settings: Settings = self.load();
        let is_open_room = |game: &SavedGame| Some(game.match_info.id) == settings.open_room;
        let is_open_tournament =
            |joined: &JoinedTournament| Some(joined.stamp.id) == settings.open_tournament;
        let mut place = Backup {
            games: self.items_in(GAMES),
            joined: self.items_in(JoinedTournament::COLLECTION),
            ..Backup::default()
        };
        place.games.retain(|item| item.is(is_open_room));
        place.joined.retain(|item| item.is(is_open_tournament));
        (place != Backup::default()).then_some(place)
    }
}
