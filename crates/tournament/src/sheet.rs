//! A table of words and figures, for a spreadsheet or a printer.

use csv::Terminator;

use crate::cells;

/// One cell of a [`Sheet`].
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Stays text, whatever it begins with.
    Text(String),
    /// Stays a number.
    Number(f64),
}

/// A title, and rows under headings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    title: String,
    headings: Vec<String>,
    rows: Vec<Vec<Cell>>,
    notes: Vec<String>,
}

const STYLE: &str = "body{font:14pt sans-serif;color:#000;background:#fff}h1{font-size:18pt}\
table{border-collapse:collapse;width:100%}th,td{border:1px solid #666;padding:4pt 8pt;text-align:left}\
tr{break-inside:avoid}p{font-size:10pt}";

impl Sheet {
    /// A sheet with no rows yet.
    pub fn new(title: String, headings: Vec<String>) -> Self {
        Self {
            title,
            headings,
            ..Self::default()
        }
    }

    /// Adds a row.
    pub fn add(&mut self, row: Vec<Cell>) {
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
        let cell = |cell: &Cell| match cell {
            Cell::Text(text) => cells::guard(text),
            Cell::Number(number) => number.to_string().replace('.', decimal_mark),
        };
        let rows = self.rows.iter().map(|row| row.iter().map(cell).collect());
        let rows = [self.headings.clone()].into_iter().chain(rows);
        format!(
            "\u{feff}{}",
            cells::write(rows, separator, Terminator::CRLF)
        )
    }

    /// A web page to print, in the language with this tag.
    pub fn for_printing(&self, language: &str) -> String {
        let cell = |cell: &Cell| element("td", &cell.shown());
        let row =
            |row: &Vec<Cell>| format!("<tr>{}</tr>\n", String::from_iter(row.iter().map(cell)));
        format!(
            "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\">{}<style>{STYLE}</style>\n\
             {}\n<table><thead><tr>{}</tr></thead>\n{}</table>\n{}</html>\n",
            escaped(language),
            element("title", &self.title),
            element("h1", &self.title),
            String::from_iter(self.headings.iter().map(|it| element("th", it))),
            String::from_iter(self.rows.iter().map(row)),
            String::from_iter(self.notes.iter().map(|it| element("p", it))),
        )
    }
}

impl Cell {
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
    let (sign, fraction) = (
        if number < 0.0 { "−" } else { "" },
        ["", "¼", "½", "¾"][quarters % 4],
    );
    match quarters {
        1..4 => format!("{sign}{fraction}"),
        _ => format!("{sign}{}{fraction}", quarters / 4),
    }
}

fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escaped(text))
}

fn escaped(text: &str) -> String {
    (text.replace('&', "&amp;").replace('<', "&lt;"))
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
