//! The daily puzzle, the player's rating, and a game's puzzles by theme and by grade.

use bevy::prelude::*;
use mangala_coach::{Grade, Puzzle, Theme, puzzles};
use mangala_launch::Launch;
use mangala_rules::Variant;

use super::choosing::{OpenDaily, OpenPuzzles, OpenSuited};
use super::supply::{Awaited, awaits_puzzles};
use crate::{
    calendar::Today,
    language::say,
    pace::Phase,
    saving::{Progress, Training},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{ChosenVariant, Screen, Ui, names, share_puzzles, variant_chooser},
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
    variant: Res<ChosenVariant>,
    browsing: Res<Browsing>,
    today: Res<Today>,
    progress: Res<Progress>,
    training: Res<Training>,
    awaited: Option<Res<Awaited>>,
) {
    if awaits_puzzles(awaited.as_deref(), &variant) {
        return;
    }
    let grades = Grade::ALL.map(|grade| graded(&ui, variant.0, grade, &browsing, &progress));
    if let Some(chosen) = &browsing.chosen {
        let about = say!(ui.words, "puzzles-choose-about", most = Launch::MAX_PUZZLES);
        let body = [caption(about), variant_chooser(&ui, &variant)];
        let label = say!(ui.words, "puzzles-send", count = chosen.len());
        let send =
            button("puzzles-send", Tone::Main, Icon::Share, label).does(share_puzzles(chosen));
        let back = ui
            .back()
            .changes(|browsing: &mut Browsing| browsing.chosen = None);
        let title = ui.say("puzzles-choose");
        let send = send.only_if(!chosen.is_empty());
        return ui.page(title, back, body.into_iter().chain(grades), Some(send));
    }
    let choose = ui.plain("puzzles-choose", Icon::Share);
    let body = [
        variant_chooser(&ui, &variant),
        of_the_day(&ui, &progress, variant.0, today.local),
        rated(&ui, variant.0, &training),
        themes(&ui, variant.0, &progress),
        choose.changes(|browsing: &mut Browsing| browsing.chosen = Some(Vec::new())),
    ];
    ui.plain_page("puzzles", body.into_iter().chain(grades));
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

/// One page of the puzzles of a grade.
fn graded(
    ui: &Ui,
    variant: Variant,
    grade: Grade,
    browsing: &Browsing,
    progress: &Progress,
) -> Widget {
    let all = Vec::from_iter(
        puzzles(variant)
            .iter()
            .filter(|puzzle| puzzle.grade() == grade),
    );
    let is_solved = |puzzle: &Puzzle| progress.puzzles.contains(puzzle.id);
    let done = all.iter().filter(|puzzle| is_solved(puzzle)).count();
    let name = names::grade(&ui.words, grade);
    let pages = all.len().div_ceil(PAGE);
    let page = browsing.pages[grade as usize].min(pages - 1);
    let tiles = all
        .iter()
        .skip(page * PAGE)
        .take(PAGE)
        .map(|puzzle| tile(ui, puzzle, is_solved(puzzle), browsing.chosen.as_deref()));
    let columns = ((ui.column_width() + GAP) / (TOUCH + 4.0 + GAP)).max(1.0) as u16;
    let grid = Widget::default().gap(GAP).children(tiles).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    });
    let turn = |id: &str, icon, to: Option<usize>| {
        let label = format!("{name}: {}", ui.say(id));
        icon_button(&format!("{id}-{}", grade as usize), icon, label)
            .changes(move |browsing: &mut Browsing| {
                browsing.pages[grade as usize] = to.unwrap_or(page)
            })
            .only_if(to.is_some())
    };
    let next = (page + 1 < pages).then_some(page + 1);
    let pager = Widget::row().gap(GAP).children([
        turn("page-previous", Icon::Back, page.checked_sub(1)),
        caption(format!("{} / {pages}", page + 1)).centred().grow(),
        turn("page-next", Icon::Forward, next),
    ]);
    let title = format!("{name} · {done}/{}", all.len());
    ui.section(&title, Widget::column().gap(GAP).children([grid, pager]))
}

fn tile(ui: &Ui, puzzle: &'static Puzzle, is_solved: bool, chosen: Option<&[&Puzzle]>) -> Widget {
    let id = format!("puzzle-{}", puzzle.id);
    let number = puzzle.number();
    let is_marked = chosen.map_or(is_solved, |chosen| chosen.contains(&puzzle));
    let tile = touchable(Widget::row().centred());
    let tile = match is_marked {
        true => tile
            .fill(TURQUOISE)
            .child(Widget::icon(Icon::Check, 22.0, INK)),
        false => tile
            .fill(PANEL)
            .child(Widget::text(number.to_string(), TextStyle::Numeral(16.0))),
    };
    let label = if is_solved {
        "puzzle-solved-label"
    } else {
        "puzzle-number"
    };
    let label = say!(ui.words, label, number = number.to_string());
    let toggle = move |browsing: &mut Browsing| {
        let chosen = browsing.chosen.get_or_insert_default();
        let was_chosen = chosen.extract_if(.., |other| *other == puzzle).count() > 0;
        chosen.extend((!was_chosen).then_some(puzzle));
    };
    match chosen {
        None => tile
            .control(Role::Button, id, label)
            .sends(OpenPuzzles::set(vec![puzzle])),
        Some(chosen) => tile
            .control(Role::Switch, id, label)
            .checked(is_marked)
            .changes(toggle)
            .only_if(is_marked || chosen.len() < Launch::MAX_PUZZLES),
    }
}
