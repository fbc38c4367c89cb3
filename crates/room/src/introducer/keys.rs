use crate::{Address, Code, Key, Seat, channel::Ends};

/// The release of `peerjs` whose messages ours are shaped after.
const CLIENT_VERSION: &str = "1.5.5";

/// What a device knows of its room, from which its ids on the introducer follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomKeys {
    pub(super) seat: Seat,
    pub(super) code: Key,
    token: Key,
    pub(super) name: Key,
    pub(super) friend: Option<Key>,
    /// We are the guest, and the host has done something in the game, and so has stored our name.
    is_known_to_host: bool,
}

impl RoomKeys {
    /// This device's keys in the room with this code.
    pub fn new(code: Code, ends: &Ends) -> Self {
        let digits = code.to_string();
        Self {
            seat: ends.seat,
            code: Key::from([0; 16]).hash("introducer", digits.as_bytes()),
            token: ends.token,
            name: ends.token.name(),
            friend: ends.friend,
            is_known_to_host: ends.seat == Seat::Guest && ends.lengths[Seat::Host.index()] > 0,
        }
    }

    /// The WebSocket at which we are `id`.
    pub(super) fn url(&self, introducer: &Address, id: &str) -> String {
        let origin = introducer.with_scheme("ws");
        // This takes `id` back from a connection of ours that the introducer still thinks alive.
        let token = self.token.hash("introducer", id.as_bytes()).hex();
        format!("{origin}/peerjs?key=peerjs&id={id}&token={token}&version={CLIENT_VERSION}")
    }

    pub(super) fn public_id(&self) -> String {
        self.code.hash("door", &[]).hex()
    }

    /// This and the guest's id come from the guest's name, which travels only inside WebRTC.
    fn host_id(&self, guest: Key) -> String {
        guest.hash("den", self.code.hex().as_bytes()).hex()
    }

    fn guest_id(&self, guest: Key) -> String {
        guest.hash("porch", self.code.hex().as_bytes()).hex()
    }

    /// The id at which the friend looks for us, if they do.
    pub(super) fn own_id(&self) -> Option<String> {
        match (self.seat, self.friend) {
            (Seat::Host, None) => Some(self.public_id()),
            (Seat::Host, Some(guest)) => Some(self.host_id(guest)),
            (Seat::Guest, _) => self.is_known_to_host.then(|| self.guest_id(self.name)),
        }
    }

    /// The ids at which the friend may be.
    pub(super) fn friend_ids(&self) -> Vec<String> {
        match self.seat {
            Seat::Host => Vec::from_iter(self.friend.map(|guest| self.guest_id(guest))),
            Seat::Guest if self.is_known_to_host => vec![self.host_id(self.name)],
            Seat::Guest => vec![self.public_id(), self.host_id(self.name)],
        }
    }
}
