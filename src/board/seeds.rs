//! The seeds: one entity each, which keeps its colour wherever it is sown.

use std::{f32::consts::PI, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::{Lens, Tween, TweenAnim};
use mangala_rules::{Place, Position, Variant};

use super::{Placement, heap::sunflower};
use crate::{
    pace::Phase,
    platform::Surroundings,
    theme::{Art, Layer, Picture},
};

pub(super) fn plugin(app: &mut App) {
    let node = Node {
        position_type: PositionType::Absolute,
        ..default()
    };
    app.world_mut().spawn((Tray, node, Layer::Seeds.depth()));
    app.add_systems(Update, (place_tray, draw).in_set(Phase::Stage));
}

/// The parent of the seeds, at the board's centre.
#[derive(Component)]
struct Tray;

/// A seed on the board.
#[derive(Component)]
pub struct Seed {
    spot: Spot,
    /// Where it is drawn: pixels from the board's centre, and a height from 0 to 1.
    at: Vec3,
    flight: Option<Flight>,
}

/// Where a seed is, or is on its way to, in terms that outlast a turn of the phone.
#[derive(Clone, Copy)]
struct Spot {
    place: Place,
    /// Whether it is in the hand, over `place`.
    held: bool,
    /// How many were there before it.
    index: usize,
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
        (!self.spot.held && self.flight.is_none()).then_some(self.spot.place)
    }
}

impl Spot {
    const fn lying(place: Place, index: usize) -> Self {
        Self {
            place,
            held: false,
            index,
        }
    }

    const fn held(place: Place, index: usize) -> Self {
        Self {
            place,
            held: true,
            index,
        }
    }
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

/// Moves seeds about.
#[derive(SystemParam)]
pub(super) struct Seeds<'w, 's> {
    seeds: Query<'w, 's, (Entity, &'static mut Seed)>,
    tray: Single<'w, 's, Entity, With<Tray>>,
    art: Res<'w, Art>,
    commands: Commands<'w, 's>,
}

impl Seeds<'_, '_> {
    pub fn are_still(&self) -> bool {
        self.seeds.iter().all(|(_, seed)| seed.flight.is_none())
    }

    /// The seeds in `place`, or in the hand, the top one first.
    fn pile(&self, place: Option<Place>) -> Vec<Entity> {
        let there =
            |(_, seed): &(Entity, &Seed)| (!seed.spot.held).then_some(seed.spot.place) == place;
        let mut pile: Vec<_> = self.seeds.iter().filter(there).collect();
        pile.sort_by_key(|(_, seed)| std::cmp::Reverse(seed.spot.index));
        pile.into_iter().map(|(entity, _)| entity).collect()
    }

    fn send(&mut self, entity: Entity, to: Spot, seconds: f32, delay: f32, audible: bool) {
        if let Ok((_, mut seed)) = self.seeds.get_mut(entity) {
            seed.spot = to;
            seed.flight = Some(Flight {
                from: seed.at,
                progress: 0.0,
                audible,
            });
            let duration = Duration::from_secs_f32(seconds + delay);
            let tween = Tween::new(
                EaseFunction::Linear,
                duration,
                Delayed(delay / (seconds + delay)),
            );
            self.commands
                .entity(entity)
                .try_insert(TweenAnim::new(tween));
        }
    }

    /// Takes the top `count` seeds of `place` into the hand.
    pub fn lift(&mut self, place: Place, count: u8, seconds: f32) {
        for (index, seed) in self
            .pile(Some(place))
            .into_iter()
            .take(count.into())
            .enumerate()
        {
            self.send(seed, Spot::held(place, index), seconds, 0.0, false);
        }
    }

    /// Carries the hand to `place`, and lets one seed fall there.
    pub fn drop_one(&mut self, place: Place, seconds: f32) {
        let (hand, lying) = (self.pile(None), self.pile(Some(place)).len());
        for (index, &seed) in hand.iter().rev().enumerate() {
            let falls = index + 1 == hand.len();
            let to = if falls {
                Spot::lying(place, lying)
            } else {
                Spot::held(place, index)
            };
            self.send(seed, to, seconds, 0.0, falls);
        }
    }

    /// Sends every seed of `from` to `to`, one after another over `spread` seconds.
    pub fn pour(&mut self, from: Place, to: Place, seconds: f32, spread: f32) {
        let (pile, lying) = (self.pile(Some(from)), self.pile(Some(to)).len());
        for (index, &seed) in pile.iter().enumerate() {
            let delay = spread * index as f32 / pile.len() as f32;
            self.send(seed, Spot::lying(to, lying + index), seconds, delay, true);
        }
    }

    /// Glides as few seeds as it can into `position`.
    pub fn rearrange(&mut self, position: Position, seconds: f32) {
        let mut spare = self.pile(None);
        let mut gaps = Vec::new();
        for place in Place::all() {
            let (pile, wanted) = (self.pile(Some(place)), usize::from(position.seeds(place)));
            spare.extend(&pile[..pile.len().saturating_sub(wanted)]);
            gaps.extend((pile.len()..wanted).map(|index| Spot::lying(place, index)));
        }
        for (seed, gap) in spare.into_iter().zip(gaps) {
            self.send(seed, gap, seconds, 0.0, false);
        }
    }

    /// Replaces all the seeds with `variant`'s, lying in `position`.
    pub fn lay_out(&mut self, variant: Variant, position: Position) {
        self.commands.entity(*self.tray).despawn_children();
        for (place, index, look) in lying(position) {
            let seed = Seed {
                spot: Spot::lying(place, index),
                at: Vec3::ZERO,
                flight: None,
            };
            let image = self.art.image(&Picture::Seed(variant, look));
            self.commands.spawn((seed, image, ChildOf(*self.tray)));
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

fn place_tray(
    placement: Res<Placement>,
    mut tray: Single<(&mut UiTransform, &mut Visibility), With<Tray>>,
) {
    let centre = placement.room.center();
    tray.0
        .set_if_neq(UiTransform::from_translation(Val2::px(centre.x, centre.y)));
    tray.1.set_if_neq(if placement.on_show {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

fn draw(
    placement: Res<Placement>,
    device: Res<Surroundings>,
    mut seeds: Query<(&mut Seed, &mut Node, &mut UiTransform, &mut ZIndex)>,
    mut commands: Commands,
) {
    let geometry = &placement.geometry;
    let size = geometry.seed * Picture::SEED_MARGIN;
    for (mut seed, mut node, mut transform, mut depth) in &mut seeds {
        let Spot { place, held, index } = seed.spot;
        let goal = if held {
            let hand = geometry.hollow(place).center() - Vec2::Y * geometry.seed * 0.9;
            (hand + sunflower(index, geometry.seed * 0.8)).extend(1.0)
        } else {
            geometry.spot(place, index).extend(0.0)
        };
        if seed
            .flight
            .take_if(|flight| flight.progress >= 1.0)
            .is_some_and(|it| it.audible)
        {
            commands.trigger(Landed {
                on_seeds: index > 0,
            });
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
