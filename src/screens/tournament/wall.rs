//! The round for a projector: names, tables and the time, on pages that turn by themselves.

use std::time::Duration;

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_tournament::{RoundTimer, Table, Tournament};

use super::{round::table_badge, tabs::wall_text_size, words::round_title};
use crate::{
    halls::Directing,
    language::say,
    pace::{Pace, Phase},
    platform::Device,
    theme::{Icon, Role, Shortcut, TextStyle, Widget, palette::*, parts::*},
    ui::{MARGIN, Screen, Ui, names},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenedAt>().add_systems(
        OnEnter(Screen::Wall),
        |device: Res<Device>, mut opened: ResMut<OpenedAt>| opened.0 = device.now().as_secs(),
    );
    Screen::Wall.runs(app, Phase::Draw, show);
}

/// For how many seconds a page stays.
const PAGE_SECONDS: u64 = 10;
const GAP: f32 = 8.0;
/// A table's height and least width, in heights of its letters.
const CARD: Vec2 = vec2(14.0, 3.2);
/// The width of a usual letter, in the same.
const LETTER: f32 = 0.62;
/// A long name is set smaller, down to this share, before it is cut.
const SMALLEST_NAME: f32 = 0.65;

#[derive(Resource, Default)]
struct OpenedAt(u64);

fn show(
    mut ui: Ui,
    If(directing): If<Res<Directing>>,
    opened: Res<OpenedAt>,
    device: Res<Device>,
    mut pace: ResMut<Pace>,
) {
    let tournament = directing.tournament();
    let tables = tournament.rounds().last().map_or(&[][..], Vec::as_slice);
    let now = device.now();
    pace.within(Duration::from_millis(1000 - u64::from(now.subsec_millis())));
    let now = now.as_secs();

    let size = wall_text_size(&ui);
    let bar_height = (size * 2.8).max(TOUCH);
    let room = ui.viewport.safe.size() - vec2(2.0 * MARGIN, bar_height + 3.0 * GAP);
    let most = ((room + GAP) / (CARD * size + GAP))
        .max(Vec2::ONE)
        .as_usizevec2();
    let columns = most.x.min(tables.len().div_ceil(most.y)).max(most.x.min(2));
    let width = (room.x + GAP) / columns as f32 - GAP;
    let per_page = columns * most.y;
    let pages = tables.len().div_ceil(per_page).max(1);
    let page = (now.saturating_sub(opened.0) / PAGE_SECONDS) as usize % pages;
    let shown = (1..).zip(tables).skip(page * per_page).take(per_page);
    let rows = shown.clone().count().div_ceil(columns).max(1);
    // A small round gets larger letters.
    let scale = ((room.y + GAP) / rows as f32 - GAP) / (CARD.y * size);
    let letters = if pages == 1 {
        (size * scale).min(width / CARD.x).max(size)
    } else {
        size
    };
    let cards =
        shown.map(|(number, table)| card_of(&ui, tournament, number, table, letters, width));
    let grid = Widget::default()
        .gap(GAP)
        .rigid()
        .children(cards)
        .style(|node| {
            node.display = Display::Grid;
            node.grid_auto_flow = GridAutoFlow::Column;
            node.grid_template_rows = RepeatedGridTrack::px(rows as u16, CARD.y * letters);
            node.grid_auto_columns = vec![GridTrack::px(width)];
        });

    let mut title = round_title(
        &ui.words,
        tournament,
        tournament.rounds().len().saturating_sub(1),
    );
    if pages > 1 {
        title = format!(
            "{title} · {}",
            say!(ui.words, "wall-page", page = page + 1, pages)
        );
    }
    let title = heading(
        "round",
        title,
        TextStyle::Numeral((size * 1.2).min(room.x / 20.0)),
    );
    let bar = Widget::row().gap(GAP).rigid().children([
        ui.back().fill(NIGHT),
        title.ink(GOLD).grow(),
        countdown(&ui, tournament.timer, now, (size * 2.0).min(room.x / 12.0)),
    ]);
    let bar = bar.style(|node| node.height = px(bar_height));
    ui.fill_screen(
        Widget::column()
            .gap(GAP)
            .pad(MARGIN, GAP)
            .children([bar, grid]),
    );
}

/// The time that is left, which a tap starts and pauses.
fn countdown(ui: &Ui, timer: RoundTimer, now: u64, size: f32) -> Widget {
    let left = timer.left(now);
    let time = format!("{}:{:02}", left / 60, left % 60);
    let (icon, verb) = match left {
        0 => (Icon::Replay, "countdown-reset"),
        _ if timer.is_running(now) => (Icon::Pause, "countdown-pause"),
        _ => (Icon::Play, "countdown-start"),
    };
    let (fill, ink) = match left {
        0 => (CORAL, INK),
        1..=60 => (PANEL, CORAL),
        _ => (PANEL, IVORY),
    };
    let label = format!("{time}. {}", ui.say(verb));
    touchable(
        Widget::row()
            .gap(size * 0.2)
            .pad(size * 0.3, 0.0)
            .fill(fill),
    )
    .children([
        Widget::icon(icon, size * 0.5, ink),
        Widget::text(time, TextStyle::Numeral(size)).ink(ink),
    ])
    .control(Role::Button, "countdown", label)
    .shortcut(Shortcut::Next)
    .does(|world| {
        let now = world.resource::<Device>().now().as_secs();
        if let Some(mut directing) = world.get_resource_mut::<Directing>() {
            directing.toggle_timer(now);
        }
    })
}

fn card_of(
    ui: &Ui,
    tournament: &Tournament,
    number: usize,
    table: &Table,
    size: f32,
    width: f32,
) -> Widget {
    let letters = (width / size - 4.8) / LETTER;
    let line = |text: &str, starts: bool, ink| {
        let text = names::shortened(text, (letters / SMALLEST_NAME) as usize - 1);
        let scale = (letters / text.chars().count() as f32).clamp(SMALLEST_NAME, 1.0);
        let arrow = match starts {
            true => Widget::icon(Icon::Play, size * 0.7, TURQUOISE),
            false => Widget::default().square(size * 0.7),
        };
        let name = Widget::text(text, TextStyle::Numeral(size * scale)).ink(ink);
        Widget::row()
            .gap(size * 0.3)
            .children([arrow, name.rigid()])
    };
    let lines = table.players().map(|(side, player)| {
        let ink = if table.is_played() && table.winner() == Some(player) {
            GOLD
        } else {
            IVORY
        };
        line(
            tournament.name(player),
            side == Side::South && table.north.is_some(),
            ink,
        )
    });
    let south = tournament.name(table.south);
    let (badge, bye, label) = match table.north.map(|id| tournament.name(id)) {
        Some(north) => (
            table_badge(number, table, size),
            None,
            say!(ui.words, "table-label", number, south, north),
        ),
        None => {
            let bye = ui.say("table-bye");
            (
                Widget::default().square(size * 2.0),
                Some(line(&bye, false, MIST)),
                format!("{south}. {bye}"),
            )
        }
    };
    Widget::row()
        .gap(size * 0.4)
        .pad(size * 0.5, 0.0)
        .round(size * 0.6)
        .fill(PANEL)
        .children([badge, Widget::column().children(lines).children(bye)])
        .control(Role::Text, format!("table-{number}"), label)
}
