//! The packed board: a sowing is two additions from a table, and captures are masks.
//! Tests hold it equal to the rules crate, which sows seed by seed.

use mangala_rules::{Pit, Position, Side};

use crate::{
    const_variant::ConstVariant,
    sowing::{PackedSowing, STORE},
};

/// A one in the byte of each of a row's pits.
pub(crate) const EACH_PIT: u64 = 0x0101_0101_0101;

/// How far each pit is from the end of its row.
const DISTANCES: u64 = 0x0102_0304_0506;

/// The twelve pits as the mover sees them, a byte a pit in sowing order.
///
/// The stores are left out, so positions that differ only in their past are one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct PackedBoard {
    pub(crate) own: u64,
    pub(crate) other: u64,
}

/// What a move leads to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sown {
    /// The board as the next mover sees it.
    pub(crate) board: PackedBoard,
    /// The seeds that went to the mover's store, sown or captured.
    pub(crate) gain: i32,
    /// Whether the mover moves again.
    pub(crate) again: bool,
}

impl Sown {
    /// The next mover's `value`, as the player who made this move sees it.
    #[inline(always)]
    pub(crate) fn for_mover(&self, value: i32) -> i32 {
        if self.again { value } else { -value }
    }
}

/// A set of the mover's pits, which yields their indices from the store backwards.
#[derive(Clone, Copy)]
pub(crate) struct Moves(u64);

impl Moves {
    /// Takes a pit out of the set, and says whether it was in it.
    #[inline(always)]
    pub(crate) fn remove(&mut self, pit: usize) -> bool {
        let bit = self.0 & 0x80 << (8 * pit);
        self.0 ^= bit;
        bit != 0
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }

    #[inline(always)]
    fn count(self) -> usize {
        row_total(self.0 >> 7) as usize
    }
}

/// The pit with this index in the mover's row.
pub(crate) fn pit_of(mover: Side, pit: usize) -> Pit {
    Pit::ALL[6 * mover.index() + pit]
}

/// A pit's index in its row.
pub(crate) fn index_of(pit: Pit) -> usize {
    usize::from(pit.number() - 1)
}

/// The seeds in one pit of a row.
#[inline(always)]
pub(crate) fn seeds_in(row: u64, pit: usize) -> usize {
    (row >> (8 * pit)) as usize & 0x7f
}

/// The seeds in a row.
#[inline(always)]
pub(crate) fn row_total(row: u64) -> i32 {
    (row.wrapping_mul(EACH_PIT) >> 40) as i32 & 0x7f
}

/// The top bit of each pit that is not empty.
#[inline(always)]
fn occupied(row: u64) -> u64 {
    (row + 0x7f * EACH_PIT) & (0x80 * EACH_PIT)
}

impl PackedBoard {
    pub(crate) fn of(position: &Position) -> Self {
        let row = |side: Side| {
            let pits = side.pits().rev();
            pits.fold(0, |row, pit| row << 8 | u64::from(position.seeds(pit)))
        };
        Self {
            own: row(position.turn()),
            other: row(!position.turn()),
        }
    }

    /// The same pits as the other player sees them.
    #[inline(always)]
    pub(crate) fn turned(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// The seeds still in play.
    #[inline(always)]
    pub(crate) fn seeds(self) -> i32 {
        row_total(self.own + self.other)
    }

    #[inline(always)]
    pub(crate) fn hash(self) -> u64 {
        let mixed = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ self.other;
        let mixed = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93);
        (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// The legal moves, if the game is not over.
    #[inline(always)]
    pub(crate) fn moves<V: ConstVariant>(self) -> Moves {
        if V::OWARE && self.other == 0 {
            // A pit feeds the opponent if it holds at least as many seeds as it is far from them.
            Moves((self.own + (0x80 * EACH_PIT - DISTANCES)) & (0x80 * EACH_PIT))
        } else {
            Moves(occupied(self.own))
        }
    }

    /// How many of the mover's pits reach the store exactly, without going round.
    #[inline(always)]
    pub(crate) fn extra_turns<V: ConstVariant>(self) -> i32 {
        let exact = DISTANCES + u64::from(V::DESCRIPTION.leaves_one) * EACH_PIT;
        6 - row_total(occupied(self.own ^ exact) >> 7)
    }

    /// Whether the pits alone end the game. Oware has other endings: see `History`.
    #[inline(always)]
    pub(crate) fn is_over<V: ConstVariant>(self) -> bool {
        if V::OWARE {
            self.moves::<V>().0 == 0
        } else {
            self.own == 0 || self.other == 0
        }
    }

    /// What the final sweep gives the mover, less what it gives the opponent.
    #[inline(always)]
    pub(crate) fn sweep<V: ConstVariant>(self) -> i32 {
        let lead = row_total(self.own) - row_total(self.other);
        if V::DESCRIPTION.rewards_empty_row {
            -lead
        } else {
            lead
        }
    }

    /// Plays a legal move.
    #[inline(always)]
    pub(crate) fn sow<V: ConstVariant>(self, pit: usize) -> Sown {
        let sowing = PackedSowing::of(V::VARIANT, pit, seeds_in(self.own, pit));
        let mut own = self.own.wrapping_add(sowing.own);
        let mut other = self.other + sowing.other;
        let last = usize::from(sowing.last);
        let mut gain = i32::from(sowing.stored);

        if V::OWARE {
            let chain = chain_of_twos_and_threes(other, sowing.other_landing);
            let taken = if chain == other { 0 } else { chain };
            other -= taken;
            gain = row_total(taken);
        } else {
            // Masks in place of branches: a processor cannot predict captures.
            let facing = sowing.own_landing.swap_bytes() >> 16;
            let alone = own & sowing.own_landing == sowing.own_landing & EACH_PIT;
            let mut taken = if alone { other & facing } else { 0 };
            let last_seed = sowing.own_landing & EACH_PIT;
            let capturer = if taken == 0 { 0 } else { last_seed };
            if V::DESCRIPTION.captures_even {
                let landed = other & sowing.other_landing;
                taken |= if landed & EACH_PIT == 0 { landed } else { 0 };
            }
            own -= capturer;
            other -= taken;
            gain += row_total(taken + capturer);
        }

        let again = !V::OWARE && last == STORE;
        let (own, other) = if again { (own, other) } else { (other, own) };
        let board = Self { own, other };
        Sown { board, gain, again }
    }
}

/// The seeds of the unbroken run of twos and threes that ends in the pit masked by `landing`.
#[inline(always)]
fn chain_of_twos_and_threes(row: u64, landing: u64) -> u64 {
    let reached = landing | landing.saturating_sub(1);
    let breaks = occupied((row & (0x7e * EACH_PIT)) ^ (2 * EACH_PIT)) & reached;
    let cut_off = u64::MAX.checked_shr(breaks.leading_zeros()).unwrap_or(0);
    row & reached & !cut_off
}
