//! The daily puzzle, and a game's puzzles by grade.

use bevy::prelude::*;
use mangala_coach::{Grade, daily, puzzles};

use super::{
    Subject,
    puzzle::{OpenPuzzle, grade_name, number},
    subject_chooser,
};
use crate::{
    calendar::Today,
    language::say,
    pace::Phase,
    saving::Progress,
    screens::{Screen, names, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Puzzles.runs(app, Phase::Draw, show);
}

const GAP: f32 = 6.0;

fn show(mut ui: Ui, subject: Res<Subject>, progress: Res<Progress>, today: Res<Today>) {
    let (day, streak) = (today.local, progress.streak);
    let state = if streak.is_solved(day) {
        "daily-solved"
    } else {
        "daily-open"
    };
    let game = names::variant(&ui.words, daily(day).variant);
    let mut detail = say!(ui.words, state, game = game, days = streak.current(day));
    if streak.best() > streak.current(day) {
        detail = say!(ui.words, "daily-best", state = detail, days = streak.best());
    }
    let flame = Widget::glyph(
        Glyph::Flame,
        32.0,
        if streak.is_solved(day) { GOLD } else { MIST },
    );
    let of_the_day = entry("daily", flame, ui.say("daily"), Some(detail)).edge(1.0, GOLD);

    let columns = ((ui.column_width() + GAP) / (TOUCH + 4.0 + GAP))
        .floor()
        .max(1.0) as u16;
    let grades = Grade::ALL.map(|grade| {
        let graded = puzzles(subject.0)
            .iter()
            .filter(|puzzle| puzzle.grade() == grade);
        let solved = |id: &str| progress.puzzles.contains(id);
        let done = graded.clone().filter(|puzzle| solved(puzzle.id)).count();
        let title = format!(
            "{} · {done}/{}",
            grade_name(&ui.words, grade),
            graded.clone().count()
        );
        let tiles = graded.map(|puzzle| {
            let id = if solved(puzzle.id) {
                "puzzle-solved-label"
            } else {
                "puzzle-number"
            };
            let tile = match solved(puzzle.id) {
                true => Widget::row()
                    .fill(TURQUOISE)
                    .child(Widget::glyph(Glyph::Check, 22.0, INK)),
                false => Widget::row().fill(PANEL).child(Widget::text(
                    number(puzzle).to_string(),
                    Type::Numeral(16.0),
                )),
            };
            touchable(tile.centred())
                .control(
                    Role::Button,
                    format!("puzzle-{}", puzzle.id),
                    say!(ui.words, id, number = number(puzzle)),
                )
                .sends(OpenPuzzle { puzzle, day: None })
        });
        let grid = Widget::default().gap(GAP).children(tiles).style(|node| {
            (node.display, node.grid_template_columns) =
                (Display::Grid, RepeatedGridTrack::flex(columns, 1.0));
        });
        ui.section(&title, grid)
    });
    let top = [
        of_the_day.sends(OpenPuzzle {
            puzzle: daily(day),
            day: Some(day),
        }),
        subject_chooser(&ui, &subject),
    ];
    ui.page_under(Screen::Home, "puzzles", top.into_iter().chain(grades));
}
