//! The chess clock of a match on this device. A room runs its own.

use std::time::Duration;

use bevy::prelude::*;
use mangala_rules::{Clock, Set};
use mangala_saves::EarlierClock;

use super::{Edit, InMatch, Match, Paused, Played, Rules, is_timed_here};
use crate::pace::{Pace, Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClockHeld>()
        .add_observer(note)
        .add_systems(Phase::Think, run);
}

/// A running clock gets a frame twice a second. A longer gap means that the game was suspended.
const LONGEST_FRAME: Duration = Duration::from_secs(2);

/// Whether the player to move cannot be expected to yet, as while seeds are still falling.
#[derive(Resource, Default)]
pub struct ClockHeld(pub bool);

fn run(
    game: InMatch,
    time: Res<Time<Real>>,
    paused: Res<Paused>,
    held: Res<ClockHeld>,
    mut pace: ResMut<Pace>,
    mut running_on: Local<Option<u32>>,
    mut commands: Commands,
) {
    let (board, current, rules) = *game;
    let turn = rules.turn().filter(|_| rules.clock.is_some() && !paused.0);
    let running = turn.is_some() && !held.0 && is_timed_here(current, rules);
    if turn.is_some() {
        pace.tick();
    }
    let before = std::mem::replace(&mut *running_on, running.then_some(rules.serial()));
    if let Some(side) = turn.filter(|_| running && before == *running_on)
        && time.delta() < LONGEST_FRAME
    {
        commands
            .entity(board)
            .queue_silenced(Edit::Spend(side, time.delta()));
    }
}

fn note(played: On<Played>, mut boards: Query<(&mut Match, &Rules)>) {
    if let Ok((mut current, rules)) = boards.get_mut(played.entity)
        && let Some(clock) = rules.clock.filter(|_| !current.participants().are_apart())
    {
        let moves = rules.game.moves().len();
        current.notes.clocks.push(EarlierClock { moves, clock });
    }
}

/// Forgets the clocks noted after the first `length` moves of `set`, and gives the one from then.
pub(super) fn rewind(current: &mut Match, set: &Set, length: usize) -> Option<Clock> {
    current
        .notes
        .clocks
        .retain(|earlier| earlier.moves <= length);
    match (current.notes.clocks.last(), set.clock, current.terms.time) {
        _ if length == 0 => Set::new(&current.terms).clock,
        (Some(earlier), ..) if earlier.moves == length => Some(earlier.clock),
        // An older save has no clocks noted. At least the undone moves must win no time.
        (_, Some(mut clock), Some(time)) => {
            let increment = Duration::from_secs(time.increment.into());
            for side in set.game.moves()[length..].iter().map(|pit| pit.side()) {
                let left = clock.remaining(side).saturating_sub(increment);
                clock.set(side, left.max(Duration::from_secs(1)));
            }
            Some(clock)
        }
        _ => set.clock,
    }
}
