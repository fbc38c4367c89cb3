//! Catches the board up with the game, step by step.
//!
//! The board keeps its own copy of the game, as far as it has shown it. Whatever happens to the
//! real one, at whatever moment, the copy either plays on towards it or is put back to it.

use std::collections::VecDeque;

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Step, Variant};
use mangala_saves::Speed;

use super::seeds::{LayOut, MoveSeeds, Movement, Seed};
use crate::{
    controls::Touched,
    game::{Editing, OnShow, Rules, ShownRules},
    pace::{Pace, Phase},
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Sowing::default())
        .add_observer(clear)
        .add_observer(|_: On<Touched>, mut commands: Commands| commands.trigger(Hurry))
        .add_observer(hurry)
        .add_observer(replay)
        .add_systems(Update, (catch_up, come_to_rest).chain().in_set(Phase::Sow));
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

/// Shows something again, and then the present position.
#[derive(Event, Clone, Copy)]
pub enum Replay {
    LastTurn,
    /// The move that was played after this many others.
    Move(usize),
}

/// The board has begun to show this step.
#[derive(Event)]
pub struct Shown(pub Step);

/// How far the board has got.
#[derive(Resource)]
pub struct Sowing {
    /// The game up to and including the move being shown.
    game: Game,
    /// Which [`Rules::serial`] that game belongs to.
    serial: Option<u32>,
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
    excerpt: Option<Excerpt>,
    still: bool,
}

/// An earlier move that is shown by itself.
#[derive(Clone, Copy, PartialEq)]
enum Excerpt {
    /// It is being sown, and is over at this number of moves.
    Until(usize),
    /// Its end stays for a moment, and then the seeds go straight to the present position.
    Shown,
}

impl Default for Sowing {
    fn default() -> Self {
        Self::of(Game::new(Variant::default()), None)
    }
}

impl Sowing {
    fn of(game: Game, serial: Option<u32>) -> Self {
        Self {
            game,
            serial,
            steps: VecDeque::new(),
            last_step: None,
            drop_time: 0.0,
            wait: 0.0,
            callout: None,
            hurried: false,
            rewound: false,
            excerpt: None,
            still: true,
        }
    }

    /// Whether the seeds lie still in the position that the rules have.
    pub fn is_settled(&self, rules: &Rules) -> bool {
        self.still && self.serial == Some(rules.serial()) && self.game == rules.game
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
    pub(super) fn coming_captures(&self) -> impl Iterator<Item = Pit> {
        self.steps.iter().map_while(|step| match step {
            Step::Capture { pit, .. } => Some(*pit),
            _ => None,
        })
    }

    /// Starts to show the next step, and says how long that takes.
    fn show(&mut self, step: Step, commands: &mut Commands) -> f32 {
        let kind = std::mem::discriminant;
        let is_new = self
            .last_step
            .replace(step)
            .is_none_or(|last| kind(&last) != kind(&step));
        let is_pour = matches!(step, Step::Capture { .. } | Step::Sweep { .. });
        if is_new && (is_pour || matches!(step, Step::ExtraTurn(_) | Step::GrandSlam)) {
            let is_chain = self.coming_captures().next().is_some();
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
                commands.trigger(MoveSeeds(Movement::Lift(pit.into(), count), LIFT));
                LIFT
            }
            Step::Drop(place) => {
                commands.trigger(MoveSeeds(Movement::Drop(place), self.drop_time));
                self.drop_time
            }
            Step::Capture { pit, count, to, .. } | Step::Sweep { pit, count, to } => {
                let spread = (0.045 * f32::from(count)).min(0.5);
                let pour = Movement::Pour(pit.into(), Place::Store(to), spread);
                commands.trigger(MoveSeeds(pour, CAPTURE));
                spread + CAPTURE * 0.4
            }
            Step::GrandSlam | Step::End(_) => 2.0 * BREATH,
            Step::ExtraTurn(_) => 0.0,
        }
    }
}

/// Ends a sowing that nobody is watching.
fn clear(_: On<Remove, OnShow>, mut sowing: ResMut<Sowing>, mut commands: Commands) {
    *sowing = Sowing::default();
    commands.trigger(LayOut(None));
}

fn catch_up(
    (rules, time, saves): (ShownRules, Res<Time>, Res<Saves>),
    editing: Query<(), With<Editing>>,
    mut sowing: ResMut<Sowing>,
    mut commands: Commands,
) {
    let (shown, game) = (&sowing.game, &rules.game);
    if sowing.serial != Some(rules.serial())
        || (shown.variant(), shown.start()) != (game.variant(), game.start())
        // In a room, a move that crossed an agreement may undo it.
        || shown.is_agreed() && shown != game && game.moves().starts_with(shown.moves())
    {
        *sowing = Sowing::of(game.clone(), Some(rules.serial()));
        let position = match editing.is_empty() {
            true => game.position(),
            false => game.start(),
        };
        return commands.trigger(LayOut(Some((game.variant(), position))));
    }
    let pairs = shown.moves().iter().zip(game.moves());
    let common = pairs.take_while(|(shown, real)| shown == real).count();
    if sowing.rewound || common < shown.moves().len() {
        *sowing = Sowing {
            excerpt: sowing.excerpt.filter(|_| sowing.rewound),
            ..Sowing::of(shown.at(common), sowing.serial)
        };
        let back = Movement::Rearrange(sowing.game.position());
        commands.trigger(MoveSeeds(back, GLIDE));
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
            let duration = sowing.show(step, &mut commands);
            sowing.wait += duration;
            continue;
        }
        sowing.wait = 0.0;
        let shown = sowing.game.moves().len();
        if sowing.game == *game {
            sowing.excerpt = None;
        }
        // A move is shown only once storage has it, so a kill can never take back what was seen.
        if sowing.game == *game || !saves.is_written() {
            break;
        }
        let steps = match game.moves().get(shown) {
            _ if sowing.excerpt == Some(Excerpt::Until(shown)) => {
                (sowing.excerpt, sowing.wait) = (Some(Excerpt::Shown), CALLOUT);
                break;
            }
            _ if sowing.excerpt == Some(Excerpt::Shown) => {
                (sowing.game, sowing.rewound, sowing.wait) = (game.clone(), true, GLIDE);
                break;
            }
            Some(&pit) => sowing.game.play(pit).ok(),
            None => sowing.game.agree(),
        };
        sowing.steps = steps.expect("the rules accepted it").into();
    }
}

fn come_to_rest(
    (rules, seeds, settings): (Option<ShownRules>, Query<&Seed>, Res<Settings>),
    mut sowing: ResMut<Sowing>,
    mut pace: ResMut<Pace>,
    mut time: ResMut<Time<Virtual>>,
) {
    sowing.still = sowing.wait == 0.0 && !seeds.iter().any(Seed::is_flying);
    sowing.hurried &= rules.is_some_and(|rules| !sowing.is_settled(&rules));
    if !sowing.still || sowing.callout.is_some() {
        pace.settle();
    }
    // Every tween and pause runs on virtual time, so this speeds them all.
    time.set_relative_speed(match settings.speed {
        _ if sowing.hurried => 5.0,
        Speed::Slow => 0.65,
        Speed::Normal => 1.0,
        Speed::Fast => 2.2,
    });
}

fn hurry(_: On<Hurry>, rules: ShownRules, mut sowing: ResMut<Sowing>) {
    sowing.hurried = !sowing.is_settled(&rules);
}

fn replay(replay: On<Replay>, rules: ShownRules, mut sowing: ResMut<Sowing>) {
    let moves = rules.game.moves();
    let mut turns = moves.chunk_by(|one, next| one.side() == next.side());
    let (before, excerpt) = match (*replay, turns.next_back()) {
        (Replay::LastTurn, Some(turn)) => (moves.len() - turn.len(), None),
        (Replay::Move(before), _) if before < moves.len() => {
            (before, Some(Excerpt::Until(before + 1)))
        }
        _ => return,
    };
    sowing.game = rules.game.at(before);
    (sowing.rewound, sowing.still, sowing.excerpt) = (true, false, excerpt);
}
