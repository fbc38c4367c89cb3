//! One round: who plays whom at which table, and with what result.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_tournament::{RoundTimer, Table, Tournament};

use super::{
    arranging, grouping, printing, sheets,
    table::TableDialog,
    tabs::{Showing, change, wall_text_size},
    words::{remark, round_title, written},
};
use crate::{
    board::Diagrams,
    halls::Directing,
    language::say,
    pace::Phase,
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{COLUMN, Confirm, Go, MARGIN, Screen, Ui, names},
};

pub(super) fn plugin(app: &mut App) {
    Screen::Tournament.runs(app, Phase::Draw, show_tools);
}

const GAP: f32 = 8.0;
/// Below more than this many, the tools would be a long way down on a phone.
const FEW_TABLES: usize = 12;

/// The dialog with the paper and the settings of this round, from 0.
#[derive(Component, Clone)]
struct RoundTools(usize);

pub(super) fn body(
    ui: &Ui,
    directing: &Directing,
    showing: &Showing,
    diagrams: &Diagrams,
) -> Vec<Widget> {
    let tournament = directing.tournament();
    let size = wall_text_size(ui);
    let last = tournament.rounds().len() - 1;
    let round = showing.round.unwrap_or(last).min(last);
    let turn = |id, icon, to: Option<usize>| {
        ui.icon(id, icon)
            .changes(move |showing: &mut Showing| showing.round = to.filter(|&to| to < last))
            .only_if(to.is_some())
    };
    let title = round_title(&ui.words, tournament, round);
    let top = Widget::row().gap(GAP).children([
        turn("round-previous", Icon::Back, round.checked_sub(1)),
        heading("round", title, TextStyle::Numeral(size * 1.15))
            .ink(GOLD)
            .centred()
            .grow(),
        turn(
            "round-later",
            Icon::Forward,
            (round < last).then_some(round + 1),
        ),
    ]);

    let width = ui.viewport.safe.width() - 2.0 * MARGIN;
    let tables = &tournament.rounds()[round];
    let columns = ((width / (size * 15.0)) as usize).clamp(1, tables.len().max(1));
    let width = (width + GAP) / columns as f32 - GAP;
    let card = |index: usize| {
        let table = &tables[index];
        let live = directing
            .teacher
            .live(table.id)
            .filter(|_| table.score.is_none());
        let picture = live.map(|live| {
            diagrams.picture(&live.set.game, &[], (width - 2.0 * size).min(size * 14.0))
        });
        card_of(ui, directing, index + 1, table, size)
            .children(picture.map(|picture| Widget::row().centred().child(picture)))
    };
    let grid = ui.long_list("tables", tables.len().div_ceil(columns), GAP, |row| {
        let cards = (row * columns..tables.len()).take(columns).map(card);
        Widget::default()
            .gap(GAP)
            .rigid()
            .children(cards)
            .style(|node| {
                node.display = Display::Grid;
                node.grid_template_columns = RepeatedGridTrack::flex(columns as u16, 1.0);
                node.grid_auto_rows = vec![GridTrack::max_content()];
            })
    });
    let is_narrow = ui.viewport.safe.width() < 3.0 * COLUMN / 2.0;
    let tools = [
        ui.plain("wall", Icon::Eye).sends(Go(Screen::Wall)),
        ui.plain("round-tools", Icon::More).opens(RoundTools(round)),
    ];
    match is_narrow {
        true if tables.len() > FEW_TABLES => vec![top, buttons(tools), grid],
        true => vec![top, grid, buttons(tools)],
        false => vec![top.children(tools), grid],
    }
}

fn show_tools(mut ui: Ui, open: Single<&RoundTools>, directing: If<Res<Directing>>) {
    let tournament = directing.tournament();
    let round = open.0;
    let take_back = Confirm::new("round-take-back", change(Tournament::take_back_round));
    let take_back = ui.plain("round-take-back", Icon::Undo).opens(take_back);
    let is_latest = round + 1 == tournament.rounds().len();
    let paper = sheets::buttons(&ui, "sheet", move |words, tournament| {
        sheets::pairings(words, tournament, round)
    });
    let slips = printing::slips_button(&ui, round);
    let minutes = tournament.timer.minutes();
    let steps = [minutes.saturating_sub(5), minutes.saturating_add(5)];
    let steps = steps.map(|to| (1..=RoundTimer::MOST_MINUTES).contains(&to).then_some(to));
    let text = say!(ui.words, "round-minutes", minutes);
    let mut body = vec![
        caption(ui.say("round-about")),
        buttons(
            paper
                .into_iter()
                .chain([slips])
                .chain(is_latest.then_some(take_back)),
        ),
        ui.stepper("round-minutes", text, steps, |world, to| {
            change(move |tournament| tournament.timer.set_minutes(to))(world);
        }),
        arranging::rounds(&ui, tournament),
        arranging::title(&ui, tournament),
    ];
    body.extend(grouping::teams(&ui, tournament));
    ui.dialog("round-tools", body, ui.closer("close", Tone::Main, None));
}

fn card_of(ui: &Ui, directing: &Directing, number: usize, table: &Table, size: f32) -> Widget {
    let tournament = directing.tournament();
    let style = TextStyle::Numeral(size);
    let live = directing.teacher.live(table.id);
    let share = |side: Side| match (table.score, live) {
        (Some(score), _) => names::points(score.half_share(side)),
        (None, Some(live)) if tournament.terms().sets > 1 => {
            names::points(live.half_sets[side.index()])
        }
        (None, _) => String::new(),
    };
    let lines = table.players().map(|(side, player)| {
        let ink = if table.winner() == Some(player) {
            GOLD
        } else {
            IVORY
        };
        let starts = Widget::default().square(size * 0.7);
        let starts = match (side, table.north) {
            (Side::South, Some(_)) => Widget::icon(Icon::Play, size * 0.7, TURQUOISE),
            _ => starts,
        };
        let share =
            Widget::text(share(side), style).ink(if table.score.is_some() { ink } else { MIST });
        Widget::row().gap(size * 0.3).children([
            starts,
            Widget::text(tournament.name(player), style)
                .ink(ink)
                .grow()
                .breakable(),
            share.rigid(),
        ])
    });
    let remark = remark(&ui.words, tournament, table);
    let colour = if table.is_disputed() { CORAL } else { MIST };
    let under_names = remark.clone().map(|remark| {
        Widget::text(remark, TextStyle::Numeral(size * 0.7))
            .ink(colour)
            .style(|node| node.margin.left = px(size))
    });
    let words = Widget::column()
        .grow()
        .children(lines)
        .children(under_names);
    let badge = table_badge(number, table, size);
    let [south, north] = [Some(table.south), table.north]
        .map(|player| player.map_or("", |player| tournament.name(player)));
    let score = table.score.filter(|_| table.north.is_some()).map(written);
    let label = match table.north {
        Some(_) => say!(ui.words, "table-label", number, south, north),
        None => format!("{south}."),
    };
    let label = Vec::from_iter([label].into_iter().chain(score).chain(remark)).join(" ");
    let row = Widget::row()
        .gap(size * 0.5)
        .child(
            table
                .north
                .map_or(Widget::default().square(size * 2.0), |_| badge),
        )
        .child(words);
    let card = touchable(
        Widget::column()
            .gap(4.0)
            .pad(size * 0.5, size * 0.35)
            .fill(PANEL),
    )
    .child(row);
    match table.north {
        Some(_) => card
            .control(Role::Button, format!("table-{number}"), label)
            .opens(TableDialog(table.id)),
        None => card.control(Role::Text, format!("table-{number}"), label),
    }
}

/// A table's number, which is gold until it has a result.
pub(super) fn table_badge(number: usize, table: &Table, size: f32) -> Widget {
    let (fill, ink) = match table.score {
        Some(_) => (RAISED, IVORY),
        None => (GOLD, INK),
    };
    let number = Widget::text(number.to_string(), TextStyle::Numeral(size * 0.95));
    let badge = Widget::row().centred().round(size * 0.45).fill(fill);
    badge.square(size * 2.0).child(number.ink(ink))
}
