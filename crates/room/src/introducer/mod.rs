//! How two players find each other through a PeerServer, as a state machine with no I/O.
//!
//! The introducer passes messages between ids and keeps nothing. It is shared with strangers and
//! is not trusted. `docs/introducer.md` describes the ids and messages.

mod client;
mod full_room;
mod keys;
mod message;
mod rate_limit;

pub use client::{IntroducerClient, IntroducerEvent};
pub use full_room::FullRoomResponder;
pub use keys::RoomKeys;
