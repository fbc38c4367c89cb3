//! What a device stores in order to go back to a room or a hall.

use std::fmt;

use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{Code, CodeKind, Invitation, MatchView, Room, RoomState, Seat};

/// All that it takes to go back to a room. It holds the seat's secret, so it belongs on this
/// device alone. One that is a few moves old does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    version: SaveFormat,
    invitation: Invitation,
    #[serde(rename = "record")]
    state: RoomState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum SaveFormat {
    #[serde(rename = "1")]
    First,
    /// A room found through an introducer, whose code a reader of format 1 does not know.
    #[serde(rename = "2")]
    Second,
}

impl SavedRoom {
    /// The seat that `state` has, in the room that `invitation` leads to.
    pub fn new(invitation: Invitation, state: RoomState) -> Self {
        Self {
            version: match invitation.code.kind() {
                CodeKind::Introducer => SaveFormat::Second,
                _ => SaveFormat::First,
            },
            invitation,
            state,
        }
    }

    /// The room's code and link.
    pub const fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The seat, and what has happened in the room.
    pub const fn state(&self) -> &RoomState {
        &self.state
    }

    /// The same seat under another invitation, as when a Wi-Fi room's host has a new address.
    #[must_use]
    pub fn moved_to(self, invitation: Invitation) -> Self {
        Self::new(invitation, self.state)
    }

    /// Whether a player who enters this code means this room. A Wi-Fi code is only an address,
    /// which comes round again: whoever joins by it asks who is there.
    pub fn answers_to(&self, code: Code) -> bool {
        self.invitation.code == code && code.kind() != CodeKind::Wifi
    }

    /// Whether both are saves of one seat in one room.
    pub fn is_same_seat(&self, other: &Self) -> bool {
        self.state.token() == other.state.token()
    }

    /// How many entries its logs hold. They only ever grow, so the later of two saves has more.
    pub fn log_length(&self) -> usize {
        self.state.logs.iter().map(Vec::len).sum()
    }

    /// Whether this device made the room or joined it.
    pub const fn seat(&self) -> Seat {
        self.state.seat()
    }

    /// The room's terms. A guest has none before meeting the host.
    pub const fn terms(&self) -> Option<Terms> {
        self.state.terms()
    }

    /// Whether either player has left for good, so that there is nothing to resume.
    pub const fn is_over(&self) -> bool {
        self.state.left().is_some()
    }

    /// Whether the two may not yet agree on how a set, or the room, has ended.
    pub const fn has_ending_to_settle(&self) -> bool {
        self.state.has_ending_to_settle()
    }

    /// The game as it was saved, if it had begun. This replays every move.
    pub fn match_view(&self) -> Option<MatchView> {
        let room = Room::open(self.state.clone(), [0; 16].into()).ok()?;
        room.match_view(Default::default())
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
