//! Kalah and its family: sowing through the mover's store, and the empty-pit capture.

use super::{
    board::Board,
    description::{Description, Family},
};
use crate::{Capture, Pit, Place, Step};

pub(super) const DESCRIPTION: Description = Description {
    name: "kalah",
    family: Family::Kalah,
    leaves_one: false,
    captures_even: false,
    rewards_empty_row: false,
    has_choice_of_seeds: true,
    may_end_by_agreement: false,
};

/// Sows a pit, and returns where the last stone fell.
pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit, game: &Description) -> Place {
    // A single stone cannot both stay and be sown: it moves on.
    let count = (board.position.seeds(pit) - u8::from(game.leaves_one)).max(1);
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
    if let Place::Pit(last) = last
        && game.captures_even
        && last.side() != mover
        && board.position.seeds(last).is_multiple_of(2)
    {
        board.capture(last, Capture::Even);
    }
    last
}
