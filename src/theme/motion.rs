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

/// A widget with this starts in this colour and fades away: it covers a new screen.
#[derive(Component, Clone, Copy)]
pub struct Fade(pub Color);

/// A widget and all in it are painted at this scale, about its centre. The layout does not know.
#[derive(Component)]
pub struct Swelling(pub f32);

const FIRST_SCALE: f32 = 0.9;

impl Lens<Swelling> for Enter {
    fn lerp(&mut self, mut swelling: Mut<Swelling>, ratio: f32) {
        swelling.0 = FIRST_SCALE.lerp(1.0, ratio);
    }
}

impl Lens<BackgroundColor> for Fade {
    fn lerp(&mut self, mut background: Mut<BackgroundColor>, ratio: f32) {
        background.0 = self.0.with_alpha(1.0 - ratio);
    }
}

fn enter(added: On<Add, Enter>, surroundings: Res<Surroundings>, mut commands: Commands) {
    if !surroundings.reduced_motion {
        let tween = Tween::new(EaseFunction::BackOut, Duration::from_millis(240), Enter);
        let start = Swelling(FIRST_SCALE);
        commands
            .entity(added.entity)
            .try_insert((start, TweenAnim::new(tween)));
    }
}

fn fade(
    added: On<Add, Fade>,
    fades: Query<&Fade>,
    surroundings: Res<Surroundings>,
    mut commands: Commands,
) {
    if let Ok(&fade) = fades.get(added.entity)
        && !surroundings.reduced_motion
    {
        let tween = Tween::new(EaseFunction::QuadraticIn, Duration::from_millis(180), fade);
        let start = BackgroundColor(fade.0);
        commands
            .entity(added.entity)
            .try_insert((start, TweenAnim::new(tween)));
    }
}
