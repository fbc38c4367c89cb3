//! A class list as a table, in which the teacher says which columns are names and which rows pupils.

use bevy::prelude::*;
use mangala_tournament::{ClassList, ListError, MAX_FILE, MAX_NAME, MAX_PLAYERS, Row};

use super::words::entry_refusal;
use crate::{
    halls::Directing,
    language::{Words, say},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{PageTop, ScreenChanged, Toast, Ui, dialog, names, readout, toasts},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<ScreenChanged>, mut commands: Commands| {
        commands.remove_resource::<Preview>()
    });
}

const WIDEST: f32 = 900.0;
/// The least width of a column, at the normal size of text.
const NARROWEST_COLUMN: f32 = 88.0;
const TICK: f32 = 26.0;
const GAP: f32 = 4.0;
/// How many rows are listed at first, and how many more at each request.
const PAGE: usize = 60;

/// The list that is being looked at, of which nobody has been added yet.
#[derive(Resource)]
pub(super) struct Preview {
    list: ClassList,
    /// The first column in view, once the teacher has paged from where the names are.
    first_column: Option<usize>,
    more_pages: usize,
}

/// Adds what was typed, if it is one name a line, and shows it otherwise. Tells whether it could be
/// used.
pub(super) fn take_typed(world: &mut World, text: &str) -> bool {
    match ClassList::read(text) {
        Ok(list) if list.is_plain() => add(world, &list),
        _ => preview_class_list(world, text),
    }
}

/// Shows a list, and tells whether it could be read.
pub fn preview_class_list(world: &mut World, text: &str) -> bool {
    dialog::close(world);
    toasts::corrected(world);
    match ClassList::read(text) {
        Ok(list) => world.insert_resource(Preview {
            list,
            first_column: None,
            more_pages: 0,
        }),
        Err(error) => {
            world.trigger(Toast::Correction(explain(world.resource(), &error)));
            return false;
        }
    }
    true
}

/// Adds its pupils, says what came of that, and tells whether it could.
fn add(world: &mut World, list: &ClassList) -> bool {
    toasts::corrected(world);
    let Some(mut directing) = world.get_resource_mut::<Directing>() else {
        return true;
    };
    let rounds_before = directing.tournament().planned_rounds();
    let added = list.names().map(|names| {
        (
            names.len(),
            directing.change(|tournament| tournament.add_all(&names)),
        )
    });
    let rounds = directing.tournament().planned_rounds();
    let is_longer = rounds != rounds_before && !directing.tournament().rounds().is_empty();
    let words = world.resource::<Words>();
    let toast = match added {
        Err(error) => Toast::Correction(explain(words, &error)),
        Ok((_, Err(error))) => entry_refusal(words, &error),
        Ok((count, Ok(()))) if is_longer => {
            Toast::Important(say!(words, "pupils-added-rounds", count, rounds))
        }
        Ok((count, Ok(()))) => Toast::Passing(say!(words, "pupils-added", count)),
    };
    let is_added = !matches!(toast, Toast::Correction(_));
    world.trigger(toast);
    is_added
}

fn explain(words: &Words, error: &ListError) -> String {
    match *error {
        ListError::TooLarge => say!(words, "list-too-large", most = MAX_FILE >> 20),
        ListError::TooManyNames => say!(words, "pupils-too-many", most = MAX_PLAYERS),
        ListError::OpenQuote(line) => say!(words, "list-open-quote", line),
        ListError::LongName(line) => say!(words, "list-long-name", line, most = MAX_NAME),
        ListError::NoNames => say!(words, "list-no-names"),
    }
}

pub(super) fn show(ui: &mut Ui, preview: &Preview) {
    let list = &preview.list;
    let width = ui.fit(WIDEST);
    let all = list.columns();
    let named = list.name_columns().concat();
    let fitting = (((width - TICK) / (NARROWEST_COLUMN * ui.viewport.text_scale)) as usize).max(1);
    let first_named = all.iter().position(|column| named.contains(column));
    let first = preview
        .first_column
        .or(first_named)
        .unwrap_or(0)
        .min(all.len().saturating_sub(fitting));
    let columns = &all[first..all.len().min(first + fitting)];

    let turn = |id, icon, to: Option<usize>| {
        ui.icon(id, icon)
            .changes(move |preview: &mut Preview| preview.first_column = to)
            .only_if(to.is_some())
    };
    let pager = (all.len() > fitting).then(|| {
        let text = say!(
            ui.words,
            "list-columns",
            first = first + 1,
            last = first + columns.len(),
            total = all.len()
        );
        Widget::row().gap(8.0).children([
            turn("list-left", Icon::Back, first.checked_sub(1)),
            caption(text).centred().grow(),
            turn(
                "list-right",
                Icon::Forward,
                (first + fitting < all.len()).then_some(first + 1),
            ),
        ])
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
    let given = list
        .header()
        .map(|header| header.cell(column))
        .filter(|text| !text.is_empty());
    let text = given.map_or_else(
        || say!(ui.words, "list-column", number = column + 1),
        |text| names::shortened(text, 24),
    );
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
    let names = list.names();
    let (text, colour) = match &names {
        Ok(names) => {
            let name = names::shortened(&names[0], 40);
            (say!(ui.words, "list-first", name), MIST)
        }
        Err(error) => (explain(&ui.words, error), CORAL),
    };
    let example = readout("list-example", text, TextStyle::Small)
        .ink(colour)
        .centred()
        .breakable();
    let count = names.as_ref().map_or(0, Vec::len);
    let label = say!(ui.words, "list-add", count);
    let add = button("list-add", Tone::Main, Icon::Plus, label).does(|world| {
        if let Some(preview) = world.remove_resource::<Preview>()
            && !add(world, &preview.list)
        {
            world.insert_resource(preview);
        }
    });
    Widget::column()
        .gap(4.0)
        .rigid()
        .children([example, add.only_if(names.is_ok())])
}
