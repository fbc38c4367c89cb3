//! Who stands where, and why.

use bevy::prelude::*;
use mangala_tournament::{Placing, SheetCell, TeamPlacing, Tournament};

use super::{
    files,
    podium::rankings,
    printing::PaperDialog,
    sheets,
    tabs::{Showing, wall_text_size},
    words::{Criterion, counted_pupils, criteria, explanation, mark},
};
use crate::{
    theme::{Icon, Role, TextStyle, Widget, palette::*, parts::*},
    ui::{Ui, names},
};

pub(super) fn body(
    ui: &Ui,
    tournament: &Tournament,
    standings: &[Placing],
    shown: usize,
) -> Vec<Widget> {
    let all = rankings(&ui.words, tournament, standings);
    let shown = shown.min(all.len() - 1);
    let ranking = &all[shown];
    let chooser = (all.len() > 1).then(|| {
        let group = ui.say("tab-standings");
        choices(all.iter().enumerate().map(|(index, own)| {
            let label = own.title.clone().unwrap_or_else(|| ui.say("tab-pupils"));
            choice(
                format!("ranking-{index}"),
                &group,
                names::shortened(&label, 20),
                index == shown,
            )
            .changes(move |showing: &mut Showing| showing.ranking = index)
        }))
    });
    let podium =
        (tournament.is_over()).then(|| ranking.podium(ui, tournament, 1, wall_text_size(ui)));
    let (list, about, sheet) = match ranking.teams.is_empty() {
        true => (
            pupils(ui, tournament, ranking.rows),
            about_places(ui, tournament),
            sheets::buttons(ui, "sheet", sheets::standings),
        ),
        false => (
            teams(ui, tournament, &ranking.teams),
            caption(ui.say("teams-about")),
            sheets::buttons(ui, "sheet", sheets::teams),
        ),
    };
    let paper = ui.plain("paper", Icon::Trophy).opens(PaperDialog);
    let tools = buttons(sheet.into_iter().chain([paper, files::export_button(ui)]));
    let below = Widget::column().gap(10.0).children([tools, about]);
    let rest = [list, below.of_width(ui.column_width())];
    chooser.into_iter().chain(podium).chain(rest).collect()
}

fn teams(ui: &Ui, tournament: &Tournament, teams: &[TeamPlacing]) -> Widget {
    let size = wall_text_size(ui);
    ui.long_list("teams", teams.len(), 4.0, |index| {
        let team = &teams[index];
        let points = names::points(team.half_points());
        let counted = counted_pupils(tournament, team);
        let label = format!(
            "{}. {}. {} {points}: {counted}",
            team.place,
            team.name,
            ui.say("by-points")
        );
        let words = Widget::column().grow().children([
            Widget::text(&team.name, TextStyle::Numeral(size)),
            Widget::text(counted, TextStyle::Numeral(size * 0.72)).ink(MIST),
        ]);
        placed(team.place, words.breakable(), size)
            .child(column_cell(points, size, 1.0, GOLD))
            .control(Role::Text, format!("team-{index}"), label)
    })
}

fn pupils(ui: &Ui, tournament: &Tournament, standings: &[Placing]) -> Widget {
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
    Widget::column()
        .gap(4.0)
        .children(has_room_for_columns(ui).then_some(headings))
        .child(rows)
}

fn about_places(ui: &Ui, tournament: &Tournament) -> Widget {
    let criteria = criteria(tournament);
    let order = match criteria.is_empty() {
        true => "standings-knockout",
        false => "standings-order",
    };
    let explained = criteria
        .iter()
        .map(|criterion| caption(explanation(&ui.words, criterion.id)));
    card()
        .child(Widget::text(ui.say(order), TextStyle::Strong))
        .children(explained)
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
    let label = format!("{}. {name}. {}", standing.place, spoken.join(", "));
    placed(standing.place, words, size).children(cells).control(
        Role::Text,
        format!("standing-{}", standing.seed),
        label,
    )
}

/// A row that begins with a place and a name.
fn placed(place: usize, words: Widget, size: f32) -> Widget {
    let place = Widget::text(place.to_string(), TextStyle::Numeral(size))
        .ink(MIST)
        .rigid()
        .style(|node| node.min_width = px(size * 1.5));
    Widget::row()
        .gap(size * 0.4)
        .pad(size * 0.6, size * 0.3)
        .round(12.0)
        .fill(PANEL)
        .children([place, words])
}
