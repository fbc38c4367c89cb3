//! A tournament's tables on paper and in a spreadsheet.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_tournament::{Encounter, Grouping, Placing, ScoreSheet, SheetCell, Tournament};

use super::words::{
    counted_pupils, criteria, explanation, mark, remark, round_title, tournament_title,
};
use crate::{
    halls::Directing,
    language::{Words, isolated, say},
    theme::Widget,
    ui::{
        Ui, names,
        paper::{NamedSheet, number_or_blank, sheet_buttons, text},
    },
};

/// The buttons that print a sheet of the tournament that is open, and save it for a spreadsheet.
pub(super) fn buttons(
    ui: &Ui,
    id: &str,
    make: impl Fn(&Words, &Tournament) -> NamedSheet + Copy + Send + Sync + 'static,
) -> [Widget; 2] {
    sheet_buttons(ui, id, move |world| {
        Some(make(
            world.resource(),
            world.get_resource::<Directing>()?.tournament(),
        ))
    })
}

fn sheet(words: &Words, tournament: &Tournament, of: String, headings: Vec<String>) -> ScoreSheet {
    let title = isolated(&tournament_title(words, &tournament.title));
    ScoreSheet::new(format!("{title} · {of}"), headings)
}

fn said<'a>(words: &Words, ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    ids.into_iter().map(|id| say!(words, id)).collect()
}

fn points(halves: Option<u32>) -> SheetCell {
    number_or_blank(halves.map(|halves| f64::from(halves) / 2.0))
}

pub(super) fn pairings(words: &Words, tournament: &Tournament, round: usize) -> NamedSheet {
    let headings = [
        "sheet-table",
        "sheet-starts",
        "score",
        "sheet-opponent",
        "score",
        "sheet-note",
    ];
    let mut sheet = sheet(
        words,
        tournament,
        round_title(words, tournament, round),
        said(words, headings),
    );
    for (number, table) in (1_u32..).zip(tournament.rounds().get(round).into_iter().flatten()) {
        let mut row = vec![SheetCell::Number(number.into())];
        for (side, player) in Side::ALL.into_iter().zip([Some(table.south), table.north]) {
            let score = table.score.filter(|_| player.is_some());
            row.push(text(player.map_or("", |player| tournament.name(player))));
            row.push(points(score.map(|score| score.half_share(side))));
        }
        row.push(text(remark(words, tournament, table).unwrap_or_default()));
        sheet.add(row);
    }
    let name = format!("mangala-round-{}", round + 1);
    NamedSheet { name, sheet }
}

/// The columns that say who a row is about: place, name, and each kind of group that there is.
struct Who(Vec<Grouping>);

impl Who {
    fn of(tournament: &Tournament) -> Self {
        let is_used = |&grouping: &Grouping| tournament.is_divided_by(grouping);
        Self(Grouping::ALL.into_iter().filter(is_used).collect())
    }

    fn headings(&self, words: &Words) -> Vec<String> {
        let groups = self.0.iter().map(|&own| names::grouping_id(own));
        said(
            words,
            ["sheet-place", "sheet-name"].into_iter().chain(groups),
        )
    }

    fn cells(&self, tournament: &Tournament, placing: &Placing) -> Vec<SheetCell> {
        let player = &tournament.players()[placing.seed];
        let mut cells = vec![SheetCell::Number(placing.place as f64), text(&player.name)];
        cells.extend(self.0.iter().map(|&own| text(player.groups.get(own))));
        cells
    }
}

pub(super) fn standings(words: &Words, tournament: &Tournament) -> NamedSheet {
    let criteria = criteria(tournament);
    let who = Who::of(tournament);
    let ids = criteria.iter().map(|criterion| criterion.id);
    let headings = [who.headings(words), said(words, ids.chain(["sheet-note"]))].concat();
    let mut sheet = sheet(words, tournament, say!(words, "tab-standings"), headings);
    for standing in tournament.standings() {
        let mut row = who.cells(tournament, &standing);
        row.extend(
            criteria
                .iter()
                .map(|own| number_or_blank((own.figure)(&standing))),
        );
        row.push(text(mark(words, tournament, &standing).unwrap_or_default()));
        sheet.add(row);
    }
    for criterion in criteria {
        sheet.note(explanation(words, criterion.id));
    }
    let name = "mangala-standings".into();
    NamedSheet { name, sheet }
}

pub(super) fn teams(words: &Words, tournament: &Tournament) -> NamedSheet {
    let headings = said(
        words,
        ["sheet-place", "sheet-team", "by-points", "tab-pupils"],
    );
    let mut sheet = sheet(words, tournament, say!(words, "teams"), headings);
    for team in tournament.team_standings(&tournament.standings()) {
        sheet.add(vec![
            SheetCell::Number(team.place as f64),
            text(&team.name),
            points(Some(team.half_points())),
            text(counted_pupils(tournament, &team)),
        ]);
    }
    let name = "mangala-teams".into();
    NamedSheet { name, sheet }
}

pub(super) fn crosstable(words: &Words, tournament: &Tournament) -> NamedSheet {
    let who = Who::of(tournament);
    let rounds =
        (1..=tournament.rounds().len()).map(|number| say!(words, "crosstable-round", number));
    let [line, total] = ["sheet-number", "by-points"].map(|id| vec![say!(words, id)]);
    let headings = [line, who.headings(words), rounds.collect(), total].concat();
    let mut sheet = sheet(words, tournament, say!(words, "crosstable"), headings);
    let cell = |encounter: Encounter| {
        let points = encounter.half_points.map(names::points).unwrap_or_default();
        let mark = if encounter.is_played { "" } else { "*" };
        match encounter.opponent {
            Some(line) => format!("{points}{mark} ({line})"),
            None => format!("{points}{mark}"),
        }
    };
    for (line, own) in (1_u32..).zip(tournament.crosstable()) {
        let mut row = vec![SheetCell::Number(line.into())];
        row.extend(who.cells(tournament, &own.placing));
        row.extend(
            own.encounters
                .iter()
                .map(|own| text(own.map(cell).unwrap_or_default())),
        );
        row.push(points(Some(own.placing.half_points)));
        sheet.add(row);
    }
    sheet.note(say!(words, "crosstable-about"));
    let name = "mangala-crosstable".into();
    NamedSheet { name, sheet }
}
