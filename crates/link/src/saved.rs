use mangala_room::{Code, CodeKind, Invitation, MatchView, Record, Room, Seat};
use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

/// All that [`Link::resume`](crate::Link::resume) needs. It holds the seat's secret, so it
/// belongs on this device alone. One that is a few moves old does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    version: Version,
    pub(crate) invitation: Invitation,
    pub(crate) record: Record,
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
    pub(crate) fn new(invitation: Invitation, record: Record) -> Self {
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

    /// The same seat under another invitation, as when a Wi-Fi room's host has a new address.
    #[must_use]
    pub fn moved_to(self, invitation: Invitation) -> Self {
        Self::new(invitation, self.record)
    }

    /// Whether a player who enters this code means this room. A Wi-Fi code is only an address,
    /// which comes round again: [`Link::join`](crate::Link::join) asks who is there.
    pub fn answers_to(&self, code: Code) -> bool {
        self.invitation.code == code && code.kind() != CodeKind::Wifi
    }

    /// Whether both are saves of one seat in one room.
    pub fn is_same_seat(&self, other: &Self) -> bool {
        self.record.token() == other.record.token()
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

    /// The game as it was saved, if it had begun. This replays every move.
    pub fn sitting(&self) -> Option<MatchView> {
        let room = Room::open(self.record.clone(), [0; 16].into()).ok()?;
        room.sitting(Default::default())
    }
}
