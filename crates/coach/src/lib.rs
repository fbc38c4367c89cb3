//! Hints, reviews, lessons and puzzles.
//!
//! All thinking goes through an [`Adviser`], which can run on another thread or in a Web Worker.
//! Everything else here is quick enough to call while drawing a frame.
//!
//! ```
//! use mangala_coach::{Adviser, Answer, Question, Reason};
//! use mangala_engine::Stop;
//! use mangala_rules::{Game, Variant};
//!
//! let game = Game::from_position(Variant::Oware, "1-0-0-0-0-1-1-1-0-0-0-0-23-21-S".parse()?);
//! let Answer::Hint(hint) = Adviser::new().answer(&Question::Hint { game }, &Stop::default()) else {
//!     panic!("the game is not over");
//! };
//! assert_eq!((hint.pit.number(), hint.reason), (6, Reason::Wins));
//! # Ok::<(), mangala_rules::NotationError>(())
//! ```

mod adviser;
mod agreement;
mod lesson;
mod miss;
mod mistake;
mod occasion;
mod puzzle;
mod rating;
mod reason;
mod review;
mod solution;
mod streak;
mod theme;
mod threat;
mod tip;
mod variants;

pub use adviser::{Adviser, Answer, Assessment, Hint, Question};
pub use agreement::accepts_ending;
pub use lesson::{Lesson, Rule, Task, lessons};
pub use miss::Miss;
pub use mistake::{Mistake, Schedule};
pub use occasion::Occasion;
#[cfg(feature = "supplied-puzzles")]
pub use puzzle::supply_puzzles;
pub use puzzle::{Aim, Puzzle, daily_in, puzzle, puzzles, with_retired};
pub use rating::Rating;
pub use reason::Reason;
pub use review::{BetterMove, Review, ReviewProgress};
pub use solution::{Grade, Solution};
pub use streak::Streak;
pub use theme::Theme;
pub use tip::Tip;
