//! The chess clock of a match on this device. A room runs its own.

use std::time::Duration;

use bevy::prelude::*;
use mangala_rules::Forfeit;
use mangala_saves::Opponent;

use super::{Paused, Rules, Seated};
use crate::pace::{Pace, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClockHeld>()
        .add_systems(Update, run.in_set(Phase::Think));
}

/// A running clock gets a frame twice a second. A longer gap means that the game was suspended.
const LONGEST_FRAME: Duration = Duration::from_secs(2);

/// Whether the player to move cannot be expected to yet, as while seeds are still falling.
#[derive(Resource, Default)]
pub struct ClockHeld(pub bool);

fn run(
    time: Res<Time<Real>>,
    seated: If<Res<Seated>>,
    (paused, held): (Res<Paused>, Res<ClockHeld>),
    mut rules: ResMut<Rules>,
    mut pace: ResMut<Pace>,
    mut was_running: Local<bool>,
) {
    let turn = rules.turn().filter(|_| rules.clock.is_some() && !paused.0);
    let running = turn.is_some() && !held.0 && seated.opponent != Opponent::Friend;
    if turn.is_some() {
        pace.tick();
    }
    if std::mem::replace(&mut *was_running, running)
        && running
        && time.delta() < LONGEST_FRAME
        && let (Some(side), Some(clock)) = (turn, &mut rules.set.clock)
    {
        clock.spend(side, time.delta());
        if clock.remaining(side).is_zero() {
            rules.set.forfeit = Some(Forfeit::OutOfTime(side));
        }
    }
}
