//! A hall: one owner and many visitors, for a tournament or for watching a game. It does no I/O.
//!
//! Each visitor has a [`SecureChannel`] to the owner. A channel is never resumed: a visitor who
//! loses it makes another, and is known by their key.
//!
//! | End | Keeps its channels in | Decides what is said in |
//! |---|---|---|
//! | the owner | [`Visitors`] | [`Teacher`] or [`Broadcast`] |
//! | a visitor | one [`SecureChannel`] at a time | [`Visitor`] |
//!
//! `docs/protocol.md` describes the messages. `MANGALA_SEEDS=10000 cargo test --release -p mangala-hall`
//! runs the simulation of a class over that many seeds.

mod broadcast;
mod identity;
mod message;
mod noise;
mod secure_channel;
mod teacher;
mod visitor;
mod visitors;

pub use broadcast::Broadcast;
pub use identity::{HallIdentity, Peer, Sign, is_key};
pub use message::{Deliveries, OwnerMessage};
pub use secure_channel::{SecureChannel, VERSION};
pub use teacher::Teacher;
pub use visitor::{Visitor, VisitorStage};
pub use visitors::{HallEvent, MAX_VISITORS, Transport, Visitors};
