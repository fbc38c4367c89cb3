//! One round: who plays whom at which table, large enough for the back of the room.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_tournament::{MedalMatch, PairingError, Score, Table, Tournament};

use super::{
    arranging, files,
    running::{Showing, Tab, lettering},
};
use crate::{
    board::Diagrams,
    halls::Directing,
    language::{Words, say},
    screens::{
        Dialog, names,
        toasts::Toast,
        ui::{MARGIN, Ui},
    },
    theme::{Glyph, Role, Type, Widget, palette::*, parts::*},
};

const GAP: f32 = 8.0;

/// A result as it is written, with South first: `2–1`.
pub(super) fn written(score: Score) -> String {
    Side::ALL
        .map(|side| names::points(score.half_share(side)))
        .join("–")
}

pub(super) fn body(
    ui: &Ui,
    directing: &Directing,
    showing: &Showing,
    diagrams: &Diagrams,
) -> Vec<Widget> {
    let (tournament, size) = (directing.tournament(), lettering(ui));
    let last = tournament.rounds().len() - 1;
    let round = showing.round.unwrap_or(last).min(last);
    let turn = |id, glyph, to: Option<usize>| {
        (ui.icon(id, glyph)
            .changes(move |it: &mut Showing| it.round = to.filter(|&to| to < last)))
        .only_if(to.is_some())
    };
    let title = say!(
        ui.words,
        "round-number",
        number = round + 1,
        total = tournament.planned_rounds()
    );
    let top = Widget::row().gap(GAP).children([
        turn("round-previous", Glyph::Back, round.checked_sub(1)),
        heading("round", title, Type::Numeral(size * 1.15))
            .ink(GOLD)
            .centred()
            .grow(),
        turn(
            "round-later",
            Glyph::Forward,
            Some(round + 1).filter(|&it| it <= last),
        ),
    ]);

    let width = ui.viewport.safe.width() - 2.0 * MARGIN;
    let tables = &tournament.rounds()[round];
    let columns = ((width / (size * 15.0)) as usize).clamp(1, tables.len().max(1));
    let width = (width + GAP) / columns as f32 - GAP;
    let cards = (1..).zip(tables).map(|(number, table)| {
        let live = directing
            .teacher
            .live(table.id)
            .filter(|_| table.score.is_none());
        let picture = live
            .map(|it| diagrams.picture(&it.set.game, &[], (width - 2.0 * size).min(size * 14.0)));
        card_of(ui, directing, (number, table), size)
            .children(picture.map(|it| Widget::row().centred().child(it)))
    });
    let grid = Widget::default()
        .gap(GAP)
        .rigid()
        .children(cards)
        .style(|node| {
            (node.display, node.grid_template_columns) =
                (Display::Grid, RepeatedGridTrack::flex(columns as u16, 1.0));
            node.grid_auto_rows = vec![GridTrack::max_content()];
        });
    let take_back = ui
        .button("round-take-back", Tone::Plain, Glyph::Undo)
        .does(Dialog::TakeBackRound.open());
    let tools = files::buttons(ui, move |words, it| files::pairings(words, it, round));
    let tools = [
        caption(ui.say("round-about")),
        buttons(
            tools
                .into_iter()
                .chain((round == last).then_some(take_back)),
        ),
        arranging::rounds(ui, tournament),
        arranging::title(ui, tournament),
    ];
    vec![
        top,
        grid,
        Widget::column()
            .gap(10.0)
            .children(tools)
            .of_width(ui.column_width()),
    ]
}

fn card_of(ui: &Ui, directing: &Directing, (number, table): (usize, &Table), size: f32) -> Widget {
    let (tournament, style) = (directing.tournament(), Type::Numeral(size));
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
            (Side::South, Some(_)) => Widget::glyph(Glyph::Play, size * 0.7, TURQUOISE),
            _ => starts,
        };
        let share =
            Widget::text(share(side), style).ink(if table.score.is_some() { ink } else { MIST });
        (Widget::row().gap(size * 0.3)).children([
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
    let under_names = remark.clone().map(|it| {
        (Widget::text(it, Type::Numeral(size * 0.7)).ink(colour))
            .style(|node| node.margin.left = px(size))
    });
    let words = (Widget::column().grow().children(lines)).children(under_names);
    let (fill, ink) = if table.score.is_some() {
        (RAISED, IVORY)
    } else {
        (GOLD, INK)
    };
    let badge = (Widget::row()
        .centred()
        .round(size * 0.45)
        .fill(fill)
        .square(size * 2.0))
    .child(Widget::text(number.to_string(), Type::Numeral(size * 0.95)).ink(ink));
    let [south, north] =
        [Some(table.south), table.north].map(|it| it.map_or("", |it| tournament.name(it)));
    let score = table.score.filter(|_| table.north.is_some()).map(written);
    let label = match table.north {
        Some(_) => say!(
            ui.words,
            "table-label",
            number = number,
            south = south,
            north = north
        ),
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
        Some(_) => (card.control(Role::Button, format!("table-{number}"), label))
            .does(Dialog::Table(table.id).open()),
        None => card.control(Role::Text, format!("table-{number}"), label),
    }
}

pub(super) fn remark(words: &Words, tournament: &Tournament, table: &Table) -> Option<String> {
    let state = match table.score {
        _ if table.north.is_none() => Some("table-bye"),
        Some(Score::Forfeit(_)) => Some("table-forfeit"),
        None if table.is_disputed() => Some("table-disputed"),
        None if tournament.is_on_devices(table) => Some("table-on-devices"),
        _ => None,
    };
    let medal = tournament.medal_match(table).map(|medal| match medal {
        MedalMatch::Final => "table-final",
        MedalMatch::ThirdPlace => "table-third-place",
    });
    let remarks = Vec::from_iter(medal.into_iter().chain(state).map(|id| say!(words, id)));
    (!remarks.is_empty()).then(|| remarks.join(" · "))
}

/// The button that leads on: to the next round, or to the podium.
pub(super) fn next(ui: &Ui, tournament: &Tournament) -> Widget {
    if tournament.is_over() {
        let podium = ui.button("round-podium", Tone::Main, Glyph::Trophy);
        return podium.changes(|it: &mut Showing| it.tab = Tab::Standings);
    }
    let (played, is_ready) = (
        tournament.rounds().len(),
        tournament.check_results().is_ok(),
    );
    let open = tournament
        .rounds()
        .iter()
        .flatten()
        .filter(|it| it.score.is_none());
    let label = match open.count() {
        0 => say!(ui.words, "round-pair", number = played + 1),
        count => say!(ui.words, "round-open", count = count),
    };
    let tone = if is_ready { Tone::Main } else { Tone::Plain };
    button("round-pair", tone, None, label).does(move |world| pair(world, played))
}

/// Pairs the round after the `played` ones, so that a second tap pairs no second round.
fn pair(world: &mut World, played: usize) {
    let directing = world.get_resource_mut::<Directing>();
    let Some(mut directing) = directing.filter(|it| it.tournament().rounds().len() == played)
    else {
        return;
    };
    let paired = directing.change(Tournament::pair_next_round);
    let words = world.resource::<Words>();
    let (refusal, round) = match paired {
        Ok(()) | Err(PairingError::Over) => (None, None),
        Err(PairingError::ResultMissing { round, table }) => (
            Some(say!(
                words,
                "round-result-missing",
                round = round,
                table = table
            )),
            Some(round - 1),
        ),
        Err(PairingError::WinnerMissing { round, table }) => (
            Some(say!(
                words,
                "round-winner-missing",
                round = round,
                table = table
            )),
            Some(round - 1),
        ),
        Err(PairingError::TooFew) => (Some(say!(words, "round-too-few")), None),
        Err(_) => (Some(say!(words, "round-impossible")), None),
    };
    world.resource_mut::<Showing>().round = round.filter(|&it| it + 1 < played);
    refusal
        .into_iter()
        .for_each(|it| world.trigger(Toast::Passing(it)));
}
