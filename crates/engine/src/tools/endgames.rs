use mangala_rules::Variant;

use super::memory;
use crate::{
    board::{Board, PackedBoard},
    const_variant::with_packed_variant,
    endgames::Endgames,
};

const MOST_SEEDS: u8 = 20;

/// Whether a game is on the board that endgame tables are made for.
pub const fn has_endgames(variant: Variant) -> bool {
    variant.shape().pits_a_side as usize == PackedBoard::PITS
}

/// The contents of an `.endgames` file for boards of up to `seeds` seeds, and at most 20. In a game
/// that [has none](has_endgames), it is for the empty board alone.
pub fn endgames(variant: Variant, seeds: u8) -> Vec<u8> {
    std::mem::take(endgames_up_to(variant, seeds).storage())
}

/// Whether the system has the memory for [`endgames`] or a fitting with tables of this many
/// seeds. Either aborts the process if it runs out.
pub fn has_room_for_endgames(seeds: u8) -> bool {
    /// A fitting's examples, and the program.
    const BESIDES: usize = 64 << 20;
    memory::has_room(Endgames::size(seeds.min(MOST_SEEDS).into()) + BESIDES)
}

pub(super) fn endgames_up_to(variant: Variant, seeds: u8) -> Endgames<'static> {
    let seeds = usize::from(seeds.min(MOST_SEEDS));
    let mut endgames = Endgames::EMPTY;
    endgames.storage().reserve_exact(Endgames::size(seeds));
    while has_endgames(variant) && endgames.seeds() < seeds {
        with_packed_variant!(variant, V => endgames.grow::<V>());
    }
    endgames
}
