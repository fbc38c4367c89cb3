//! The seeds: one entity each, which keeps its colour wherever it is sown.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use mangala_rules::{Place, Position, Variant};

use super::{
    Contents, Placement,
    places::{BoardRoot, Hand, LiesIn, PitOrStore, find},
};
use crate::{
    pace::Phase,
    platform::Surroundings,
    theme::{Art, Picture},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(lay_out)
        .add_observer(move_seeds)
        .add_systems(Update, draw.in_set(Phase::Stage));
}

/// A seed on the board.
#[derive(Component, Default)]
pub struct Seed {
    /// Where it is drawn: pixels from the board's centre, and a height from 0 to 1.
    at: Vec3,
    flight: Option<Flight>,
    drawn_in: Option<Place>,
}

#[derive(Clone, Copy)]
struct Flight {
    from: Vec3,
    progress: f32,
    audible: bool,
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

/// Replaces all the seeds with this game's, lying in this position; or with none.
#[derive(Event)]
pub(super) struct LayOut(pub Option<(Variant, Position)>);

/// Sends seeds on flights of this many seconds.
#[derive(Event)]
pub(super) struct MoveSeeds(pub Movement, pub f32);

pub(super) enum Movement {
    /// Takes this many seeds from the top of a place into the hand.
    Lift(Place, u8),
    /// Carries the hand to a place, and lets one seed fall there.
    Drop(Place),
    /// Sends every seed of one place to another, one after another over this many seconds.
    Pour(Place, Place, f32),
    /// Glides as few seeds as it can into a position.
    Rearrange(Position),
}

/// A seed has come to rest in the course of a move.
#[derive(Event)]
pub struct Landed {
    /// Whether it fell on other seeds rather than on wood.
    pub on_seeds: bool,
}

/// Drives a flight, which begins after this share of its tween.
struct Delayed(f32);

impl Lens<Seed> for Delayed {
    fn lerp(&mut self, mut seed: Mut<Seed>, ratio: f32) {
        if let Some(flight) = &mut seed.flight {
            flight.progress = ((ratio - self.0) / (1.0 - self.0)).clamp(0.0, 1.0);
        }
    }
}

fn lay_out(
    layout: On<LayOut>,
    (places, old): (Query<PitOrStore>, Query<Entity, With<Seed>>),
    (root, art): (Single<Entity, With<BoardRoot>>, Res<Art>),
    mut commands: Commands,
) {
    old.iter().for_each(|seed| commands.entity(seed).despawn());
    if let Some((variant, position)) = layout.0 {
        for (place, _, look) in lying(position) {
            let image = art.image(&Picture::Seed(variant, look));
            let place = LiesIn(find(&places, place).0);
            commands.spawn((Seed::default(), image, place, ChildOf(*root)));
        }
    }
}

fn move_seeds(
    moving: On<MoveSeeds>,
    places: Query<PitOrStore>,
    hand: Single<(Entity, &mut Hand, Option<&Contents>)>,
    mut seeds: Query<&mut Seed>,
    mut commands: Commands,
) {
    let (MoveSeeds(movement, seconds), (hand, mut over, held)) = (&*moving, hand.into_inner());
    let held: &[Entity] = held.map_or(&[], |held| held);
    let from_the_top = |place| find(&places, place).1.iter().copied().rev();
    // A seed that has nowhere new to go is carried along in the hand.
    let mut send = |entity, to: Option<Entity>, delay: f32, audible| {
        if let Ok(mut seed) = seeds.get_mut(entity) {
            let (from, progress) = (seed.at, 0.0);
            seed.flight = Some(Flight {
                from,
                progress,
                audible,
            });
        }
        let duration = Duration::from_secs_f32(seconds + delay);
        let lens = Delayed(delay / (seconds + delay));
        let mut seed = commands.entity(entity);
        seed.insert(TweenAnim::new(Tween::new(
            EaseFunction::Linear,
            duration,
            lens,
        )));
        to.map(|place| seed.insert(LiesIn(place)));
    };
    match *movement {
        Movement::Lift(place, count) => {
            over.0 = place;
            let lifted = from_the_top(place).take(count.into());
            lifted.for_each(|seed| send(seed, Some(hand), 0.0, false));
        }
        Movement::Drop(place) => {
            over.0 = place;
            for &seed in held {
                let falls = held.last() == Some(&seed);
                send(seed, falls.then(|| find(&places, place).0), 0.0, falls);
            }
        }
        Movement::Pour(from, to, spread) => {
            let gap = spread / from_the_top(from).len() as f32;
            for (index, seed) in from_the_top(from).enumerate() {
                send(seed, Some(find(&places, to).0), gap * index as f32, true);
            }
        }
        Movement::Rearrange(position) => {
            let (mut spare, mut gaps) = (Vec::from_iter(held.iter().copied().rev()), Vec::new());
            for place in Place::all() {
                let ((entity, pile), wanted) = (find(&places, place), position.seeds(place).into());
                spare.extend(pile.iter().skip(wanted).rev());
                gaps.extend((pile.len()..wanted).map(|_| entity));
            }
            for (seed, gap) in spare.into_iter().zip(gaps) {
                send(seed, Some(gap), 0.0, false);
            }
        }
    }
}

/// Each seed of a position: its place, its index there, and its look.
pub(super) fn lying(position: Position) -> impl Iterator<Item = (Place, usize, u8)> {
    Place::all().flat_map(move |place| {
        let look = move |index: u8| index.wrapping_mul(3).wrapping_add(place.index() as u8 * 5);
        (0..position.seeds(place)).map(move |index| (place, index.into(), look(index)))
    })
}

fn draw(
    (placement, device): (Res<Placement>, Res<Surroundings>),
    (places, hand): (Query<PitOrStore>, Query<(&Hand, &Contents)>),
    mut seeds: Query<(&mut Seed, &mut Node, &mut UiTransform, &mut ZIndex)>,
    mut commands: Commands,
) {
    let geometry = &placement.geometry;
    let size = geometry.seed * Picture::SEED_MARGIN;
    let lying = places.iter().map(|it| (it.place(), false, it.seeds()));
    let held = hand.iter().map(|(over, seeds)| (over.0, true, &seeds[..]));
    let all = (lying.chain(held))
        .flat_map(|(place, held, pile)| pile.iter().enumerate().map(move |it| (place, held, it)));
    for (place, held, (index, &entity)) in all {
        let Ok((mut seed, mut node, mut transform, mut depth)) = seeds.get_mut(entity) else {
            continue;
        };
        seed.drawn_in = (!held).then_some(place);
        let goal = if held {
            geometry.hand(place, index).extend(1.0)
        } else {
            geometry.spot(place, index).extend(0.0)
        };
        let ended = seed.flight.take_if(|flight| flight.progress >= 1.0);
        if ended.is_some_and(|flight| flight.audible) {
            let on_seeds = index > 0;
            commands.trigger(Landed { on_seeds });
        }
        seed.at = match seed.flight {
            Some(flight) if device.reduced_motion => flight.from,
            Some(Flight { from, progress, .. }) => {
                let at = from.lerp(goal, EaseFunction::SmoothStep.sample_clamped(progress));
                // A falling seed gathers speed, and one thrown from pit to store rises first.
                let thrown = (1.0 - from.z.max(goal.z)) * (progress * PI).sin();
                at.with_z(from.z.lerp(goal.z, progress * progress) + thrown)
            }
            None => goal,
        };
        if node.width != px(size) {
            node.position_type = PositionType::Absolute;
            (node.width, node.height) = (px(size), px(size));
            (node.left, node.top) = (px(-size / 2.0), px(-size / 2.0));
        }
        transform.set_if_neq(UiTransform {
            translation: Val2::px(seed.at.x, seed.at.y),
            scale: Vec2::splat(1.0 + 0.28 * seed.at.z),
            ..default()
        });
        let airborne = i32::from(seed.resting_place().is_none());
        depth.set_if_neq(ZIndex(
            index as i32 + airborne * i32::from(Position::MAX_SEEDS),
        ));
    }
}
