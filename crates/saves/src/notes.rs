use mangala_room::SavedHall;
use mangala_rules::Clock;
use mangala_tournament::TableId;
use serde::{Deserialize, Serialize};

/// What a device keeps beside a [`SavedGame`](crate::SavedGame). A game plays on without them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// How many of the set's moves were on the board when the player took it over.
    pub given: usize,
    /// The clock as it stood after so many moves, for an undo to go back to.
    pub clocks: Vec<(usize, Clock)>,
    /// The seed of a match's first set, which names the match.
    pub first_seed: u32,
    /// Whether the set has ended and its result has not been on screen yet.
    pub unseen: bool,
    /// The names of the player who holds the device, and of their opponent, if they have any.
    #[serde(skip_serializing_if = "is_default")]
    pub names: [Option<String>; 2],
    /// The stored tournament, run or joined, and the table of it that this match is played for.
    #[serde(skip_serializing_if = "is_default")]
    pub fixture: Option<(u64, TableId)>,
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

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
