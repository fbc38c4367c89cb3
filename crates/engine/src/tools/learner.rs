//! The network in floating point, and gradient descent on it by the Adam method.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    board::PackedBoard,
    network::{NEURONS, ROWS, Weights, inputs},
};

/// An error of more seeds than this pulls no harder, so that a few wild boards do not dominate.
const OUTLIER: f32 = 3.0;

/// In seeds. With no weight above this, no neuron can overflow its sixteen bits.
const HEAVIEST: f32 = 20.0;

type Matrix = Vec<[f32; NEURONS]>;

/// A board, and the mover's margin in its seeds.
#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) board: PackedBoard,
    pub(super) margin: f32,
}

pub(super) struct Learner {
    weights: Matrix,
    gradient: Matrix,
    momentum: Matrix,
    scale: Matrix,
}

impl Learner {
    pub(super) fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        Self::new(|_| rng.random_range(-0.1..0.1))
    }

    pub(super) fn from_weights(weights: &Weights) -> Self {
        Self::new(|index| f32::from(i16::from_le_bytes(weights.as_chunks().0[index])) / 100.0)
    }

    fn new(mut weight: impl FnMut(usize) -> f32) -> Self {
        let row = |row| std::array::from_fn(|neuron| weight(row * NEURONS + neuron));
        let zeros = vec![[0.0; NEURONS]; ROWS];
        Self {
            weights: (0..ROWS).map(row).collect(),
            gradient: zeros.clone(),
            momentum: zeros,
            scale: vec![[1.0; NEURONS]; ROWS],
        }
    }

    pub(super) fn weights(&self) -> Weights {
        let mut bytes = [0; _];
        let weights = self.weights.as_flattened();
        for (bytes, weight) in bytes.as_chunks_mut().0.iter_mut().zip(weights) {
            *bytes = ((100.0 * weight).round() as i16).to_le_bytes();
        }
        bytes
    }

    /// Takes one step towards a batch of examples, and returns their mean error before it.
    pub(super) fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let error: f32 = batch.iter().map(|example| self.add_gradient(example)).sum();
        for index in 0..ROWS * NEURONS {
            let weight = &mut self.weights.as_flattened_mut()[index];
            let gradient = &mut self.gradient.as_flattened_mut()[index];
            let momentum = &mut self.momentum.as_flattened_mut()[index];
            let scale = &mut self.scale.as_flattened_mut()[index];
            // The small terms keep unused weights' history out of the slow subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *scale = 0.998 * *scale + 0.002 * (*gradient * *gradient + 1.0);
            *weight = (*weight - rate * *momentum / scale.sqrt()).clamp(-HEAVIEST, HEAVIEST);
            *gradient = 0.0;
        }
        error / batch.len() as f32
    }

    fn add_gradient(&mut self, &Example { board, margin }: &Example) -> f32 {
        let rows = inputs(board);
        let mut sums = [0.0_f32; NEURONS];
        for row in rows {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[row]) {
                *sum += weight;
            }
        }
        let sign = |neuron| if neuron < NEURONS / 2 { 1.0 } else { -1.0 };
        let slope = |neuron: usize| {
            if sums[neuron] > 0.0 {
                sign(neuron)
            } else {
                0.0
            }
        };
        let slopes: [f32; NEURONS] = std::array::from_fn(slope);
        let outputs = sums.iter().zip(slopes).map(|(sum, slope)| sum * slope);
        let error = outputs.sum::<f32>() - margin;
        let pull = slopes.map(|slope| slope * error.clamp(-OUTLIER, OUTLIER));
        for row in rows {
            for (gradient, pull) in self.gradient[row].iter_mut().zip(pull) {
                *gradient += pull;
            }
        }
        error.abs()
    }
}

#[cfg(test)]
mod tests {
    use mangala_rules::{Position, Variant};

    use super::*;
    use crate::variants::VariantData;

    #[test]
    fn the_packed_network_computes_what_was_learnt() {
        let positions = [
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
            "0-9-1-0-30-2-0-0-7-1-1-13-4-4-N",
        ];
        for variant in Variant::ALL {
            let file = std::fs::read(format!("data/{variant}.network")).unwrap();
            let shipped = file.try_into().unwrap();
            let mut learner = Learner::from_weights(&shipped);
            assert_eq!(learner.weights(), shipped);
            for position in positions {
                let board = PackedBoard::of(&position.parse::<Position>().unwrap());
                let margin = VariantData::of(variant).network.evaluate(board) as f32 / 100.0;
                assert!(learner.add_gradient(&Example { board, margin }) < 0.001);
            }
        }
    }
}
