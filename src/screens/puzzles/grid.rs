//! A game's puzzles as tiles: a page of each grade.

use bevy::prelude::*;
use mangala_coach::{Grade, Puzzle};

use crate::{
    theme::{Icon, Widget, parts::*},
    ui::{Ui, names},
};

const GAP: f32 = 6.0;
const PAGE: usize = 40;

/// The page that is shown of each grade.
#[derive(Resource, Default)]
pub(super) struct Pages([usize; Grade::ALL.len()]);

/// Tiles in as many columns as fit.
pub fn tiles(ui: &Ui, tiles: impl IntoIterator<Item = Widget>) -> Widget {
    let columns = ((ui.column_width() + GAP) / (TOUCH + 4.0 + GAP)).max(1.0) as u16;
    Widget::default().gap(GAP).children(tiles).style(|node| {
        node.display = Display::Grid;
        node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
    })
}

/// One page of those of `puzzles` that have this grade, under a count of those that are marked.
pub(super) fn graded(
    ui: &Ui,
    puzzles: impl Iterator<Item = &'static Puzzle>,
    (grade, pages): (Grade, &Pages),
    is_marked: impl Fn(&Puzzle) -> bool,
    tile: impl Fn(&'static Puzzle) -> Widget,
) -> Option<Widget> {
    let all = Vec::from_iter(puzzles.filter(|puzzle| puzzle.grade() == grade));
    let marked = all.iter().filter(|puzzle| is_marked(puzzle)).count();
    let name = names::grade(&ui.words, grade);
    let count = all.len().div_ceil(PAGE);
    let page = pages.0[grade as usize].min(count.checked_sub(1)?);
    let grid = tiles(
        ui,
        all.iter().copied().skip(page * PAGE).take(PAGE).map(tile),
    );
    let turn = |id: &str, icon, to: Option<usize>| {
        let label = format!("{name}: {}", ui.say(id));
        icon_button(&format!("{id}-{}", grade as usize), icon, label)
            .changes(move |pages: &mut Pages| pages.0[grade as usize] = to.unwrap_or(page))
            .only_if(to.is_some())
    };
    let pager = Widget::row().gap(GAP).children([
        turn("page-previous", Icon::Back, page.checked_sub(1)),
        caption(format!("{} / {count}", page + 1)).centred().grow(),
        turn(
            "page-next",
            Icon::Forward,
            (page + 1 < count).then_some(page + 1),
        ),
    ]);
    let title = format!("{name} · {marked}/{}", all.len());
    Some(ui.section(&title, Widget::column().gap(GAP).children([grid, pager])))
}
