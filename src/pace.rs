//! The order of a frame, and whether there is a next one: between moves, nothing is drawn.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};
use bevy_tweening::{AnimationSystem, TweenAnim, TweeningPlugin};

use crate::platform::Repaint;

pub(super) fn plugin(app: &mut App) {
    let phases = (
        Phase::Think,
        Phase::Save,
        Phase::Sow,
        AnimationSystem::AnimationUpdate,
        Phase::Draw,
        Phase::Stage,
    );
    app.add_plugins(TweeningPlugin)
        .init_resource::<Pace>()
        .add_observer(|_: On<Repaint>, mut pace: ResMut<Pace>| *pace = default())
        .configure_sets(Update, phases.chain())
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(Last, choose_pace);
}

/// Text, layout and textures each take a frame to follow a change.
const SETTLING_FRAMES: u8 = 3;
const TICK: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(3600);

/// The parts of [`Update`], in order. Input has been handled before them, in [`PreUpdate`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Players choose moves, clocks run, lessons judge.
    Think,
    /// What changed goes to storage.
    Save,
    /// The board follows the game.
    Sow,
    /// Screens describe themselves.
    Draw,
    /// The descriptions become entities.
    Stage,
}

/// How soon the next frame is needed. Input and the [`Inbox`](crate::Inbox) always bring one.
#[derive(Resource)]
pub struct Pace {
    frames_left: u8,
    /// The longest that the game may rest after this frame.
    rest: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        // The first frames also wait for shaders.
        Self {
            frames_left: 4 * SETTLING_FRAMES,
            rest: LONGEST_REST,
        }
    }
}

impl Pace {
    /// Something has changed or is moving: keep drawing until it has settled.
    pub fn settle(&mut self) {
        self.frames_left = self.frames_left.max(SETTLING_FRAMES);
    }

    /// A clock or a timeout is running: look again within half a second.
    pub fn tick(&mut self) {
        self.within(TICK);
    }

    /// Something is due after this long: look again by then.
    pub fn within(&mut self, time: Duration) {
        self.rest = self.rest.min(time);
    }
}

/// Left to itself, Bevy takes a frame's time from the end of the frame before. After a rest that
/// is long ago, and whatever is stamped with it has expired by the next frame.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    use TimeUpdateStrategy::{Automatic, ManualInstant};
    if matches!(*strategy, Automatic | ManualInstant(_)) {
        *strategy = ManualInstant(Instant::now());
    }
}

fn choose_pace(
    mut pace: ResMut<Pace>,
    tweens: Query<(), With<TweenAnim>>,
    mut time: ResMut<Time<Virtual>>,
    mut commands: Commands,
) {
    if !tweens.is_empty() {
        pace.settle();
    }
    pace.frames_left = pace.frames_left.saturating_sub(1);
    let rest = std::mem::replace(&mut pace.rest, LONGEST_REST);
    // After a rest, what starts moving must not leap by the length of the rest. On a device
    // that draws slowly it must, or a sowing would take longer there.
    let (mode, longest_frame) = match pace.frames_left {
        0 => (UpdateMode::reactive_low_power(rest), 16),
        _ => (UpdateMode::Continuous, 1000),
    };
    time.set_max_delta(Duration::from_millis(longest_frame));
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });
}
