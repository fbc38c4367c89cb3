//! Carries a room's messages between two devices over WebRTC, natively and in a browser.
//!
//! A [`Link`] runs by itself, on a thread or as a future of the page, and no call on it blocks.
//! It finds the friend, keeps a heartbeat, and rejoins after any break.
//!
//! ```no_run
//! use std::sync::Arc;
//! use mangala_link::{RoomAction, Config, Link, NetworkConfig, Status};
//! use mangala_rules::{Terms, Variant};
//!
//! let config = Config {
//!     server: Some("https://example.org".parse()?),
//!     app: None,
//!     wake: Arc::new(|| println!("draw a frame")),
//! };
//! let link = Link::create(Terms::casual(Variant::Mangala), config, &NetworkConfig::default())?;
//! println!("send your friend {}", link.view().invitation);
//!
//! // In each frame:
//! let view = link.view();
//! if let (Status::Playing, Some(game)) = (view.status, &view.match_view)
//!     && game.set.turn() == Some(game.side)
//!     && let Some(pit) = game.set.game.legal_moves().next()
//! {
//!     link.act(RoomAction::Play(pit))?;
//! }
//! let to_store = link.saved();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - [`Config::wake`] is called when the [`View`] changes or an [`Event`] arrives, but not for a
//!   ticking clock: redraw that yourself while the status is [`Status::Playing`].
//! - The moves in the view can grow by several at once, and shrink after a take-back.
//! - Store [`Link::saved`] whenever it changes. Dropping a link keeps the seat, for
//!   [`Link::resume`]; [`RoomAction::Leave`] gives it up. Keep the link, or resume it, for as long as
//!   the save [has an ending to settle](SavedRoom::has_ending_to_settle).
//! - Before joining, look for a [`SavedRoom`] that [answers to](SavedRoom::answers_to) the code
//!   and resume that: a new guest would find their own seat taken.
//! - A link contacts no host that its [`Config`], its [`NetworkConfig`] or its invitation does not name.
//!
//! `cargo run -p mangala-link --example player -- LINK` plays a room with no screen.

mod budget;
mod call;
mod calls;
mod config;
mod driver;
mod endpoint;
mod hall;
mod link;
mod new_code;
mod platform;
mod random;
mod running;
mod signaller;
mod socket;
mod state;
mod view;
mod visit;

pub use config::{Config, NetworkConfig};
pub use hall::Hall;
pub use link::Link;
pub use mangala_room::{
    ActionError, Asker, Event, MatchView, Permission, RoomAction, SavedHall, SavedRoom, Seat,
};
pub use random::hall_secret;
pub use view::{Failure, Outage, Route, Status, View};
pub use visit::{Visit, VisitStatus};
