//! The seeds: one entity each, which keeps its colour wherever it is sown.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use mangala_rules::{Place, Position};

use super::{
    heap::{Footprint, Heap, seeds_of},
    placement::Placement,
    places::{BoardRoot, Contents, Hand, LiesIn, PitOrStore, find},
};
use crate::{
    pace::{Pace, Phase},
    platform::Surroundings,
    theme::{FreePicture, Layer, Material, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_out)
        .add_observer(move_seeds)
        // A flight that begins in this frame starts from where the last one has got to.
        .add_systems(Phase::Sow, (draw, land).chain().in_set(Landings))
        .add_systems(Phase::Move, draw);
}

/// Ends the flights that are over.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Landings;

/// A seed on the board.
#[derive(Component, Default)]
pub struct Seed {
    /// Says which of the stones it is.
    number: u8,
    /// Where it is drawn: pixels from the board's centre, and a height from 0 to 1.
    at: Vec3,
    width: f32,
    flight: Option<Flight>,
    drawn_in: Option<Place>,
}

#[derive(Clone, Copy)]
struct Flight {
    from: Vec3,
    from_width: f32,
    progress: f32,
    landing: Landing,
}

#[derive(Clone, Copy, PartialEq)]
enum Landing {
    Silent,
    Audible,
}

impl Flight {
    /// Where the seed is, on its way to `goal`.
    fn point(self, goal: Vec3) -> Vec3 {
        let Self { from, progress, .. } = self;
        let point = from.lerp(goal, EaseFunction::SmoothStep.sample_clamped(progress));
        // A falling seed gathers speed, and one thrown from pit to store rises first.
        let throw = (1.0 - from.z.max(goal.z)) * (progress * PI).sin();
        point.with_z(from.z.lerp(goal.z, progress * progress) + throw)
    }
}

impl Seed {
    /// Where it lies, unless it is in the hand or in the air.
    pub fn resting_place(&self) -> Option<Place> {
        self.drawn_in.filter(|_| !self.is_flying())
    }

    pub(super) const fn is_flying(&self) -> bool {
        self.flight.is_some()
    }
}

/// Replaces all the seeds.
#[derive(Event)]
pub(super) enum LayOut {
    Nothing,
    Seeds(Position),
}

/// Sends seeds on flights of this many seconds.
#[derive(Event)]
pub(super) struct MoveSeeds {
    pub movement: Movement,
    pub seconds: f32,
}

pub(super) enum Movement {
    /// Takes seeds from the top of a place into the hand.
    Lift { from: Place, count: u8 },
    /// Carries the hand to a place, and lets one seed fall there.
    Drop(Place),
    /// Sends every seed of one place to another, one after another over `spread` seconds.
    Pour { from: Place, to: Place, spread: f32 },
    /// Glides as few seeds as it can into a position.
    Rearrange(Position),
}

/// A seed has come to rest in the course of a move.
#[derive(Event)]
pub struct Landed {
    /// Whether it fell on other seeds rather than on wood.
    pub on_seeds: bool,
}

struct FlightLens {
    /// The share of the tween that passes before the flight begins.
    start: f32,
}

impl Lens<Seed> for FlightLens {
    fn lerp(&mut self, mut seed: Mut<Seed>, ratio: f32) {
        if let Some(flight) = &mut seed.flight {
            flight.progress = ((ratio - self.start) / (1.0 - self.start)).clamp(0.0, 1.0);
        }
    }
}

fn lay_out(
    layout: On<LayOut>,
    places: Query<PitOrStore>,
    old_seeds: Query<Entity, With<Seed>>,
    mut commands: Commands,
) {
    for seed in &old_seeds {
        commands.entity(seed).despawn();
    }
    if let LayOut::Seeds(position) = *layout {
        for seed in seeds_of(position) {
            let picture = FreePicture::new(Picture::Seed(Material::Stone, 0), Layer::Board);
            let place = LiesIn(find(&places, seed.place).entity);
            commands.spawn((
                Seed {
                    number: seed.look,
                    ..default()
                },
                picture,
                place,
            ));
        }
    }
}

fn move_seeds(
    order: On<MoveSeeds>,
    places: Query<PitOrStore>,
    hand: Single<(Entity, &mut Hand, Option<&Contents>)>,
    mut seeds: Query<&mut Seed>,
    mut commands: Commands,
) {
    let (hand_entity, mut hand, held) = hand.into_inner();
    let held: &[Entity] = held.map_or(&[], |held| held);
    let entity_of = |place| find(&places, place).entity;
    let from_the_top = |place| find(&places, place).seeds().iter().copied().rev();
    let mut fly = |entity, destination: Option<Entity>, delay: f32, landing| {
        if let Ok(mut seed) = seeds.get_mut(entity) {
            seed.flight = Some(Flight {
                from: seed.at,
                from_width: seed.width,
                progress: 0.0,
                landing,
            });
        }
        let seconds = order.seconds + delay;
        let start = delay / seconds;
        let duration = Duration::from_secs_f32(seconds);
        let tween = Tween::new(EaseFunction::Linear, duration, FlightLens { start });
        commands.entity(entity).insert(TweenAnim::new(tween));
        if let Some(destination) = destination {
            commands.entity(entity).insert(LiesIn(destination));
        }
    };
    match order.movement {
        Movement::Lift { from, count } => {
            hand.0 = from;
            for seed in from_the_top(from).take(count.into()) {
                fly(seed, Some(hand_entity), 0.0, Landing::Silent);
            }
        }
        Movement::Drop(place) => {
            hand.0 = place;
            if let Some((&falling, carried)) = held.split_last() {
                for &seed in carried {
                    fly(seed, None, 0.0, Landing::Silent);
                }
                fly(falling, Some(entity_of(place)), 0.0, Landing::Audible);
            }
        }
        Movement::Pour { from, to, spread } => {
            let interval = spread / from_the_top(from).len() as f32;
            for (index, seed) in from_the_top(from).enumerate() {
                let delay = interval * index as f32;
                fly(seed, Some(entity_of(to)), delay, Landing::Audible);
            }
        }
        Movement::Rearrange(position) => {
            let mut spare_seeds = Vec::from_iter(held.iter().copied().rev());
            let mut vacancies = Vec::new();
            for place in position.shape().places() {
                let present = find(&places, place).seeds();
                let wanted = usize::from(position.seeds(place));
                spare_seeds.extend(present.iter().skip(wanted).rev());
                vacancies.extend((present.len()..wanted).map(|_| entity_of(place)));
            }
            for (seed, vacancy) in spare_seeds.into_iter().zip(vacancies) {
                fly(seed, Some(vacancy), 0.0, Landing::Silent);
            }
        }
    }
}

fn land(
    heaps: Query<&Contents>,
    mut seeds: Query<&mut Seed>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (index, entity) in heaps.iter().flat_map(|heap| heap.iter().enumerate()) {
        if let Ok(mut seed) = seeds.get_mut(entity)
            && let Some(ended) = seed.flight.take_if(|flight| flight.progress >= 1.0)
        {
            // The count beside it has changed.
            pace.describe_once();
            if ended.landing == Landing::Audible {
                let on_seeds = index > 0;
                commands.trigger(Landed { on_seeds });
            }
        }
    }
}

fn draw(
    placement: Res<Placement>,
    surroundings: Res<Surroundings>,
    board: Single<&Visibility, With<BoardRoot>>,
    places: Query<PitOrStore>,
    hand: Query<(&Hand, &Contents)>,
    mut seeds: Query<(&mut Seed, &mut FreePicture)>,
) {
    let geometry = &placement.geometry;
    let margin = match *board {
        Visibility::Hidden => 0.0,
        _ => Picture::SEED_MARGIN,
    };
    let lying = places
        .iter()
        .map(|item| (Heap::In(item.place()), item.seeds()));
    let held = hand
        .iter()
        .map(|(hand, seeds)| (Heap::HeldOver(hand.0), &seeds[..]));
    for (heap, entities) in lying.chain(held) {
        let arrival = |seed: &Seed| seed.flight.map_or(1.0, |flight| flight.progress);
        let crowd = seeds
            .iter_many(entities)
            .map(|(seed, _)| arrival(seed))
            .sum();
        for (index, &entity) in entities.iter().enumerate() {
            let Ok((mut seed, mut picture)) = seeds.get_mut(entity) else {
                continue;
            };
            seed.drawn_in = heap.resting_place();
            let height = if seed.drawn_in.is_some() { 0.0 } else { 1.0 };
            let Footprint { centre, width } = geometry.footprint(heap, index, crowd);
            let goal = centre.extend(height);
            (seed.at, seed.width) = match seed.flight {
                Some(flight) if surroundings.reduced_motion => (flight.from, flight.from_width),
                Some(flight) => (
                    flight.point(goal),
                    flight.from_width.lerp(width, flight.progress),
                ),
                None => (goal, width),
            };
            picture.picture = geometry.look.seed(geometry.variant, seed.number);
            picture.centre = placement.area.center() + seed.at.truncate();
            picture.side = seed.width * margin * (1.0 + 0.28 * seed.at.z);
            // One in the air is drawn over all that lie.
            let lowest = match seed.resting_place() {
                Some(_) => 0,
                None => u16::from(u8::MAX),
            };
            picture.height = lowest + index as u16;
        }
    }
}
