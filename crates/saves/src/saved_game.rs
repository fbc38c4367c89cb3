use std::{fmt, num::ParseIntError, str::FromStr};

use mangala_engine::Level;
use mangala_rules::{Set, Side, Standing, Tally, Terms, Verdict};
use serde::{Deserialize, Serialize};

use crate::Participants;

/// Names a match on this device. Chosen at random; written as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchId(pub u64);

/// Who sits across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// The computer, at this level.
    Computer(Level),
    /// A second person at this device.
    Person,
    /// A friend in a room.
    Friend,
}

/// Two players at a board, for a match or a run of single games: all but the set in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchInfo {
    /// Its name on this device.
    pub id: MatchId,
    /// What is being played.
    pub terms: Terms,
    /// Who against.
    pub opponent: Opponent,
    /// The side, in the present set, of the player who holds the device.
    pub side: Side,
    /// That player's results in the sets before the present one.
    pub earlier: Tally,
    /// Seeds the computer's choices in the present set.
    pub seed: u32,
    /// What it takes to rejoin, if this is a room, in the link's own versioned format.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<serde_json::Value>,
}

impl MatchInfo {
    /// Where the player who holds the device stands.
    pub const fn standing(&self) -> Standing {
        Standing::new(self.terms.sets, self.side, self.earlier)
    }

    /// The player's results so far, `set` included if it is over.
    pub fn tally(&self, set: &Set) -> Tally {
        self.standing().tally(set)
    }

    /// How the match, or the single game, ended for the player; `None` while there is more to play.
    pub fn verdict(&self, set: &Set) -> Option<Verdict> {
        self.standing().verdict(set)
    }

    /// Who has each side in the present set.
    pub fn participants(&self) -> Participants {
        Participants::against(self.side, self.opponent)
    }
}

/// A match and its set in progress, as they are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// When it was saved, in milliseconds since 1970; 0 for a game that never was.
    pub saved_at: u64,
    /// Who is playing what.
    pub sitting: MatchInfo,
    /// The set on the board.
    pub set: Set,
}

impl SavedGame {
    /// Whether there is more to play.
    pub fn is_unfinished(&self) -> bool {
        let seatless = self.sitting.participants().are_apart() && self.sitting.room.is_none();
        !seatless && self.sitting.verdict(&self.set).is_none()
    }
}

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for MatchId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<MatchId> for String {
    fn from(id: MatchId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for MatchId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}
