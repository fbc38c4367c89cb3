//! The list of a game's lessons.

use bevy::prelude::*;
use mangala_coach::lessons;

use super::{introduction::OpenIntroduction, lesson::OpenLesson};
use crate::{
    pace::Phase,
    saving::Progress,
    theme::{Icon, TextStyle, Widget, palette::*, parts::*},
    ui::{ChosenVariant, Screen, Ui, variant_chooser},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Lessons.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, chosen: Res<ChosenVariant>, progress: Res<Progress>) {
    let listed = |number: usize, id: &str, title: &str| {
        let done = progress.lessons.contains(id);
        let disc = Widget::row().centred().square(32.0).pill();
        let disc = match done {
            true => disc
                .fill(TURQUOISE)
                .child(Widget::icon(Icon::Check, 20.0, INK)),
            false => disc
                .fill(RAISED)
                .child(Widget::text(number.to_string(), TextStyle::Numeral(16.0))),
        };
        let detail = done.then(|| ui.say("lesson-finished"));
        entry(&format!("lesson-{id}"), disc, ui.say(title), detail)
    };
    let introduction = OpenIntroduction::of(chosen.0);
    let first = listed(1, &introduction.id(), "introduction").sends(introduction);
    let entries = lessons(chosen.0).iter().enumerate().map(|(index, lesson)| {
        listed(index + 2, &lesson.id, &lesson.title).sends(OpenLesson::first(chosen.0, index))
    });
    let list = Widget::column().gap(7.0).child(first).children(entries);
    let body = [
        variant_chooser(&ui, &chosen),
        caption(ui.say("lessons-about")),
        list,
    ];
    ui.plain_page("lessons", body);
}
