use thiserror::Error;

use crate::{Annotations, Fault, Record, Warning};

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Read {
    /// The game and its tags.
    pub record: Record,
    /// What the player should be told about it. Usually nothing.
    pub notices: Vec<Warning>,
}

/// A game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("game {game}, line {line}: {fault}")]
pub struct Skipped {
    /// The game's place in the file, from 1.
    pub game: usize,
    /// The line of the file, from 1.
    pub line: usize,
    /// The first thing that is wrong with it.
    pub fault: Fault,
}

/// What became of each game of a file. The lists are in the file's order, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The games that were read.
    pub games: Vec<Read>,
    /// The comments and variations of each of those, in the same order.
    pub annotations: Vec<Annotations>,
    /// The games that were not read.
    pub skipped: Vec<Skipped>,
}

impl Reading {
    /// Each game that was read, with its place in the file, from 1.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Read)> {
        let mut skipped = self.skipped.iter().peekable();
        let places =
            (1..).filter(move |&place| skipped.next_if(|next| next.game == place).is_none());
        places.zip(&self.games)
    }

    pub(crate) const fn count(&self) -> usize {
        self.games.len() + self.skipped.len()
    }
}
