//! The board of six pits a side: a sowing is two additions from a table, and captures are masks.

use std::ops::IndexMut;

use mangala_rules::{Family, Position, Side};

use super::{
    Board, PitBits, PitSet, Sown, mix,
    sowing::{PackedSowing, STORE},
};
use crate::{const_variant::ConstVariant, endgames::Endgames};

/// The network's inputs are the count of each pit and of each row. Larger counts than these share
/// the last row of weights.
const PIT_COUNTS: usize = 24;
const ROW_COUNTS: usize = 48;

/// A one in the byte of each of a row's pits.
pub(crate) const EACH_PIT: u64 = 0x0101_0101_0101;

/// How far each pit is from the end of its row.
const DISTANCES: u64 = 0x0102_0304_0506;

/// Each row is a byte a pit, in sowing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct PackedBoard {
    pub(crate) own: u64,
    pub(crate) other: u64,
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

const fn is_oware<V: ConstVariant>() -> bool {
    matches!(V::DESCRIPTION.family, Family::Oware)
}

impl PackedBoard {
    /// The same pits as the other player sees them.
    #[inline(always)]
    pub(crate) fn turned(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// How many of the mover's pits reach the store exactly, without going round.
    #[inline(always)]
    pub(crate) fn extra_turns<V: ConstVariant>(self) -> i32 {
        let exact = DISTANCES + u64::from(V::DESCRIPTION.leaves_one) * EACH_PIT;
        6 - row_total(occupied(self.own ^ exact) >> 7)
    }

    /// The top bit of each pit that may be played.
    #[inline(always)]
    fn playable<V: ConstVariant>(self) -> u64 {
        if is_oware::<V>() && self.other == 0 {
            // A pit feeds the opponent if it holds at least as many seeds as it is far from them.
            (self.own + (0x80 * EACH_PIT - DISTANCES)) & (0x80 * EACH_PIT)
        } else {
            occupied(self.own)
        }
    }
}

impl Board for PackedBoard {
    const PITS: usize = 6;
    const NETWORK_ROWS: usize = 12 * PIT_COUNTS + 2 * ROW_COUNTS;

    fn of(position: &Position) -> Self {
        let row = |side: Side| {
            let pits = position.shape().row(side).rev();
            pits.fold(0, |row, pit| row << 8 | u64::from(position.seeds(pit)))
        };
        Self {
            own: row(position.turn()),
            other: row(!position.turn()),
        }
    }

    #[inline(always)]
    fn seeds(self) -> i32 {
        row_total(self.own + self.other)
    }

    #[inline(always)]
    fn own_seeds(self, pit: usize) -> usize {
        seeds_in(self.own, pit)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        mix(self.own, self.other)
    }

    #[inline(always)]
    fn hash_with_stores(self, lead: i32, stored: i32) -> u64 {
        let stores = u64::from(lead as u8) << 48 | (stored as u64) << 56;
        mix(self.own | stores, self.other)
    }

    #[inline(always)]
    fn moves<V: ConstVariant>(self) -> impl PitSet + use<V> {
        PitBits::<8>(self.playable::<V>())
    }

    #[inline(always)]
    fn is_over<V: ConstVariant>(self) -> bool {
        if is_oware::<V>() {
            self.playable::<V>() == 0
        } else {
            self.own == 0 || self.other == 0
        }
    }

    #[inline(always)]
    fn sweep<V: ConstVariant>(self) -> i32 {
        let lead = row_total(self.own) - row_total(self.other);
        if V::DESCRIPTION.rewards_empty_row {
            -lead
        } else {
            lead
        }
    }

    #[inline(always)]
    fn sow<V: ConstVariant>(self, pit: usize) -> Sown {
        let sowing = PackedSowing::of::<V>(pit, seeds_in(self.own, pit));
        let mut own = self.own.wrapping_add(sowing.own);
        let mut other = self.other + sowing.other;
        let last = usize::from(sowing.last);
        let mut gain = i32::from(sowing.stored);

        if is_oware::<V>() {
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

        let again = !is_oware::<V>() && last == STORE;
        let (own, other) = if again { (own, other) } else { (other, own) };
        let board = Self { own, other };
        Sown {
            board,
            gain,
            conceded: 0,
            again,
        }
    }

    #[inline(always)]
    fn network_inputs(self) -> impl AsRef<[usize]> {
        let mut rows = [0; 14];
        for (side, row) in [self.own, self.other].into_iter().enumerate() {
            for pit in 0..6 {
                let input = 6 * side + pit;
                rows[input] = input * PIT_COUNTS + seeds_in(row, pit).min(PIT_COUNTS - 1);
            }
            let total = (row_total(row) as usize).min(ROW_COUNTS - 1);
            rows[12 + side] = 12 * PIT_COUNTS + side * ROW_COUNTS + total;
        }
        rows
    }

    #[inline(always)]
    fn look_up(self, endgames: &Endgames, seeds: usize) -> Option<i32> {
        (self.seeds() as usize <= seeds).then(|| endgames.margin(self))
    }

    #[inline(always)]
    fn per_move<T: Copy + Default>() -> impl IndexMut<usize, Output = T> {
        [T::default(); 6]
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
