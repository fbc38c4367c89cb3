use mangala_room::{Invitation, Record, Room, Seat, Sitting};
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
}

impl SavedRoom {
    pub(crate) const fn new(invitation: Invitation, record: Record) -> Self {
        Self {
            version: Version::First,
            invitation,
            record,
        }
    }

    /// The room's code and link.
    pub const fn invitation(&self) -> &Invitation {
        &self.invitation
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
    pub fn sitting(&self) -> Option<Sitting> {
        let room = Room::open(self.record.clone(), [0; 16].into()).ok()?;
        room.sitting(Default::default())
    }
}
