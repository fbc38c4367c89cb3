//! Oware: no stores in the sowing, chains of twos and threes, and the duty to feed.

use super::{
    board::Board,
    description::{Description, Family},
    kalah,
};
use crate::{Capture, Pit, Place, Position, Step};

pub(super) const DESCRIPTION: Description = Description {
    name: "oware",
    shape: kalah::DESCRIPTION.shape,
    family: Family::Oware,
    leaves_one: false,
    captures_even: false,
    rewards_empty_row: false,
    sweeps_at_majority: true,
    has_choice_of_seeds: false,
    may_end_by_agreement: true,
};

pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit, game: &Description) -> Place {
    let count = board.lift(pit, game);

    let mut last = pit;
    for _ in 0..count {
        last = game.shape.next(last);
        if last == pit {
            last = game.shape.next(last);
        }
        board.take(Step::Drop(last.into()));
    }

    let opponent = !pit.side();
    if last.side() == opponent {
        let sown = board.position;
        let chain = (game.shape.row(opponent).rev())
            .skip_while(|&pit| pit != last)
            .take_while(|&pit| matches!(sown.seeds(pit), 2 | 3));
        if chain.clone().map(|pit| sown.seeds(pit)).sum::<u8>() == sown.row(opponent) {
            board.take(Step::GrandSlam);
        } else {
            chain.for_each(|pit| board.capture(pit, Capture::TwoOrThree));
        }
    }
    last.into()
}

/// Whether playing `pit` would leave an opponent with no seeds unfed.
pub(super) fn starves(position: &Position, pit: Pit) -> bool {
    let stays_in_row = pit.number() + position.seeds(pit) <= position.shape().pits_a_side;
    stays_in_row && position.row(!pit.side()) == 0
}
