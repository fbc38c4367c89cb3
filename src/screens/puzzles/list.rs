//! Homework, the daily puzzle, the player's rating, and a game's puzzles by theme and by grade.

use bevy::prelude::*;
use mangala_class::HomeworkId;
use mangala_coach::{Grade, Puzzle, Theme, puzzles};
use mangala_rules::Variant;
use mangala_saves::{Library, ReceivedHomework};

use super::{
    choosing::{OpenDaily, OpenPuzzles, OpenSuited},
    grid::{Pages, graded},
    picking::Picking,
    supply::{Awaited, awaits_puzzles},
};
use crate::{
    calendar::Today,
    language::{Words, say},
    pace::Phase,
    saving::{Progress, Saves, Training},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{ChosenVariant, Screen, Ui, names, share_puzzles, variant_chooser},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .init_resource::<Received>()
        .add_systems(OnEnter(Screen::Puzzles), load_homework);
    Screen::Puzzles.runs(app, Phase::Draw, show);
}

/// Opens the homework with this id, which is on this device.
#[derive(Event, Clone, Copy)]
pub struct OpenHomework(pub HomeworkId);

/// The pupil's homework, the latest first.
#[derive(Resource, Default)]
struct Received(Vec<ReceivedHomework>);

/// So many stand above the puzzles, and any others below.
const LATEST_HOMEWORK: usize = 2;

fn load_homework(saves: Res<Saves>, mut received: ResMut<Received>) {
    received.0 = saves.read(Library::documents);
}

fn show(
    mut ui: Ui,
    variant: Res<ChosenVariant>,
    (pages, received): (Res<Pages>, Res<Received>),
    today: Res<Today>,
    progress: Res<Progress>,
    training: Res<Training>,
    awaited: Option<Res<Awaited>>,
) {
    if awaits_puzzles(awaited.as_deref(), &variant) {
        return;
    }
    let is_solved = |puzzle: &Puzzle| progress.puzzles.contains(puzzle.id);
    let grades = Grade::ALL.map(|grade| {
        let tile = |puzzle| tile(&ui, puzzle, is_solved(puzzle));
        graded(
            &ui,
            puzzles(variant.0).iter(),
            (grade, &pages),
            is_solved,
            tile,
        )
    });
    let choose = |world: &mut World| {
        Picking::open(world, Vec::new(), "puzzles-send", |world, set| {
            share_puzzles(&set)(world)
        });
    };
    let mut homework =
        (received.0.iter().enumerate()).map(|(index, own)| homework_row(&ui, index, own));
    let mut body = Vec::from_iter(homework.by_ref().take(LATEST_HOMEWORK));
    body.extend([
        variant_chooser(&ui, &variant),
        of_the_day(&ui, &progress, variant.0, today.local),
        rated(&ui, variant.0, &training),
        themes(&ui, variant.0, &progress),
        ui.plain("puzzles-choose", Icon::Share).does(choose),
    ]);
    body.extend(grades.into_iter().flatten().chain(homework));
    ui.plain_page("puzzles", body);
}

fn homework_row(ui: &Ui, index: usize, homework: &ReceivedHomework) -> Widget {
    let title = names::title(&ui.words, &homework.task.title, "homework");
    let lead = Widget::icon(Icon::Lesson, 26.0, TURQUOISE);
    let row = entry(
        &format!("homework-{index}"),
        lead,
        title,
        Some(homework_summary(&ui.words, homework)),
    );
    row.breakable().sends(OpenHomework(homework.task.id))
}

/// When it is due, and how much of it is solved.
pub fn homework_summary(words: &Words, homework: &ReceivedHomework) -> String {
    let done = homework
        .outcomes
        .iter()
        .filter(|own| own.is_solved())
        .count();
    let date = names::day(words, homework.task.day);
    say!(
        words,
        "homework-summary",
        date,
        done,
        total = homework.outcomes.len()
    )
}

fn of_the_day(ui: &Ui, progress: &Progress, variant: Variant, day: u32) -> Widget {
    let streak = progress.streak;
    let (state, colour) = match streak.is_solved(day) {
        _ if progress.dailies.get(&variant) == Some(&day) => ("daily-solved", GOLD),
        true => ("daily-kept", GOLD),
        false => ("daily-open", MIST),
    };
    let game = names::variant(&ui.words, variant);
    let mut detail = say!(ui.words, state, game, days = streak.current(day));
    if streak.best() > streak.current(day) {
        detail = say!(ui.words, "daily-best", state = detail, days = streak.best());
    }
    let flame = Widget::icon(Icon::Flame, 32.0, colour);
    let entry = entry("today-puzzle", flame, ui.say("today-puzzle"), Some(detail)).edge(1.0, GOLD);
    entry.sends(OpenDaily(variant))
}

fn rated(ui: &Ui, variant: Variant, training: &Training) -> Widget {
    let rating = training.rating(variant);
    let text = say!(ui.words, "rating", rating = rating.points().to_string());
    let about = match rating.is_provisional() {
        true => ui.say("rating-provisional"),
        false => say!(ui.words, "rating-settled", count = rating.puzzles()),
    };
    let next = ui.button("puzzle-suited", Tone::Main, Icon::Play);
    card().children([
        heading("rating", text, TextStyle::Title),
        caption(about),
        next.sends(OpenSuited {
            variant,
            theme: None,
            after: None,
        }),
    ])
}

fn themes(ui: &Ui, variant: Variant, progress: &Progress) -> Widget {
    let themes = Theme::ALL.iter().filter_map(|&theme| {
        let all = puzzles(variant)
            .iter()
            .filter(|puzzle| puzzle.theme == theme);
        let done = all
            .clone()
            .filter(|puzzle| progress.puzzles.contains(puzzle.id))
            .count();
        let total = Some(all.count()).filter(|&total| total > 0)?;
        let name = names::theme(&ui.words, theme);
        let count = say!(ui.words, "puzzles-solved", done, total);
        let label = format!("{name}. {count}");
        let tile = touchable(Widget::column().pad(12.0, 6.0).fill(PANEL))
            .children([Widget::text(name, TextStyle::Strong), caption(count)])
            .control(Role::Button, format!("theme-{}", theme.name()), label);
        Some(tile.sends(OpenSuited {
            variant,
            theme: Some(theme),
            after: None,
        }))
    });
    ui.section(&ui.say("themes"), buttons(themes))
}

fn tile(ui: &Ui, puzzle: &'static Puzzle, is_solved: bool) -> Widget {
    let number = puzzle.number().to_string();
    let (fill, face, label) = match is_solved {
        true => (
            TURQUOISE,
            Widget::icon(Icon::Check, 22.0, INK),
            "puzzle-solved-label",
        ),
        false => (
            PANEL,
            Widget::text(&number, TextStyle::Numeral(16.0)),
            "puzzle-number",
        ),
    };
    touchable(Widget::row().centred().fill(fill))
        .child(face)
        .control(
            Role::Button,
            format!("puzzle-{}", puzzle.id),
            say!(ui.words, label, number),
        )
        .sends(OpenPuzzles::set(vec![puzzle]))
}
