//! What puzzles and mistakes share: the player looks for a good move, and a wrong one is answered
//! on the board before it is taken back.

use bevy::prelude::*;
use mangala_engine::Survey;
use mangala_rules::{Pit, Variant};

use crate::{
    board::{Board, BoardView, Remark, Sowing, outlook},
    controls::Speech,
    game::{Advice, Busy, Edit, Played, Rules},
    language::{Words, say},
    pace::{Pace, Phase},
    sound::Sound,
    theme::{Icon, Shortcut, Widget, palette::*, parts::*},
    ui::{Ui, learner_view, next_button},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(judge).add_systems(Phase::Think, follow_up);
}

/// How many turns answer a wrong move, unless the game ends within this many sowings.
const ANSWERING_TURNS: usize = 3;
const NEAR_THE_END: usize = 8;

/// The seconds for which the end of that answer stays on the board.
const PAUSE: f32 = 1.5;

/// The search for a good move, on the entity of its board.
#[derive(Component)]
pub struct Attempt {
    /// The moves that are accepted, the best first.
    good: Vec<Pit>,
    state: AttemptState,
    is_aided: bool,
    is_hinted: bool,
    /// What was wrong with the last try.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum AttemptState {
    Open,
    /// This move is being sown, and the engine is looking for its answer.
    Wrong(Pit),
    /// The answer is being sown, and has lain still for this long.
    Answered(f32),
    Right(Pit),
    Solved(Pit),
}

/// The player's first try, or a hint before it, has told whether they find the move unaided.
#[derive(Event)]
pub struct FirstTry {
    pub is_found: bool,
}

/// The player has made a try, or taken a hint.
#[derive(Event, Clone, Copy)]
pub enum Tried {
    Wrong,
    Right,
    Hint,
}

/// The board has shown a good move.
#[derive(Event)]
pub struct Solved(pub Pit);

impl Attempt {
    pub const fn new(good: Vec<Pit>) -> Self {
        Self {
            good,
            state: AttemptState::Open,
            is_aided: false,
            is_hinted: false,
            fault: None,
        }
    }

    /// The good move that was played, once the board has shown it.
    pub const fn solution(&self) -> Option<Pit> {
        match self.state {
            AttemptState::Solved(pit) => Some(pit),
            _ => None,
        }
    }

    pub fn view(&self, ui: &Ui, board: &Board) -> BoardView {
        let mut view = learner_view(&ui.words, &board.rules);
        view.pointer = (self.is_hinted && self.state == AttemptState::Open).then(|| self.good[0]);
        view
    }

    /// What to say under the board while it is unsolved, with `task` where there is nothing else.
    pub fn status(&self, ui: &Ui, board: &Board, remark: &Remark, task: String) -> (String, Color) {
        match (remark.current(&board.rules), self.state, &self.fault) {
            (Some(refusal), ..) => (refusal, CORAL),
            (_, AttemptState::Answered(_), Some(fault)) => {
                (format!("{fault} {}", ui.say("attempt-watch")), CORAL)
            }
            (_, AttemptState::Open, _) if self.is_hinted => {
                (self.hint(&ui.words, &board.rules), TURQUOISE)
            }
            (_, AttemptState::Open, Some(fault)) => {
                (format!("{fault} {}", ui.say("attempt-again")), IVORY)
            }
            _ => (task, IVORY),
        }
    }

    pub fn hint_button(&self, ui: &Ui) -> Widget {
        let button = bar_button(ui.plain("hint", Icon::Hint));
        let button = button.does(|world| drop(world.run_system_cached(give_hint)));
        button.only_if(self.state == AttemptState::Open)
    }

    fn hint(&self, words: &Words, rules: &Rules) -> String {
        let pit = PitName(rules.game.variant(), self.good[0]);
        say!(words, "attempt-hint", pit)
    }

    fn note_aid(&mut self, commands: &mut Commands) {
        if !std::mem::replace(&mut self.is_aided, true) {
            commands.trigger(FirstTry { is_found: false });
        }
    }
}

/// The button that leads on. Until the move is found it only skips, and is a small one.
pub fn onward_button(ui: &Ui, label: String, is_solved: bool) -> Widget {
    match is_solved {
        true => next_button(label, Tone::Main),
        false => {
            icon_button("next", Icon::Forward, ui.say("attempt-skip")).shortcut(Shortcut::Next)
        }
    }
}

fn give_hint(
    board: Single<(&mut Attempt, &Rules)>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (mut attempt, rules) = board.into_inner();
    if attempt.state == AttemptState::Open {
        attempt.is_hinted = true;
        commands.trigger(Tried::Hint);
        attempt.note_aid(&mut commands);
        speech.say(attempt.hint(&words, rules));
    }
}

/// A try counts as soon as it is made, so that leaving during its sowing does not undo it.
fn judge(played: On<Played>, mut attempt: Single<&mut Attempt>, mut commands: Commands) {
    if attempt.state != AttemptState::Open {
        return;
    }
    commands.entity(played.entity).insert(Busy);
    if attempt.good.contains(&played.pit) {
        attempt.state = AttemptState::Right(played.pit);
        commands.trigger(Tried::Right);
        if !attempt.is_aided {
            commands.trigger(FirstTry { is_found: true });
        }
    } else {
        attempt.state = AttemptState::Wrong(played.pit);
        commands.trigger(Tried::Wrong);
        attempt.note_aid(&mut commands);
    }
}

fn follow_up(
    board: Single<(Entity, &mut Attempt, &Rules)>,
    sowing: Res<Sowing>,
    time: Res<Time>,
    words: Res<Words>,
    (mut advice, mut speech, mut pace): (ResMut<Advice>, ResMut<Speech>, ResMut<Pace>),
    mut commands: Commands,
) {
    let (entity, mut attempt, rules) = board.into_inner();
    let mut board = commands.entity(entity);
    let is_settled = sowing.is_settled(rules);
    match attempt.state {
        AttemptState::Wrong(pit) => {
            let Some(survey) = advice.survey(rules.game.at(0), 1).filter(|_| is_settled) else {
                return;
            };
            for &reply in answer(survey, rules, pit) {
                board.queue_silenced(Edit::Play(reply));
            }
            let fault = fault(&words, rules.game.variant(), survey, pit);
            speech.say(fault.clone());
            attempt.fault = Some(fault);
            attempt.state = AttemptState::Answered(0.0);
            commands.trigger(Sound::Refuse);
            pace.settle();
        }
        AttemptState::Answered(waited) if is_settled && waited < PAUSE => {
            attempt.state = AttemptState::Answered(waited + time.delta_secs());
            pace.settle();
        }
        AttemptState::Answered(_) if is_settled => {
            attempt.state = AttemptState::Open;
            board.remove::<Busy>().queue_silenced(Edit::Rewind(0, None));
            speech.say(say!(words, "attempt-again"));
        }
        AttemptState::Right(pit) if is_settled => {
            attempt.state = AttemptState::Solved(pit);
            board.remove::<Busy>();
            commands.trigger(Sound::Win);
            commands.trigger(Solved(pit));
        }
        _ => {}
    }
}

/// The best play after `pit`, for long enough to show what is wrong with it.
fn answer<'a>(survey: &'a Survey, rules: &Rules, pit: Pit) -> &'a [Pit] {
    let outlook = survey.moves.iter().find(|outlook| outlook.pit == pit);
    let line = outlook.map_or(&[][..], |outlook| &outlook.line);
    let mut end = rules.game.at(0);
    let ends = line.iter().all(|&pit| end.play(pit).is_ok()) && end.turn().is_none();
    let turns = line.chunk_by(|one, next| one.side() == next.side());
    let length = match ends && line.len() <= NEAR_THE_END {
        true => line.len(),
        false => turns.take(1 + ANSWERING_TURNS).map(<[Pit]>::len).sum(),
    };
    line.get(1..length).unwrap_or_default()
}

/// What `pit` leads to. A quick survey may not see its fault, and then gives no figure.
fn fault(words: &Words, variant: Variant, survey: &Survey, pit: Pit) -> String {
    let best = survey.moves.first().map(|best| best.seeds());
    match survey.moves.iter().find(|tried| tried.pit == pit) {
        Some(tried) if Some(tried.seeds()) < best && tried.seeds() <= 0 => {
            outlook(words, variant, tried)
        }
        _ => say!(words, "attempt-short", pit = PitName(variant, pit)),
    }
}
