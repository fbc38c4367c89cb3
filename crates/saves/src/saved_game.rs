use std::{fmt, num::ParseIntError, str::FromStr};

use mangala_engine::Level;
use mangala_room::SavedRoom;
use mangala_rules::{Set, Side, Standing, Tally, Terms, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    Notes, Participants,
    notes::is_default,
    trail::{Identity, State, detours_after, trail},
    unknown::as_far_as_known,
};

/// Names two players' sitting at a board, on every device. Chosen at random; written as sixteen hex digits.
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
    /// What names it.
    pub id: MatchId,
    /// What is being played.
    pub terms: Terms,
    /// Who against.
    pub opponent: Opponent,
    /// The side, in the present set, of the player who holds the device.
    pub side: Side,
    /// That player's results in the sets before the present one.
    pub earlier: Tally,
    /// Names the present set, and seeds the computer's choices in it.
    pub seed: u32,
    /// What it takes to rejoin, if this is a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<SavedRoom>,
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
    /// All else.
    #[serde(
        default,
        deserialize_with = "as_far_as_known",
        skip_serializing_if = "is_default"
    )]
    pub notes: Notes,
}

impl SavedGame {
    /// Whether there is more to play.
    pub fn is_unfinished(&self) -> bool {
        let seatless = self.sitting.participants().are_apart() && !self.sitting.has_seat();
        !seatless && self.sitting.verdict(&self.set).is_none()
    }

    /// Whether anything has been played that leaving would lose.
    pub fn is_begun(&self) -> bool {
        let in_a_match = self.sitting.terms.sets > 1 && self.sitting.earlier.played() > 0;
        self.set.game.moves().len() > self.notes.given || self.set.forfeit.is_some() || in_a_match
    }

    /// Whether the player would want to come back to it.
    pub fn can_continue(&self) -> bool {
        self.is_unfinished() && (self.sitting.room.is_some() || self.is_begun())
    }

    /// Notes that it is what has become of `before`, by moves, an undo or a new set.
    pub fn revise(&mut self, before: &Self) {
        let [was, is] = [before, self].map(|game| game.set.game.moves());
        self.notes.detours = match before.state().identity == self.state().identity {
            true => detours_after(&before.notes.detours, was, is),
            false => String::new(),
        };
    }

    /// A text with which that of every later state of the set begins. It begins with the match's id.
    pub fn bookmark(&self) -> String {
        let State { identity, trail } = self.state();
        format!("{} {trail}", identity.0)
    }

    pub(crate) fn state(&self) -> State {
        let game = &self.set.game;
        State {
            identity: Identity(self.sitting.game_name(), game.variant(), game.start()),
            trail: trail(&self.notes.detours, &self.set),
        }
    }

    /// Whether it is `other`, or what has become of that in the same set or the same room.
    pub(crate) fn descends_from(&self, other: &Self) -> bool {
        match (&self.sitting.room, &other.sitting.room) {
            (Some(ours), Some(theirs))
                if ours.is_same_seat(theirs) && ours.deeds() != theirs.deeds() =>
            {
                ours.deeds() > theirs.deeds()
            }
            _ => self.state().descends_from(&other.state()),
        }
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
