//! The cells of a file that a spreadsheet or a person has written, and of one that we write.

use std::{collections::BTreeMap, iter};

use csv::{ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use icu_normalizer::ComposingNormalizerBorrowed;

/// What begins a formula in a spreadsheet.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// A separator that no list has, for one with a single column.
pub(crate) const NO_SEPARATOR: u8 = 0x1f;

/// How many rows are looked at to find the separator.
const SAMPLE: usize = 200;

/// A row that has something in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    /// The cells that are not empty, by their columns.
    pub(crate) cells: BTreeMap<usize, String>,
    /// Whether it opens a quote that is not closed where a cell ends.
    pub(crate) is_broken: bool,
    has_separator: bool,
}

impl Row {
    /// A row of one line.
    pub(crate) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let cells = (0..).zip(cells).filter(|(_, cell)| !cell.trim().is_empty());
        let cells = cells.map(|(column, cell)| (column, unguard(&tidy(cell)).to_owned()));
        Self {
            line,
            cells: cells.filter(|(_, cell)| !cell.is_empty()).collect(),
            is_broken: false,
            has_separator: false,
        }
    }

    /// What it has in a column, counted from 0.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(&column).map_or("", String::as_str)
    }

    /// All of its cells, with spaces between them.
    pub fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(" ")
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.values().map(String::as_str)
    }
}

/// Whichever usual separator most of the rows of `text` have.
pub(crate) fn separator(text: &str) -> u8 {
    let rows_with = |separator: u8| {
        let sample = Vec::from_iter(rows(text, separator).take(SAMPLE));
        let count = sample.iter().filter(|row| row.has_separator).count();
        (2 * count > sample.len() || sample.is_empty()).then_some((count, separator))
    };
    let common = [b',', b'|', b';', b'\t'].into_iter().filter_map(rows_with);
    let best = common.max_by_key(|&(count, _)| count);
    best.map_or(NO_SEPARATOR, |(_, separator)| separator)
}

/// The rows of `text` that have something in them.
pub(crate) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let text = text.trim_start_matches('\u{feff}');
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut record = StringRecord::new();
    let mut lines_before = 0;
    let mut start = 0;
    let rows = iter::from_fn(move || {
        reader.read_record(&mut record).ok().filter(|&more| more)?;
        let end = reader.position().byte() as usize;
        // What a record takes of the text begins with any empty lines before it.
        let taken = &text[start..end];
        start = end;
        let own = taken.trim_start_matches(['\r', '\n']);
        let empty_lines = &taken[..taken.len() - own.len()];
        let line = 1 + lines_before + empty_lines.matches(line_end).count();
        lines_before += taken.matches(line_end).count();
        let is_unclosed = |cell: &str| {
            cell.trim().contains(line_end)
                && !own.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        Some(Row {
            is_broken: record.iter().any(is_unclosed),
            has_separator: record.len() > 1,
            ..Row::new(line, &record)
        })
    });
    // Excel's hint at the separator is no row.
    let is_content = |first: &str| !first.starts_with("sep=");
    rows.filter(move |row| row.filled().next().is_some_and(is_content))
}

/// `text` on one line, each letter in one piece, without the invisible marks that editors leave.
pub(crate) fn tidy(text: &str) -> String {
    let text = ComposingNormalizerBorrowed::new_nfc()
        .normalize(text)
        .replace(is_invisible, "")
        .replace(char::is_control, " ");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// A word without its case, its Turkish marks and its punctuation.
pub(crate) fn folded(text: &str) -> String {
    let unmarked = |letter: char| {
        let mut pairs = "çğıöşü".chars().zip("cgiosu".chars());
        let pair = pairs.find(|&(marked, _)| marked == letter);
        pair.map_or(letter, |(_, plain)| plain)
    };
    text.chars()
        .flat_map(char::to_lowercase)
        .filter(|letter| letter.is_alphanumeric())
        .map(unmarked)
        .collect()
}

fn is_like_a_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA)
}

/// Text that no spreadsheet takes for a formula.
pub(crate) fn guard(text: &str) -> String {
    match is_like_a_formula(text) {
        true => format!("'{text}"),
        false => text.into(),
    }
}

fn unguard(text: &str) -> &str {
    match text.strip_prefix('\'') {
        Some(guarded) if is_like_a_formula(guarded) => guarded,
        _ => text,
    }
}

/// Rows as CSV.
pub(crate) fn write(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    separator: u8,
    terminator: Terminator,
) -> String {
    let mut writer = WriterBuilder::new()
        .delimiter(separator)
        .terminator(terminator)
        .flexible(true)
        .from_writer(Vec::new());
    for row in iter::once(header).chain(rows) {
        writer.write_record(row).expect("memory takes any row");
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("every cell is text")
}
