//! A class list as a table, in which the teacher says which columns are names and which rows pupils.

use bevy::prelude::*;
use mangala_tournament::{ClassList, Row};

use super::{Preview, add_list, explain, groups};
use crate::{
    language::say,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{ColumnPage, PageTop, Ui, names, readout},
};

const WIDEST: f32 = 900.0;
/// The least width of a column, at the normal size of text.
const NARROWEST_COLUMN: f32 = 88.0;
const TICK: f32 = 26.0;
const GAP: f32 = 4.0;
/// How many rows are listed at first, and how many more at each request.
const PAGE: usize = 60;

pub fn show(ui: &mut Ui, preview: &Preview) {
    let list = &preview.list;
    let width = ui.fit(WIDEST);
    let all = list.columns();
    let named = list.name_columns().concat();
    let fitting = ((width - TICK) / (NARROWEST_COLUMN * ui.viewport.text_scale)) as usize;
    let first_named = all.iter().position(|column| named.contains(column));
    let first = preview.first_column.or(first_named).unwrap_or(0);
    let page = ColumnPage::new(first, fitting, all.len());
    let first = page.shown.start;
    let columns = &all[page.shown.clone()];
    let pager = page.pager(ui, 1, |world, first| {
        if let Some(mut preview) = world.get_resource_mut::<Preview>() {
            preview.first_column = Some(first);
        }
    });
    let is_side_by_side = list.name_columns().len() > 1;
    let side_by_side = (named.len() > 1).then(|| {
        switch(
            "list-side-by-side",
            ui.say("list-side-by-side"),
            is_side_by_side,
        )
        .changes(move |preview: &mut Preview| preview.list.set_side_by_side(!is_side_by_side))
    });
    let headings = columns
        .iter()
        .map(|&column| heading_of(ui, list, column, first, named.contains(&column)));
    let headings = Widget::row()
        .gap(GAP)
        .child(Widget::default().square(TICK))
        .children(headings);
    let shown = PAGE * (1 + preview.more_pages);
    let rows = list.rows().enumerate().take(shown);
    let rows = rows.map(|(place, (row, is_pupil))| row_of(row, place, is_pupil, columns, &named));
    let more = (list.rows().len() > shown).then(|| {
        ui.plain("show-more", Icon::More)
            .changes(|preview: &mut Preview| preview.more_pages += 1)
    });
    let table = Widget::column()
        .gap(GAP)
        .child(headings)
        .children(rows)
        .children(more);

    let body = [caption(ui.say("list-about"))]
        .into_iter()
        .chain([groups::source_buttons(ui, list)])
        .chain(side_by_side)
        .chain(pager)
        .chain([table]);
    let back = ui
        .back()
        .does(|world| drop(world.remove_resource::<Preview>()));
    let top = PageTop::new(ui.say("list-title"), back);
    let footer = footer(ui, list);
    ui.page_of_width(WIDEST, top, Vec::from_iter(body), Some(footer));
}

/// An equal share of a row.
fn cell(widget: Widget) -> Widget {
    widget.style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
}

/// The switch that makes a column a part of the name. The columns in view, from `first`, stay so.
fn heading_of(ui: &Ui, list: &ClassList, column: usize, first: usize, is_named: bool) -> Widget {
    let text = groups::column_name(&ui.words, list, column);
    let (fill, ink) = if is_named {
        (TURQUOISE, INK)
    } else {
        (RAISED, IVORY)
    };
    let words = Widget::text(&text, TextStyle::Small)
        .ink(ink)
        .centred()
        .breakable();
    let tick = is_named.then(|| Widget::icon(Icon::Check, 16.0, ink));
    cell(touchable(
        Widget::column().centred().pad(4.0, 2.0).fill(fill),
    ))
    .children(tick)
    .child(words)
    .control(Role::Switch, format!("list-column-{}", column + 1), text)
    .checked(is_named)
    .changes(move |preview: &mut Preview| {
        preview.list.toggle_column(column);
        preview.first_column = Some(first);
    })
}

/// The switch that makes a row a pupil's. Any other row is shown whole, and faintly.
fn row_of(row: &Row, place: usize, is_pupil: bool, columns: &[usize], named: &[usize]) -> Widget {
    let text = |text: &str, most, ink| {
        cell(
            Widget::text(names::shortened(text, most), TextStyle::Small)
                .ink(ink)
                .breakable(),
        )
    };
    let ink = |column| if named.contains(column) { IVORY } else { MIST };
    let (icon, colour, fill, cells) = match is_pupil {
        true => {
            let cells = columns
                .iter()
                .map(|column| text(row.cell(*column), 40, ink(column)));
            (Icon::Check, TURQUOISE, PANEL, Vec::from_iter(cells))
        }
        false => (Icon::Minus, MIST, NIGHT, vec![text(&row.text(), 70, MIST)]),
    };
    let tick = Widget::row()
        .centred()
        .square(TICK)
        .child(Widget::icon(icon, 18.0, colour));
    touchable(Widget::row().gap(GAP).pad(0.0, 2.0).fill(fill))
        .child(tick)
        .children(cells)
        .control(
            Role::Switch,
            format!("list-row-{}", row.line),
            names::shortened(&row.text(), 120),
        )
        .checked(is_pupil)
        .changes(move |preview: &mut Preview| preview.list.set_pupil(place, !is_pupil))
}

/// The first name as it will read, and the button that adds them all.
fn footer(ui: &Ui, list: &ClassList) -> Widget {
    let entrants = list.entrants();
    let (text, colour) = match &entrants {
        Ok(entrants) => {
            let name = vec![names::shortened(&entrants[0].name, 40)];
            let name = [name, names::groups(&entrants[0].groups)]
                .concat()
                .join(" · ");
            (say!(ui.words, "list-first", name), MIST)
        }
        Err(error) => (explain(&ui.words, error), CORAL),
    };
    let example = readout("list-example", text, TextStyle::Small)
        .ink(colour)
        .centred()
        .breakable();
    let count = entrants.as_ref().map_or(0, Vec::len);
    let label = say!(ui.words, "list-add", count);
    let add = button("list-add", Tone::Main, Icon::Plus, label).does(|world| {
        if let Some(preview) = world.remove_resource::<Preview>()
            && !add_list(world, &preview.list, preview.add)
        {
            world.insert_resource(preview);
        }
    });
    Widget::column()
        .gap(4.0)
        .rigid()
        .children([example, add.only_if(entrants.is_ok())])
}
