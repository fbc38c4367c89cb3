//! A web page's tables. School systems hand these out under a workbook's name.

use html5gum::{Token, Tokenizer};

use crate::{FileError, MAX_WORKBOOK, tab_separated::TabSeparated};

/// The rows of `text`, or `None` if it is no web page with a table.
pub(crate) fn rows(text: &str) -> Option<Result<String, FileError>> {
    let is_page = text.trim_start().starts_with('<') && text.to_lowercase().contains("<table");
    is_page.then(|| match text.len() {
        ..=MAX_WORKBOOK => read(text),
        _ => Err(FileError::LargeWorkbook),
    })
}

/// A cell that is being read, and how far it spans.
struct Cell {
    text: String,
    columns: usize,
    rows: u8,
}

/// A cell spans rows only in so many columns, which bounds the work.
const WIDEST: usize = 256;

fn read(page: &str) -> Result<String, FileError> {
    let mut output = TabSeparated::new();
    let (mut row, mut column) = (0, 0);
    let mut open: Option<Cell> = None;
    // For each column, for how many rows a cell fills it, this one included.
    let mut filled = [0_u8; WIDEST];
    for token in Tokenizer::new(page).flatten() {
        let name: &[u8] = match &token {
            Token::StartTag(tag) => &tag.name,
            Token::EndTag(tag) => &tag.name,
            _ => b"",
        };
        // A page may leave its closing tags out.
        if let b"td" | b"th" | b"tr" | b"table" = name
            && let Some(cell) = open.take()
        {
            output.put(row, column, cell.text.trim())?;
            let spanned = filled.iter_mut().skip(column).take(cell.columns);
            spanned.for_each(|rows| *rows = cell.rows);
            column += cell.columns;
        }
        match (&token, name, &mut open) {
            (Token::StartTag(_), b"table", _) => filled.fill(0),
            (Token::StartTag(_), b"tr", _) => {
                (row, column) = (output.next_row(), 0);
                filled = filled.map(|rows| rows.saturating_sub(1));
            }
            (Token::StartTag(tag), b"td" | b"th", _) => {
                let span = |name: &[u8]| {
                    let number = |text: &[u8]| str::from_utf8(text).ok()?.parse::<u8>().ok();
                    (tag.attributes.get(name).and_then(|text| number(text))).unwrap_or(1)
                };
                let is_filled = |rows: &&u8| **rows > 0;
                column += filled.iter().skip(column).take_while(is_filled).count();
                open = Some(Cell {
                    text: String::new(),
                    columns: span(b"colspan").into(),
                    rows: span(b"rowspan"),
                });
            }
            (_, b"br" | b"p" | b"div", Some(cell)) => cell.text.push(' '),
            (Token::String(text), _, Some(cell)) => cell.text += &String::from_utf8_lossy(text),
            _ => {}
        }
    }
    output.finish()
}
