//! A table of words and figures, for a spreadsheet or a printer.

use csv::Terminator;
use quick_xml::escape::escape;

use crate::{cells, paper};

/// One cell of a [`ScoreSheet`].
#[derive(Clone, Debug, PartialEq)]
pub enum SheetCell {
    /// Stays text, whatever it begins with.
    Text(String),
    /// Stays a number.
    Number(f64),
}

/// A title, and rows under headings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreSheet {
    title: String,
    headings: Vec<String>,
    rows: Vec<Vec<SheetCell>>,
    notes: Vec<String>,
}

/// A sheet with more columns than this is printed across the page, in smaller type.
const MOST_UPRIGHT: usize = 9;
const ACROSS: &str =
    "@page{size:landscape}body{font-size:9pt}th,td{padding:2pt 4pt}td{white-space:nowrap}";

const STYLE: &str = "@page{margin:12mm}body{font:14pt sans-serif;color:#000;background:#fff}h1{font-size:18pt}\
table{border-collapse:collapse;width:100%}th,td{border:1px solid #666;padding:4pt 8pt;text-align:left}\
tr{break-inside:avoid}p{font-size:10pt}";

impl ScoreSheet {
    /// A sheet with no rows yet.
    pub fn new(title: String, headings: Vec<String>) -> Self {
        Self {
            title,
            headings,
            ..Self::default()
        }
    }

    /// Adds a row.
    pub fn add(&mut self, row: Vec<SheetCell>) {
        self.rows.push(row);
    }

    /// Adds a sentence that is printed below the rows.
    pub fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// The headings and rows as Excel opens them where numbers have this `decimal_mark`: UTF-8 with
    /// a byte-order mark, and commas between the cells unless the mark is one. Then semicolons.
    pub fn for_excel(&self, decimal_mark: &str) -> String {
        let separator = if decimal_mark == "," { b';' } else { b',' };
        let cell = |cell: &SheetCell| match cell {
            SheetCell::Text(text) => cells::guard(text),
            SheetCell::Number(number) => number.to_string().replace('.', decimal_mark),
        };
        let rows = self.rows.iter().map(|row| row.iter().map(cell).collect());
        let csv = cells::write(self.headings.clone(), rows, separator, Terminator::CRLF);
        format!("\u{feff}{csv}")
    }

    /// A web page to print, in the language with this tag.
    pub fn for_printing(&self, language: &str) -> String {
        let row = |cells: &Vec<SheetCell>| {
            let cells = elements("td", cells.iter().map(SheetCell::shown));
            format!("<tr>{cells}</tr>\n")
        };
        let body = format!(
            "<h1>{title}</h1>\n<table><thead><tr>{headings}</tr></thead>\n{rows}</table>\n{notes}",
            title = escape(&self.title),
            headings = elements("th", &self.headings),
            rows = String::from_iter(self.rows.iter().map(row)),
            notes = elements("p", &self.notes),
        );
        let across = if self.headings.len() > MOST_UPRIGHT {
            ACROSS
        } else {
            ""
        };
        paper::page(language, &self.title, &[STYLE, across].concat(), &body)
    }
}

impl SheetCell {
    /// The cell as a person reads it: `2½`.
    pub fn shown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => with_fractions(*number),
        }
    }
}

fn with_fractions(number: f64) -> String {
    let quarters = (4.0 * number.abs()).round() as usize;
    let sign = if number < 0.0 { "−" } else { "" };
    let fraction = ["", "¼", "½", "¾"][quarters % 4];
    match quarters {
        1..4 => format!("{sign}{fraction}"),
        _ => format!("{sign}{}{fraction}", quarters / 4),
    }
}

fn elements(tag: &str, texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let element = |text: &str| format!("<{tag}>{}</{tag}>", escape(text));
    String::from_iter(texts.into_iter().map(|text| element(text.as_ref())))
}
