use mangala_rules::Variant;

use super::memory;
use crate::{const_variant::with_variant, endgames::Endgames};

const MOST_SEEDS: u8 = 20;

/// The contents of an `.endgames` file for boards of up to `seeds` seeds, and at most 20.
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
    while endgames.seeds() < seeds {
        with_variant!(variant, V => endgames.grow::<V>());
    }
    endgames
}
