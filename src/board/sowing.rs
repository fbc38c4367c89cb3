//! Catches the board up with the game, step by step.
//!
//! The board keeps its own copy of the game, as far as it has shown it. Whatever happens to the
//! real one, at whatever moment, the copy either plays on towards it or is put back to it.

use std::collections::VecDeque;

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Step, Variant};
use mangala_saves::Speed;

use super::seeds::Seeds;
use crate::{
    controls::Touched,
    game::Rules,
    pace::{Pace, Phase},
    saving::{Preferences, Saves},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sowing::of(Game::new(Variant::default()), None))
        .add_observer(|_: On<Touched>, mut commands: Commands| commands.trigger(Hurry))
        .add_observer(hurry)
        .add_observer(replay)
        .add_systems(Update, (catch_up, set_speed).chain().in_set(Phase::Sow));
}

// All in seconds, at the normal speed.
const LIFT: f32 = 0.24;
const CAPTURE: f32 = 0.4;
/// Time to see what is about to be taken, or to read a callout.
const BREATH: f32 = 0.3;
const GLIDE: f32 = 0.26;
const CALLOUT: f32 = 1.1;

/// Long sowings speed up.
fn drop_time(seeds: u8) -> f32 {
    (0.3 - 0.012 * f32::from(seeds)).max(0.185)
}

/// Hurries the sowing in progress.
#[derive(Event, Clone)]
pub struct Hurry;

/// Shows the last turn again.
#[derive(Event, Clone)]
pub struct Replay;

/// The board has begun to show this step.
#[derive(Event)]
pub struct Shown(pub Step);

/// How far the board has got.
#[derive(Resource)]
pub struct Sowing {
    /// The game up to and including the move being shown.
    game: Game,
    /// Which [`Rules::laying`] that game belongs to.
    laying: Option<u32>,
    steps: VecDeque<Step>,
    last_step: Option<Step>,
    drop_time: f32,
    /// The time until the next step.
    wait: f32,
    /// The step that is being named on screen, and for how much longer.
    callout: Option<((Step, bool), f32)>,
    hurried: bool,
    /// Whether the seeds have to be put back to `game`.
    rewound: bool,
    still: bool,
}

impl Sowing {
    fn of(game: Game, laying: Option<u32>) -> Self {
        Self {
            game,
            laying,
            steps: VecDeque::new(),
            last_step: None,
            drop_time: 0.0,
            wait: 0.0,
            callout: None,
            hurried: false,
            rewound: false,
            still: true,
        }
    }

    /// Whether the seeds lie still in the position that the rules have.
    pub fn is_settled(&self, rules: &Rules) -> bool {
        self.still && self.laying == Some(rules.laying()) && self.game == rules.game
    }

    /// The game as far as the board has shown it, the move in progress included.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The step to name on screen, and whether more captures followed it.
    pub(super) fn callout(&self) -> Option<(Step, bool)> {
        self.callout.map(|(step, _)| step)
    }

    /// The pits whose capture is about to be shown.
    pub(super) fn doomed(&self) -> impl Iterator<Item = Pit> {
        self.steps.iter().map_while(|step| match step {
            Step::Capture { pit, .. } => Some(*pit),
            _ => None,
        })
    }

    /// Starts to show the next step, and says how long that takes.
    fn show(&mut self, step: Step, seeds: &mut Seeds, commands: &mut Commands) -> f32 {
        let kind = std::mem::discriminant;
        let is_new = self
            .last_step
            .replace(step)
            .is_none_or(|last| kind(&last) != kind(&step));
        let is_pour = matches!(step, Step::Capture { .. } | Step::Sweep { .. });
        if is_new && (is_pour || matches!(step, Step::ExtraTurn(_) | Step::GrandSlam)) {
            let is_chain = self.doomed().next().is_some();
            self.callout = Some(((step, is_chain), CALLOUT));
        }
        if is_new && is_pour {
            self.steps.push_front(step);
            return BREATH;
        }
        commands.trigger(Shown(step));
        match step {
            Step::Lift { pit, count } => {
                self.drop_time = drop_time(count);
                seeds.lift(pit.into(), count, LIFT);
                LIFT
            }
            Step::Drop(place) => {
                seeds.drop_one(place, self.drop_time);
                self.drop_time
            }
            Step::Capture { pit, count, to, .. } | Step::Sweep { pit, count, to } => {
                let spread = (0.045 * f32::from(count)).min(0.5);
                seeds.pour(pit.into(), Place::Store(to), CAPTURE, spread);
                spread + CAPTURE * 0.4
            }
            Step::GrandSlam | Step::End(_) => 2.0 * BREATH,
            Step::ExtraTurn(_) => 0.0,
        }
    }
}

fn catch_up(
    time: Res<Time>,
    (rules, saves): (Res<Rules>, Res<Saves>),
    mut sowing: ResMut<Sowing>,
    mut seeds: Seeds,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (shown, game) = (&sowing.game, &rules.game);
    let same_table = sowing.laying == Some(rules.laying())
        && (shown.variant(), shown.start()) == (game.variant(), game.start());
    if !same_table {
        *sowing = Sowing::of(game.clone(), Some(rules.laying()));
        seeds.lay_out(game.variant(), game.position());
        return;
    }
    let pairs = shown.moves().iter().zip(game.moves());
    let common = pairs.take_while(|(shown, real)| shown == real).count();
    if sowing.rewound || common < shown.moves().len() {
        *sowing = Sowing::of(shown.at(common), sowing.laying);
        seeds.rearrange(sowing.game.position(), GLIDE);
        sowing.wait = if sowing.game == *game {
            0.0
        } else {
            GLIDE + BREATH
        };
    }

    let elapsed = time.delta_secs();
    sowing.callout = sowing
        .callout
        .map(|(step, left)| (step, left - elapsed))
        .filter(|it| it.1 > 0.0);
    sowing.wait -= elapsed;
    while sowing.wait <= 0.0 {
        if let Some(step) = sowing.steps.pop_front() {
            let duration = sowing.show(step, &mut seeds, &mut commands);
            sowing.wait += duration;
            continue;
        }
        sowing.wait = 0.0;
        // A move is shown only once storage has it, so a kill can never take back what was seen.
        let Some(&pit) = game
            .moves()
            .get(sowing.game.moves().len())
            .filter(|_| saves.is_written())
        else {
            break;
        };
        sowing.steps = sowing.game.play(pit).expect("the rules accepted it").into();
    }
    sowing.still = sowing.wait == 0.0 && seeds.are_still();
    if sowing.is_settled(&rules) {
        sowing.hurried = false;
    }
    if !sowing.still || sowing.callout.is_some() {
        pace.settle();
    }
}

/// Every tween and pause runs on virtual time, so this one dial speeds them all.
fn set_speed(preferences: Res<Preferences>, sowing: Res<Sowing>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(match preferences.speed {
        _ if sowing.hurried => 5.0,
        Speed::Slow => 0.65,
        Speed::Normal => 1.0,
        Speed::Fast => 2.2,
    });
}

fn hurry(_: On<Hurry>, rules: Res<Rules>, mut sowing: ResMut<Sowing>) {
    sowing.hurried = !sowing.is_settled(&rules);
}

fn replay(_: On<Replay>, mut sowing: ResMut<Sowing>) {
    let moves = sowing.game.moves();
    if let Some(last) = moves.last() {
        let turn = moves
            .iter()
            .rev()
            .take_while(|pit| pit.side() == last.side())
            .count();
        let before = moves.len() - turn;
        sowing.game.rewind(before);
        (sowing.rewound, sowing.still) = (true, false);
    }
}
