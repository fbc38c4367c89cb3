//! Kalah and its family: sowing through the mover's store, and the empty-pit capture.

use super::{
    board::Board,
    description::{Description, Family},
};
use crate::{Capture, Pit, Place, Shape, Step};

pub(super) const DESCRIPTION: Description = Description {
    name: "kalah",
    shape: Shape {
        pits_a_side: 6,
        seeds_per_pit: 4,
        most_seeds: 72,
        has_tuzdyks: false,
    },
    family: Family::Kalah,
    leaves_one: false,
    captures_even: false,
    rewards_empty_row: false,
    sweeps_at_majority: true,
    has_choice_of_seeds: true,
    may_end_by_agreement: false,
};

/// Sows a pit, and returns where the last stone fell.
pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit, game: &Description) -> Place {
    let count = board.lift(pit, game);
    let mover = pit.side();

    let mut passed = pit;
    let mut last = Place::Pit(pit);
    for _ in 0..count {
        let at_store = passed.side() == mover && game.shape.is_last(passed);
        last = if at_store && last == Place::Pit(passed) {
            Place::Store(mover)
        } else {
            passed = game.shape.next(passed);
            Place::Pit(passed)
        };
        board.take(Step::Drop(last));
    }

    if let Place::Pit(last) = last
        && last.side() == mover
        && board.position.seeds(last) == 1
        && board.position.seeds(game.shape.opposite(last)) > 0
    {
        board.capture(game.shape.opposite(last), Capture::EmptyPit);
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
