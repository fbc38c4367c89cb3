//! A class or school tournament: who takes part, who plays whom, and how they stand.
//!
//! ```
//! use mangala_rules::{Terms, Variant, Verdict};
//! use mangala_tournament::{ClassList, Score, System, Tournament};
//!
//! let list = ClassList::read("5-A class list\n1. Ayşe\n2. Can\n3. Deniz")?;
//! let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
//! tournament.add_all(&list.names()?)?;
//! tournament.pair_next_round()?;
//! let table = tournament.rounds()[0][0].id;
//! tournament.enter(table, Some(Score::Whole(Verdict::Loss)));
//! assert_eq!(tournament.standings().last().map(|it| tournament.name(it.player)), Some("Ayşe"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod class_list;
pub mod devices;
mod knockout;
mod list_guess;
mod list_words;
mod parts;
mod player;
mod results_file;
mod round_robin;
mod schedule;
mod sheet;
mod standings;
mod swiss;
mod table;
mod tournament;

pub use cells::Row;
pub use class_list::{ClassList, Doubt, ListError};
pub use knockout::MedalMatch;
pub use parts::{Change, Parts};
pub use player::{Attendance, EntryError, Player};
pub use results_file::{ResultsError, ResultsFault};
pub use sheet::{Cell, Sheet};
pub use standings::Standing;
pub use table::{Score, Table, TableId};
pub use tournament::{PairingError, System, Tournament};

/// The most players in a tournament.
pub const MAX_PLAYERS: usize = 1_000;

/// The most players in a round robin, which has about as many rounds.
pub const MAX_IN_ROUND_ROBIN: usize = 250;

/// The most letters in a name.
pub const MAX_NAME: usize = 80;

/// The largest class list or file of results, in bytes.
pub const MAX_FILE: usize = 4 << 20;

/// The most rows with something in them that a class list may have.
pub const MAX_ROWS: usize = 3 * MAX_PLAYERS;
