//! How widgets arrive. With reduced motion they are simply there.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use crate::platform::Surroundings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(fade);
}

/// A widget with this swells into place when it is spawned.
#[derive(Component, Clone, Copy)]
pub struct Enter;

/// A widget with this starts in this colour and fades away: a veil over a new screen.
#[derive(Component, Clone, Copy)]
pub struct Fade(pub Color);

impl Lens<UiTransform> for Enter {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        transform.scale = Vec2::splat(0.9_f32.lerp(1.0, ratio));
    }
}

impl Lens<BackgroundColor> for Fade {
    fn lerp(&mut self, mut background: Mut<BackgroundColor>, ratio: f32) {
        background.0 = self.0.with_alpha(1.0 - ratio);
    }
}

fn enter(added: On<Add, Enter>, device: Res<Surroundings>, mut commands: Commands) {
    if !device.reduced_motion {
        let tween = Tween::new(EaseFunction::BackOut, Duration::from_millis(240), Enter);
        let start = UiTransform::from_scale(Vec2::splat(0.9));
        commands
            .entity(added.entity)
            .try_insert((start, TweenAnim::new(tween)));
    }
}

fn fade(
    added: On<Add, Fade>,
    veils: Query<&Fade>,
    device: Res<Surroundings>,
    mut commands: Commands,
) {
    if let Ok(&veil) = veils.get(added.entity)
        && !device.reduced_motion
    {
        let tween = Tween::new(EaseFunction::QuadraticIn, Duration::from_millis(180), veil);
        let start = BackgroundColor(veil.0);
        commands
            .entity(added.entity)
            .try_insert((start, TweenAnim::new(tween)));
    }
}
