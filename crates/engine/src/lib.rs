//! The computer player for every game.
//!
//! The feature `tools` adds the solver and the makers of the data files, which the game does not
//! link.
//!
//! ```
//! use mangala_engine::{Engine, Level, Limit, Stop};
//! use mangala_rules::{Game, Variant};
//!
//! let mut engine = Engine::new();
//! let game = Game::new(Variant::Kalah);
//! let pit = engine.choose(&game, Level::ALL[2], 7, &Stop::default());
//! assert!(pit.is_some_and(|pit| game.check(pit).is_ok()));
//!
//! let analysis = engine.analyse(&game, Limit::depth(6), &Stop::default());
//! assert_eq!(analysis.moves.len(), 6);
//! ```

mod analysis;
mod board;
mod book;
mod const_variant;
mod endgames;
mod engine;
mod history;
mod level;
mod limit;
mod network;
mod node;
mod novice;
mod openings;
mod perft;
mod proof;
mod proof_book;
mod rank;
mod safe_play;
mod search;
mod searcher;
mod strength;
mod survey;
#[cfg(feature = "tools")]
pub mod tools;

mod variants;

pub use analysis::{Analysis, Decision, Margin, ScoredMove};
pub use engine::Engine;
pub use level::{Level, LevelError};
pub use limit::{Limit, Stop};
#[cfg(feature = "supplied-networks")]
pub use network::supply_network;
pub use perft::perft;
pub use survey::{Outlook, Survey};
