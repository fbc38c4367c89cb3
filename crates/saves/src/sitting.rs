//! Games in progress. Each has a key of its own, so starting one never touches another.

use std::{cmp::Reverse, fmt, io, num::ParseIntError, str::FromStr};

use mangala_engine::Level;
use mangala_rules::{Set, Side, Tally, Terms, Verdict};
use serde::{Deserialize, Serialize};

use crate::{Library, Report, document};

const SHELF: &str = "games";

/// Names a sitting on this device. Chosen at random; written as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct SittingId(pub u64);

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
pub struct Sitting {
    /// Its name on this device.
    pub id: SittingId,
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

impl Sitting {
    /// The player's results so far, `set` included if it is over.
    pub fn tally(&self, set: &Set) -> Tally {
        let mut tally = self.earlier;
        set.verdict(self.side)
            .into_iter()
            .for_each(|verdict| tally.add(verdict));
        tally
    }

    /// How the match, or the single game, ended for the player; `None` while there is more to play.
    pub fn verdict(&self, set: &Set) -> Option<Verdict> {
        let verdict = set.verdict(self.side)?;
        match self.terms.sets {
            1 => Some(verdict),
            sets => self.tally(set).match_verdict(sets),
        }
    }
}

/// A sitting and its set in progress, as they are stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// When it was saved, in milliseconds since 1970; 0 for a game that never was.
    pub saved_at: u64,
    /// Who is playing what.
    pub sitting: Sitting,
    /// The set on the board.
    pub set: Set,
}

impl SavedGame {
    /// Whether there is more to play.
    pub fn is_unfinished(&self) -> bool {
        let seatless = self.sitting.opponent == Opponent::Friend && self.sitting.room.is_none();
        !seatless && self.sitting.verdict(&self.set).is_none()
    }
}

/// Where this window keeps a sitting, and what it last saw there.
pub(crate) struct Claim {
    id: SittingId,
    seen: SavedGame,
}

impl Library {
    /// Every stored sitting, the latest first.
    pub fn games(&mut self) -> Vec<SavedGame> {
        let games = self.attempt(|library| library.read_shelf::<SavedGame>(SHELF));
        let mut games = games.unwrap_or_default();
        games.retain(|game| !self.unsaved.contains_key(&game.sitting.id));
        games.extend(self.unsaved.values().cloned());
        games.sort_by_key(|game| Reverse(game.saved_at));
        games
    }

    /// Notes that this window plays on from `game`, one of [`Library::games`].
    pub fn resume(&mut self, game: &SavedGame) {
        let (id, seen) = (game.sitting.id, game.clone());
        if !self.unsaved.contains_key(&id) {
            self.claims.insert(id, Claim { id, seen });
        }
    }

    /// Stores `game`. If another window has meanwhile stored something else for the same
    /// sitting, both are kept: see [`Report::Forked`].
    pub fn save(&mut self, game: SavedGame) {
        let id = game.sitting.id;
        match self.attempt(|library| library.place(game.clone())) {
            Some(()) => self.unsaved.remove(&id),
            None => self.unsaved.insert(id, game),
        };
    }

    /// Writes `game` where this window keeps it, or under the next free id if that would lose moves.
    fn place(&mut self, mut game: SavedGame) -> io::Result<()> {
        let from = game.sitting.id;
        let wanted = self.claims.get(&from).map_or(from, |claim| claim.id);
        let mut id = wanted;
        while let Some(stored) = self.read::<SavedGame>(&id.key())? {
            let ours = self
                .claims
                .get(&from)
                .is_some_and(|claim| claim.seen == stored);
            if id == wanted && (ours || !is_lost_by(&stored, &game)) {
                break;
            }
            id.0 = id.0.wrapping_add(1);
        }
        game.sitting.id = id;
        self.storage.write(&id.key(), &document::encode(&game))?;
        self.claims.insert(from, Claim { id, seen: game });
        if id != wanted {
            self.reports.push(Report::Forked { from, to: id });
        }
        Ok(())
    }

    /// Forgets a sitting that this window resumed or saved, unless another has moved on in it.
    pub fn discard(&mut self, id: SittingId) {
        self.unsaved.remove(&id);
        self.attempt(|library| {
            let Some(claim) = library.claims.remove(&id) else {
                return Ok(());
            };
            match library.read::<SavedGame>(&claim.id.key())? {
                Some(stored) if !is_lost_by(&stored, &claim.seen) => {
                    library.storage.remove(&claim.id.key())
                }
                _ => Ok(()),
            }
        });
    }
}

/// Whether `stored` holds anything that would be lost if `game` took its place.
fn is_lost_by(stored: &SavedGame, game: &SavedGame) -> bool {
    // A room has one true history, which either window gets back from the friend.
    let same_room = stored.sitting.room.is_some() && stored.sitting.id == game.sitting.id;
    let (old, new) = (&stored.set.game, &game.set.game);
    let continued = stored.sitting.earlier == game.sitting.earlier
        && old.start() == new.start()
        && new.moves().starts_with(old.moves());
    !same_room && !continued
}

impl SittingId {
    fn key(self) -> String {
        format!("{SHELF}/{self}")
    }
}

impl fmt::Display for SittingId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for SittingId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<SittingId> for String {
    fn from(id: SittingId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for SittingId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}
