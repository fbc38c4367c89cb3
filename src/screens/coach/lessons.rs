//! The list of a game's lessons.

use bevy::prelude::*;
use mangala_coach::lessons;

use super::{OpenIntroduction, Subject, lesson::OpenLesson, subject_chooser};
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
    let listed = |number: usize, id: &str, title: &str| {
        let done = progress.lessons.contains(id);
        let disc = Widget::row().centred().square(32.0).pill();
        let disc = match done {
            true => disc
                .fill(TURQUOISE)
                .child(Widget::glyph(Glyph::Check, 20.0, INK)),
            false => disc
                .fill(RAISED)
                .child(Widget::text(number.to_string(), Type::Numeral(16.0))),
        };
        entry(
            &format!("lesson-{id}"),
            disc,
            ui.say(title),
            done.then(|| ui.say("lesson-finished")),
        )
    };
    let introduction = OpenIntroduction::of(subject.0);
    let first = listed(1, &introduction.id(), "introduction").sends(introduction);
    let entries = lessons(subject.0)
        .iter()
        .enumerate()
        .map(|(index, lesson)| {
            listed(index + 2, &lesson.id, &lesson.title).sends(OpenLesson::first(subject.0, index))
        });
    let list = Widget::column().gap(7.0).child(first).children(entries);
    let body = [
        subject_chooser(&ui, &subject),
        caption(ui.say("lessons-about")),
        list,
    ];
    ui.page_under(Screen::Home, "lessons", body);
}
