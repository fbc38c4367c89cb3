//! A class list as a table: which of its columns make a name, and which of its rows are pupils.

use std::collections::BTreeSet;

use thiserror::Error;

use crate::{MAX_FILE, MAX_NAME, MAX_PLAYERS, MAX_ROWS, Row, list_guess};

/// The most cells with something in them that a list may have.
const MOST_CELLS: usize = 40 * MAX_PLAYERS;

/// The rows of a list, and what is taken from them. That begins as a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    rows: Vec<Row>,
    /// The place of the row with the headings.
    header: Option<usize>,
    /// For each of the lists that stand side by side, the columns of a name in order.
    lists: Vec<Vec<usize>>,
    is_pupil: Vec<bool>,
    /// The rows that somebody has decided on, which no later guess changes.
    decided: BTreeSet<usize>,
    are_columns_sure: bool,
    doubtful_row: Option<Doubt>,
}

/// Why a list gives no names.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ListError {
    /// It is longer than [`MAX_FILE`].
    #[error("the list is larger than {} MB", MAX_FILE >> 20)]
    TooLarge,
    /// Nothing in it is a name.
    #[error("the list has no names")]
    NoNames,
    /// It has more than [`MAX_PLAYERS`], or more rows or cells than so many would need.
    #[error("the list has more than {MAX_PLAYERS} names")]
    TooManyNames,
    /// A quote that opens on this line runs on into the next.
    #[error("line {0}: a quote is not closed")]
    OpenQuote(usize),
    /// The name on this line is longer than [`MAX_NAME`].
    #[error("line {0}: a name has at most {MAX_NAME} letters; give one name a line")]
    LongName(usize),
}

/// What the guess at a list is not sure of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Several columns hold words, and no heading says which are the names.
    Columns,
    /// This line looks like a name, and unlike the pupils' rows.
    Row(usize),
}

impl ClassList {
    /// Reads a list, and guesses what to take from it.
    ///
    /// # Errors
    /// If it is empty or too large, or cannot be split into rows.
    pub fn read(text: &str) -> Result<Self, ListError> {
        if text.len() > MAX_FILE {
            return Err(ListError::TooLarge);
        }
        let rows = list_guess::rows(text);
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        if rows.len() > MAX_ROWS || cells > MOST_CELLS {
            return Err(ListError::TooManyNames);
        } else if let Some(row) = rows.iter().find(|row| row.is_broken) {
            return Err(ListError::OpenQuote(row.line));
        } else if rows.is_empty() {
            return Err(ListError::NoNames);
        }
        let header = list_guess::header(&rows);
        let (lists, are_columns_sure) = match header {
            Some(header) => (list_guess::headed_columns(&rows[header]), true),
            None => list_guess::word_columns(&rows),
        };
        let mut list = Self {
            is_pupil: vec![false; rows.len()],
            rows,
            header,
            lists: Vec::new(),
            decided: BTreeSet::new(),
            are_columns_sure,
            doubtful_row: None,
        };
        list.take_columns(lists);
        Ok(list)
    }

    /// The rows that have something in them, each with whether it is a pupil's.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (&Row, bool)> {
        self.rows.iter().zip(self.is_pupil.iter().copied())
    }

    /// The row with the headings, if there is one.
    pub fn header(&self) -> Option<&Row> {
        self.header.map(|place| &self.rows[place])
    }

    /// The columns that the names come from, and any other in which a pupil has something.
    pub fn columns(&self) -> Vec<usize> {
        let has_pupils = self.is_pupil.contains(&true);
        let rows = self.rows().filter(|&(_, is_pupil)| is_pupil || !has_pupils);
        let filled = rows.flat_map(|(row, _)| row.cells.iter().map(|cell| cell.0));
        Vec::from_iter(BTreeSet::from_iter(filled.chain(self.lists.concat())))
    }

    /// For each of the lists that stand side by side, the columns of a name in order.
    pub fn name_columns(&self) -> &[Vec<usize>] {
        &self.lists
    }

    /// What somebody who does not see the list should be asked before its names are used.
    pub fn doubt(&self) -> Option<Doubt> {
        (!self.are_columns_sure)
            .then_some(Doubt::Columns)
            .or(self.doubtful_row)
    }

    /// Whether it is one name a line and nothing else, so that there is nothing to choose.
    pub fn is_plain(&self) -> bool {
        let lines = self.rows.iter().map(|row| row.line);
        lines.is_sorted_by(|line, next| line < next)
            && (self.rows()).all(|(row, is_pupil)| is_pupil && row.cells.len() == 1)
    }

    /// Takes the names from these columns.
    pub fn choose_columns(&mut self, mut lists: Vec<Vec<usize>>) {
        lists.retain(|columns| !columns.is_empty());
        self.are_columns_sure = true;
        self.take_columns(lists);
    }

    /// Takes a column out of the names, or adds it to the end of the name that is nearest.
    pub fn toggle_column(&mut self, column: usize) {
        let mut lists = self.lists.clone();
        let distance = |list: &&mut Vec<usize>| list.iter().map(|own| own.abs_diff(column)).min();
        match lists.iter_mut().min_by_key(distance) {
            Some(list) if list.contains(&column) => list.retain(|&own| own != column),
            Some(list) => list.push(column),
            None => lists.push(vec![column]),
        }
        self.choose_columns(lists);
    }

    /// Makes each of the chosen columns a list of its own, or all of them one name.
    pub fn set_side_by_side(&mut self, is_side_by_side: bool) {
        let columns = self.lists.concat();
        self.choose_columns(match is_side_by_side {
            true => columns.into_iter().map(|column| vec![column]).collect(),
            false => vec![columns],
        });
    }

    /// Says whether the row with this place in [`ClassList::rows`] is a pupil's.
    pub fn set_pupil(&mut self, place: usize, is_pupil: bool) {
        if let Some(row) = self.is_pupil.get_mut(place) {
            (*row, self.doubtful_row) = (is_pupil, None);
            self.decided.insert(place);
        }
    }

    /// The pupils' names, one list after another. Two may be alike.
    ///
    /// # Errors
    /// If there are none, or too many, or one is too long.
    pub fn names(&self) -> Result<Vec<String>, ListError> {
        let mut names = Vec::new();
        for columns in &self.lists {
            for (row, _) in self.rows().filter(|&(_, is_pupil)| is_pupil) {
                let name = name(row, columns);
                if name.chars().count() > MAX_NAME {
                    return Err(ListError::LongName(row.line));
                }
                names.extend(name.contains(char::is_alphanumeric).then_some(name));
            }
        }
        match names.len() {
            0 => Err(ListError::NoNames),
            1..=MAX_PLAYERS => Ok(names),
            _ => Err(ListError::TooManyNames),
        }
    }

    fn take_columns(&mut self, lists: Vec<Vec<usize>>) {
        let names = |row: &Row| lists.iter().map(|columns| name(row, columns)).collect();
        let (guess, doubt) = list_guess::pupils(&self.rows, self.header, names);
        for place in (0..guess.len()).filter(|place| !self.decided.contains(place)) {
            self.is_pupil[place] = guess[place];
        }
        (self.lists, self.doubtful_row) = (lists, doubt);
    }
}

fn name(row: &Row, columns: &[usize]) -> String {
    let parts = columns.iter().map(|&column| row.cell(column));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}
