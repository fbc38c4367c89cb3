//! A win: a fountain of the seeds that it was played with.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use mangala_rules::Variant;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    board::Look,
    pace::Phase,
    platform::Surroundings,
    saving::Settings,
    theme::{FreePicture, Layer, Viewport},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(celebrate)
        .add_systems(Phase::Draw, sweep_up);
}

const SEEDS: u8 = 40;

#[derive(Event)]
pub struct Celebrate(pub Variant);

/// One seed's throw, from below the screen.
#[derive(Component, Clone, Copy)]
struct Throw {
    from: Vec2,
    /// How far it travels sideways, and how high it rises.
    reach: Vec2,
}

impl Lens<FreePicture> for Throw {
    fn lerp(&mut self, mut seed: Mut<FreePicture>, ratio: f32) {
        seed.centre = self.from + self.reach * Vec2::new(ratio, -4.0 * ratio * (1.0 - ratio));
    }
}

fn celebrate(
    celebrate: On<Celebrate>,
    viewport: Res<Viewport>,
    device: Res<Surroundings>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let safe = viewport.safe;
    let mut random = SmallRng::seed_from_u64(SEEDS.into());
    for number in (0..SEEDS).filter(|_| !device.reduced_motion) {
        let rise = random.random_range(0.55..1.05_f32);
        let throw = Throw {
            from: Vec2::new(safe.center().x, safe.max.y + 60.0),
            reach: safe.size() * Vec2::new(random.random_range(-0.85..0.85), rise),
        };
        let seed = FreePicture {
            centre: throw.from,
            side: random.random_range(22.0..40.0),
            ..FreePicture::new(
                Look::chosen(&settings).seed(celebrate.0, number),
                Layer::Toast,
            )
        };
        let flight = Duration::from_secs_f32(rise.sqrt() * random.random_range(1.4..1.9));
        let tween = TweenAnim::new(Tween::new(EaseFunction::Linear, flight, throw));
        commands.spawn((throw, seed, tween));
    }
}

fn sweep_up(fallen: Query<Entity, (With<Throw>, Without<TweenAnim>)>, mut commands: Commands) {
    for seed in &fallen {
        commands.entity(seed).despawn();
    }
}
