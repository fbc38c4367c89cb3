//! A lesson, played on the real board. Any legal move is shown. A wrong one stays while it is
//! explained, and is then taken back; only a second one has the answer pointed at.

use bevy::prelude::*;
use mangala_coach::{Lesson, Miss, Task, lessons};
use mangala_engine::Level;
use mangala_rules::{Pit, Step, Terms, Variant};
use mangala_saves::{Against, Opener, Opponent};

use super::exercise::{Exercise, learner};
use crate::{
    board::{Board, BoardView, Mark, Remark},
    controls::Speech,
    game::{OpenMatch, Random, new_game},
    language::{Words, say},
    pace::{Pace, Phase},
    saving::{Progress, Saves, Settings},
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, instruction},
        names,
        ui::Ui,
    },
    sound::Sound,
    theme::{Glyph, Shortcut, Widget, palette::*, parts::*},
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
        let (lesson, task) = if self.is_last_task() {
            (self.lesson + 1, 0)
        } else {
            (self.lesson, self.task + 1)
        };
        (lesson < lessons(self.variant).len()).then_some(Self {
            lesson,
            task,
            ..self
        })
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
    let (at, task) = (learning.at, learning.at.task());
    let Some((answer, replies)) = exercise.answer().filter(|_| !learning.done) else {
        return;
    };
    pace.settle();
    if let Some(dwelt) = learning.dwelt {
        learning.dwelt = Some(dwelt + time.delta_secs()).filter(|&it| it < DWELL);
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
            (exercise.commands)
                .queue(move |world: &mut World| record(world, at.lesson().id.clone()));
        }
    }
}

/// Notes that the lesson with this id is finished.
pub(super) fn record(world: &mut World, id: String) {
    world.resource_scope(|world, mut progress: Mut<Progress>| {
        progress.record(world.resource::<Saves>(), move |it| {
            _ = it.lessons.insert(id.clone())
        });
    });
}

fn explain(words: &Words, task: &Task, pit: Pit) -> String {
    let (id, count) = match task.miss(pit) {
        Miss::NotInStore => ("not-in-store", 0),
        Miss::NotInTheirRow => ("not-in-their-row", 0),
        Miss::NotInOwnRow => ("not-in-own-row", 0),
        Miss::Odd(count) => ("odd", count),
        Miss::NotTwoOrThree(count) => ("not-two-or-three", count),
        Miss::NotEmpty => ("not-empty", 0),
        Miss::NothingOpposite => ("nothing-opposite", 0),
        Miss::GrandSlam => ("grand-slam", 0),
        Miss::OtherCapture(count) => ("other-capture", count),
        _ => ("other-pit", 0),
    };
    say!(
        words,
        format!("miss-{id}"),
        count = count,
        game = task.variant.name()
    )
}

fn show(mut ui: Ui, mut board: Board, learning: Single<&Learning>, remark: Res<Remark>) {
    let (at, task) = (learning.at, learning.at.task());
    let mut view = learner(&ui.words, &board.rules);
    let wrong = learning.dwelt.and(learning.misses.last().copied());
    if let Some(steps) = wrong.and_then(|pit| task.game().preview(pit).ok()) {
        view.marks
            .extend(Step::landing(&steps).map(|it| (it, Mark::Landing)));
    } else if board.rules.game.moves().is_empty() && (task.is_pointed || learning.misses.len() > 1)
    {
        view.marks.push((task.accepted[0].into(), Mark::Asked));
    }
    let words = match (wrong, remark.current(&board.rules)) {
        _ if learning.done => (ui.say(&task.success), TURQUOISE),
        (Some(pit), _) => (explain(&ui.words, task, pit), CORAL),
        (None, Some(refusal)) => (refusal, CORAL),
        (None, None) => (ui.say(&task.instruction), IVORY),
    };
    let label = match at.next() {
        None => say!(
            ui.words,
            "lessons-done",
            name = names::computer(&ui.words, FIRST_OPPONENT)
        ),
        Some(_) if at.is_last_task() => ui.say("lesson-next"),
        Some(_) => ui.say("next"),
    };
    let next = next_button(label, Tone::Main).does(move |world| match at.next() {
        Some(next) => world.trigger(next),
        None => start_coached_game(world, at.variant),
    });
    let (title, step) = (
        ui.say(&at.lesson().title),
        (at.task, at.lesson().tasks.len()),
    );
    layout(
        &ui,
        view,
        (title, step),
        words,
        (at, next.only_if(learning.done)),
    )
    .show(&mut ui, &mut board);
}

pub(super) fn next_button(label: String, tone: Tone) -> Widget {
    slim(button("next", tone, None, label)).shortcut(Shortcut::Next)
}

/// The frame of one step of a lesson, of so many. `again` opens that step afresh.
pub(super) fn layout(
    ui: &Ui,
    view: BoardView,
    (title, (step, total)): (String, (usize, usize)),
    (text, colour): (String, Color),
    (again, next): (impl for<'a> Event<Trigger<'a>: Default> + Clone, Widget),
) -> BoardLayout {
    let step = say!(ui.words, "lesson-step", number = step + 1, total = total);
    let top = vec![
        ui.back().sends(Go(Screen::Lessons)),
        banner(ui, title, step),
        ui.icon("try-again", Glyph::Replay).sends(again),
    ];
    BoardLayout {
        view,
        top,
        status: instruction(ui, text, colour),
        bottom: vec![next],
    }
}

/// Somebody who has just learnt a game starts at the foot of its ladder, and Home follows.
fn start_coached_game(world: &mut World, variant: Variant) {
    let level = world.resource::<Progress>().ladder(variant).next();
    let mut settings = world.resource_mut::<Settings>();
    (settings.terms.variant, settings.against, settings.level) =
        (variant, Against::Computer, level);
    settings.lessons_offered = true;
    let (terms, opponent) = (Terms::casual(variant), Opponent::Computer(FIRST_OPPONENT));
    let mut game = new_game(
        terms,
        opponent,
        Opener::You,
        &mut world.resource_mut::<Random>(),
    );
    game.notes.coached = true;
    world.trigger(OpenMatch(game));
}
