use mangala_room::{Persona, SavedHall};
use mangala_rules::Clock;
use mangala_tournament::TableId;
use serde::{Deserialize, Serialize};

use crate::{TournamentId, envelope::is_default};

/// What a device keeps beside a [`SavedGame`](crate::SavedGame). A game plays on without them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchNotes {
    /// How many of the set's moves were on the board when the player took it over.
    pub given: usize,
    /// The clocks that an undo goes back to.
    pub clocks: Vec<EarlierClock>,
    /// The seed of a match's first set, which names the match.
    pub first_seed: u32,
    /// Whether the set has ended and its result has not been on screen yet.
    pub unseen: bool,
    /// The names of the player who holds the device, and of their opponent, if they have any.
    #[serde(skip_serializing_if = "is_default")]
    pub names: [Option<String>; 2],
    /// Who the friend at the other device has last said that they are.
    #[serde(skip_serializing_if = "is_default")]
    pub friend: Option<Persona>,
    /// The table that this match is played for.
    #[serde(skip_serializing_if = "is_default")]
    pub fixture: Option<TournamentTable>,
    /// What opens the hall in which others watch it.
    #[serde(skip_serializing_if = "is_default")]
    pub gallery: Option<SavedHall>,
    /// Whether lots decided who opens the present set.
    #[serde(skip_serializing_if = "is_default")]
    pub by_lot: bool,
    /// Whether the coach says what to look for before each move.
    #[serde(skip_serializing_if = "is_default")]
    pub coached: bool,
    /// The set's moves up to the last that was taken back, with `<` for each of those.
    #[serde(skip_serializing_if = "is_default")]
    pub detours: String,
    /// How often the set has been restarted. The computer plays differently each time.
    #[serde(skip_serializing_if = "is_default")]
    pub restarts: u32,
}

/// The clock as it stood earlier in a set. It is stored as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(usize, Clock)")]
pub struct EarlierClock {
    /// How many moves had been played.
    pub moves: usize,
    /// The time left then.
    pub clock: Clock,
}

impl From<EarlierClock> for (usize, Clock) {
    fn from(earlier: EarlierClock) -> Self {
        (earlier.moves, earlier.clock)
    }
}

/// One table of a stored tournament. It is stored as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(TournamentId, TableId)")]
pub struct TournamentTable {
    /// The tournament, run or joined.
    pub tournament: TournamentId,
    /// Its table.
    pub table: TableId,
}

impl From<TournamentTable> for (TournamentId, TableId) {
    fn from(fixture: TournamentTable) -> Self {
        (fixture.tournament, fixture.table)
    }
}
