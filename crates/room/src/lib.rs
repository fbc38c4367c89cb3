//! The protocol between two friends, as a state machine with no I/O; room codes and links.
//!
//! Each player keeps a list of their own deeds and a copy of the friend's, and checks every deed
//! against the rules. `docs/protocol.md` describes the messages.
//!
//! ```
//! use std::time::Duration;
//! use mangala_room::{Presence, Record, Room};
//! use mangala_rules::{Terms, Variant};
//!
//! let terms = Terms::casual(Variant::Oware);
//! let mut host = Room::open(Record::host(terms, [1; 16].into()), [2; 16].into())?;
//! let mut guest = Room::open(Record::guest([3; 16].into()), [4; 16].into())?;
//! let now = Duration::ZERO;
//! while let Some(message) = host.transmit(now) {
//!     guest.receive(message.as_bytes(), now)?;
//!     if let Some(answer) = guest.transmit(now) {
//!         host.receive(answer.as_bytes(), now)?;
//!     }
//! }
//! assert_eq!(guest.presence(now), Presence::Here);
//! assert_eq!(guest.record().terms(), Some(terms));
//! # Ok::<(), mangala_room::Foul>(())
//! ```

mod action;
mod address;
mod aside;
pub mod channel;
mod code;
mod consent;
mod deed;
mod error;
pub mod handshake;
mod history;
pub mod introducer;
mod invitation;
pub mod lobby;
mod match_state;
mod match_view;
mod phrase;
mod record;
mod relay;
mod room;
mod saved;
mod seat;

pub use action::{Action, ActionError, Event};
pub use address::Address;
pub use aside::VERSION;
pub use channel::{Foul, HEARTBEAT, MAX_MESSAGE, Presence, SILENCE};
pub use code::{Code, CodeKind};
pub use consent::Permission;
pub use error::{AddressError, InvitationError, RelayError};
pub use invitation::Invitation;
pub use match_view::{Asker, MatchView};
pub use phrase::Phrase;
pub use record::Record;
pub use relay::Relay;
pub use room::Room;
pub use saved::{HallSecret, SavedHall, SavedRoom};
pub use seat::{Key, Seat};
