//! What a device and a room server say to each other, besides matchbox's own signals.
//!
//! Each is one JSON text message on the WebSocket at [`Address::socket_url`](crate::Address::socket_url).

use serde::{Deserialize, Serialize};

use crate::{
    Key, Seat,
    address::Authority,
    as_array::serialize_as_array,
    handshake::{CallId, HandshakeStep},
};

/// The version of the protocol between a device and a server.
pub const VERSION: u32 = 1;

/// The most bytes in a message to or from a server.
pub const MAX_MESSAGE: usize = 8 * 1024;

/// From a device to the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The first message on every connection.
    #[serde(rename = "Sit")]
    Claim(SeatClaim),
    /// The players have met: the other seat belongs to this name from now on.
    #[serde(rename = "Befriend")]
    SetFriend(Key),
    /// Asks for a [`ServerMessage::Pong`].
    Ping,
    /// Closes the room for good.
    Leave,
}

/// A device's claim to a seat. It holds all that a server needs to rebuild a room it has forgotten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatClaim {
    /// [`VERSION`].
    pub version: u32,
    /// The seat claimed.
    pub seat: Seat,
    /// The proof that it is this device's.
    pub token: Key,
    /// The [name](Key::name) of the other seat, once the players have met.
    pub friend: Option<Key>,
    /// Differs each time an app opens the room, which tells a second tab from a reconnection.
    #[serde(rename = "visit")]
    pub session: u32,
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
    #[serde(rename = "Ways")]
    IceConfig(IceConfig),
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
    /// For TURN.
    pub login: Option<TurnLogin>,
    /// The address at which the server sees the friend.
    pub friend_at: Option<std::net::IpAddr>,
    /// Whether the server will pass the game's messages on, should WebRTC find no path.
    pub forwards: bool,
}

/// What a TURN server asks for.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct TurnLogin {
    /// The user name.
    pub user: String,
    /// Its password.
    pub password: String,
}
serialize_as_array!(TurnLogin: user, password);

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
/// use mangala_room::signalling::is_ice_url;
///
/// assert!(is_ice_url("turn:example.org:3478?transport=udp"));
/// assert!(!is_ice_url("turn://example.org"));
/// ```
pub fn is_ice_url(url: &str) -> bool {
    let (address, transport) = url.split_at(url.find('?').unwrap_or(url.len()));
    let Some((scheme, authority)) = address.split_once(':') else {
        return false;
    };
    let is_known = matches!(
        (scheme, transport),
        ("stun" | "turn" | "turns", "")
            | ("turn", "?transport=udp")
            | ("turn" | "turns", "?transport=tcp")
    );
    is_known && Authority::parse(authority).is_ok()
}

/// What one device sends the other through the server: the `data` of a matchbox `Signal`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SignalData {
    /// A step in this WebRTC handshake.
    Call(CallId, HandshakeStep),
    /// One of the game's messages, where WebRTC has found no path.
    Forward(String),
}
