//! Game records: reads OGN and the PGN of PlayStrategy and PlayOK, and writes OGN.
//!
//! ```
//! let reading = mangala_records::read_each(br#"[Variant "Kalah"] [South "Ece"] 1. CF a *"#)?;
//! let record = &reading.games[0].record;
//! assert_eq!(record.tags.get("South"), Some("Ece"));
//! assert_eq!(record.set.game.moves().len(), 3);
//! assert!(mangala_records::write(&[record.clone()]).ends_with("1. CF a *\n"));
//! # Ok::<(), mangala_records::ReadError>(())
//! ```

mod annotations;
mod claim;
mod conclusion;
mod draft;
mod error;
mod header;
mod landing;
mod lexer;
mod movetext;
mod numbering;
mod prose;
mod reader;
mod reading;
mod record;
mod tags;
mod writer;

pub use annotations::{Annotated, Annotations, MAX_TREE_MOVES};
pub use conclusion::Conclusion;
pub use error::{Fault, ReadError, Warning};
pub use mangala_files::MAX_BYTES;
pub use reader::{read_each, read_text};
pub use reading::{Read, Reading, Skipped};
pub use record::Record;
pub use tags::Tags;
pub use writer::{LimitedFile, join_within_limits, write, write_trees};

/// The most games in a file.
pub const MAX_GAMES: usize = 100_000;

/// The most moves in a game.
pub const MAX_MOVES: usize = 10_000;

/// The most tags in a game.
pub const MAX_TAGS: usize = 200;

/// How deeply variations may nest.
pub const MAX_NESTING: usize = 100;
