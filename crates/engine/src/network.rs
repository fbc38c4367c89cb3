//! The evaluation: a network with one hidden layer, in whole numbers, so that every device agrees.
//! It predicts the margin in the seeds still in play.
//!
//! Each input is a count (of a pit, or of a row) and selects one row of weights. The neurons'
//! output weights are folded into those rows: half of the neurons add and half subtract. Four
//! neurons share a `u64`, which makes it quick in browsers that have no vector instructions.

use std::hint::black_box;

use crate::board::{PackedBoard, row_total, seeds_in};

pub(crate) const NEURONS: usize = 64;
pub(crate) const INPUTS: usize = 14;
pub(crate) const ROWS: usize = 12 * PIT_COUNTS + 2 * ROW_COUNTS;

/// Larger counts than these share the last row.
const PIT_COUNTS: usize = 24;
const ROW_COUNTS: usize = 48;

const WORDS: usize = NEURONS / 4;
const EACH_LANE: u64 = 0x0001_0001_0001_0001;

/// The contents of a `.network` file: weights in centiseeds: little-endian `i16`, row after row.
pub type Weights = [u8; 2 * ROWS * NEURONS];

/// Aligned, so that a row is two whole cache lines.
#[repr(align(64))]
pub(crate) struct NeuralNetwork([[u64; WORDS]; ROWS]);

impl NeuralNetwork {
    pub(crate) const fn new(weights: &Weights) -> Self {
        let mut rows = [[0_u64; WORDS]; ROWS];
        let mut index = 0;
        while index < ROWS * NEURONS {
            let weight = i16::from_le_bytes([weights[2 * index], weights[2 * index + 1]]);
            // A negative weight borrows from the next lane; adding the rows pays that back.
            let word = &mut rows[index / NEURONS][index % NEURONS / 4];
            *word = word.wrapping_add((weight as u64) << (16 * (index % 4)));
            index += 1;
        }
        Self(rows)
    }

    /// How many more of the seeds in play the mover will get than the opponent, in hundredths.
    #[inline]
    pub(crate) fn evaluate(&self, board: PackedBoard) -> i32 {
        let rows = inputs(board).map(|row| &self.0[row]);
        // Browsers compile an unrolled loop to load every weight before adding any, which runs out
        // of registers. Hiding the number of rows keeps it a loop.
        let rows = if cfg!(target_family = "wasm") {
            black_box(&rows[..])
        } else {
            &rows
        };
        let most = 100 * board.seeds();
        let sum = output(rows, 0) + output(rows, 1) - output(rows, 2) - output(rows, 3);
        sum.max(-most).min(most)
    }
}

/// The output of one quarter of the neurons.
#[inline(always)]
fn output(rows: &[&[u64; WORDS]], quarter: usize) -> i32 {
    // Starting from the middle of a lane's range, its top bit says that it is not negative.
    let mut sums = [EACH_LANE << 15; WORDS / 4];
    for row in rows {
        for (sum, weights) in sums.iter_mut().zip(&row[quarter * WORDS / 4..]) {
            *sum = sum.wrapping_add(*weights);
        }
    }
    let lanes = sums.iter().fold(0_u64, |lanes, sum| {
        let signs = sum & EACH_LANE << 15;
        lanes.wrapping_add(sum & (signs - (signs >> 15)))
    });
    (lanes.wrapping_mul(EACH_LANE) >> 48) as i32
}

/// The rows of weights that a board selects.
#[inline(always)]
pub(crate) fn inputs(board: PackedBoard) -> [usize; INPUTS] {
    let mut rows = [0; INPUTS];
    for (side, row) in [board.own, board.other].into_iter().enumerate() {
        for pit in 0..6 {
            let input = 6 * side + pit;
            rows[input] = input * PIT_COUNTS + seeds_in(row, pit).min(PIT_COUNTS - 1);
        }
        let total = (row_total(row) as usize).min(ROW_COUNTS - 1);
        rows[12 + side] = 12 * PIT_COUNTS + side * ROW_COUNTS + total;
    }
    rows
}
