use mangala_tournament::Tournament;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    BackupError, Shelved, Stamp,
    backup::{is_file_of, read_file, write_file},
};

/// Stands at the head of a tournament's own file.
const FORMAT: &str = "mangala-tournament";

/// A tournament that this device runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directed {
    /// Which one it is, and how recent.
    pub stamp: Stamp,
    /// The players and the rounds.
    pub tournament: Tournament,
    /// What opens its hall to the pupils' devices again, in the link's own format.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hall: Option<Value>,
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

    /// Whether a file that begins with these bytes is meant as one, damaged or not.
    pub fn is_one(bytes: &[u8]) -> bool {
        is_file_of(FORMAT, bytes)
    }

    /// Reads the file that [`Directed::write`] made.
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        read_file(FORMAT, bytes)
    }

    /// A file that carries it to another device.
    pub fn write(&self) -> String {
        write_file(FORMAT, self)
    }
}

impl Shelved for Directed {
    const SHELF: &str = "tournaments";

    fn stamp(&self) -> Stamp {
        self.stamp
    }

    fn restamped(&self, stamp: Stamp) -> Self {
        Self {
            stamp,
            ..self.clone()
        }
    }
}
