//! The network in floating point, and gradient descent on it by the Adam method.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    board::Board,
    network::{NEURONS, ROWS, Weights, inputs},
};

/// An error of more seeds than this pulls no harder, so that a few wild boards do not dominate.
const OUTLIER: f32 = 3.0;

/// In seeds. With no weight above this, no neuron can overflow its sixteen bits.
const HEAVIEST: f32 = 20.0;

type Table = Vec<[f32; NEURONS]>;

/// A board, and the mover's margin in its seeds.
pub(super) type Example = (Board, f32);

pub(super) struct Learner {
    weights: Table,
    gradient: Table,
    momentum: Table,
    scale: Table,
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
        for (bytes, weight) in bytes
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(self.weights.as_flattened())
        {
            *bytes = ((100.0 * weight).round() as i16).to_le_bytes();
        }
        bytes
    }

    /// Takes one step towards a batch of examples, and returns their mean error before it.
    pub(super) fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let error: f32 = batch.iter().map(|example| self.add_gradient(example)).sum();
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut());
        let history = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.scale.as_flattened_mut());
        for ((weight, gradient), (momentum, scale)) in weights.zip(history) {
            // The small terms keep unused weights' history out of the slow subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *scale = 0.998 * *scale + 0.002 * (*gradient * *gradient + 1.0);
            *weight = (*weight - rate * *momentum / scale.sqrt()).clamp(-HEAVIEST, HEAVIEST);
            *gradient = 0.0;
        }
        error / batch.len() as f32
    }

    fn add_gradient(&mut self, &(board, margin): &Example) -> f32 {
        let rows = inputs(board);
        let mut sums = [0.0_f32; NEURONS];
        for row in rows {
            sums.iter_mut()
                .zip(&self.weights[row])
                .for_each(|(sum, weight)| *sum += weight);
        }
        let sign = |neuron| if neuron < NEURONS / 2 { 1.0 } else { -1.0 };
        let slopes: [f32; NEURONS] = std::array::from_fn(|neuron| {
            if sums[neuron] > 0.0 {
                sign(neuron)
            } else {
                0.0
            }
        });
        let error = sums
            .iter()
            .zip(slopes)
            .map(|(sum, slope)| sum * slope)
            .sum::<f32>()
            - margin;
        let pull = slopes.map(|slope| slope * error.clamp(-OUTLIER, OUTLIER));
        for row in rows {
            self.gradient[row]
                .iter_mut()
                .zip(pull)
                .for_each(|(gradient, pull)| *gradient += pull);
        }
        error.abs()
    }
}

#[cfg(test)]
mod tests {
    use mangala_rules::{Position, Variant};

    use super::*;
    use crate::network::Network;

    #[test]
    fn the_packed_network_computes_what_was_learnt() {
        let positions = [
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
            "0-9-1-0-30-2-0-0-7-1-1-13-4-4-N",
        ];
        for variant in Variant::ALL {
            let shipped = std::fs::read(format!("data/{variant}.network"))
                .unwrap()
                .try_into()
                .unwrap();
            let mut learner = Learner::from_weights(&shipped);
            assert_eq!(learner.weights(), shipped);
            for position in positions {
                let board = Board::of(&position.parse::<Position>().unwrap());
                let packed = Network::shipped(variant).evaluate(board) as f32 / 100.0;
                assert!(learner.add_gradient(&(board, packed)) < 0.001);
            }
        }
    }
}
