//! How seeds lie in a hollow: in a sunflower spiral, and then in smaller layers on top.
//! A seed's place does not depend on how many follow it, so none moves when another falls.

use std::f32::consts::PI;

use bevy::prelude::*;
use mangala_rules::Position;

const GOLDEN_ANGLE: f32 = PI * 0.763_932;
/// At this spacing, in seed widths, neighbours just touch.
const SPACING: f32 = 0.55;

/// The `index`th point of a spiral of seeds that are `seed` wide.
pub fn sunflower(index: usize, seed: f32) -> Vec2 {
    let turn = index as f32;
    Vec2::from_angle(turn * GOLDEN_ANGLE) * SPACING * seed * (turn + 0.4).sqrt()
}

/// Places for as many seeds as a game can have, in a hollow with round ends and this half size.
pub fn heap(half: Vec2, seed: f32) -> Vec<Vec2> {
    let radius = half.min_element();
    let spine = half - radius;
    let mut places = Vec::new();
    for layer in 0_u8.. {
        let reach = (radius - seed * 0.62) * 0.9_f32.powi(layer.into()).max(0.55);
        // Never so little that a layer holds nothing.
        let reach = reach.max(seed * 0.4);
        let furthest = ((spine.max_element() + reach) / (SPACING * seed)).powi(2) as usize;
        let turn = Rot2::radians(f32::from(layer) * 1.9);
        let spiral = (0..=furthest).map(|index| turn * sunflower(index, seed));
        places
            .extend(spiral.filter(|point| (point.abs() - spine).max(Vec2::ZERO).length() <= reach));
        if places.len() >= Position::MAX_SEEDS.into() {
            break;
        }
    }
    places
}
