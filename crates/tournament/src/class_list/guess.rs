//! A first guess at a class list's cells, at the columns of its names, and at its pupils' rows.

use std::collections::{BTreeSet, HashSet};

use super::words::{Heading, heading, is_gender, is_title, split_gender, split_number};
use crate::{
    cells::{self, NO_SEPARATOR, Row, folded},
    limits::MAX_ROWS,
};

pub(super) struct NameColumns {
    /// For each of the lists that stand side by side, the columns of a name in order.
    pub lists: Vec<Vec<usize>>,
    pub are_sure: bool,
}

pub(super) struct PupilRows {
    pub is_pupil: Vec<bool>,
    /// The first line of which that is not sure.
    pub doubtful_line: Option<usize>,
}

/// Whether `holds` of at least half of `items`, and of one at least.
fn most<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    let verdicts = Vec::from_iter(items.into_iter().map(holds));
    let count = verdicts.iter().filter(|&&verdict| verdict).count();
    count > 0 && 2 * count >= verdicts.len()
}

/// The rows of a list, and one more than it may have if it has more.
pub(super) fn rows(text: &str) -> Vec<Row> {
    let split = |separator| Vec::from_iter(cells::rows(text, separator).take(MAX_ROWS + 1));
    let separator = cells::separator(text);
    if ![b',', NO_SEPARATOR].contains(&separator) {
        return with_numbers_apart(split(separator));
    }
    let lines = split(NO_SEPARATOR);
    let texts = Vec::from_iter(lines.iter().map(|line| line.cell(0)));
    with_numbers_apart(if is_run_on(&texts) {
        one_cell_a_row(&split(b','))
    } else if separator == NO_SEPARATOR || has_commas_in_names(&texts) {
        lines
    } else {
        split(separator)
    })
}

/// Whether these are names with commas between them, which run on from line to line.
fn is_run_on(lines: &[&str]) -> bool {
    let [above @ .., last] = lines else {
        return false;
    };
    above.iter().all(|line| line.ends_with(','))
        && !last.ends_with(',')
        && (!above.is_empty() || last.matches(',').count() > 1 || last.contains(", "))
}

/// Under a lone heading, the comma of `Marsh, Ida` is a part of the name.
fn has_commas_in_names(lines: &[&str]) -> bool {
    let [first, below @ ..] = lines else {
        return false;
    };
    !first.contains(',') && heading(first).is_some() && most(below, |line| line.contains(", "))
}

fn one_cell_a_row(rows: &[Row]) -> Vec<Row> {
    rows.iter()
        .flat_map(|row| row.filled().map(|cell| Row::new(row.line, [cell])))
        .take(MAX_ROWS + 1)
        .collect()
}

/// Gives a column of their own to the numbers before typed names, and to the genders after the
/// names of a list that was copied from a PDF.
fn with_numbers_apart(rows: Vec<Row>) -> Vec<Row> {
    let is_numbered = |cell: &str| {
        let (number, rest) = split_number(cell);
        let is_name = !is_title(rest) && (number.ends_with(':') || !is_title(cell));
        !number.is_empty() && rest.contains(char::is_alphabetic) && is_name
    };
    let firsts = || rows.iter().map(|row| row.cell(0));
    let names = firsts().filter(|cell| !is_title(cell) || is_numbered(cell));
    if !most(names, is_numbered) {
        return rows;
    }
    let numbered = firsts().filter(|cell| is_numbered(cell));
    let has_genders = most(numbered, |cell| split_gender(cell).is_some());
    let apart = |row: &Row| {
        let first = row.cell(0);
        let (number, rest) = match is_numbered(first) {
            true => split_number(first),
            false => ("", first),
        };
        let gendered = split_gender(rest).filter(|_| has_genders);
        let (name, gender) = gendered.unwrap_or((rest, ""));
        let mut cells = Row::new(row.line, [number, name, gender]).cells;
        let shift = 1 + usize::from(has_genders);
        let others = row.cells.iter().filter(|&(&column, _)| column > 0);
        cells.extend(others.map(|(column, cell)| (column + shift, cell.clone())));
        let mut row = row.clone();
        row.cells = cells;
        row
    };
    rows.iter().map(apart).collect()
}

fn headings(row: &Row) -> Vec<(usize, Heading)> {
    let cells = row.cells.iter();
    Vec::from_iter(cells.filter_map(|(column, cell)| Some((*column, heading(cell)?))))
}

/// The place of the first row that heads the names. `Students` does so only where no surer heading
/// follows, since it may be the list's title.
pub(super) fn header(rows: &[Row]) -> Option<usize> {
    let is_sure = |row: &Row| {
        let mut kinds = headings(row).into_iter().map(|(_, kind)| kind);
        kinds.any(|kind| kind != Heading::Person)
    };
    // Unlike a pupil's role, a heading comes again only with its whole row, and no full row stands
    // above it.
    let is_no_role = |place: usize, column: usize| {
        let row = &rows[place];
        let is_like = |other: &&Row| other.cell(column) == row.cell(column);
        let is_narrower = |above: &Row| above.cells.len() < row.cells.len().max(2);
        let mut alike = rows.iter().filter(is_like);
        alike.all(|other| other.cells == row.cells) && rows[..place].iter().all(is_narrower)
    };
    let is_header = |&place: &usize| {
        let mut columns = headings(&rows[place]).into_iter();
        columns.any(|(column, _)| is_no_role(place, column))
    };
    let sure = rows.iter().position(is_sure);
    sure.or_else(|| (0..rows.len()).find(is_header))
}

pub(super) fn headed_columns(header: &Row) -> NameColumns {
    let found = headings(header);
    let under = |wanted: Heading| {
        let columns = found.iter().filter(move |(_, kind)| *kind == wanted);
        Vec::from_iter(columns.map(|(column, _)| *column))
    };
    let given = [Heading::GivenName, Heading::Name].map(under);
    let given = given.into_iter().find(|columns| !columns.is_empty());
    let lists = match (given, under(Heading::Surname)) {
        (Some(given), surnames) if !surnames.is_empty() => {
            let pairs = given.into_iter().zip(surnames);
            pairs.map(|(given, surname)| vec![given, surname]).collect()
        }
        _ => {
            let best = found.iter().map(|(_, kind)| *kind).min().map(under);
            let best = best.unwrap_or_default();
            let word = |column: usize| folded(header.cell(column));
            let alike = best.iter().filter(|&&column| word(column) == word(best[0]));
            alike.map(|&column| vec![column]).collect()
        }
    };
    let are_sure = true;
    NameColumns { lists, are_sure }
}

/// For a list with no heading, from what the columns hold.
pub(super) fn word_columns(rows: &[Row]) -> NameColumns {
    let mut body = Vec::from_iter(rows.iter().filter(|row| !row.filled().all(is_title)));
    if most(&body, |row| row.cells.len() > 1) {
        body.retain(|row| row.cells.len() > 1);
    }
    let mostly = |column: usize, holds: &dyn Fn(&str) -> bool| {
        most(&body, |row: &&Row| holds(row.cell(column)))
    };
    let columns = BTreeSet::from_iter(body.iter().flat_map(|row| row.cells.keys().copied()));
    let where_mostly = |holds: &dyn Fn(&str) -> bool| {
        let all = columns.iter().copied();
        Vec::from_iter(all.filter(|&column| mostly(column, holds)))
    };
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let is_words = |cell: &str| {
        let is_code = cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@');
        has_letters(cell) && !is_code && !is_gender(cell)
    };
    let mut words = where_mostly(&is_words);
    if words.is_empty() {
        words = where_mostly(&has_letters);
    }

    let numbers = where_mostly(&is_number);
    let is_numbered = |run: &[usize]| numbers.iter().any(|number| number + 1 == run[0]);
    let runs = Vec::from_iter(words.chunk_by(|one, next| one + 1 == *next).map(Vec::from));
    let is_full_names = |column: usize| mostly(column, &|cell| cell.contains(' '));
    let is_varied = |column: usize| {
        let different = HashSet::<_>::from_iter(body.iter().map(|row| row.cell(column)));
        2 * different.len() > body.len()
    };
    let (lists, are_sure) = match words[..] {
        [] => (Vec::new(), true),
        [only] => (vec![vec![only]], true),
        _ if runs.len() > 1 && runs.iter().all(|run| is_numbered(run) && run.len() <= 2) => {
            (runs, true)
        }
        [first, ..] if is_full_names(first) => (vec![vec![first]], false),
        [given, surname, ..] => {
            let is_surname = is_varied(surname) && !is_full_names(surname);
            (vec![vec![given, surname]], words.len() == 2 && is_surname)
        }
    };
    NameColumns { lists, are_sure }
}

fn is_number(cell: &str) -> bool {
    !cell.is_empty() && split_number(cell).1.is_empty()
}

/// Which rows are pupils', given the `names` that each would have.
pub(super) fn pupils(
    rows: &[Row],
    header: Option<usize>,
    names: impl Fn(&Row) -> Vec<String>,
) -> PupilRows {
    let is_header = |row: &Row| header.is_some_and(|header| rows[header].cells == row.cells);
    let is_name =
        |name: &String| name.contains(char::is_alphanumeric) && !is_number(name) && !is_title(name);
    let has_name = |row: &Row| !is_header(row) && names(row).iter().any(is_name);
    let may_be = |(place, row): (usize, &Row)| Some(place) > header && has_name(row);
    let mut is_pupil = Vec::from_iter(rows.iter().enumerate().map(may_be));

    let has_number = |row: &Row| row.filled().next().is_some_and(is_number);
    let candidates = || rows.iter().zip(&is_pupil).filter(|(_, may_be)| **may_be);
    let is_numbered = most(candidates(), |(row, _)| has_number(row));
    let has_columns = most(candidates(), |(row, _)| row.cells.len() > 1);
    let is_usual = |row: &Row| match is_numbered {
        true => has_number(row),
        false => !has_columns || row.cells.len() > 1 || header.is_some(),
    };
    // Words above a heading, a title or a list's first number are a title themselves.
    let opens_a_list = |row: &Row| {
        let number = row.filled().next().filter(|_| is_numbered);
        is_header(row)
            || is_title(&row.text())
            || number.is_some_and(|number| folded(number) == "1")
    };
    let mut doubtful_line = None;
    for (place, row) in rows.iter().enumerate() {
        if is_pupil[place] && !is_usual(row) {
            let is_first = !is_pupil[..place].contains(&true);
            let mut below = rows[place + 1..].iter();
            let next = below.find(|row| is_usual(row) || opens_a_list(row));
            let is_code = row.text().contains(|letter: char| letter.is_ascii_digit());
            if !is_first && !is_code && !next.is_some_and(opens_a_list) {
                doubtful_line.get_or_insert(row.line);
            }
            is_pupil[place] = false;
        } else if !is_pupil[place] && has_name(row) && is_usual(row) {
            // It stands above the heading, as when a list is sorted with that in it.
            let is_full = header.is_some_and(|header| row.cells.len() >= rows[header].cells.len());
            if is_full && (has_columns || place > 1) {
                doubtful_line.get_or_insert(row.line);
            }
        }
    }
    PupilRows {
        is_pupil,
        doubtful_line,
    }
}
