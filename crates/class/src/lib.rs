//! A teacher's class over a season: its pupils, their homework, and their ratings.
//!
//! ```
//! use mangala_class::{Answer, Class, HomeworkId, Outcome, Task};
//! use mangala_tournament::ClassList;
//!
//! let mut class = Class::default();
//! class.add_all(ClassList::read("Ayşe\nCan")?.entrants()?)?;
//! let puzzles = vec!["mangala-1".into()];
//! let task = Task { id: HomeworkId(7), title: "Captures".into(), day: 20_800, puzzles };
//! class.set_homework(task, [1, 2].into());
//!
//! let outcomes = vec![Outcome::default().failed().solved()];
//! let link = Answer { homework: HomeworkId(7), number: 2, outcomes }.to_string();
//! for answer in Answer::all_in(&link) {
//!     class.take_answer(&answer?)?;
//! }
//! assert_eq!(Vec::from_iter(class.homework()[0].missing()), [1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod class;
mod homework;
mod links;
mod outcome;
mod parts;
mod season;

pub use class::{Added, Class, Pupil};
pub use homework::{AnswerError, Homework, HomeworkId, Task};
pub use links::Answer;
pub use mangala_fragment::LinkError;
pub use outcome::Outcome;
pub use season::{Form, Season};
