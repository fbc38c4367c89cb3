//! How seeds lie in a hollow: in a sunflower spiral, and then in smaller layers on top.
//! A seed's place does not depend on how many follow it, so none moves when another falls.

use std::f32::consts::PI;

use bevy::prelude::*;
use mangala_rules::{Place, Position};

const GOLDEN_ANGLE: f32 = PI * 0.763_932;
/// At this spacing, in seed widths, neighbours just touch.
const SPACING: f32 = 0.55;

/// Seeds that are together.
#[derive(Clone, Copy, PartialEq)]
pub enum Heap {
    In(Place),
    HeldOver(Place),
}

impl Heap {
    /// Where it lies, unless it is in the hand.
    pub const fn resting_place(self) -> Option<Place> {
        match self {
            Self::In(place) => Some(place),
            Self::HeldOver(_) => None,
        }
    }
}

/// Where a seed is drawn, and how large.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    pub centre: Vec2,
    pub width: f32,
}

/// A seed of a position that has just been laid out.
pub struct LaidSeed {
    pub place: Place,
    /// How many seeds lie there before it.
    pub index: usize,
    pub look: u8,
}

pub fn seeds_of(position: Position) -> impl Iterator<Item = LaidSeed> {
    position.shape().places().flat_map(move |place| {
        (0..position.seeds(place)).map(move |index| LaidSeed {
            place,
            index: index.into(),
            look: index.wrapping_mul(3).wrapping_add(place.index() as u8 * 5),
        })
    })
}

/// The `index`th point of a spiral of seeds.
pub fn sunflower(index: usize, seed_width: f32) -> Vec2 {
    let turn = index as f32;
    Vec2::from_angle(turn * GOLDEN_ANGLE) * SPACING * seed_width * (turn + 0.4).sqrt()
}

/// Points for at least `count` seeds, in a hollow with round ends.
pub fn points(half_size: Vec2, seed_width: f32, count: u8) -> Vec<Vec2> {
    let radius = half_size.min_element();
    let straight_part = half_size - radius;
    let mut points = Vec::new();
    for layer in 0_u8.. {
        let reach = (radius - seed_width * 0.62) * 0.9_f32.powi(layer.into()).max(0.55);
        // Never so little that a layer holds nothing.
        let reach = reach.max(seed_width * 0.4);
        let fits = |point: &Vec2| (point.abs() - straight_part).max(Vec2::ZERO).length() <= reach;
        let furthest = (straight_part.max_element() + reach) / (SPACING * seed_width);
        let turn = Rot2::radians(f32::from(layer) * 1.9);
        let spiral = (0..=furthest.powi(2) as usize).map(|index| sunflower(index, seed_width));
        points.extend(spiral.map(|point| turn * point).filter(fits));
        if points.len() >= count.into() {
            break;
        }
    }
    points
}
