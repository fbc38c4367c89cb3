//! What puzzles and mistakes share: the player looks for a good move, and a wrong one is answered
//! on the board before it is taken back.

use bevy::prelude::*;
use mangala_engine::Survey;
use mangala_rules::{Pit, Variant};

use super::exercise::learner;
use crate::{
    board::{Board, BoardView, Remark, Sowing, outlook},
    controls::Speech,
    game::{Advice, Busy, Edit, Played, Rules},
    language::{Words, say},
    pace::{Pace, Phase},
    screens::ui::Ui,
    sound::Sound,
    theme::{Glyph, Widget, palette::*},
    variants::PitName,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(judge)
        .add_systems(Update, follow_up.in_set(Phase::Think));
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
    state: State,
    is_aided: bool,
    is_hinted: bool,
    /// What was wrong with the last try.
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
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

/// The board has shown a good move.
#[derive(Event)]
pub struct Solved(pub Pit);

impl Attempt {
    pub const fn new(good: Vec<Pit>) -> Self {
        Self {
            good,
            state: State::Open,
            is_aided: false,
            is_hinted: false,
            fault: None,
        }
    }

    /// The good move that was played, once the board has shown it.
    pub const fn solution(&self) -> Option<Pit> {
        match self.state {
            State::Solved(pit) => Some(pit),
            _ => None,
        }
    }

    pub fn view(&self, ui: &Ui, board: &Board) -> BoardView {
        let mut view = learner(&ui.words, &board.rules);
        view.pointer = (self.is_hinted && self.state == State::Open).then(|| self.good[0]);
        view
    }

    /// What to say under the board while it is unsolved, with `task` where there is nothing else.
    pub fn status(&self, ui: &Ui, board: &Board, remark: &Remark, task: String) -> (String, Color) {
        match (remark.current(&board.rules), self.state, &self.fault) {
            (Some(refusal), ..) => (refusal, CORAL),
            (_, State::Answered(_), Some(fault)) => {
                (format!("{fault} {}", ui.say("attempt-watch")), CORAL)
            }
            (_, State::Open, _) if self.is_hinted => {
                (self.hint(&ui.words, &board.rules), TURQUOISE)
            }
            (_, State::Open, Some(fault)) => {
                (format!("{fault} {}", ui.say("attempt-again")), IVORY)
            }
            _ => (task, IVORY),
        }
    }

    pub fn hint_button(&self, ui: &Ui) -> Widget {
        let button = ui.icon("hint", Glyph::Hint);
        let button = button.does(|world| drop(world.run_system_cached(give_hint)));
        button.only_if(self.state == State::Open)
    }

    fn hint(&self, words: &Words, rules: &Rules) -> String {
        say!(
            words,
            "attempt-hint",
            pit = PitName(rules.game.variant(), self.good[0])
        )
    }

    fn note_aid(&mut self, commands: &mut Commands) {
        if !std::mem::replace(&mut self.is_aided, true) {
            commands.trigger(FirstTry { is_found: false });
        }
    }
}

fn give_hint(
    board: Single<(&mut Attempt, &Rules)>,
    (words, mut speech): (Res<Words>, ResMut<Speech>),
    mut commands: Commands,
) {
    let (mut attempt, rules) = board.into_inner();
    if attempt.state == State::Open {
        attempt.is_hinted = true;
        attempt.note_aid(&mut commands);
        speech.say(attempt.hint(&words, rules));
    }
}

/// A try counts as soon as it is made, so that leaving during its sowing does not undo it.
fn judge(played: On<Played>, mut attempt: Single<&mut Attempt>, mut commands: Commands) {
    if attempt.state != State::Open {
        return;
    }
    commands.entity(played.entity).insert(Busy);
    if attempt.good.contains(&played.pit) {
        attempt.state = State::Right(played.pit);
        if !attempt.is_aided {
            commands.trigger(FirstTry { is_found: true });
        }
    } else {
        attempt.state = State::Wrong(played.pit);
        attempt.note_aid(&mut commands);
    }
}

fn follow_up(
    board: Single<(Entity, &mut Attempt, &Rules)>,
    (sowing, time, words): (Res<Sowing>, Res<Time>, Res<Words>),
    (mut advice, mut speech, mut pace): (ResMut<Advice>, ResMut<Speech>, ResMut<Pace>),
    mut commands: Commands,
) {
    let (entity, mut attempt, rules) = board.into_inner();
    let (mut board, is_settled) = (commands.entity(entity), sowing.is_settled(rules));
    match attempt.state {
        State::Wrong(pit) => {
            let Some(survey) = advice.survey(rules.game.at(0), 1).filter(|_| is_settled) else {
                return;
            };
            for &reply in answer(survey, rules, pit) {
                board.queue_silenced(Edit::Play(reply));
            }
            speech.say(
                attempt
                    .fault
                    .insert(fault(&words, rules.game.variant(), survey, pit))
                    .clone(),
            );
            attempt.state = State::Answered(0.0);
            commands.trigger(Sound::Refuse);
            pace.settle();
        }
        State::Answered(waited) if is_settled && waited < PAUSE => {
            attempt.state = State::Answered(waited + time.delta_secs());
            pace.settle();
        }
        State::Answered(_) if is_settled => {
            attempt.state = State::Open;
            board.remove::<Busy>().queue_silenced(Edit::Rewind(0, None));
            speech.say(say!(words, "attempt-again"));
        }
        State::Right(pit) if is_settled => {
            attempt.state = State::Solved(pit);
            board.remove::<Busy>();
            commands.trigger(Sound::Win);
            commands.trigger(Solved(pit));
        }
        _ => {}
    }
}

/// The best play after `pit`, for long enough to show what is wrong with it.
fn answer<'a>(survey: &'a Survey, rules: &Rules, pit: Pit) -> &'a [Pit] {
    let outlook = survey.moves.iter().find(|it| it.pit == pit);
    let line = outlook.map_or(&[][..], |it| &it.line);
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
    let best = survey.moves.first().map(|it| it.seeds());
    match (survey.moves.iter()).find(|it| it.pit == pit && Some(it.seeds()) < best) {
        Some(found) if found.seeds() <= 0 => outlook(words, variant, found),
        _ => say!(words, "attempt-short", pit = PitName(variant, pit)),
    }
}
