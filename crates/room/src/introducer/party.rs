use crate::{Address, Code, Key, Seat, channel::Ends};

/// The release of `peerjs` whose messages ours are shaped after.
const CLIENT_VERSION: &str = "1.5.5";

/// What a device knows of its room, from which its ids on the introducer follow.
///
/// | Id | Hashed with | Held by | Known to |
/// |---|---|---|---|
/// | public | `door` | the host: once it has met the guest, only to say that it is full | whoever has the code |
/// | the host's | `den` | a host who has met the guest | the two players |
/// | the guest's | `porch` | a guest who is sure that the host has met them | the two players |
///
/// The last two come from the guest's name, which travels only inside WebRTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    pub(super) seat: Seat,
    pub(super) code: Key,
    token: Key,
    pub(super) name: Key,
    pub(super) friend: Option<Key>,
    /// The host has done something in the game, and so has stored who the guest is.
    settled: bool,
}

impl Party {
    /// This device's part in the room with this code.
    pub fn new(code: Code, ends: &Ends) -> Self {
        let digits = code.to_string();
        Self {
            seat: ends.seat,
            code: Key::from([0; 16]).hash("introducer", digits.as_bytes()),
            token: ends.token,
            name: ends.token.name(),
            friend: ends.friend,
            settled: ends.seat == Seat::Guest && ends.lengths[Seat::Host.index()] > 0,
        }
    }

    /// The WebSocket at which we are `id`.
    pub(super) fn url(&self, introducer: &Address, id: &str) -> String {
        let (origin, token) = (introducer.with_scheme("ws"), self.token(id));
        format!("{origin}/peerjs?key=peerjs&id={id}&token={token}&version={CLIENT_VERSION}")
    }

    pub(super) fn public_id(&self) -> String {
        self.code.hash("door", &[]).hex()
    }

    fn private_id(&self, purpose: &str, guest: Key) -> String {
        guest.hash(purpose, self.code.hex().as_bytes()).hex()
    }

    /// The id at which the friend looks for us, if they do.
    pub(super) fn own_id(&self) -> Option<String> {
        match (self.seat, self.friend) {
            (Seat::Host, None) => Some(self.public_id()),
            (Seat::Host, Some(guest)) => Some(self.private_id("den", guest)),
            (Seat::Guest, _) => self.settled.then(|| self.private_id("porch", self.name)),
        }
    }

    /// The ids at which the friend may be.
    pub(super) fn friend_ids(&self) -> Vec<String> {
        match (self.seat, self.friend) {
            (Seat::Host, guest) => {
                Vec::from_iter(guest.map(|guest| self.private_id("porch", guest)))
            }
            (Seat::Guest, _) if self.settled => vec![self.private_id("den", self.name)],
            (Seat::Guest, _) => vec![self.public_id(), self.private_id("den", self.name)],
        }
    }

    /// What takes `id` back from a connection of ours that the introducer still thinks alive.
    fn token(&self, id: &str) -> String {
        self.token.hash("introducer", id.as_bytes()).hex()
    }
}
