//! Togyzkumalak and its family: no stores in the sowing, the even capture, and tuzdyks.

use super::{
    board::Board,
    description::{Description, Family},
};
use crate::{Capture, Pit, Place, Shape, Step};

pub(super) const DESCRIPTION: Description = Description {
    name: "togyzkumalak",
    shape: Shape {
        pits_a_side: 9,
        seeds_per_pit: 9,
        most_seeds: 162,
        has_tuzdyks: true,
    },
    family: Family::Kumalak,
    leaves_one: true,
    captures_even: true,
    rewards_empty_row: false,
    sweeps_at_majority: false,
    has_choice_of_seeds: false,
    may_end_by_agreement: false,
};

/// Sows a pit, and returns where the last stone fell.
pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit, game: &Description) -> Place {
    let tuzdyks = board.position.tuzdyks();
    let mut last = pit;
    for _ in 0..board.lift(pit, game) {
        last = game.shape.next(last);
        board.take(Step::Drop(last.into()));
    }

    if last.side() != pit.side() && !board.position.is_tuzdyk(last) {
        let count = board.position.seeds(last);
        if count.is_multiple_of(2) {
            board.capture(last, Capture::Even);
        } else if count == 3 && board.position.may_claim(last) {
            board.capture(last, Capture::Tuzdyk);
            board.take(Step::Claim(last));
        }
    }
    for pit in tuzdyks {
        let count = board.position.seeds(pit);
        let to = !pit.side();
        if count > 0 {
            board.take(Step::Collect { pit, count, to });
        }
    }
    last.into()
}
