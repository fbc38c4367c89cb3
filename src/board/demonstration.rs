//! A move as a function of time, for a diagram, whose seeds are not entities.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Step};

use super::{
    geometry::Geometry,
    heap::{Footprint, Heap, seeds_of},
};

const KEYFRAME_SECONDS: f32 = 0.42;
/// How many keyframes' worth of time the last one stays.
const FINAL_PAUSE: f32 = 3.0;

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    heap: Heap,
    index: usize,
}

/// A move, as where every seed is before it and after each of its steps.
pub struct Demonstration {
    looks: Vec<u8>,
    keyframes: Vec<Vec<Spot>>,
}

/// A seed at one moment.
pub(super) struct DrawnSeed {
    pub look: u8,
    pub footprint: Footprint,
    /// Where it lies, unless it is in the air.
    pub place: Option<Place>,
}

impl Demonstration {
    /// The move from `pit`, if there is one and it is legal. Otherwise nothing moves.
    pub fn of(game: &Game, pit: Option<Pit>) -> Self {
        let looks = Vec::from_iter(seeds_of(game.position()).map(|seed| seed.look));
        let mut spots = Vec::from_iter(seeds_of(game.position()).map(|seed| Spot {
            heap: Heap::In(seed.place),
            index: seed.index,
        }));
        let mut keyframes = vec![spots.clone()];
        let steps = pit.and_then(|pit| game.preview(pit).ok());
        for step in steps.unwrap_or_default() {
            match step {
                Step::Lift { pit, count } => {
                    let place = Place::Pit(pit);
                    carry(&mut spots, count, Heap::In(place), Heap::HeldOver(place));
                }
                Step::Drop(place) => {
                    for spot in &mut spots {
                        if let Heap::HeldOver(over) = &mut spot.heap {
                            *over = place;
                        }
                    }
                    carry(&mut spots, 1, Heap::HeldOver(place), Heap::In(place));
                }
                Step::Capture { pit, count, to, .. }
                | Step::Collect { pit, count, to }
                | Step::Sweep { pit, count, to } => {
                    let store = Heap::In(Place::Store(to));
                    carry(&mut spots, count, Heap::In(pit.into()), store);
                }
                Step::Claim(_) | Step::GrandSlam | Step::ExtraTurn(_) | Step::End(_) => continue,
            }
            keyframes.push(spots.clone());
        }
        Self { looks, keyframes }
    }

    /// How long it takes, in seconds.
    pub fn length(&self) -> f32 {
        (self.keyframes.len() as f32 + FINAL_PAUSE) * KEYFRAME_SECONDS
    }

    /// Whether every seed has arrived after this many `seconds`.
    pub(super) fn is_over(&self, seconds: f32) -> bool {
        seconds >= self.keyframes.len() as f32 * KEYFRAME_SECONDS
    }

    /// Every seed after this many `seconds`, those in the air last.
    pub(super) fn at(&self, seconds: f32, geometry: &Geometry) -> Vec<DrawnSeed> {
        // Nothing moves during the first keyframe's time.
        let time = (seconds / KEYFRAME_SECONDS - 1.0).max(0.0);
        let keyframe = |number: usize| &self.keyframes[number.min(self.keyframes.len() - 1)];
        let before = keyframe(time as usize);
        let after = keyframe(time.ceil() as usize);
        let progress = EaseFunction::SmoothStep.sample_clamped(time.fract());
        let footprint = |spot: Spot, all: &[Spot]| {
            let crowd = all.iter().filter(|other| other.heap == spot.heap).count();
            geometry.footprint(spot.heap, spot.index, crowd as f32)
        };
        let mut seeds = Vec::from_iter(self.looks.iter().enumerate().map(|(seed, &look)| {
            let from = before[seed];
            let to = after[seed];
            let (start, end) = (footprint(from, before), footprint(to, after));
            DrawnSeed {
                look,
                footprint: Footprint {
                    centre: start.centre.lerp(end.centre, progress),
                    width: start.width.lerp(end.width, progress),
                },
                place: to.heap.resting_place().filter(|_| from == to),
            }
        }));
        seeds.sort_by_key(|seed| seed.place.is_none());
        seeds
    }
}

/// Moves seeds, one by one, from the top of one heap to the top of another.
fn carry(spots: &mut [Spot], count: u8, from: Heap, to: Heap) {
    for _ in 0..count {
        let index = spots.iter().filter(|spot| spot.heap == to).count();
        let source = spots.iter_mut().filter(|spot| spot.heap == from);
        if let Some(top) = source.max_by_key(|spot| spot.index) {
            *top = Spot { heap: to, index };
        }
    }
}
