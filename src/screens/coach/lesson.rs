//! A lesson, played on the real board. Any legal move is shown; a wrong one is then taken back.

use bevy::prelude::*;
use mangala_coach::{Lesson, Task, lessons};
use mangala_rules::Variant;

use super::exercise::{Exercise, learner};
use crate::{
    board::{Board, Remark},
    controls::Speech,
    language::{Words, say},
    pace::Phase,
    saving::Settings,
    screens::{
        Go, Screen,
        board_layout::{BoardLayout, banner, status},
        ui::Ui,
    },
    theme::{Glyph, Shortcut, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    Screen::Lesson.runs(app, Phase::Think, judge);
    Screen::Lesson.runs(app, Phase::Draw, show);
}

/// Opens a task of a lesson.
#[derive(Event, Clone, Copy)]
pub struct OpenLesson {
    pub variant: Variant,
    pub lesson: usize,
    pub task: usize,
}

impl OpenLesson {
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
    missed: bool,
    done: bool,
}

fn open(
    open: On<OpenLesson>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (at, missed, done) = (*open, false, false);
    speech.say(say!(words, at.task().instruction));
    Screen::Lesson.open_with_board(
        at.task().game(),
        Learning { at, missed, done },
        &mut commands,
    );
}

fn judge(mut learning: Single<&mut Learning>, mut exercise: Exercise) {
    let (at, task) = (learning.at, learning.at.task());
    let Some((answer, replies)) = exercise.answer().filter(|_| !learning.done) else {
        return;
    };
    if !task.accepts(answer) {
        learning.missed = true;
        exercise.miss("lesson-miss");
    } else if let Some(&reply) = task.reply.get(replies) {
        exercise.reply(reply);
    } else {
        learning.done = true;
        exercise.speech.say(say!(exercise.words, task.success));
        if at.is_last_task() {
            exercise.finish(move |progress| {
                progress.lessons.insert(at.lesson().id.clone());
            });
        }
    }
}

fn show(mut ui: Ui, mut board: Board, learning: Single<&Learning>, remark: Res<Remark>) {
    let (at, task) = (learning.at, learning.at.task());
    let mut view = learner(&ui.words, &board.rules);
    view.pointer = task
        .accepted
        .first()
        .copied()
        .filter(|_| learning.missed && !learning.done);

    let instruction = ui.say(&task.instruction);
    let (text, colour) = match remark.current(&board.rules) {
        _ if learning.done => (ui.say(&task.success), TURQUOISE),
        Some(refusal) => (refusal, CORAL),
        None if learning.missed => (format!("{} {instruction}", ui.say("lesson-miss")), IVORY),
        None => (instruction, IVORY),
    };
    let step = say!(
        ui.words,
        "lesson-step",
        number = at.task + 1,
        total = at.lesson().tasks.len()
    );
    let again = ui.icon("try-again", Glyph::Replay).sends(at);
    let top = vec![
        ui.back().sends(Go(Screen::Lessons)),
        banner(&ui, ui.say(&at.lesson().title), step),
        again,
    ];

    let label = ui.say(match at.next() {
        None => "lessons-done",
        Some(_) if at.is_last_task() => "lesson-next",
        Some(_) => "next",
    });
    let next = slim(button("next", Tone::Main, None, label)).shortcut(Shortcut::Next);
    let next = next.does(move |world| match at.next() {
        Some(next) => world.trigger(next),
        None => {
            world.resource_mut::<Settings>().terms.variant = at.variant;
            world.trigger(Go(Screen::Home));
        }
    });
    let (status, bottom) = (
        status(&ui, text, colour, 3),
        vec![next.only_if(learning.done)],
    );
    BoardLayout {
        view,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
