//! What a device and a room server say to each other, besides matchbox's own signals.
//!
//! Each is one JSON text message on the WebSocket at [`Address::socket_url`](crate::Address::socket_url).

use serde::{Deserialize, Serialize};

use crate::{Key, Seat, address::host_and_port, handshake::Step};

/// The version of the protocol between a device and a server.
pub const VERSION: u32 = 1;

/// The most bytes in a message to or from a server.
pub const MAX_MESSAGE: usize = 8 * 1024;

/// From a device to the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The first message on every connection.
    Sit(Claim),
    /// The players have met: the other seat belongs to this name from now on.
    Befriend(Key),
    /// Asks for a [`ServerMessage::Pong`].
    Ping,
    /// Closes the room for good.
    Leave,
}

/// A device's claim to a seat. It holds all that a server needs to rebuild a room it has forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// [`VERSION`].
    pub version: u32,
    /// The seat claimed.
    pub seat: Seat,
    /// The proof that it is this device's.
    pub token: Key,
    /// The [name](Key::name) of the other seat, once the players have met.
    pub friend: Option<Key>,
    /// Differs each time an app opens the room, which tells a second tab from a reconnection.
    pub visit: u32,
    /// Whether this player has abandoned the room, and stays only to settle its ending. An app that
    /// does not say cannot be told that of its friend, and finds the room [closed](Refusal::Closed).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub abandons: Option<bool>,
}

/// From the server to a device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// The claim is granted.
    Seated {
        /// Whether the other seat is empty. If not, an introduction follows.
        alone: bool,
    },
    /// How to reach the friend. It comes before each `NewPeer`, and again before it expires.
    Ways(IceConfig),
    /// The other player has abandoned the room.
    Abandoned,
    /// The server is still there.
    Pong,
    /// The server is about to close the connection.
    Refused(Refusal),
}

/// The STUN and TURN servers, and the other paths, by which two devices may reach each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct IceConfig {
    /// STUN and TURN servers; each must pass [`is_ice_url`].
    pub urls: Vec<String>,
    /// The user name and password for TURN.
    pub login: Option<(String, String)>,
    /// The address at which the server sees the friend.
    pub friend_at: Option<std::net::IpAddr>,
    /// Whether the server will pass the game's messages on, should WebRTC find no path.
    pub forwards: bool,
}

/// Why a server turns a device away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// No room has this code.
    Unknown,
    /// Both seats are taken.
    Full,
    /// Another host has this code.
    Taken,
    /// One of the players has left for good.
    Closed,
    /// The same token has come from another app or tab.
    Replaced,
    /// The server does not speak this version.
    Version,
    /// This address has tried too often, or holds too many rooms.
    TooMany,
    /// The server holds as many rooms as it may.
    Busy,
    /// A message was unreadable, out of place, or one too many.
    Misbehaved,
}

/// Whether `url` names a STUN or TURN server in a form that every WebRTC stack accepts.
///
/// ```
/// use mangala_room::lobby::is_ice_url;
///
/// assert!(is_ice_url("turn:example.org:3478?transport=udp"));
/// assert!(!is_ice_url("turn://example.org"));
/// ```
pub fn is_ice_url(url: &str) -> bool {
    let authority = match url.split_once(':') {
        Some(("stun", rest)) => rest,
        Some(("turn", rest)) => (rest.strip_suffix("?transport=udp"))
            .or(rest.strip_suffix("?transport=tcp"))
            .unwrap_or(rest),
        Some(("turns", rest)) => rest.strip_suffix("?transport=tcp").unwrap_or(rest),
        _ => return false,
    };
    host_and_port(authority).is_ok()
}

/// What one device sends the other through the server: the `data` of a matchbox `Signal`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parcel {
    /// A step in the WebRTC handshake with this number.
    Call(u32, Step),
    /// One of the game's messages, where WebRTC has found no path.
    Forward(String),
}
