//! A class or school tournament: who takes part, who plays whom, and how they stand.
//!
//! ```
//! use mangala_rules::{Terms, Variant, Verdict};
//! use mangala_tournament::{ClassList, System, TableScore, Tournament};
//!
//! let list = ClassList::read("5-A class list\n1. Ayşe\n2. Can\n3. Deniz")?;
//! let mut tournament = Tournament::new(Terms::casual(Variant::Mangala), System::Swiss);
//! tournament.add_all(list.entrants()?)?;
//! tournament.pair_next_round()?;
//! let table = tournament.rounds()[0][0].id;
//! tournament.enter(table, Some(TableScore::Whole(Verdict::Loss)));
//! assert_eq!(tournament.name(tournament.standings()[2].player), "Ayşe");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod categories;
mod cells;
mod class_list;
mod crosstable;
pub mod devices;
mod groups;
mod limits;
pub mod named_parts;
mod pairing;
pub mod paper;
mod parts;
mod player;
mod results_file;
mod roster;
mod sheet;
mod standings;
mod stored;
mod table;
mod teams;
mod timer;
mod tournament;

pub use categories::Categories;
pub use cells::Row;
pub use class_list::{ClassList, Doubt, GroupSource, ListError};
pub use crosstable::{CrossRow, Encounter};
pub use groups::{Grouping, Groups, names_in_order};
pub use limits::{MAX_FILE, MAX_IN_ROUND_ROBIN, MAX_NAME, MAX_PLAYERS, MAX_ROWS};
pub use named_parts::DocumentParts;
pub use pairing::{System, knockout::MedalMatch};
pub use parts::TournamentDiff;
pub use player::{Attendance, ClassId, Entrant, Player, PlayerError, PlayerId, PupilId};
pub use results_file::{ResultsError, ResultsFault};
pub use sheet::{ScoreSheet, SheetCell};
pub use standings::Placing;
pub use table::{Pairing, Table, TableId, TableScore};
pub use teams::{TeamPlacing, Teams};
pub use timer::RoundTimer;
pub use tournament::{PairingError, Tournament};
