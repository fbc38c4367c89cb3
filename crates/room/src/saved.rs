//! What a device stores in order to go back to a room or a hall.

use std::fmt;

use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{Code, CodeKind, Invitation, MatchView, Record, Room, Seat};

/// All that it takes to go back to a room. It holds the seat's secret, so it belongs on this
/// device alone. One that is a few moves old does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    version: Version,
    invitation: Invitation,
    record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Version {
    #[serde(rename = "1")]
    First,
    /// A room found through an introducer, whose code the first could not hold.
    #[serde(rename = "2")]
    Second,
}

impl SavedRoom {
    /// The seat of `record`, in the room that `invitation` leads to.
    pub fn new(invitation: Invitation, record: Record) -> Self {
        Self {
            version: match invitation.code.kind() {
                CodeKind::Introducer => Version::Second,
                _ => Version::First,
            },
            invitation,
            record,
        }
    }

    /// The room's code and link.
    pub const fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The seat, and what has happened in the room.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The same seat under another invitation, as when a Wi-Fi room's host has a new address.
    #[must_use]
    pub fn moved_to(self, invitation: Invitation) -> Self {
        Self::new(invitation, self.record)
    }

    /// Whether a player who enters this code means this room. A Wi-Fi code is only an address,
    /// which comes round again: whoever joins by it asks who is there.
    pub fn answers_to(&self, code: Code) -> bool {
        self.invitation.code == code && code.kind() != CodeKind::Wifi
    }

    /// Whether both are saves of one seat in one room.
    pub fn is_same_seat(&self, other: &Self) -> bool {
        self.record.token() == other.record.token()
    }

    /// How many deeds it knows of. A room's only ever grow, so the later of two saves has more.
    pub fn deeds(&self) -> usize {
        self.record.lists.iter().map(Vec::len).sum()
    }

    /// Whether this device made the room or joined it.
    pub const fn seat(&self) -> Seat {
        self.record.seat()
    }

    /// The room's terms. A guest has none before meeting the host.
    pub const fn terms(&self) -> Option<Terms> {
        self.record.terms()
    }

    /// Whether either player has left for good, so that there is nothing to resume.
    pub const fn is_over(&self) -> bool {
        self.record.left().is_some()
    }

    /// Whether the two may not yet agree on how a set, or the room, has ended.
    pub const fn has_ending_to_settle(&self) -> bool {
        self.record.has_ending_to_settle()
    }

    /// The game as it was saved, if it had begun. This replays every move.
    pub fn sitting(&self) -> Option<MatchView> {
        let room = Room::open(self.record.clone(), [0; 16].into()).ok()?;
        room.sitting(Default::default())
    }
}

/// All that opens a hall again under the same code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedHall {
    /// The hall's code and address.
    pub invitation: Invitation,
    /// The owner's secret.
    pub identity: HallSecret,
}

/// A device's secret in one hall. It belongs on that device alone, and `Debug` hides it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HallSecret(pub [u8; 32]);

impl fmt::Debug for HallSecret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("HallSecret(..)")
    }
}
