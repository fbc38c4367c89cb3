//! The list of a game's lessons.

use bevy::prelude::*;
use mangala_coach::lessons;

use super::{Subject, lesson::OpenLesson, subject_chooser};
use crate::{
    pace::Phase,
    saving::Progress,
    screens::{Screen, ui::Ui},
    theme::{Glyph, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Lessons.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, subject: Res<Subject>, progress: Res<Progress>) {
    let entries = lessons(subject.0)
        .iter()
        .enumerate()
        .map(|(index, lesson)| {
            let done = progress.lessons.contains(&lesson.id);
            let disc = Widget::row().centred().square(32.0).pill();
            let disc = match done {
                true => disc
                    .fill(TURQUOISE)
                    .child(Widget::glyph(Glyph::Check, 20.0, INK)),
                false => disc
                    .fill(RAISED)
                    .child(Widget::text((index + 1).to_string(), Type::Numeral(16.0))),
            };
            entry(
                &format!("lesson-{}", lesson.id),
                disc,
                ui.say(&lesson.title),
                done.then(|| ui.say("lesson-finished")),
            )
            .sends(OpenLesson {
                variant: subject.0,
                lesson: index,
                task: 0,
            })
        });
    let list = Widget::column().gap(7.0).children(entries);
    let body = [
        subject_chooser(&ui, &subject),
        caption(ui.say("lessons-about")),
        list,
    ];
    ui.page_under(Screen::Home, "lessons", body);
}
