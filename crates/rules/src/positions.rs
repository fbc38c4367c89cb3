use std::collections::HashSet;

use crate::{Position, Side};

/// How many of a game's first positions are searched one by one. Few games are longer, so few
/// pay for an index.
const UNINDEXED: usize = 256;

/// The positions of a game in order, and whether one is among them in constant time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Positions {
    all: Vec<Position>,
    /// Those after the first [`UNINDEXED`], if there are any.
    #[expect(clippy::box_collection, reason = "it keeps a game small")]
    later: Option<Box<HashSet<Position>>>,
}

impl Positions {
    pub(crate) fn as_slice(&self) -> &[Position] {
        &self.all
    }

    pub(crate) fn push(&mut self, position: Position) {
        if self.all.len() >= UNINDEXED {
            self.later.get_or_insert_default().insert(position);
        }
        self.all.push(position);
    }

    /// Keeps the first `length`. No position is here twice, since a repetition ends the game and
    /// sweeps the board.
    pub(crate) fn truncate(&mut self, length: usize) {
        match &mut self.later {
            Some(later) if length > UNINDEXED => {
                for position in self.all.iter().skip(length) {
                    later.remove(position);
                }
            }
            later => *later = None,
        }
        self.all.truncate(length);
    }

    /// Whether `position`, which is to come next, has occurred before.
    pub(crate) fn contains(&self, position: &Position) -> bool {
        // Stores only grow, so nothing before the last capture can match.
        let stores = |position: &Position| Side::ALL.map(|side| position.store(side));
        let first = self.all.iter().take(UNINDEXED).rev();
        let mut since_capture = first.take_while(|past| stores(past) == stores(position));
        since_capture.any(|past| past == position)
            || (self.later.as_ref()).is_some_and(|later| later.contains(position))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn position(number: usize) -> Position {
        let seeds = |place: crate::Place| (number >> place.index() & 1) as u8;
        Position::new(crate::Variant::Togyzkumalak.shape(), Side::South, seeds).unwrap()
    }

    fn first(count: usize) -> Positions {
        let mut positions = Positions::default();
        (0..count).for_each(|number| positions.push(position(number)));
        positions
    }

    #[test]
    fn it_holds_what_was_pushed_and_not_taken_back() {
        let mut positions = first(600);
        for length in [600, 599, 300, UNINDEXED + 1, UNINDEXED, UNINDEXED - 1, 1] {
            positions.truncate(length);
            assert_eq!(positions, first(length));
            for number in 0..610 {
                assert_eq!(positions.contains(&position(number)), number < length);
            }
        }
    }
}
