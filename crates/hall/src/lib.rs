//! A hall: one owner and many visitors, for a tournament or for watching a game. It does no I/O.
//!
//! Each visitor has a [`Line`] to the owner. A line is never gone back to: a visitor who loses it
//! makes another, and is known by their key.
//!
//! | End | Keeps its lines in | Decides what is said in |
//! |---|---|---|
//! | the owner | [`Visitors`] | [`Teacher`] or [`Broadcast`] |
//! | a visitor | one [`Line`] at a time | [`Visitor`] |
//!
//! `docs/protocol.md` describes the messages.

mod briefing;
mod broadcast;
mod identity;
mod line;
mod noise;
mod teacher;
mod visitor;
mod visitors;

pub use briefing::Briefing;
pub use broadcast::Broadcast;
pub use identity::{Identity, Sign, is_key};
pub use line::{Line, MAX_MESSAGE, VERSION};
pub use teacher::Teacher;
pub use visitor::{Stage, Visitor};
pub use visitors::{Carrier, MAX_VISITORS, News, Visitors};
