//! A move as a function of time, for a diagram, whose seeds are not entities.

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Step};

use super::{geometry::Geometry, seeds::lying};

/// The seconds from one pose to the next, and how many poses' worth the last one stays.
const BEAT: f32 = 0.42;
const LINGER: f32 = 3.0;

/// Where a seed is: in a place, or in the hand over it, and how many are there before it.
#[derive(Clone, Copy, PartialEq)]
struct Spot {
    place: Place,
    is_held: bool,
    index: usize,
}

/// A move, as where every seed is before it and after each of its steps.
pub struct Demonstration {
    looks: Vec<u8>,
    poses: Vec<Vec<Spot>>,
}

/// A seed at one moment.
pub(super) struct Glimpse {
    pub look: u8,
    pub at: Vec2,
    /// Where it lies, unless it is in the air.
    pub place: Option<Place>,
}

impl Demonstration {
    /// The move from `pit`, if there is one and it is legal. Otherwise nothing moves.
    pub fn of(game: &Game, pit: Option<Pit>) -> Self {
        let is_held = false;
        let spot = |(place, index, look)| {
            (
                Spot {
                    place,
                    is_held,
                    index,
                },
                look,
            )
        };
        let (mut pose, looks): (Vec<_>, _) = lying(game.position()).map(spot).unzip();
        let mut poses = vec![pose.clone()];
        for step in pit.into_iter().flat_map(|pit| game.preview(pit)).flatten() {
            match step {
                Step::Lift { pit, count } => {
                    (0..count)
                        .for_each(|_| carry(&mut pose, (pit.into(), false), (pit.into(), true)));
                }
                Step::Drop(place) => {
                    (pose.iter_mut().filter(|it| it.is_held)).for_each(|it| it.place = place);
                    carry(&mut pose, (place, true), (place, false));
                }
                Step::Capture { pit, count, to, .. } | Step::Sweep { pit, count, to } => {
                    let (from, to) = ((pit.into(), false), (Place::Store(to), false));
                    (0..count).for_each(|_| carry(&mut pose, from, to));
                }
                Step::GrandSlam | Step::ExtraTurn(_) | Step::End(_) => continue,
            }
            poses.push(pose.clone());
        }
        Self { looks, poses }
    }

    /// How long it takes, in seconds.
    pub fn length(&self) -> f32 {
        (self.poses.len() as f32 + LINGER) * BEAT
    }

    /// Every seed after this many `seconds`, those in the air last.
    pub(super) fn at(&self, seconds: f32, geometry: &Geometry) -> Vec<Glimpse> {
        // The first pose stays for a beat too.
        let beats = (seconds / BEAT - 1.0).max(0.0);
        let pose = |number: usize| &self.poses[number.min(self.poses.len() - 1)];
        let (from, to) = (pose(beats as usize), pose(beats.ceil() as usize));
        let progress = EaseFunction::SmoothStep.sample_clamped(beats.fract());
        let point = |spot: &Spot| match spot.is_held {
            true => geometry.hand(spot.place, spot.index),
            false => geometry.spot(spot.place, spot.index),
        };
        let glimpse = |((from, to), &look): ((&Spot, &Spot), _)| Glimpse {
            look,
            at: point(from).lerp(point(to), progress),
            place: (from == to && !to.is_held).then_some(to.place),
        };
        let mut seeds = Vec::from_iter(from.iter().zip(to).zip(&self.looks).map(glimpse));
        seeds.sort_by_key(|seed| seed.place.is_none());
        seeds
    }
}

/// Moves the top seed of one heap to another. A heap is a place, and whether it is held over it.
fn carry(pose: &mut [Spot], from: (Place, bool), (place, is_held): (Place, bool)) {
    let is_in = |spot: &Spot, heap| (spot.place, spot.is_held) == heap;
    let index = pose.iter().filter(|it| is_in(it, (place, is_held))).count();
    if let Some(top) = pose
        .iter_mut()
        .filter(|it| is_in(it, from))
        .max_by_key(|it| it.index)
    {
        *top = Spot {
            place,
            is_held,
            index,
        };
    }
}
