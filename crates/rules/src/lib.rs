//! The rules and notation of Mangala, Kalah, Oware, Togyzkumalak and Bestemshe.
//!
//! A [`Game`] is a [`Variant`], a first [`Position`] and the [`Pit`]s played since.
//! Playing a pit gives the [`Step`]s of the move, so that nothing else has to work a rule out.
//!
//! ```
//! use mangala_rules::{Game, Side, Step, Variant};
//!
//! let mut game = Game::new(Variant::Mangala);
//! let steps = game.play("D".parse()?)?;
//! assert_eq!(steps.last(), Some(&Step::ExtraTurn(Side::South)));
//! assert_eq!(game.to_string(), "4-4-4-1-5-5-4-4-4-4-4-4-1-0-S");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod error;
mod game;
mod notation;
mod outcome;
mod pit;
mod position;
mod positions;
mod set;
mod shape;
mod side;
mod standing;
mod step;
mod tally;
mod terms;
mod tree;
mod unknown_name;
mod variant;

pub use clock::{Clock, TimeControl};
pub use error::{IllegalMove, MovesError, NotationError};
pub use game::Game;
pub use notation::{format_moves, parse_moves};
pub use outcome::{Ending, Outcome};
pub use pit::{Pit, Place};
pub use position::Position;
pub use set::{Forfeit, Set};
pub use shape::Shape;
pub use side::Side;
pub use standing::Standing;
pub use step::{Capture, Step};
pub use tally::{Tally, Verdict};
pub use terms::Terms;
pub use tree::GameTree;
pub use unknown_name::has_unknown_name;
pub use variant::{Description, Family, Variant};
