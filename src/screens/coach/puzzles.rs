//! The daily puzzle, the player's rating, and a game's puzzles by theme and by grade.

use bevy::prelude::*;
use mangala_coach::{Grade, Puzzle, Theme, daily, puzzles};
use mangala_launch::Launch;
use mangala_rules::Variant;

use super::{
    Subject,
    puzzle::{OpenDaily, OpenPuzzles, OpenSuited, grade_name},
    subject_chooser,
};
use crate::{
    calendar::Today,
    language::say,
    pace::Phase,
    platform::has_puzzles,
    saving::{Progress, Training},
    screens::{Go, Screen, names, sharing::share_puzzles, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>()
        .add_systems(OnExit(Screen::Puzzles), |mut browsing: ResMut<Browsing>| {
            browsing.chosen = None
        });
    Screen::Puzzles.runs(app, Phase::Draw, show);
}

const GAP: f32 = 6.0;
const PAGE: usize = 40;

#[derive(Resource, Default)]
struct Browsing {
    /// The page of each grade.
    pages: [usize; Grade::ALL.len()],
    /// The puzzles to send, while they are being chosen.
    chosen: Option<Vec<&'static Puzzle>>,
}

fn show(
    mut ui: Ui,
    (subject, browsing, today): (Res<Subject>, Res<Browsing>, Res<Today>),
    (progress, training): (Res<Progress>, Res<Training>),
) {
    if !has_puzzles() {
        return;
    }
    let grades = Grade::ALL.map(|grade| graded(&ui, subject.0, grade, &browsing, &progress));
    if let Some(chosen) = &browsing.chosen {
        let about = say!(ui.words, "puzzles-choose-about", most = Launch::MAX_PUZZLES);
        let body = [caption(about), subject_chooser(&ui, &subject)];
        let label = say!(ui.words, "puzzles-send", count = chosen.len());
        let send =
            button("puzzles-send", Tone::Main, Glyph::Share, label).does(share_puzzles(chosen));
        let back = ui.back().changes(|it: &mut Browsing| it.chosen = None);
        let (title, send) = (ui.say("puzzles-choose"), send.only_if(!chosen.is_empty()));
        return ui.page(title, back, body.into_iter().chain(grades), Some(send));
    }
    let choose = ui.button("puzzles-choose", Tone::Plain, Glyph::Share);
    let body = [
        subject_chooser(&ui, &subject),
        of_the_day(&ui, &progress, subject.0, today.local),
        rated(&ui, subject.0, &training),
        themes(&ui, subject.0, &progress),
        choose.changes(|it: &mut Browsing| it.chosen = Some(Vec::new())),
    ];
    let back = ui.back().sends(Go(Screen::Home));
    ui.page(
        ui.say("puzzles"),
        back,
        body.into_iter().chain(grades),
        None,
    );
}

fn of_the_day(ui: &Ui, progress: &Progress, variant: Variant, day: u32) -> Widget {
    let streak = progress.streak;
    let (state, colour) = match streak.is_solved(day) {
        _ if progress.dailies.get(&variant) == Some(&day) => ("daily-solved", GOLD),
        true => ("daily-kept", GOLD),
        false => ("daily-open", MIST),
    };
    let game = names::variant(&ui.words, variant);
    let mut detail = say!(ui.words, state, game = game, days = streak.current(day));
    if streak.best() > streak.current(day) {
        detail = say!(ui.words, "daily-best", state = detail, days = streak.best());
    }
    let flame = Widget::glyph(Glyph::Flame, 32.0, colour);
    let own = entry("today-puzzle", flame, ui.say("today-puzzle"), Some(detail)).edge(1.0, GOLD);
    let (puzzle, lead) = (daily(day), Widget::glyph(Glyph::Friend, 32.0, MIST));
    let about = match streak.is_solved(day) && progress.puzzles.contains(puzzle.id) {
        true => say!(ui.words, "daily-solved", days = streak.current(day)),
        false => grade_name(&ui.words, puzzle.grade()),
    };
    let about = [names::variant(&ui.words, puzzle.variant), about];
    let shared = entry(
        "daily",
        lead,
        ui.say("daily-all-games"),
        Some(about.join(" · ")),
    );
    Widget::column().gap(GAP).children([
        own.sends(OpenDaily(Some(variant))),
        shared.sends(OpenDaily(None)),
    ])
}

fn rated(ui: &Ui, variant: Variant, training: &Training) -> Widget {
    let rating = training.rating(variant);
    let text = say!(ui.words, "rating", rating = rating.points().to_string());
    let about = match rating.is_provisional() {
        true => ui.say("rating-provisional"),
        false => say!(ui.words, "rating-settled", count = rating.puzzles()),
    };
    let next = ui.button("puzzle-suited", Tone::Main, Glyph::Play);
    card().children([
        heading("rating", text, Type::Title),
        caption(about),
        next.sends(OpenSuited(variant, None)),
    ])
}

fn themes(ui: &Ui, variant: Variant, progress: &Progress) -> Widget {
    let themes = Theme::ALL.iter().filter_map(|&theme| {
        let all = puzzles(variant).iter().filter(|it| it.theme == theme);
        let done = all
            .clone()
            .filter(|it| progress.puzzles.contains(it.id))
            .count();
        let total = Some(all.count()).filter(|&total| total > 0)?;
        let name = names::theme(&ui.words, theme);
        let count = say!(ui.words, "puzzles-solved", done = done, total = total);
        let label = format!("{name}. {count}");
        let tile = touchable(Widget::column().pad(12.0, 6.0).fill(PANEL))
            .children([Widget::text(name, Type::Strong), caption(count)])
            .control(Role::Button, format!("theme-{}", theme.name()), label);
        Some(tile.sends(OpenSuited(variant, Some(theme))))
    });
    ui.section(&ui.say("themes"), buttons(themes))
}

/// One page of the puzzles of a grade.
fn graded(
    ui: &Ui,
    variant: Variant,
    grade: Grade,
    browsing: &Browsing,
    progress: &Progress,
) -> Widget {
    let all = Vec::from_iter(puzzles(variant).iter().filter(|it| it.grade() == grade));
    let is_solved = |puzzle: &Puzzle| progress.puzzles.contains(puzzle.id);
    let done = all.iter().filter(|it| is_solved(it)).count();
    let (name, pages) = (grade_name(&ui.words, grade), all.len().div_ceil(PAGE));
    let page = browsing.pages[grade as usize].min(pages - 1);
    let tiles = (all.iter().skip(page * PAGE).take(PAGE))
        .map(|puzzle| tile(ui, puzzle, is_solved(puzzle), browsing.chosen.as_deref()));
    let columns = ((ui.column_width() + GAP) / (TOUCH + 4.0 + GAP)).max(1.0) as u16;
    let grid = Widget::default().gap(GAP).children(tiles).style(|node| {
        (node.display, node.grid_template_columns) =
            (Display::Grid, RepeatedGridTrack::flex(columns, 1.0));
    });
    let turn = |id: &str, glyph, to: Option<usize>| {
        let label = format!("{name}: {}", ui.say(id));
        (icon_button(&format!("{id}-{}", grade as usize), glyph, label))
            .changes(move |it: &mut Browsing| it.pages[grade as usize] = to.unwrap_or(page))
            .only_if(to.is_some())
    };
    let pager = Widget::row().gap(GAP).children([
        turn("page-previous", Glyph::Back, page.checked_sub(1)),
        caption(format!("{} / {pages}", page + 1)).centred().grow(),
        turn(
            "page-next",
            Glyph::Forward,
            Some(page + 1).filter(|&it| it < pages),
        ),
    ]);
    let title = format!("{name} · {done}/{}", all.len());
    ui.section(&title, Widget::column().gap(GAP).children([grid, pager]))
}

fn tile(ui: &Ui, puzzle: &'static Puzzle, is_solved: bool, chosen: Option<&[&Puzzle]>) -> Widget {
    let (id, number) = (format!("puzzle-{}", puzzle.id), puzzle.number());
    let is_marked = chosen.map_or(is_solved, |chosen| chosen.contains(&puzzle));
    let tile = touchable(Widget::row().centred());
    let tile = match is_marked {
        true => (tile.fill(TURQUOISE)).child(Widget::glyph(Glyph::Check, 22.0, INK)),
        false => (tile.fill(PANEL)).child(Widget::text(number.to_string(), Type::Numeral(16.0))),
    };
    let label = if is_solved {
        "puzzle-solved-label"
    } else {
        "puzzle-number"
    };
    let label = say!(ui.words, label, number = number.to_string());
    let toggle = move |browsing: &mut Browsing| {
        let chosen = browsing.chosen.get_or_insert_default();
        let was_chosen = chosen.extract_if(.., |it| *it == puzzle).count() > 0;
        chosen.extend((!was_chosen).then_some(puzzle));
    };
    match chosen {
        None => (tile.control(Role::Button, id, label)).sends(OpenPuzzles::set(vec![puzzle])),
        Some(chosen) => (tile.control(Role::Switch, id, label).checked(is_marked))
            .changes(toggle)
            .only_if(is_marked || chosen.len() < Launch::MAX_PUZZLES),
    }
}
