//! Catches the board up with the game, step by step.
//!
//! The board keeps its own copy of the game, as far as it has shown it. Whatever happens to the
//! real one, at whatever moment, the copy either plays on towards it or is put back to it.

use std::{collections::VecDeque, mem::discriminant};

use bevy::prelude::*;
use mangala_rules::{Game, Pit, Place, Step, Variant};
use mangala_saves::Speed;

use super::{
    places,
    seeds::{Landings, LayOut, MoveSeeds, Movement, Seed},
};
use crate::{
    controls::Touched,
    game::{Editing, OnShow, Rules, ShownRules},
    pace::{Pace, Phase},
    saving::{Saves, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sowing>()
        .add_observer(clear)
        .add_observer(|_: On<Touched>, mut commands: Commands| commands.trigger(Hurry))
        .add_observer(hurry)
        .add_observer(replay)
        .add_systems(Phase::Sow, (catch_up, set_pace).chain().after(Landings));
}

// All in seconds, at the normal speed.
const LIFT: f32 = 0.24;
const CAPTURE: f32 = 0.4;
/// Time to see what is about to be taken, or to read a callout.
const PAUSE: f32 = 0.3;
const GLIDE: f32 = 0.26;
const CALLOUT: f32 = 1.1;

/// No sowing's drops take longer than this together.
const LONGEST_SOWING: f32 = 2.2;

/// Long sowings speed up.
fn drop_time(seeds: u8) -> f32 {
    let seeds = f32::from(seeds);
    (0.3 - 0.012 * seeds).max(0.185).min(LONGEST_SOWING / seeds)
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

/// A board with this is first laid out after so many moves, and then sows the rest.
#[derive(Component)]
pub struct SowFrom(pub usize);

/// The board has begun to show this step.
#[derive(Event)]
pub struct StepShown(pub Step);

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
    pub(super) callout: Option<Callout>,
    is_hurried: bool,
    /// Whether the seeds have to be put back to `game`.
    is_rewound: bool,
    excerpt: Option<Excerpt>,
    is_still: bool,
}

/// A step that is being named on screen.
#[derive(Clone, Copy)]
pub(super) struct Callout {
    pub step: Step,
    /// Whether more captures follow it.
    pub is_chain: bool,
    seconds_left: f32,
}

#[derive(Default, PartialEq)]
struct Outline {
    moves: usize,
    /// How many steps are to come, but for drops, which show only when their seed lands.
    other_steps: usize,
    coming_captures: usize,
    has_callout: bool,
    is_still: bool,
}

/// An earlier move that is shown by itself.
#[derive(Clone, Copy, PartialEq)]
enum Excerpt {
    /// It is being sown, and is over at this number of moves.
    Until(usize),
    /// Its end stays for a moment, and then the seeds go straight to the present position.
    Over,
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
            is_hurried: false,
            is_rewound: false,
            excerpt: None,
            is_still: true,
        }
    }

    /// Whether the seeds lie still in the position that the rules have.
    pub fn is_settled(&self, rules: &Rules) -> bool {
        self.is_still && self.serial == Some(rules.serial()) && self.game == rules.game
    }

    /// The game as far as the board has shown it, the move in progress included.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Whether it is showing one earlier move by itself.
    pub const fn is_showing_excerpt(&self) -> bool {
        self.excerpt.is_some()
    }

    /// The pits whose capture is about to be shown.
    pub(super) fn coming_captures(&self) -> impl Iterator<Item = Pit> {
        self.steps.iter().map_while(|step| match step {
            Step::Capture { pit, .. } => Some(*pit),
            _ => None,
        })
    }

    /// Whether `pit` has been shown to become a tuzdyk.
    pub(super) fn is_tuzdyk(&self, pit: Pit) -> bool {
        self.game.position().is_tuzdyk(pit) && !self.steps.contains(&Step::Claim(pit))
    }

    /// What screens can tell of it, apart from where the seeds are.
    fn outline(&self) -> Outline {
        Outline {
            moves: self.game.moves().len(),
            other_steps: self
                .steps
                .iter()
                .filter(|step| !matches!(step, Step::Drop(_)))
                .count(),
            coming_captures: self.coming_captures().count(),
            has_callout: self.callout.is_some(),
            is_still: self.is_still,
        }
    }

    /// Whether playing on, or going back, can lead to the game that the rules have.
    fn can_follow(&self, rules: &Rules) -> bool {
        let shown = &self.game;
        let real = &rules.game;
        // In a room, a move that crossed an agreement may undo it.
        let is_agreement_undone =
            shown.is_agreed() && shown != real && real.moves().starts_with(shown.moves());
        self.serial == Some(rules.serial())
            && shown.variant() == real.variant()
            && shown.start() == real.start()
            && !is_agreement_undone
    }

    /// Puts the seeds back, for a replay or if moves were shown that `real` does not have.
    fn go_back_if_needed(&mut self, real: &Game, commands: &mut Commands) {
        let pairs = self.game.moves().iter().zip(real.moves());
        let common = pairs.take_while(|(shown, real)| shown == real).count();
        if !self.is_rewound && common == self.game.moves().len() {
            return;
        }
        *self = Self {
            excerpt: self.excerpt.filter(|_| self.is_rewound),
            ..Self::of(self.game.at(common), self.serial)
        };
        commands.trigger(MoveSeeds {
            movement: Movement::Rearrange(self.game.position()),
            seconds: GLIDE,
        });
        if self.game != *real {
            self.wait = GLIDE + PAUSE;
        }
    }

    fn pass_time(&mut self, seconds: f32) {
        self.wait -= seconds;
        if let Some(callout) = &mut self.callout {
            callout.seconds_left -= seconds;
        }
        self.callout.take_if(|callout| callout.seconds_left <= 0.0);
    }

    /// Queues the steps of the next move of `real`, unless an excerpt ends here.
    fn play_on(&mut self, real: &Game) {
        let shown = self.game.moves().len();
        if self.excerpt == Some(Excerpt::Until(shown)) {
            self.excerpt = Some(Excerpt::Over);
            self.wait = CALLOUT;
        } else if self.excerpt == Some(Excerpt::Over) {
            self.game = real.clone();
            self.is_rewound = true;
            self.wait = GLIDE;
        } else {
            let steps = match real.moves().get(shown) {
                Some(&pit) => self.game.play(pit).ok(),
                None => self.game.agree(),
            };
            self.steps = steps.expect("the rules accepted it").into();
        }
    }

    /// Starts to show the next step, and says how long that takes.
    fn show(&mut self, step: Step, commands: &mut Commands) -> f32 {
        let previous = self.last_step.replace(step);
        let is_new_kind = previous.as_ref().map(discriminant) != Some(discriminant(&step));
        let is_pour = matches!(step, Step::Capture { .. } | Step::Sweep { .. });
        if is_new_kind && (is_pour || matches!(step, Step::ExtraTurn(_) | Step::GrandSlam)) {
            let is_chain = self.coming_captures().next().is_some();
            self.callout = Some(Callout {
                step,
                is_chain,
                seconds_left: CALLOUT,
            });
        }
        if is_new_kind && (is_pour || matches!(step, Step::Collect { .. })) {
            self.steps.push_front(step);
            return PAUSE;
        }
        commands.trigger(StepShown(step));
        let mut move_seeds = |movement, seconds| commands.trigger(MoveSeeds { movement, seconds });
        match step {
            Step::Lift { pit, count } => {
                self.drop_time = drop_time(count);
                let from = Place::Pit(pit);
                move_seeds(Movement::Lift { from, count }, LIFT);
                LIFT
            }
            Step::Drop(place) => {
                move_seeds(Movement::Drop(place), self.drop_time);
                self.drop_time
            }
            Step::Capture { pit, count, to, .. }
            | Step::Collect { pit, count, to }
            | Step::Sweep { pit, count, to } => {
                let from = Place::Pit(pit);
                let to = Place::Store(to);
                let spread = (0.045 * f32::from(count)).min(0.5);
                move_seeds(Movement::Pour { from, to, spread }, CAPTURE);
                spread + CAPTURE * 0.4
            }
            Step::GrandSlam | Step::End(_) => 2.0 * PAUSE,
            Step::ExtraTurn(_) | Step::Claim(_) => 0.0,
        }
    }
}

/// Ends a sowing that nobody is watching.
fn clear(_: On<Remove, OnShow>, mut sowing: ResMut<Sowing>, mut commands: Commands) {
    *sowing = Sowing::default();
    commands.trigger(LayOut::Nothing);
}

fn catch_up(
    rules: ShownRules,
    time: Res<Time>,
    saves: Res<Saves>,
    editing: Query<(), With<Editing>>,
    from: Option<Single<(Entity, &SowFrom)>>,
    mut sowing: ResMut<Sowing>,
    mut commands: Commands,
) {
    let real = &rules.game;
    if !sowing.can_follow(&rules) {
        let mut shown = real.clone();
        if let Some((board, &SowFrom(moves))) = from.map(Single::into_inner) {
            shown.rewind(moves);
            commands.entity(board).remove::<SowFrom>();
        }
        let position = match editing.is_empty() {
            true => shown.position(),
            false => real.start(),
        };
        *sowing = Sowing::of(shown, Some(rules.serial()));
        if sowing.game != *real {
            sowing.wait = CALLOUT;
        }
        commands.run_system_cached_with(places::carve, position.shape());
        commands.trigger(LayOut::Seeds(position));
        return;
    }
    sowing.go_back_if_needed(real, &mut commands);
    sowing.pass_time(time.delta_secs());
    while sowing.wait <= 0.0 {
        if let Some(step) = sowing.steps.pop_front() {
            let seconds = sowing.show(step, &mut commands);
            sowing.wait += seconds;
            continue;
        }
        sowing.wait = 0.0;
        if sowing.game == *real {
            sowing.excerpt = None;
            break;
        }
        // A move is shown only once storage has it, so a kill can never take back what was seen.
        if !saves.is_written() {
            break;
        }
        sowing.play_on(real);
    }
}

fn set_pace(
    rules: Option<ShownRules>,
    seeds: Query<&Seed>,
    settings: Res<Settings>,
    mut sowing: ResMut<Sowing>,
    mut pace: ResMut<Pace>,
    mut time: ResMut<Time<Virtual>>,
    mut described: Local<Outline>,
) {
    sowing.is_still = sowing.wait == 0.0 && !seeds.iter().any(Seed::is_flying);
    if rules.is_none_or(|rules| sowing.is_settled(&rules)) {
        sowing.is_hurried = false;
    }
    if !sowing.is_still || sowing.callout.is_some() {
        pace.keep_moving();
    }
    let before = std::mem::replace(&mut *described, sowing.outline());
    if before.is_still != sowing.is_still {
        pace.settle();
    } else if before != *described {
        pace.describe_once();
    }
    // Every tween and pause runs on virtual time, so this speeds them all.
    time.set_relative_speed(match settings.speed {
        _ if sowing.is_hurried => 5.0,
        Speed::Slow => 0.65,
        Speed::Normal => 1.0,
        Speed::Fast => 2.2,
    });
}

fn hurry(_: On<Hurry>, rules: ShownRules, mut sowing: ResMut<Sowing>) {
    sowing.is_hurried = !sowing.is_settled(&rules);
}

fn replay(replay: On<Replay>, rules: ShownRules, mut sowing: ResMut<Sowing>) {
    let moves = rules.game.moves();
    let mut turns = moves.chunk_by(|one, next| one.side() == next.side());
    let (before, excerpt) = match *replay {
        Replay::LastTurn if let Some(turn) = turns.next_back() => (moves.len() - turn.len(), None),
        Replay::Move(before) if before < moves.len() => (before, Some(Excerpt::Until(before + 1))),
        _ => return,
    };
    sowing.game = rules.game.at(before);
    sowing.excerpt = excerpt;
    sowing.is_rewound = true;
    sowing.is_still = false;
}
