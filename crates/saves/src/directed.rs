use mangala_room::SavedHall;
use mangala_tournament::{DocumentParts, Table, Tournament};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Document, MatchNotes, Stamp, TournamentId,
    envelope::{encode_file, is_file_of},
};
const HALL: &str = "~hall";

/// A tournament that this device runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DirectedTournament {
    /// Which one it is, and what it descends from.
    pub stamp: Stamp<TournamentId>,
    /// The players and the rounds.
    pub tournament: Tournament,
    /// What opens its hall to the pupils' devices again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hall: Option<SavedHall>,
}

impl DirectedTournament {
    pub(crate) const FORMAT: &str = "mangala-tournament";

    /// One that no device has joined.
    pub const fn new(stamp: Stamp<TournamentId>, tournament: Tournament) -> Self {
        Self {
            stamp,
            tournament,
            hall: None,
        }
    }

    /// The day on which it is held, or else that of its last change, counted from 1970.
    pub fn day(&self) -> u32 {
        (self.tournament.day).unwrap_or((self.stamp.saved_at / 86_400) as u32)
    }

    /// Whether the match with these notes is played for one of its tables. Two copies number their
    /// tables alike, so there the players must be the same too.
    pub fn has_fixture(&self, notes: &MatchNotes) -> bool {
        let has_its_players = |table: &Table| {
            let players = [Some(table.south), table.north];
            players.map(|player| Some(self.tournament.name(player?)))
                == notes.names.each_ref().map(Option::as_deref)
        };
        let Some(fixture) = notes.fixture else {
            return false;
        };
        let table = self.tournament.table(fixture.table);
        let is_only_copy = self.stamp.copy.is_none();
        fixture.tournament == self.stamp.id && (is_only_copy || table.is_some_and(has_its_players))
    }

    /// Whether a file that begins with this text is meant as one, damaged or not.
    pub fn is_one(text: &str) -> bool {
        is_file_of(Self::FORMAT, text)
    }

    /// A file that carries it to another device, for [`Backup::read_tournament`](crate::Backup).
    pub fn write(&self) -> String {
        encode_file(Self::FORMAT, self)
    }
}

impl Document for DirectedTournament {
    type Id = TournamentId;
    const COLLECTION: &str = "tournaments";

    fn stamp(&self) -> &Stamp<Self::Id> {
        &self.stamp
    }

    fn stamp_mut(&mut self) -> &mut Stamp<Self::Id> {
        &mut self.stamp
    }

    fn parts(&self) -> DocumentParts {
        let mut parts = self.tournament.parts();
        parts.extend(self.hall.as_ref().map(|hall| (HALL.into(), json!(hall))));
        parts
    }

    fn from_parts(stamp: Stamp<Self::Id>, parts: &DocumentParts) -> Option<Self> {
        let hall = parts.get(HALL).map(SavedHall::deserialize);
        Some(Self {
            stamp,
            tournament: Tournament::from_parts(parts)?,
            hall: hall.transpose().ok()?,
        })
    }
}
