//! The cells of a file that a spreadsheet or a person has written, and of one that we write.

use csv::{ReaderBuilder, Terminator, WriterBuilder};
use icu_normalizer::ComposingNormalizerBorrowed;

/// What begins a formula in a spreadsheet.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// A separator that no list has, for one with a single column.
const NONE: u8 = 0x1f;

/// A row that has something in it.
pub(crate) struct Row {
    /// Where it begins, from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
    /// Whether a cell runs over several lines, as after a quote that is never closed.
    pub(crate) is_broken: bool,
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|it| !it.is_empty())
    }
}

/// The rows of a text, split by whichever usual separator most of them have.
pub(crate) fn rows(bytes: &[u8]) -> Vec<Row> {
    let text = mangala_records::decode(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let split = [b',', b'|', b';', b'\t'].map(|separator| split(text, separator));
    let with_columns = |rows: &Vec<Row>| rows.iter().filter(|it| it.cells.len() > 1).count();
    let best = split.into_iter().max_by_key(with_columns);
    let best = best.filter(|rows| 2 * with_columns(rows) > rows.len());
    best.unwrap_or_else(|| self::split(text, NONE))
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true);
    let (mut line, mut counted) = (1, 0);
    let records = builder
        .from_reader(text.as_bytes())
        .into_records()
        .flatten();
    let rows = records.map(|record| {
        // A record's position is that of any empty lines before it.
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        line += text[std::mem::replace(&mut counted, start)..start]
            .matches('\n')
            .count();
        Row {
            line,
            cells: record
                .iter()
                .map(|cell| unguard(&tidy(cell)).into())
                .collect(),
            is_broken: record.iter().any(|cell| cell.trim().contains('\n')),
        }
    });
    // Excel's hint at the separator is no row.
    let is_row = |row: &Row| {
        row.filled()
            .next()
            .is_some_and(|it| !it.starts_with("sep="))
    };
    rows.filter(is_row).collect()
}

/// `text` on one line, each letter in one piece, without the invisible marks that editors leave.
pub(crate) fn tidy(text: &str) -> String {
    let is_invisible = |it: char| matches!(it, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let text = (ComposingNormalizerBorrowed::new_nfc().normalize(text))
        .replace(is_invisible, "")
        .replace(char::is_control, " ");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// A word without its case, its Turkish marks and its punctuation.
pub(crate) fn folded(text: &str) -> String {
    let plain = text
        .chars()
        .flat_map(char::to_lowercase)
        .filter(|it| it.is_alphanumeric());
    let plain = plain.map(
        |letter| match "çğıöşü".chars().position(|it| it == letter) {
            Some(place) => b"cgiosu"[place].into(),
            None => letter,
        },
    );
    plain.collect()
}

/// Text that no spreadsheet takes for a formula.
pub(crate) fn guard(text: &str) -> String {
    match text.trim_start_matches('\'').starts_with(FORMULA) {
        true => format!("'{text}"),
        false => text.into(),
    }
}

fn unguard(text: &str) -> &str {
    let guarded = text.strip_prefix('\'');
    (guarded.filter(|it| it.trim_start_matches('\'').starts_with(FORMULA))).unwrap_or(text)
}

/// Rows as CSV.
pub(crate) fn write(
    rows: impl IntoIterator<Item = Vec<String>>,
    separator: u8,
    terminator: Terminator,
) -> String {
    let mut builder = WriterBuilder::new();
    builder
        .delimiter(separator)
        .terminator(terminator)
        .flexible(true);
    let mut writer = builder.from_writer(Vec::new());
    (rows.into_iter()).for_each(|row| writer.write_record(row).expect("memory takes any row"));
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("every cell is text")
}
