//! Mangala: Kalah's sowing with one stone left behind, and the even capture.

use super::{Board, kalah};
use crate::{Capture, Pit, Place, Step};

pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit) -> Place {
    // A single stone cannot both stay and be sown: it moves on.
    let count = (board.position.seeds(pit) - 1).max(1);
    let last = kalah::sow_some(board, pit, count);

    if let Place::Pit(last) = last
        && last.side() != pit.side()
        && board.position.seeds(last).is_multiple_of(2)
    {
        board.capture(last, Capture::Even);
    }
    last
}
