//! Pairings and standings on paper and in a spreadsheet.

use bevy::prelude::*;
use mangala_rules::Side;
use mangala_tournament::{ScoreSheet, SheetCell, Tournament};

use super::words::{criteria, explanation, mark, remark, tournament_title};
use crate::{
    halls::Directing,
    language::{Words, isolated, say},
    platform::Device,
    theme::{Icon, Widget},
    ui::Ui,
};

/// A sheet, and the name of its file without the ending.
pub(super) struct NamedSheet {
    name: String,
    sheet: ScoreSheet,
}

/// The buttons that print a sheet, and save it for a spreadsheet.
pub(super) fn buttons(
    ui: &Ui,
    make: impl Fn(&Words, &Tournament) -> NamedSheet + Copy + Send + Sync + 'static,
) -> [Widget; 2] {
    let sending = |send: fn(&Device, &Words, NamedSheet)| {
        move |world: &mut World| {
            if let Some(directing) = world.get_resource::<Directing>() {
                let words = world.resource();
                send(world.resource(), words, make(words, directing.tournament()));
            }
        }
    };
    [
        ui.plain("sheet-print", Icon::Print).does(sending(print)),
        ui.plain("sheet-export", Icon::Upload).does(sending(export)),
    ]
}

fn print(device: &Device, words: &Words, NamedSheet { name, sheet }: NamedSheet) {
    device.print(&name, &sheet.for_printing(words.locale().tag));
}

fn export(device: &Device, words: &Words, NamedSheet { name, sheet }: NamedSheet) {
    let text = sheet.for_excel(&say!(words, "decimal-mark"));
    device.export_file(&format!("{name}.csv"), &text);
}

fn sheet(words: &Words, tournament: &Tournament, of: String, headings: &[&str]) -> ScoreSheet {
    let title = format!(
        "{} · {of}",
        isolated(&tournament_title(words, &tournament.title))
    );
    ScoreSheet::new(title, headings.iter().map(|id| say!(words, id)).collect())
}

pub(super) fn pairings(words: &Words, tournament: &Tournament, round: usize) -> NamedSheet {
    let of = say!(
        words,
        "round-number",
        number = round + 1,
        total = tournament.planned_rounds()
    );
    let headings = [
        "sheet-table",
        "sheet-starts",
        "score",
        "sheet-opponent",
        "score",
        "sheet-note",
    ];
    let mut sheet = sheet(words, tournament, of, &headings);
    for (number, table) in (1_u32..).zip(tournament.rounds().get(round).into_iter().flatten()) {
        let mut row = vec![SheetCell::Number(number.into())];
        for (side, player) in Side::ALL.into_iter().zip([Some(table.south), table.north]) {
            let halves = table
                .score
                .filter(|_| player.is_some())
                .map(|score| score.half_share(side));
            let name = player.map_or("", |player| tournament.name(player));
            row.push(SheetCell::Text(name.into()));
            row.push(number_or_blank(
                halves.map(|halves| f64::from(halves) / 2.0),
            ));
        }
        row.push(SheetCell::Text(
            remark(words, tournament, table).unwrap_or_default(),
        ));
        sheet.add(row);
    }
    let name = format!("mangala-round-{}", round + 1);
    NamedSheet { name, sheet }
}

pub(super) fn standings(words: &Words, tournament: &Tournament) -> NamedSheet {
    let criteria = criteria(tournament);
    let mut headings = vec!["sheet-place", "sheet-name"];
    headings.extend(criteria.iter().map(|criterion| criterion.id));
    headings.push("sheet-note");
    let mut sheet = sheet(words, tournament, say!(words, "tab-standings"), &headings);
    for standing in tournament.standings() {
        let mut row = vec![
            SheetCell::Number(standing.place as f64),
            SheetCell::Text(tournament.name(standing.player).into()),
        ];
        for criterion in &criteria {
            row.push(number_or_blank((criterion.figure)(&standing)));
        }
        let note = mark(words, tournament, &standing);
        row.push(SheetCell::Text(note.unwrap_or_default()));
        sheet.add(row);
    }
    for criterion in criteria {
        sheet.note(explanation(words, criterion.id));
    }
    let name = "mangala-standings".into();
    NamedSheet { name, sheet }
}

fn number_or_blank(number: Option<f64>) -> SheetCell {
    number.map_or(SheetCell::Text(String::new()), SheetCell::Number)
}
