use mangala_room::SavedHall;
use mangala_tournament::{Parts, Table, Tournament};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    Notes, Shelved, Stamp,
    backup::{is_file_of, write_file},
};

/// Stands at the head of a tournament's own file.
pub(crate) const FORMAT: &str = "mangala-tournament";
const HALL: &str = "~hall";

/// A tournament that this device runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directed {
    /// Which one it is, and what it descends from.
    pub stamp: Stamp,
    /// The players and the rounds.
    pub tournament: Tournament,
    /// What opens its hall to the pupils' devices again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hall: Option<SavedHall>,
}

impl Directed {
    /// One that no device has joined.
    pub const fn new(stamp: Stamp, tournament: Tournament) -> Self {
        let hall = None;
        Self {
            stamp,
            tournament,
            hall,
        }
    }

    /// Whether the match with these notes is played for one of its tables. Two copies number their
    /// tables alike, so there the players must be the same too.
    pub fn has_fixture(&self, notes: &Notes) -> bool {
        let has_its_players = |table: &Table| {
            let players = [Some(table.south), table.north];
            players.map(|player| Some(self.tournament.name(player?)))
                == notes.names.each_ref().map(Option::as_deref)
        };
        notes.fixture.is_some_and(|(id, table)| {
            let is_its = self.stamp.copy.is_none()
                || self.tournament.table(table).is_some_and(has_its_players);
            id == self.stamp.id && is_its
        })
    }

    /// Whether a file that begins with this text is meant as one, damaged or not.
    pub fn is_one(text: &str) -> bool {
        is_file_of(FORMAT, text)
    }

    /// A file that carries it to another device, for [`Backup::read_tournament`](crate::Backup).
    pub fn write(&self) -> String {
        write_file(FORMAT, self)
    }
}

impl Shelved for Directed {
    const SHELF: &str = "tournaments";

    fn stamp(&self) -> &Stamp {
        &self.stamp
    }

    fn stamp_mut(&mut self) -> &mut Stamp {
        &mut self.stamp
    }

    fn parts(&self) -> Parts {
        let mut parts = self.tournament.parts();
        parts.extend(self.hall.as_ref().map(|hall| (HALL.into(), json!(hall))));
        parts
    }

    fn from_parts(stamp: Stamp, parts: &Parts) -> Option<Self> {
        Some(Self {
            stamp,
            tournament: Tournament::from_parts(parts)?,
            hall: parts
                .get(HALL)
                .map(SavedHall::deserialize)
                .transpose()
                .ok()?,
        })
    }
}
