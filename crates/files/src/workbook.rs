//! Excel's workbooks, whose visible sheets are read one below another.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsOptions, Xlsx};
use zip::ZipArchive;

use crate::{FileError, MAX_WORKBOOK, tab_separated::TabSeparated};

/// The most cells of an `.xls`, empty ones included: all of them are held in memory.
const MOST_CELLS: usize = 1_000_000;

/// The most bytes that an `.xlsx` may unpack to.
const MOST_UNPACKED: u64 = 8 * MAX_WORKBOOK as u64;

/// The rows of `bytes`, or `None` if they are no workbook.
pub(crate) fn rows(bytes: &[u8]) -> Option<Result<String, FileError>> {
    let read = match bytes {
        [b'P', b'K', 3, 4, ..] => xlsx,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => xls,
        _ => return None,
    };
    Some(match bytes.len() {
        ..=MAX_WORKBOOK => read(bytes),
        _ => Err(FileError::LargeWorkbook),
    })
}

fn bad<E>(_: E) -> FileError {
    FileError::BadWorkbook
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    sheets
        .filter(|sheet| (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible))
        .map(|sheet| sheet.name.clone())
        .collect()
}

fn xls(bytes: &[u8]) -> Result<String, FileError> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    let opened = Xls::new_with_options(Cursor::new(bytes), options);
    let mut workbook = opened.map_err(|error| match error {
        calamine::XlsError::CellLimitExceeded { .. } => FileError::LargeWorkbook,
        _ => FileError::BadWorkbook,
    })?;
    let mut output = TabSeparated::new();
    for name in visible_sheets(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(bad)?;
        let (top, left) = range.start().unwrap_or_default();
        let top = output.next_row() + top as usize;
        for (row, column, cell) in range.used_cells() {
            output.put(top + row, left as usize + column, &cell.to_string())?;
        }
    }
    output.finish()
}

fn xlsx(bytes: &[u8]) -> Result<String, FileError> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(bad)?;
    let mut output = TabSeparated::new();
    for name in visible_sheets(&workbook) {
        let top = output.next_row();
        // Cell by cell, since a range would hold every empty one between two that lie far apart.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(bad)?;
        while let Some(cell) = cells.next_cell().map_err(bad)? {
            let (row, column) = cell.get_position();
            let text = Data::from(cell.get_value().clone()).to_string();
            output.put(top + row as usize, column as usize, &text)?;
        }
    }
    output.finish()
}

/// By unpacking, since the sizes that an archive states need not be true.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(bad)?;
    let mut left = MOST_UNPACKED;
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(bad)?.take(left + 1);
        let size = io::copy(&mut file, &mut io::sink()).map_err(bad)?;
        left = left.checked_sub(size).ok_or(FileError::LargeWorkbook)?;
    }
    Ok(())
}
