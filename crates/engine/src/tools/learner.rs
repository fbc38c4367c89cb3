//! The network in floating point, and gradient descent on it by the Adam method.

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{board::Board, network::NEURONS};

/// An error of more seeds than this pulls no harder, so that a few wild boards do not dominate.
const OUTLIER: f32 = 3.0;

/// In seeds. If a neuron's weights add up to no more, it cannot overflow its sixteen bits.
const HEAVIEST_SUM: f32 = 280.0;

type Matrix = Vec<[f32; NEURONS]>;

/// A board, and the mover's margin in its seeds.
#[derive(Clone, Copy)]
pub(super) struct Example<B> {
    pub(super) board: B,
    pub(super) margin: f32,
}

pub(super) struct Learner {
    weights: Matrix,
    gradient: Matrix,
    momentum: Matrix,
    scale: Matrix,
}

impl Learner {
    pub(super) fn random(rows: usize, rng: &mut Xoshiro256PlusPlus) -> Self {
        Self::new(rows, |_| rng.random_range(-0.1..0.1))
    }

    pub(super) fn from_weights(file: &[u8]) -> Self {
        let weights = file.as_chunks().0;
        let weight = |index: usize| f32::from(i16::from_le_bytes(weights[index])) / 100.0;
        Self::new(weights.len() / NEURONS, weight)
    }

    fn new(rows: usize, mut weight: impl FnMut(usize) -> f32) -> Self {
        let row = |row| std::array::from_fn(|neuron| weight(row * NEURONS + neuron));
        let zeros = vec![[0.0; NEURONS]; rows];
        Self {
            weights: (0..rows).map(row).collect(),
            gradient: zeros.clone(),
            momentum: zeros,
            scale: vec![[1.0; NEURONS]; rows],
        }
    }

    /// The contents of a `.network` file.
    pub(super) fn weights(&self) -> Vec<u8> {
        let bytes = |weight: &f32| ((100.0 * weight).round() as i16).to_le_bytes();
        self.weights.as_flattened().iter().flat_map(bytes).collect()
    }

    /// Takes one step towards a batch of examples, and returns their mean error before it.
    pub(super) fn learn<B: Board>(&mut self, batch: &[Example<B>], rate: f32) -> f32 {
        let error: f32 = batch.iter().map(|example| self.add_gradient(example)).sum();
        let heaviest = HEAVIEST_SUM / B::default().network_inputs().as_ref().len() as f32;
        for index in 0..B::NETWORK_ROWS * NEURONS {
            let weight = &mut self.weights.as_flattened_mut()[index];
            let gradient = &mut self.gradient.as_flattened_mut()[index];
            let momentum = &mut self.momentum.as_flattened_mut()[index];
            let scale = &mut self.scale.as_flattened_mut()[index];
            // The small terms keep unused weights' history out of the slow subnormal range.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-20;
            *scale = 0.998 * *scale + 0.002 * (*gradient * *gradient + 1.0);
            *weight = (*weight - rate * *momentum / scale.sqrt()).clamp(-heaviest, heaviest);
            *gradient = 0.0;
        }
        error / batch.len() as f32
    }

    fn add_gradient<B: Board>(&mut self, &Example { board, margin }: &Example<B>) -> f32 {
        let rows = board.network_inputs();
        let mut sums = [0.0_f32; NEURONS];
        for &row in rows.as_ref() {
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
        for &row in rows.as_ref() {
            for (gradient, pull) in self.gradient[row].iter_mut().zip(pull) {
                *gradient += pull;
            }
        }
        error.abs()
    }
}

#[cfg(test)]
mod tests {
    use mangala_rules::{Game, Variant};

    use super::*;
    use crate::{
        const_variant::{ConstVariant, with_variant},
        network::{NeuralNetwork, network_size},
    };

    #[test]
    fn the_packed_network_computes_what_was_learnt() {
        for variant in Variant::ALL {
            let shipped = std::fs::read(format!("data/{variant}.network")).unwrap();
            assert_eq!(shipped.len(), network_size(variant));
            let mut learner = Learner::from_weights(&shipped);
            assert_eq!(learner.weights(), shipped);
            let mut game = Game::new(variant);
            while let Some(pit) = game
                .legal_moves()
                .last()
                .filter(|_| game.position().in_play() > 24)
            {
                with_variant!(variant, V => {
                    let board = <V as ConstVariant>::Board::of(&game.position());
                    let margin = NeuralNetwork::of(variant).evaluate(board) as f32 / 100.0;
                    assert!(learner.add_gradient(&Example { board, margin }) < 0.001, "{game}");
                });
                game.play(pit).unwrap();
            }
        }
    }
}
