//! Oware: no stores in the sowing, chains of twos and threes, and the duty to feed.

use super::{
    board::Board,
    description::{Description, Family},
};
use crate::{Capture, Ending, Pit, Place, Position, Side, Step, positions::Positions};

pub(super) const DESCRIPTION: Description = Description {
    name: "oware",
    family: Family::Oware,
    leaves_one: false,
    captures_even: false,
    rewards_empty_row: false,
    has_choice_of_seeds: false,
    may_end_by_agreement: true,
};

const MAJORITY: u8 = 25;

pub(super) fn sow(board: &mut Board<impl FnMut(Step)>, pit: Pit) -> Place {
    let count = board.position.seeds(pit);
    board.take(Step::Lift { pit, count });

    let mut last = pit;
    for _ in 0..count {
        last = last.next();
        if last == pit {
            last = last.next();
        }
        board.take(Step::Drop(last.into()));
    }

    let opponent = !pit.side();
    if last.side() == opponent {
        let sown = board.position;
        let chain = (opponent.pits().rev())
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
    pit.number() + position.seeds(pit) <= 6 && position.row(!pit.side()) == 0
}

pub(super) fn ending(position: &Position, earlier: &Positions) -> Option<Ending> {
    let turn = position.turn();
    let has_majority = |&side: &Side| position.store(side) >= MAJORITY;
    let is_legal = |pit| position.seeds(pit) > 0 && !starves(position, pit);

    if let Some(side) = Side::ALL.into_iter().find(has_majority) {
        Some(Ending::Majority(side))
    } else if !turn.pits().any(is_legal) {
        Some(Ending::NoMove(turn))
    } else if earlier.contains(position) {
        Some(Ending::Repetition)
    } else {
        None
    }
}
