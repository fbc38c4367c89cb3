//! A lesson, played on the real board. Any legal move is shown; a wrong one is then taken back.

use bevy::prelude::*;
use mangala_coach::{Lesson, Task, lessons};
use mangala_rules::Variant;

use super::learner;
use crate::{
    board::{Board, Remark, Sowing},
    controls::Speech,
    game::{Chosen, Rules},
    language::{Words, say},
    pace::Phase,
    saving::{Achievements, Preferences, Saves},
    screens::{
        Go, Screen,
        table::{Table, banner, status},
        ui::Ui,
    },
    sound::Sound,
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

#[derive(Resource)]
struct Learning {
    at: OpenLesson,
    misses: u8,
    done: bool,
}

fn open(
    open: On<OpenLesson>,
    words: Res<Words>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let at = *open;
    speech.say(say!(words, at.task().instruction));
    commands.trigger(Go(Screen::Lesson));
    commands.insert_resource(Learning {
        at,
        misses: 0,
        done: false,
    });
    commands.queue(move |world: &mut World| world.resource_mut::<Rules>().lay(at.task().game()));
}

fn judge(
    mut learning: ResMut<Learning>,
    mut rules: ResMut<Rules>,
    (sowing, words, saves): (Res<Sowing>, Res<Words>, Res<Saves>),
    mut achievements: ResMut<Achievements>,
    mut speech: ResMut<Speech>,
    mut commands: Commands,
) {
    let (at, task) = (learning.at, learning.at.task());
    let Some((&answer, replies)) = rules.game.moves().split_first() else {
        return;
    };
    if learning.done || !sowing.is_settled(&rules) {
        return;
    }
    if !task.accepts(answer) {
        learning.misses = learning.misses.saturating_add(1);
        rules.follow(task.game());
        speech.say(say!(words, "lesson-miss"));
        commands.trigger(Sound::Refuse);
    } else if let Some(&reply) = task.reply.get(replies.len()) {
        commands.trigger(Chosen(reply));
    } else {
        learning.done = true;
        speech.say(say!(words, task.success));
        if at.is_last_task() {
            commands.trigger(Sound::Win);
            achievements.record(&saves, move |progress| {
                progress.lessons.insert(at.lesson().id.clone());
            });
        }
    }
}

fn show(mut ui: Ui, mut board: Board, learning: Res<Learning>, remark: Res<Remark>) {
    let (at, task) = (learning.at, learning.at.task());
    let mut stance = learner(&ui, board.rules.game.moves().is_empty());
    stance.pointer = task
        .accepted
        .first()
        .copied()
        .filter(|_| learning.misses > 0 && !learning.done);

    let instruction = ui.say(&task.instruction);
    let (text, colour) = match remark.current(&board.rules) {
        _ if learning.done => (ui.say(&task.success), TURQUOISE),
        Some(refusal) => (refusal, CORAL),
        None if learning.misses > 0 => (format!("{} {instruction}", ui.say("lesson-miss")), IVORY),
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
    let next = button("next", Tone::Main, None, label)
        .shortcut(Shortcut::Next)
        .grow();
    let next = next
        .style(|node| node.min_height = px(TOUCH))
        .does(move |world| match at.next() {
            Some(next) => world.trigger(next),
            None => {
                world.resource_mut::<Preferences>().terms.variant = at.variant;
                world.trigger(Go(Screen::Home));
            }
        });
    let (status, bottom) = (
        status(&ui, text, colour, 3),
        vec![next.only_if(learning.done)],
    );
    Table {
        stance,
        top,
        status,
        bottom,
    }
    .show(&mut ui, &mut board);
}
