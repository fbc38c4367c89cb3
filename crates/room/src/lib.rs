//! The protocol between two friends, as a state machine with no I/O; room codes and links.
//!
//! Each player keeps a log of what they have done and a copy of the friend's, and checks every entry
//! against the rules. `docs/protocol.md` describes the messages.
//!
//! ```
//! use std::time::Duration;
//! use mangala_room::{Presence, RoomState, Room};
//! use mangala_rules::{Terms, Variant};
//!
//! let terms = Terms::casual(Variant::Oware);
//! let mut host = Room::open(RoomState::host(terms, [1; 16].into()), [2; 16].into())?;
//! let mut guest = Room::open(RoomState::guest([3; 16].into()), [4; 16].into())?;
//! let now = Duration::ZERO;
//! while let Some(message) = host.transmit(now) {
//!     guest.receive(message.as_bytes(), now)?;
//!     if let Some(answer) = guest.transmit(now) {
//!         host.receive(answer.as_bytes(), now)?;
//!     }
//! }
//! assert_eq!(guest.presence(now), Presence::Here);
//! assert_eq!(guest.state().terms(), Some(terms));
//! # Ok::<(), mangala_room::PacketError>(())
//! ```

mod action;
mod address;
mod as_array;
pub mod channel;
mod code;
mod consent;
mod error;
mod extras;
pub mod handshake;
pub mod introducer;
mod invitation;
mod key;
mod log;
mod match_state;
mod match_view;
mod merged_log;
mod persona;
mod phrase;
mod relay;
mod room;
mod room_state;
mod saved;
mod seat;
pub mod signalling;

pub use action::{Event, RoomAction};
pub use address::Address;
pub use channel::{HEARTBEAT, MAX_MESSAGE, PacketError, Presence, SILENCE};
pub use code::{Code, CodeKind};
pub use consent::{Permission, WatchPermissions};
pub use error::{ActionError, AddressError, InvitationError, RelayError};
pub use extras::VERSION;
pub use invitation::{Invitation, LinkKind};
pub use key::Key;
pub use match_view::{Asker, MatchView};
pub use persona::{Persona, PersonaId};
pub use phrase::Phrase;
pub use relay::Relay;
pub use room::Room;
pub use room_state::RoomState;
pub use saved::{HallSecret, SavedHall, SavedRoom};
pub use seat::Seat;
