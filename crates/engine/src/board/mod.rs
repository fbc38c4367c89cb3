//! The boards that the engine searches. Tests hold each equal to the rules crate, which sows seed
//! by seed.

mod kumalak;
mod packed;
mod sowing;

use std::{fmt::Debug, ops::IndexMut};

pub(crate) use kumalak::KumalakBoard;
use mangala_rules::{Pit, Position, Side};
pub(crate) use packed::{EACH_PIT, PackedBoard, row_total, seeds_in};

use crate::{const_variant::ConstVariant, endgames::Endgames};

/// The pits as the mover sees them. A move is a pit's index in their row.
///
/// The stores are left out, so positions that differ only in their past are one board.
pub(crate) trait Board: Copy + Debug + Default + Eq + Send + Sync {
    /// The pits of a row.
    const PITS: usize;
    /// The rows of weights that its network has.
    const NETWORK_ROWS: usize;

    fn of(position: &Position) -> Self;

    /// The seeds still in play.
    fn seeds(self) -> i32;

    /// The seeds in one of the mover's pits.
    fn own_seeds(self, pit: usize) -> usize;

    fn hash(self) -> u64;

    /// The hash of the board together with the mover's lead, and the seeds of both stores.
    fn hash_with_stores(self, lead: i32, stored: i32) -> u64;

    /// The legal moves, if the game is not over.
    fn moves<V: ConstVariant>(self) -> impl PitSet + use<Self, V>;

    /// Whether the pits alone end the game. `History` knows the other endings.
    fn is_over<V: ConstVariant>(self) -> bool;

    /// What a final sweep gives the mover, less what it gives the opponent.
    fn sweep<V: ConstVariant>(self) -> i32;

    /// Plays a legal move.
    fn sow<V: ConstVariant>(self, pit: usize) -> Sown<Self>;

    /// The rows of weights that the board selects.
    fn network_inputs(self) -> impl AsRef<[usize]>;

    /// The mover's margin, if the board is in those of the tables that have up to `seeds` seeds.
    fn look_up(self, endgames: &Endgames, seeds: usize) -> Option<i32>;

    /// An array with room for something of each move.
    fn per_move<T: Copy + Default>() -> impl IndexMut<usize, Output = T>;
}

/// Some of the mover's pits. It yields their indices from the store backwards.
pub(crate) trait PitSet: Iterator<Item = usize> + Copy {
    /// Takes a pit out of the set, and says whether it was in it.
    fn remove(&mut self, pit: usize) -> bool;
}

/// A [`PitSet`] in which each pit has the top one of `BITS` bits.
#[derive(Clone, Copy)]
struct PitBits<const BITS: usize>(u64);

impl<const BITS: usize> PitSet for PitBits<BITS> {
    #[inline(always)]
    fn remove(&mut self, pit: usize) -> bool {
        let bit = self.0 & 1 << (BITS * pit + BITS - 1);
        self.0 ^= bit;
        bit != 0
    }
}

impl<const BITS: usize> Iterator for PitBits<BITS> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / BITS)
    }

    #[inline(always)]
    fn count(self) -> usize {
        // Not every processor counts bits in one instruction.
        match BITS {
            8 => row_total(self.0 >> 7) as usize,
            _ => self.0.count_ones() as usize,
        }
    }
}

/// What a move leads to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sown<B = PackedBoard> {
    /// The board as the next mover sees it.
    pub(crate) board: B,
    /// The seeds that went to the mover's store, less those `conceded`.
    pub(crate) gain: i32,
    /// The seeds that went to the opponent's store, through their tuzdyk.
    pub(crate) conceded: u8,
    /// Whether the mover moves again.
    pub(crate) again: bool,
}

impl<B> Sown<B> {
    /// The next mover's `value`, as the player who made this move sees it.
    #[inline(always)]
    pub(crate) fn for_mover(&self, value: i32) -> i32 {
        if self.again { value } else { -value }
    }

    /// The seeds that left the board.
    #[inline(always)]
    pub(crate) fn stored(&self) -> i32 {
        self.gain + 2 * i32::from(self.conceded)
    }
}

/// The pit with this index in the mover's row.
pub(crate) fn pit_of(mover: Side, pit: usize) -> Pit {
    Pit::new(mover, pit as u8 + 1).expect("no row is longer")
}

/// A pit's index in its row.
pub(crate) fn index_of(pit: Pit) -> usize {
    usize::from(pit.number() - 1)
}

/// Stirs two words into a hash.
#[inline(always)]
fn mix(one: u64, other: u64) -> u64 {
    let mixed = one.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ other;
    let mixed = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93);
    (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
