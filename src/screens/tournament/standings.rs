//! Who stands where, why, and at the end the podium.

use bevy::prelude::*;
use mangala_tournament::{Attendance, Cell, Standing, System, Tournament};

use super::{files, running::lettering};
use crate::{
    language::{Words, isolated, say},
    screens::{names, ui::Ui},
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

/// What the places go by, in order: the ids of their names, and a player's figure for each.
type Column = (&'static str, fn(&Standing) -> Option<f64>);

pub(super) fn columns(tournament: &Tournament) -> Vec<Column> {
    let all: [Column; 5] = [
        ("by-points", |it| Some(f64::from(it.half_points) / 2.0)),
        ("by-between", |it| {
            Some(f64::from(it.half_points_between?) / 2.0)
        }),
        ("by-buchholz", |it| Some(f64::from(it.half_buchholz) / 2.0)),
        ("by-sonneborn-berger", |it| {
            Some(f64::from(it.quarter_sonneborn_berger) / 4.0)
        }),
        ("by-sets", |it| Some(f64::from(it.half_set_lead) / 2.0)),
    ];
    let applies = |&(id, _): &Column| match (tournament.system(), id) {
        (System::Knockout, _) | (System::RoundRobin, "by-buchholz") => false,
        (_, "by-sets") => tournament.terms().sets > 1,
        _ => true,
    };
    all.into_iter().filter(applies).collect()
}

/// What else there is to say of a player.
pub(super) fn mark(words: &Words, tournament: &Tournament, standing: &Standing) -> Option<String> {
    let has_withdrawn = tournament.attendance(standing.player) == Attendance::Withdrawn;
    let marks = [
        (has_withdrawn, "attendance-withdrawn"),
        (standing.is_left_out, "standing-left-out"),
    ];
    let marks = Vec::from_iter(
        marks
            .into_iter()
            .filter(|mark| mark.0)
            .map(|(_, id)| say!(words, id)),
    );
    (!marks.is_empty()).then(|| marks.join(" · "))
}

pub(super) fn body(ui: &Ui, tournament: &Tournament) -> Vec<Widget> {
    let (standings, columns, size) = (tournament.standings(), columns(tournament), lettering(ui));
    let is_wide = ui.viewport.safe.width() > size * 34.0;
    let figure = |text: String, scale: f32, ink| {
        (Widget::text(text, Type::Numeral(size * scale))
            .ink(ink)
            .centred()
            .rigid())
        .style(|node| node.width = px(size * 3.4))
    };
    let rows = standings.iter().map(|standing| {
        let name = tournament.name(standing.player);
        let figures = columns
            .iter()
            .map(|(id, of)| (id, of(standing).map(|it| Cell::Number(it).shown())));
        let named = |ending: &str| {
            let figures = figures.clone().filter_map(|(id, it)| {
                Some(format!("{} {}", ui.say(&format!("{id}{ending}")), it?))
            });
            Vec::from_iter(figures)
        };
        let mark = mark(&ui.words, tournament, standing);
        let said = Vec::from_iter(named("").into_iter().chain(mark.clone()));
        let label = format!("{}. {name}. {}", standing.place, said.join(", "));
        let mark = mark.map(|mark| Widget::text(mark, Type::Numeral(size * 0.72)).ink(CORAL));
        let others = named("-short")
            .into_iter()
            .skip(1)
            .collect::<Vec<_>>()
            .join(" · ");
        let others = (!is_wide && !others.is_empty())
            .then(|| Widget::text(others, Type::Numeral(size * 0.72)).ink(MIST));
        let shown = figures
            .clone()
            .take(if is_wide { columns.len() } else { 1 })
            .enumerate();
        let shown = shown.map(|(place, (_, it))| {
            figure(
                it.unwrap_or_default(),
                1.0,
                if place == 0 { GOLD } else { MIST },
            )
        });
        let place = Widget::text(standing.place.to_string(), Type::Numeral(size))
            .ink(MIST)
            .rigid();
        (Widget::row()
            .gap(size * 0.4)
            .pad(size * 0.6, size * 0.3)
            .round(12.0)
            .fill(PANEL))
        .child(place.style(|node| node.min_width = px(size * 1.5)))
        .child(
            Widget::column()
                .grow()
                .child(Widget::text(name, Type::Numeral(size)).breakable())
                .children(mark)
                .children(others),
        )
        .children(shown)
        .control(Role::Text, format!("standing-{}", standing.player), label)
    });
    let headings = columns
        .iter()
        .map(|(id, _)| figure(ui.say(&format!("{id}-short")), 0.7, MIST));
    let headings = is_wide.then(|| {
        (Widget::row().gap(size * 0.4).pad(size * 0.6, 0.0))
            .child(Widget::default().grow())
            .children(headings)
    });
    let explained = columns
        .iter()
        .map(|(id, _)| caption(files::explanation(&ui.words, id)));
    let about = if columns.is_empty() {
        "standings-knockout"
    } else {
        "standings-order"
    };
    let about = card()
        .child(Widget::text(ui.say(about), Type::Strong))
        .children(explained);
    let tools = files::buttons(ui, files::standings)
        .into_iter()
        .chain([files::mover(ui)]);
    let below = Widget::column()
        .gap(10.0)
        .children([buttons(tools), about])
        .of_width(ui.column_width());
    let podium = tournament
        .is_over()
        .then(|| podium(ui, tournament, &standings, size));
    let list = Widget::column().gap(4.0).children(headings).children(rows);
    podium.into_iter().chain([list, below]).collect()
}

fn podium(ui: &Ui, tournament: &Tournament, standings: &[Standing], size: f32) -> Widget {
    let steps =
        [(2, MIST, 3.4), (1, GOLD, 4.6), (3, BRONZE, 2.4)].map(|(place, colour, height)| {
            let there = standings
                .iter()
                .filter(|it| it.place == place && !it.is_left_out);
            let names =
                Vec::from_iter(there.map(|standing| isolated(tournament.name(standing.player))))
                    .join(", ");
            let block = (Widget::row().centred().round(size * 0.4).fill(colour))
                .style(|node| node.height = px(size * height))
                .child(Widget::text(place.to_string(), Type::Numeral(size * 1.7)).ink(INK));
            let cup = (place == 1).then(|| {
                Widget::row()
                    .centred()
                    .child(Widget::glyph(Glyph::Trophy, size * 2.4, GOLD))
            });
            let label = say!(
                ui.words,
                "podium-place",
                place = place,
                names = names.as_str()
            );
            let step = (Widget::column().gap(size * 0.3).grow().children(cup))
                .children([
                    Widget::text(names::shortened(&names, 60), Type::Numeral(size * 0.9))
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
