//! The class that is open, on paper and in a spreadsheet.

use bevy::prelude::*;
use mangala_tournament::{Grouping, ScoreSheet, SheetCell};

use super::{answers::mark, teaching::Teaching};
use crate::{
    language::{Words, isolated, say},
    ui::{
        names,
        paper::{NamedSheet, number_or_blank, text},
    },
};

/// A sheet `of` something, with a row for each of `pupils`: their number, name and groups, and then
/// their cells under `headings`.
fn sheet(
    words: &Words,
    teaching: &Teaching,
    of: String,
    headings: Vec<String>,
    pupils: impl Iterator<Item = (u16, Vec<SheetCell>)>,
) -> ScoreSheet {
    let class = teaching.class();
    let is_used = |&grouping: &Grouping| {
        (class.pupils().values()).any(|own| !own.groups.get(grouping).is_empty())
    };
    let groupings = Vec::from_iter(Grouping::ALL.into_iter().filter(is_used));
    let groups = groupings.iter().map(|&own| names::grouping_id(own));
    let first = ["sheet-number", "sheet-name"].into_iter().chain(groups);
    let headings = first.map(|id| say!(words, id)).chain(headings).collect();
    let title = isolated(&names::title(words, &class.title, "class"));
    let mut sheet = ScoreSheet::new(format!("{title} · {of}"), headings);
    for (number, cells) in pupils {
        if let Some(pupil) = class.pupils().get(&number) {
            let groups = groupings.iter().map(|&own| text(pupil.groups.get(own)));
            let first = [SheetCell::Number(number.into()), text(&pupil.name)];
            sheet.add(first.into_iter().chain(groups).chain(cells).collect());
        }
    }
    sheet
}

pub(super) fn pupils(world: &World) -> Option<NamedSheet> {
    let (words, teaching) = (world.resource::<Words>(), world.get_resource::<Teaching>()?);
    let rows = (teaching.class().pupils().keys()).map(|&number| (number, Vec::new()));
    Some(NamedSheet {
        name: "mangala-class".into(),
        sheet: sheet(words, teaching, say!(words, "tab-pupils"), Vec::new(), rows),
    })
}

pub(super) fn season(world: &World) -> Option<NamedSheet> {
    let (words, teaching) = (world.resource::<Words>(), world.get_resource::<Teaching>()?);
    let headings =
        ["sheet-place", "sheet-rating", "sheet-matches", "by-points"].map(|id| say!(words, id));
    let rows = teaching.table().into_iter().map(|(place, number)| {
        let form = teaching.form(number);
        let figures = [
            place.map(|place| place as f64),
            place.map(|_| form.rating().into()),
            Some(form.matches.into()),
            Some(f64::from(form.half_points) / 2.0),
        ];
        (number, figures.map(number_or_blank).into())
    });
    Some(NamedSheet {
        name: "mangala-season".into(),
        sheet: sheet(
            words,
            teaching,
            say!(words, "tab-season"),
            headings.into(),
            rows,
        ),
    })
}

pub(super) fn answers(world: &World) -> Option<NamedSheet> {
    let (words, teaching) = (world.resource::<Words>(), world.get_resource::<Teaching>()?);
    let homework = teaching.class().find_homework(teaching.homework)?;
    let count = homework.task.puzzles.len();
    let headings = (1..=count).map(|number| number.to_string());
    let headings = headings.chain([say!(words, "sheet-solved")]).collect();
    let rows = homework.pupils().into_iter().map(|number| {
        let Some(outcomes) = homework.answer(number) else {
            return (
                number,
                [
                    vec![text(""); count],
                    vec![text(say!(words, "answer-none"))],
                ]
                .concat(),
            );
        };
        let solved = outcomes.iter().filter(|own| own.is_solved()).count();
        let cells = outcomes.iter().map(|&outcome| text(mark(outcome)));
        (
            number,
            cells.chain([SheetCell::Number(solved as f64)]).collect(),
        )
    });
    let title = isolated(&names::title(words, &homework.task.title, "homework"));
    let of = format!("{title} · {}", names::day(words, homework.task.day));
    let mut sheet = sheet(words, teaching, of, headings, rows);
    sheet.note(say!(words, "answers-key"));
    let name = "mangala-homework".into();
    Some(NamedSheet { name, sheet })
}
