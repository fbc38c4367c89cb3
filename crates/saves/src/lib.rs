//! What the game stores on a device: settings, games, studies, tournaments, classes and training.
//!
//! A [`Library`] keeps each of these as a small versioned document in a [`Storage`]. It never
//! fails and never overwrites what it cannot read: trouble is collected as [`StorageReport`]s,
//! and play goes on.
//!
//! ```
//! use mangala_saves::{Library, Memory, Settings};
//!
//! let mut library = Library::new(Box::new(Memory::default()));
//! library.update(|settings: &mut Settings| settings.sound = false);
//! assert!(!library.load::<Settings>().sound);
//! assert!(library.take_reports().is_empty());
//! ```

mod backup;
mod buffered;
mod by_turns;
mod classes;
mod directed;
mod document;
mod documents;
mod entry;
mod envelope;
mod finished;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod friends;
mod game_records;
mod games;
mod history;
mod homework;
mod ids;
mod in_room;
mod item;
mod joined;
mod keys;
mod ladder;
mod library;
mod lineage;
mod looks;
mod merge;
mod notes;
mod participant;
mod progress;
mod resuming;
mod saved_game;
mod settings;
#[cfg(not(target_family = "wasm"))]
mod split;
mod storage;
mod study;
mod study_records;
mod trail;
mod training;
mod unknown;

pub use backup::{Backup, BackupError};
pub use by_turns::{RefusedTurn, TurnChange};
pub use classes::SavedClass;
pub use directed::DirectedTournament;
pub use document::{Document, Stamp};
pub use entry::HistoryEntry;
pub use envelope::VERSION;
pub use finished::{Finished, Matchup, Parting};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use friends::Friend;
pub use homework::ReceivedHomework;
pub use ids::{ChangeId, MatchId, StudyId, TournamentId};
pub use joined::JoinedTournament;
pub use ladder::Ladder;
pub use library::{Library, Singleton, StorageReport};
pub use looks::{Prize, Stones, Timber};
pub use merge::{Count, Merged, PendingMerge};
pub use notes::{EarlierClock, MatchNotes, TournamentTable};
pub use participant::{Chooser, Name, Opponent, Participant, Participants, Permissions};
pub use progress::Progress;
pub use saved_game::{MatchInfo, SavedGame};
pub use settings::{Against, Opener, Settings, Speed, TextSize};
#[cfg(not(target_family = "wasm"))]
pub use split::Split;
pub use storage::{Memory, Storage};
pub use study::Study;
pub use study_records::{ReadStudy, StudyImport};
pub use training::{Findings, Sight, Training};
