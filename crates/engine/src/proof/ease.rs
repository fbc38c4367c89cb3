//! Which move is likely to be quickest to prove. The weights were tuned for fewest boards searched.

use crate::{
    board::{Board, Sown, row_total},
    const_variant::PackedVariant,
};

/// A surplus over the target of more centiseeds than this counts for less: it is likely enough.
const COMFORTABLE: i32 = 100;

/// How good a move is to try first, if it seems to pass the target by `surplus` centiseeds.
///
/// A proof is short when few seeds are left and the opponent has few replies to refute.
#[inline(always)]
pub(super) fn of<V: PackedVariant>(sown: &Sown, surplus: i32) -> i32 {
    let turned = sown.board.turned();
    let (mine, theirs) = if sown.again {
        (sown.board, turned)
    } else {
        (turned, sown.board)
    };
    let replies = theirs.moves::<V>().count() as i32;
    let again = i32::from(sown.again);

    let likelihood = surplus - (surplus - COMFORTABLE).max(0) * 3 / 10;
    let shortness = if V::DESCRIPTION.rewards_empty_row {
        let threats = 55 * replies + 70 * theirs.extra_turns::<V>();
        let options = 20 * mine.moves::<V>().count() as i32 + 30 * mine.extra_turns::<V>();
        100 * sown.gain + 50 * again - threats + options + 15 * row_total(mine.own)
    } else {
        140 * sown.gain + 120 * again - 30 * replies - 15 * row_total(mine.own)
    };
    likelihood + shortness
}
