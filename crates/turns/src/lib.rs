//! A game by turns: each player's turn goes to the other as a link that holds the game.
//! `docs/turns.md` describes the link.
//!
//! ```
//! use mangala_room::Persona;
//! use mangala_rules::{Side, Terms, Variant};
//! use mangala_turns::{Refusal, TurnGame, TurnGameId, TurnLink};
//!
//! let mut ours = TurnGame::new(TurnGameId(7), Terms::casual(Variant::Oware));
//! ours.play("C".parse()?)?;
//! let link = ours.link(Persona::drawn(1)).unwrap();
//! let message = format!("Your move: https://example.org/{link}.");
//!
//! let opened = TurnLink::find(&message).unwrap()?;
//! assert_eq!(opened.received().present().side, Side::North);
//! assert_eq!(ours.continued_by(&opened), Err(Refusal::Own));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod act;
mod continuation;
mod game;
mod link;

pub use continuation::Refusal;
pub use game::{NumberedSet, TurnGame, TurnGameId};
pub use link::TurnLink;
pub use mangala_fragment::LinkError;
