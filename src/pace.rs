//! The order of a frame, how much of it runs, and whether there is a next one.
//!
//! Between moves no frame runs. While things only move, as seeds do, a frame paints the screen
//! as it was last described and laid out.

use std::time::Duration;

use bevy::{
    ecs::schedule::ScheduleLabel,
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use bevy_tweening::{TweenAnim, TweeningPlugin};

use crate::platform::Signal;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .init_resource::<Pace>()
        .add_systems(PostUpdate, (look_for_changes, run_phases).chain())
        .add_systems(Last, choose_pace);
}

/// A screen may take a frame to follow a change, and another to follow its own layout.
const SETTLING_FRAMES: u8 = 3;
/// While things move, the screen is still described this often, for its clocks and its notices.
const DESCRIBE_EVERY: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(500);
const LONGEST_REST: Duration = Duration::from_secs(3600);

/// The parts of a frame, in order. Before them, input is handled in [`PreUpdate`], and tweens
/// advance in [`Update`].
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Players choose moves, clocks run, lessons judge.
    Think,
    /// What changed goes to storage.
    Save,
    /// What those two set going is looked at: a write, a change of screen.
    Sync,
    /// The board follows the game.
    Sow,
    /// Screens describe themselves. Left out while things only move.
    Draw,
    /// The descriptions become entities. Left out with [`Phase::Draw`].
    Stage,
    /// What lies outside the layout takes its place.
    Move,
    /// The entities get their sizes and places. Left out with [`Phase::Draw`].
    Layout,
    /// The window gets its picture.
    Paint,
}

/// What this frame has to do, and how soon the next is needed. Input and the
/// [`Inbox`](crate::Inbox) always bring one.
#[derive(Resource)]
pub struct Pace {
    frames_left: u8,
    is_moving: bool,
    /// Whether the screens describe themselves in this frame.
    is_describing: bool,
    since_described: Duration,
    /// The longest that the game may rest after this frame.
    rest: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            frames_left: SETTLING_FRAMES,
            is_moving: false,
            is_describing: false,
            since_described: Duration::ZERO,
            rest: LONGEST_REST,
        }
    }
}

impl Pace {
    /// Something has changed: describe the screen until it has settled.
    pub const fn settle(&mut self) {
        self.frames_left = SETTLING_FRAMES;
    }

    /// Something is moving that no screen describes: paint another frame.
    pub const fn keep_moving(&mut self) {
        self.is_moving = true;
    }

    /// Something that moves has changed what a screen says: describe it once, in this frame.
    pub const fn describe_once(&mut self) {
        self.is_describing = true;
    }

    /// A clock or a timeout is running: look again within half a second.
    pub fn tick(&mut self) {
        self.within(TICK);
    }

    /// Something is due after this long: look again by then.
    pub fn within(&mut self, time: Duration) {
        self.rest = self.rest.min(time);
    }

    /// Whether more frames follow in any case.
    pub const fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// Whether the screens have described themselves in this frame.
    pub const fn has_described(&self) -> bool {
        self.since_described.is_zero()
    }

    fn decide_to_describe(&mut self) -> bool {
        let is_needed = std::mem::take(&mut self.is_describing)
            || !self.is_moving
            || self.frames_left > 0
            || self.since_described >= DESCRIBE_EVERY;
        if is_needed {
            self.since_described = Duration::ZERO;
        }
        is_needed
    }
}

fn look_for_changes(
    mut input: MessageReader<WindowEvent>,
    mut signals: MessageReader<Signal>,
    tweens: Query<(), With<TweenAnim>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    pace.is_describing |= input.read().count() + signals.read().count() > 0;
    pace.is_moving = !tweens.is_empty();
    pace.since_described += time.delta();
}

fn run_phases(world: &mut World) {
    use Phase::*;

    for phase in [Think, Save, Sync, Sow] {
        world.run_schedule(phase);
    }
    if world.resource_mut::<Pace>().decide_to_describe() {
        for phase in [Draw, Stage, Move, Layout] {
            world.run_schedule(phase);
        }
    } else {
        world.run_schedule(Move);
    }
    // A game with no window has nothing to paint.
    world.try_run_schedule(Paint).ok();
}

fn choose_pace(
    mut pace: ResMut<Pace>,
    tweens: Query<(), With<TweenAnim>>,
    mut time: ResMut<Time<Virtual>>,
    mut commands: Commands,
) {
    pace.frames_left = pace.frames_left.saturating_sub(1);
    let rest = std::mem::replace(&mut pace.rest, LONGEST_REST);
    let is_still = pace.frames_left == 0 && !pace.is_moving && tweens.is_empty();
    // After a rest, what starts moving must not leap by the length of the rest. On a device
    // that draws slowly it must, or a sowing would take longer there.
    let (mode, longest_frame) = match is_still {
        true => (UpdateMode::reactive_low_power(rest), 16),
        false => (UpdateMode::Continuous, 1000),
    };
    time.set_max_delta(Duration::from_millis(longest_frame));
    commands.insert_resource(WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    });
}
