//! What the game stores on a device: settings, games, studies, tournaments, progress and training.
//!
//! A [`Library`] keeps each of these as a small versioned document in a [`Storage`]. It never
//! fails and never overwrites what it cannot read: trouble is collected as [`Report`]s, and play
//! goes on.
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
mod directed;
mod document;
mod entry;
mod finished;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod games;
mod history;
mod in_room;
mod item;
mod joined;
mod ladder;
mod library;
mod lineage;
mod merge;
mod notes;
mod participant;
mod progress;
mod resuming;
mod saved_game;
mod settings;
mod shelf;
mod shelved;
#[cfg(not(target_family = "wasm"))]
mod split;
mod storage;
mod study;
mod study_records;
mod trail;
mod training;
mod transfer;
mod unknown;
mod waiting;

pub use backup::{Backup, BackupError};
pub use directed::Directed;
pub use document::{Single, VERSION};
pub use entry::Entry;
pub use finished::{Finished, Parting};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use joined::Joined;
pub use ladder::Ladder;
pub use library::{Library, Report};
pub use merge::{Count, Merged, Merging};
pub use notes::Notes;
pub use participant::{Chooser, Name, Participant, Participants, Permissions};
pub use progress::Progress;
pub use saved_game::{MatchId, MatchInfo, Opponent, SavedGame};
pub use settings::{Against, Opener, Settings, Speed, TextSize};
pub use shelved::{Shelved, Stamp};
#[cfg(not(target_family = "wasm"))]
pub use split::Split;
pub use storage::{Memory, Storage};
pub use study::Study;
pub use training::{Findings, Sight, Training};
