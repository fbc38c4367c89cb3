//! The list of a game's lessons, each with a picture of its first task.

use bevy::prelude::*;
use mangala_coach::{Lesson, lessons};
use mangala_rules::Game;

use super::{introduction::OpenIntroduction, lesson::OpenLesson};
use crate::{
    board::{Diagrams, Mark},
    pace::Phase,
    saving::Progress,
    theme::{Icon, Widget, palette::*, parts::*},
    ui::{ChosenVariant, Screen, Ui, variant_chooser},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Lessons.runs(app, Phase::Draw, show);
}

fn show(mut ui: Ui, chosen: Res<ChosenVariant>, progress: Res<Progress>, diagrams: Res<Diagrams>) {
    let variant = chosen.0;
    let width = if ui.viewport.has_room_for_pictures() {
        116.0
    } else {
        72.0
    };
    let listed = |id: &str, title: &str, picture: Widget| {
        let is_done = progress.lessons.contains(id);
        let detail = is_done.then(|| ui.say("lesson-finished"));
        let picture = picture.children(is_done.then(tick));
        entry(&format!("lesson-{id}"), picture, ui.say(title), detail)
            .gap(10.0)
            .pad(8.0, 5.0)
    };
    let of_kind = |is_skill: bool| {
        let all = lessons(variant).iter().enumerate();
        all.filter(move |(_, lesson)| lesson.is_skill == is_skill)
            .map(|(index, lesson)| {
                let picture = picture(&diagrams, lesson, width);
                listed(&lesson.id, &lesson.title, picture).sends(OpenLesson::first(variant, index))
            })
    };
    let introduction = OpenIntroduction::of(variant);
    let board = diagrams.picture(&Game::new(variant), &[], width);
    let first = listed(&introduction.id(), "introduction", board).sends(introduction);
    let list = || Widget::column().gap(6.0);
    let body = [
        variant_chooser(&ui, &chosen),
        ui.section(
            &ui.say("lessons-rules"),
            list().child(first).children(of_kind(false)),
        ),
        ui.section(&ui.say("lessons-skills"), list().children(of_kind(true))),
    ];
    ui.plain_page("lessons", body);
}

/// It marks the move only where the lesson itself points at it.
fn picture(diagrams: &Diagrams, lesson: &Lesson, width: f32) -> Widget {
    let task = &lesson.tasks[0];
    let game = task.game();
    let steps = game
        .preview(task.accepted[0])
        .ok()
        .filter(|_| task.is_pointed)
        .unwrap_or_default();
    let pits = task.variant.shape().pits();
    let marks = pits.filter_map(|pit| Some((pit, Mark::of(&steps, pit.into())?)));
    diagrams.picture(&game, &Vec::from_iter(marks), width)
}

fn tick() -> Widget {
    let disc = Widget::row()
        .centred()
        .square(24.0)
        .pill()
        .fill(TURQUOISE)
        .edge(1.0, INK);
    disc.child(Widget::icon(Icon::Check, 16.0, INK))
        .style(|node| {
            node.position_type = PositionType::Absolute;
            node.right = px(-4);
            node.bottom = px(-2);
        })
}
