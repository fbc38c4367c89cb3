//! Cells as text: a line for each row, with tabs between the cells.

use std::iter::repeat_n;

use csv::{Terminator, Writer, WriterBuilder};

use crate::{FileError, MAX_WORKBOOK};

/// Takes the cells of a table row after row, each from left to right.
pub(crate) struct TabSeparated {
    writer: Writer<Vec<u8>>,
    /// The row that is being written, and how many of its cells are.
    row: usize,
    columns: usize,
}

impl TabSeparated {
    pub(crate) fn new() -> Self {
        let mut builder = WriterBuilder::new();
        builder.delimiter(b'\t').flexible(true);
        builder.terminator(Terminator::Any(b'\n'));
        Self {
            writer: builder.from_writer(Vec::new()),
            row: 0,
            columns: 0,
        }
    }

    /// The first row that has nothing in it yet.
    pub(crate) fn next_row(&self) -> usize {
        self.row + usize::from(self.columns > 0)
    }

    /// Empty rows are written too, so that a line's number is its row's.
    pub(crate) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), FileError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        while self.row < row {
            self.end_row()?;
        }
        repeat_n("", column.saturating_sub(self.columns)).try_for_each(|gap| self.write(gap))?;
        self.write(&text.replace(['\r', '\n'], " "))
    }

    pub(crate) fn finish(mut self) -> Result<String, FileError> {
        self.end_row()?;
        let bytes = self.writer.into_inner().expect("memory takes any row");
        Ok(String::from_utf8(bytes).expect("every cell is text"))
    }

    fn write(&mut self, cell: &str) -> Result<(), FileError> {
        self.columns += 1;
        self.writer.write_field(cell).expect("memory takes any row");
        let fits = self.writer.get_ref().len() <= MAX_WORKBOOK;
        fits.then_some(()).ok_or(FileError::LargeWorkbook)
    }

    /// Every row has a tab, or a reader would look for another separator in a lone column.
    fn end_row(&mut self) -> Result<(), FileError> {
        while self.columns < 2 {
            self.write("")?;
        }
        self.row += 1;
        self.columns = 0;
        (self.writer.write_record(None::<&str>)).expect("memory takes any row");
        Ok(())
    }
}
