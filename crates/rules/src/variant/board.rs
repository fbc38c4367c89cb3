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

    pub(super) fn capture(&mut self, pit: Pit, rule: Capture) {
        self.take(Step::Capture {
            pit,
            count: self.position.seeds(pit),
            to: self.position.turn(),
            rule,
        });
    }
}
