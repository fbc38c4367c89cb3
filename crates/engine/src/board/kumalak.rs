//! The board of Togyzkumalak and Bestemshe, with up to nine pits a side.

use std::ops::IndexMut;

use mangala_rules::{Position, Side};

use super::{Board, PitBits, PitSet, Sown, mix};
use crate::{const_variant::ConstVariant, endgames::Endgames, network::MOST_INPUTS};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// A row's last byte is the number of its claimed pit, or zero.
const CLAIM: usize = 15;

/// The network's inputs are the count of each pit and of each row. A pit's last row of weights is
/// for a tuzdyk, and a row's is shared by all larger counts.
const PIT_COUNTS: usize = 40;
const ROW_COUNTS: usize = 100;

/// One more than the most seeds that a row's index and a pit can add up to.
const LONGEST_RUN: usize = 176;

/// Each row is a byte a pit, in sowing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct KumalakBoard<const PITS: usize> {
    pub(crate) own: u128,
    pub(crate) other: u128,
}

#[inline(always)]
fn byte(row: u128, index: usize) -> usize {
    row.to_le_bytes()[index % 16].into()
}

#[inline(always)]
fn row_total(row: u128) -> i32 {
    ((row as u64).wrapping_mul(EACH_BYTE) >> 56) as i32 + byte(row, 8) as i32
}

/// Empties a pit, and gives what it held.
#[inline(always)]
fn take(row: &mut u128, pit: usize) -> usize {
    /// Quicker than shifting 128 bits.
    static PIT_MASKS: [u128; 16] = {
        let mut masks = [0; 16];
        let mut pit = 0;
        while pit < 16 {
            masks[pit] = 0xff << (8 * pit);
            pit += 1;
        }
        masks
    };
    let taken = *row & PIT_MASKS[pit % 16];
    *row ^= taken;
    row_total(taken) as usize
}

/// Empties a row's tuzdyk, if it has one, and gives what it held.
#[inline(always)]
fn collect(row: &mut u128) -> usize {
    // With none, this takes the byte before the claim's, which is always empty.
    take(row, (byte(*row, CLAIM) + 14) % 15)
}

impl<const PITS: usize> KumalakBoard<PITS> {
    /// What each number of seeds adds to the two rows, sown from the mover's first pit on.
    const RUNS: &[Self; LONGEST_RUN] = &{
        let mut runs = [Self { own: 0, other: 0 }; LONGEST_RUN];
        let mut seeds = 1;
        while seeds < LONGEST_RUN {
            runs[seeds] = runs[seeds - 1];
            match (seeds - 1) % (2 * PITS) {
                pit if pit < PITS => runs[seeds].own += 1 << (8 * pit),
                pit => runs[seeds].other += 1 << (8 * (pit - PITS)),
            }
            seeds += 1;
        }
        runs
    };

    /// The row of weights for each count. Beyond two laps, a count is taken for one that ends in
    /// the same pit.
    const COUNT_INPUTS: &[u8; 256] = &{
        let mut inputs = [0; 256];
        let mut count = 0;
        while count < 256 {
            inputs[count] = match count < PIT_COUNTS - 1 {
                true => count as u8,
                false => inputs[count - 2 * PITS],
            };
            count += 1;
        }
        inputs
    };
}

impl<const PITS: usize> Board for KumalakBoard<PITS> {
    const PITS: usize = PITS;
    const NETWORK_ROWS: usize = 2 * PITS * PIT_COUNTS + 2 * ROW_COUNTS;

    fn of(position: &Position) -> Self {
        let row = |side: Side| {
            let pits = position.shape().row(side).rev();
            let seeds = pits.fold(0, |row, pit| row << 8 | u128::from(position.seeds(pit)));
            let claim = position.tuzdyk(!side).map_or(0, |pit| pit.number());
            seeds | u128::from(claim) << (8 * CLAIM)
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
        byte(self.own, pit)
    }

    #[inline(always)]
    fn hash(self) -> u64 {
        self.hash_with_stores(0, 0)
    }

    #[inline(always)]
    fn hash_with_stores(self, lead: i32, stored: i32) -> u64 {
        let ends = (self.own >> 64) as u64 | ((self.other >> 64) as u64).rotate_left(16);
        let stores = u64::from(lead as u8) << 32 | (stored as u64) << 40;
        mix(mix(self.own as u64, self.other as u64), ends | stores)
    }

    #[inline(always)]
    fn moves<V: ConstVariant>(self) -> impl PitSet + use<PITS, V> {
        let first = self.own as u64;
        let occupied = ((first & (0x7f * EACH_BYTE)) + 0x7f * EACH_BYTE) | first;
        // The multiplication gathers each byte's bit in the top byte.
        let bits = (occupied >> 7 & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        PitBits::<1>(bits | u64::from(byte(self.own, 8) > 0) << 8)
    }

    #[inline(always)]
    fn is_over<V: ConstVariant>(self) -> bool {
        self.own << 8 == 0
    }

    #[inline(always)]
    fn sweep<V: ConstVariant>(self) -> i32 {
        row_total(self.own) - row_total(self.other)
    }

    #[inline(always)]
    fn sow<V: ConstVariant>(self, pit: usize) -> Sown<Self> {
        let Self { mut own, mut other } = self;
        let seeds = take(&mut own, pit);
        // The seed that stays behind is the first one sown. A single seed moves on.
        let first = pit + usize::from(seeds == 1);
        let (before, after) = (&Self::RUNS[first], &Self::RUNS[first + seeds]);
        own += after.own - before.own;
        other += after.other - before.other;

        let mut gain = 0;
        let mut conceded = 0;
        if V::DESCRIPTION.shape.has_tuzdyks {
            gain = collect(&mut other);
            conceded = collect(&mut own);
        }
        if let Some(last) = ((first + seeds - 1) % (2 * PITS)).checked_sub(PITS) {
            let mut emptied = other;
            let count = take(&mut emptied, last);
            let claims = V::DESCRIPTION.shape.has_tuzdyks
                && count == 3
                && last + 1 < PITS
                && byte(other, CLAIM) == 0
                && byte(own, CLAIM) != last + 1;
            if count.is_multiple_of(2) || claims {
                other = emptied | (u128::from(claims) * (last as u128 + 1)) << (8 * CLAIM);
                gain += count;
            }
        }
        Sown {
            board: Self {
                own: other,
                other: own,
            },
            gain: gain as i32 - conceded as i32,
            conceded: conceded as u8,
            again: false,
        }
    }

    #[inline(always)]
    fn network_inputs(self) -> impl AsRef<[usize]> {
        let mut inputs = Inputs::<PITS>([0; _]);
        for (side, row) in [self.own, self.other].into_iter().enumerate() {
            for pit in 0..PITS {
                let count = match byte(row, CLAIM) == pit + 1 {
                    true => PIT_COUNTS - 1,
                    false => Self::COUNT_INPUTS[byte(row, pit)].into(),
                };
                let input = PITS * side + pit;
                inputs.0[input] = input * PIT_COUNTS + count.min(PIT_COUNTS - 1);
            }
            let total = (row_total(row) as usize).min(ROW_COUNTS - 1);
            inputs.0[2 * PITS + side] = 2 * PITS * PIT_COUNTS + side * ROW_COUNTS + total;
        }
        inputs
    }

    #[inline(always)]
    fn look_up(self, _: &Endgames, _: usize) -> Option<i32> {
        None
    }

    #[inline(always)]
    fn per_move<T: Copy + Default>() -> impl IndexMut<usize, Output = T> {
        [T::default(); PITS]
    }
}

/// An input for each pit and each row, in an array that is long enough for any board.
struct Inputs<const PITS: usize>([usize; MOST_INPUTS]);

impl<const PITS: usize> AsRef<[usize]> for Inputs<PITS> {
    #[inline(always)]
    fn as_ref(&self) -> &[usize] {
        &self.0[..2 * PITS + 2]
    }
}
