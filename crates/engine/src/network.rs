//! The evaluation: a network with one hidden layer, in whole numbers, so that every device agrees.
//! It predicts the margin in the seeds still in play.
//!
//! Each input is a count (of a pit, or of a row) and selects one row of weights. The neurons'
//! output weights are folded into those rows: half of the neurons add and half subtract. Four
//! neurons share a `u64`, which makes it quick in browsers that have no vector instructions.

use std::{hint::black_box, sync::OnceLock};

use mangala_rules::{Pit, Variant};

use crate::{board::Board, variants::VariantData};

pub(crate) const NEURONS: usize = 64;

/// One for each pit and each row of the longest board.
pub(crate) const MOST_INPUTS: usize = 2 * Pit::MOST_A_SIDE as usize + 2;

const WORDS: usize = NEURONS / 4;
const EACH_LANE: u64 = 0x0001_0001_0001_0001;

static NETWORKS: [OnceLock<NeuralNetwork>; Variant::ALL.len()] = [const { OnceLock::new() }; _];

/// Gives a game its file in `data`, which one that has no network built in needs before any search.
/// Tells whether that has the right size.
#[cfg(feature = "supplied-networks")]
pub fn supply_network(variant: Variant, file: &[u8]) -> bool {
    let is_whole = file.len() == network_size(variant);
    if is_whole {
        NETWORKS[variant as usize].get_or_init(|| NeuralNetwork::new(file));
    }
    is_whole
}

/// The bytes of a game's `.network` file.
#[cfg(any(feature = "tools", feature = "supplied-networks"))]
pub const fn network_size(variant: Variant) -> usize {
    use crate::const_variant::{ConstVariant, with_variant};
    2 * NEURONS * with_variant!(variant, V => <V as ConstVariant>::Board::NETWORK_ROWS)
}

/// Aligned, so that it is two whole cache lines.
#[repr(align(64))]
struct Row([u64; WORDS]);

pub(crate) struct NeuralNetwork(Vec<Row>);

impl NeuralNetwork {
    /// The network that ships with a game.
    pub(crate) fn of(variant: Variant) -> &'static Self {
        let file = || {
            VariantData::of(variant)
                .network
                .expect("it is supplied before any search")
        };
        NETWORKS[variant as usize].get_or_init(|| Self::new(file()))
    }

    /// Reads a `.network` file: weights in centiseeds, as little-endian `i16`, row after row.
    pub(crate) fn new(file: &[u8]) -> Self {
        let row = |bytes: &[u8; 2 * NEURONS]| {
            let mut words = [0_u64; WORDS];
            for (neuron, &weight) in bytes.as_chunks().0.iter().enumerate() {
                // A negative weight borrows from the next lane; adding the rows pays that back.
                let lane = (i16::from_le_bytes(weight) as u64) << (16 * (neuron % 4));
                words[neuron / 4] = words[neuron / 4].wrapping_add(lane);
            }
            Row(words)
        };
        Self(file.as_chunks().0.iter().map(row).collect())
    }

    /// How many more of the seeds in play the mover will get than the opponent, in hundredths.
    #[inline]
    pub(crate) fn evaluate<B: Board>(&self, board: B) -> i32 {
        let table = &self.0[..B::NETWORK_ROWS];
        let inputs = board.network_inputs();
        let inputs = inputs.as_ref();
        let mut rows = [&table[0].0; MOST_INPUTS];
        for (row, &input) in rows.iter_mut().zip(inputs) {
            *row = &table[input].0;
        }
        let rows = &rows[..inputs.len()];
        // Browsers compile an unrolled loop to load every weight before adding any, which runs out
        // of registers. Hiding the number of rows keeps it a loop.
        let rows = if cfg!(target_family = "wasm") {
            black_box(rows)
        } else {
            rows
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
