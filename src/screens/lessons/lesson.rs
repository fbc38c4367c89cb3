//! A lesson, played on the real board. Any legal move is shown. A wrong one stays while it is
//! explained, and is then taken back; only a second one has the answer pointed at.

use bevy::prelude::*;
use mangala_coach::{Lesson, Miss, Task, lessons};
use mangala_engine::Level;
use mangala_rules::{Pit, Step, Terms, Variant};
use mangala_saves::{Against, Opener, Opponent};

use super::exercise::{Exercise, record_finished, top_bar};
use crate::{
    board::{Board, Mark, Remark},
    controls::Speech,
    game::{OpenMatch, Random},
    language::{Words, say},
    pace::{Pace, Phase},
    saving::{Progress, Settings},
    sound::Sound,
    theme::{palette::*, parts::*},
    ui::{BoardLayout, Screen, Ui, instruction, learner_view, names, next_button},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    Screen::Lesson.runs(app, Phase::Think, judge);
    Screen::Lesson.runs(app, Phase::Draw, show);
}

/// The seconds for which the end of a wrong move stays on the board.
const DWELL: f32 = 2.6;
/// Whom a learner plays first.
const FIRST_OPPONENT: Level = Level::ALL[0];

/// Opens a task of a lesson.
#[derive(Event, Clone, Copy)]
pub struct OpenLesson {
    variant: Variant,
    lesson: usize,
    task: usize,
}

impl OpenLesson {
    /// The first task of a lesson.
    pub const fn first(variant: Variant, lesson: usize) -> Self {
        Self {
            variant,
            lesson,
            task: 0,
        }
    }

    fn lesson(self) -> &'static Lesson {
        &lessons(self.variant)[self.lesson]
    }

    fn task(self) -> &'static Task {
        &self.lesson().tasks[self.task]
    }

    fn is_last_task(self) -> bool {
        self.task + 1 == self.lesson().tasks.len()
    }

    fn next(self) -> Option<Self> {
        if !self.is_last_task() {
            return Some(Self {
                task: self.task + 1,
                ..self
            });
        }
        let lesson = self.lesson + 1;
        let next = lessons(self.variant).get(lesson)?;
        // A game comes between the rules and the lessons in playing well.
        (next.is_skill == self.lesson().is_skill).then(|| Self::first(self.variant, lesson))
    }
}

#[derive(Component)]
struct Learning {
    at: OpenLesson,
    /// The wrong moves so far.
    misses: Vec<Pit>,
    /// For how many seconds the last of them has lain on the board, until it is taken back.
    dwelt: Option<f32>,
    done: bool,
}

fn open(
    open: On<OpenLesson>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let learning = Learning {
        at: *open,
        misses: Vec::new(),
        dwelt: None,
        done: false,
    };
    speech.say(say!(words, open.task().instruction));
    Screen::Lesson.open_with_board(open.task().game(), learning, &mut commands);
}

fn judge(
    mut learning: Single<&mut Learning>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
    mut exercise: Exercise,
) {
    let at = learning.at;
    let task = learning.at.task();
    let Some((answer, replies)) = exercise.answer().filter(|_| !learning.done) else {
        return;
    };
    pace.settle();
    if let Some(dwelt) = learning.dwelt {
        learning.dwelt = Some(dwelt + time.delta_secs()).filter(|&dwelt| dwelt < DWELL);
        if learning.dwelt.is_none() {
            exercise.take_back();
        }
    } else if !task.accepts(answer) {
        learning.misses.push(answer);
        learning.dwelt = Some(0.0);
        exercise.dwell();
        exercise.speech.say(explain(&exercise.words, task, answer));
        exercise.commands.trigger(Sound::Refuse);
    } else if let Some(&reply) = task.reply.get(replies) {
        exercise.reply(reply);
    } else {
        learning.done = true;
        exercise.speech.say(say!(exercise.words, task.success));
        if at.is_last_task() {
            exercise.commands.trigger(Sound::Win);
            let id = at.lesson().id.clone();
            exercise.commands.queue(move |world: &mut World| {
                record_finished(world, id);
                if at.next().is_none() {
                    let mut settings = world.resource_mut::<Settings>();
                    settings.lessons_offered = true;
                    settings.known_games.insert(at.variant);
                }
            });
        }
    }
}

fn explain(words: &Words, task: &Task, pit: Pit) -> String {
    let (id, count) = match task.miss(pit) {
        Miss::NotInStore => ("not-in-store", 0),
        Miss::NotInTheirRow => ("not-in-their-row", 0),
        Miss::NotInOwnRow => ("not-in-own-row", 0),
        Miss::Odd(count) => ("odd", count),
        Miss::NotTwoOrThree(count) => ("not-two-or-three", count),
        Miss::NotThree(count) => ("not-three", count),
        Miss::CannotClaim => ("cannot-claim", 0),
        Miss::LeavesReply => ("leaves-reply", 0),
        Miss::NotEmpty => ("not-empty", 0),
        Miss::NothingOpposite => ("nothing-opposite", 0),
        Miss::GrandSlam => ("grand-slam", 0),
        Miss::OtherCapture(count) => ("other-capture", count),
        Miss::ShorterRun => ("shorter-run", 0),
        Miss::Unguarded(count) => ("unguarded", count),
        Miss::LosesRace => ("loses-race", 0),
        Miss::OtherPit => ("other-pit", 0),
    };
    say!(
        words,
        format!("miss-{id}"),
        count,
        game = task.variant.name()
    )
}

fn show(mut ui: Ui, mut board: Board, learning: Single<&Learning>, remark: Res<Remark>) {
    let at = learning.at;
    let task = learning.at.task();
    let mut view = learner_view(&ui.words, &board.rules);
    view.is_unnumbered = true;
    let wrong = learning.dwelt.and(learning.misses.last().copied());
    if let Some(steps) = wrong.and_then(|pit| task.game().preview(pit).ok()) {
        view.marks
            .extend(Step::landing(&steps).map(|place| (place, Mark::Landing)));
    } else if board.rules.game.moves().is_empty() && (task.is_pointed || learning.misses.len() > 1)
    {
        view.marks.push((task.accepted[0].into(), Mark::Asked));
    }
    let (text, colour) = match (wrong, remark.current(&board.rules)) {
        _ if learning.done => (ui.say(&task.success), TURQUOISE),
        (Some(pit), _) => (explain(&ui.words, task, pit), CORAL),
        (None, Some(refusal)) => (refusal, CORAL),
        (None, None) => (ui.say(&task.instruction), IVORY),
    };
    let label = match at.next() {
        None => {
            let name = names::computer(&ui.words, FIRST_OPPONENT);
            say!(ui.words, "lessons-done", name)
        }
        Some(_) if at.is_last_task() => ui.say("lesson-next"),
        Some(_) => ui.say("next"),
    };
    let next = next_button(label, Tone::Main).does(move |world| match at.next() {
        Some(next) => world.trigger(next),
        None => start_coached_game(world, at.variant),
    });
    let Lesson { title, tasks, .. } = at.lesson();
    let top = top_bar(&ui, ui.say(title), at.task, tasks.len(), at);
    let status = instruction(&ui, text, colour);
    let bottom = vec![next.only_if(learning.done)];
    BoardLayout::new(view, top, status, bottom).show(&mut ui, &mut board);
}

/// Somebody who has just learnt a game starts at the foot of its ladder, and Home follows.
fn start_coached_game(world: &mut World, variant: Variant) {
    let level = world.resource::<Progress>().ladder(variant).next();
    let mut settings = world.resource_mut::<Settings>();
    settings.terms.variant = variant;
    settings.against = Against::Computer;
    settings.level = level;
    let terms = Terms::casual(variant);
    let opponent = Opponent::Computer(FIRST_OPPONENT);
    let mut game = world
        .resource_mut::<Random>()
        .new_match(terms, opponent, Opener::You);
    game.notes.coached = true;
    world.trigger(OpenMatch(game));
}
