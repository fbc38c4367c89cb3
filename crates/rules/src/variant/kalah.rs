//! Kalah: sowing through the mover's store, and the empty-pit capture. Mangala builds on both.

use super::Board;
use crate::{Capture, Pit, Place, Step};

pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit) -> Place {
    sow_some(board, pit, board.position.seeds(pit))
}

/// Sows `count` of a pit's stones, and returns where the last one fell.
pub(super) fn sow_some(board: &mut Board<impl FnMut(Step)>, pit: Pit, count: u8) -> Place {
    let mover = pit.side();
    board.take(Step::Lift { pit, count });

    let mut passed = pit;
    let mut last = Place::Pit(pit);
    for _ in 0..count {
        let at_store = passed.side() == mover && passed.number() == 6;
        last = if at_store && last == Place::Pit(passed) {
            Place::Store(mover)
        } else {
            passed = passed.next();
            Place::Pit(passed)
        };
        board.take(Step::Drop(last));
    }

    if let Place::Pit(last) = last
        && last.side() == mover
        && board.position.seeds(last) == 1
        && board.position.seeds(last.opposite()) > 0
    {
        board.capture(last.opposite(), Capture::EmptyPit);
        board.capture(last, Capture::EmptyPit);
    }
    last
}
