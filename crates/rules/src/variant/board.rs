use super::Description;
use crate::{Capture, Pit, Position, Step};

/// A position in the middle of a move, and a callback for each step taken on it.
pub(crate) struct Board<W> {
    pub(crate) position: Position,
    pub(crate) on_step: W,
}

impl<W: FnMut(Step)> Board<W> {
    pub(super) fn take(&mut self, step: Step) {
        self.position.apply(step);
        (self.on_step)(step);
    }

    /// Lifts a pit, and says how many seeds are to be sown.
    pub(super) fn lift(&mut self, pit: Pit, game: &Description) -> u8 {
        // A single stone cannot both stay and be sown: it moves on.
        let count = (self.position.seeds(pit) - u8::from(game.leaves_one)).max(1);
        self.take(Step::Lift { pit, count });
        count
    }

    pub(super) fn capture(&mut self, pit: Pit, rule: Capture) {
        self.take(Step::Capture {
            pit,
            count: self.position.seeds(pit),
            to: self.position.turn(),
            rule,
        });
    }
}
