//! Who stands where, why, and at the end the podium.

use bevy::prelude::*;
use mangala_tournament::{Placing, SheetCell, Tournament};

use super::{
    files, sheets,
    tabs::wall_text_size,
    words::{Criterion, criteria, explanation, mark},
};
use crate::{
    language::{isolated, say},
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names},
};

pub(super) fn body(ui: &Ui, tournament: &Tournament, standings: &[Placing]) -> Vec<Widget> {
    let criteria = criteria(tournament);
    let size = wall_text_size(ui);
    let headings = criteria.iter().map(|criterion| {
        let name = ui.say(&format!("{}-short", criterion.id));
        column_cell(name, size, 0.7, MIST)
    });
    let headings = Widget::row()
        .gap(size * 0.4)
        .pad(size * 0.6, 0.0)
        .child(Widget::default().grow())
        .children(headings);
    let rows = ui.long_list("standings", standings.len(), 4.0, |index| {
        row(ui, tournament, &criteria, &standings[index])
    });
    let list = Widget::column()
        .gap(4.0)
        .children(has_room_for_columns(ui).then_some(headings))
        .child(rows);

    let order = match criteria.is_empty() {
        true => "standings-knockout",
        false => "standings-order",
    };
    let explained = criteria
        .iter()
        .map(|criterion| caption(explanation(&ui.words, criterion.id)));
    let about = card()
        .child(Widget::text(ui.say(order), TextStyle::Strong))
        .children(explained);
    let [print, export] = sheets::buttons(ui, sheets::standings);
    let tools = buttons([print, export, files::export_button(ui)]);
    let below = Widget::column()
        .gap(10.0)
        .children([tools, about])
        .of_width(ui.column_width());
    let podium = tournament
        .is_over()
        .then(|| podium(ui, tournament, standings, size));
    podium.into_iter().chain([list, below]).collect()
}

/// Where there is none, the tie-breaks stand in a line under the name.
fn has_room_for_columns(ui: &Ui) -> bool {
    ui.viewport.safe.width() > wall_text_size(ui) * 34.0
}

fn column_cell(text: String, size: f32, scale: f32, ink: Color) -> Widget {
    Widget::text(text, TextStyle::Numeral(size * scale))
        .ink(ink)
        .centred()
        .rigid()
        .style(|node| node.width = px(size * 3.4))
}

fn row(ui: &Ui, tournament: &Tournament, criteria: &[Criterion], standing: &Placing) -> Widget {
    let size = wall_text_size(ui);
    let small = TextStyle::Numeral(size * 0.72);
    let name = tournament.name(standing.player);
    let mut spoken = Vec::new();
    let mut under_name = Vec::new();
    let mut cells = Vec::new();
    for (index, Criterion { id, figure }) in criteria.iter().enumerate() {
        let figure = figure(standing).map(|figure| SheetCell::Number(figure).shown());
        spoken.extend(
            figure
                .iter()
                .map(|figure| format!("{} {figure}", ui.say(id))),
        );
        if index == 0 || has_room_for_columns(ui) {
            let ink = if index == 0 { GOLD } else { MIST };
            cells.push(column_cell(figure.unwrap_or_default(), size, 1.0, ink));
        } else if let Some(figure) = figure {
            under_name.push(format!("{} {figure}", ui.say(&format!("{id}-short"))));
        }
    }

    let mut words = Widget::column()
        .grow()
        .child(Widget::text(name, TextStyle::Numeral(size)).breakable());
    if let Some(mark) = mark(&ui.words, tournament, standing) {
        words = words.child(Widget::text(&mark, small).ink(CORAL));
        spoken.push(mark);
    }
    if !under_name.is_empty() {
        words = words.child(Widget::text(under_name.join(" · "), small).ink(MIST));
    }
    let place = Widget::text(standing.place.to_string(), TextStyle::Numeral(size))
        .ink(MIST)
        .rigid()
        .style(|node| node.min_width = px(size * 1.5));
    let label = format!("{}. {name}. {}", standing.place, spoken.join(", "));
    Widget::row()
        .gap(size * 0.4)
        .pad(size * 0.6, size * 0.3)
        .round(12.0)
        .fill(PANEL)
        .children([place, words])
        .children(cells)
        .control(Role::Text, format!("standing-{}", standing.seed), label)
}

fn podium(ui: &Ui, tournament: &Tournament, standings: &[Placing], size: f32) -> Widget {
    let steps =
        [(2, MIST, 3.4), (1, GOLD, 4.6), (3, BRONZE, 2.4)].map(|(place, colour, height)| {
            let there = standings
                .iter()
                .filter(|standing| standing.place == place && !standing.is_left_out);
            let names =
                Vec::from_iter(there.map(|standing| isolated(tournament.name(standing.player))))
                    .join(", ");
            let block = Widget::row()
                .centred()
                .round(size * 0.4)
                .fill(colour)
                .style(|node| node.height = px(size * height))
                .child(Widget::text(place.to_string(), TextStyle::Numeral(size * 1.7)).ink(INK));
            let cup = (place == 1).then(|| {
                Widget::row()
                    .centred()
                    .child(Widget::icon(Icon::Trophy, size * 2.4, GOLD))
            });
            let label = say!(ui.words, "podium-place", place, names = names.as_str());
            let step = Widget::column()
                .gap(size * 0.3)
                .grow()
                .children(cup)
                .children([
                    Widget::text(names::shortened(&names, 60), TextStyle::Numeral(size * 0.9))
                        .centred()
                        .breakable(),
                    block,
                ])
                .control(Role::Text, format!("podium-{place}"), label);
            (!names.is_empty()).then_some(step)
        });
    let row = Widget::default()
        .gap(size * 0.4)
        .children(steps.into_iter().flatten());
    row.style(|node| node.align_items = AlignItems::End)
}
