//! A class list as a table: which of its columns make a name, and which of its rows are pupils.

mod group_columns;
mod guess;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use thiserror::Error;

pub use group_columns::GroupSource;

use crate::{
    cells::Row,
    groups::{Grouping, Groups},
    limits::{MAX_FILE, MAX_NAME, MAX_PLAYERS, MAX_ROWS},
    player::Entrant,
};

/// The most cells with something in them that a list may have.
const MOST_CELLS: usize = 40 * MAX_PLAYERS;

/// The rows of a list, and what is taken from them. That begins as a guess:
///
/// - The name is under headings such as `Adı`, `Soyadı` or `Name`, a given name before its surname.
///   Where they come twice, two lists stand side by side.
/// - With no headings, it is the first one or two columns of words.
/// - Numbers and bullets before a name are no part of it.
/// - Titles, repeated headings, totals and page numbers are no pupils.
/// - A class, category or school is under such a heading. Or else a title may name the class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    rows: Vec<Row>,
    /// The place of the row with the headings.
    header: Option<usize>,
    /// For each of the lists that stand side by side, the columns of a name in order.
    lists: Vec<Vec<usize>>,
    group_sources: BTreeMap<Grouping, GroupSource>,
    is_pupil: Vec<bool>,
    /// The rows that somebody has decided on, which no later guess changes.
    decided: BTreeSet<usize>,
    are_columns_sure: bool,
    doubtful_line: Option<usize>,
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
    /// So is the class, category or school on this line.
    #[error("line {0}: a class, category or school has at most {MAX_NAME} letters")]
    LongGroup(usize),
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
        let rows = guess::rows(text);
        let cells: usize = rows.iter().map(|row| row.cells.len()).sum();
        if rows.len() > MAX_ROWS || cells > MOST_CELLS {
            return Err(ListError::TooManyNames);
        } else if let Some(row) = rows.iter().find(|row| row.is_broken) {
            return Err(ListError::OpenQuote(row.line));
        } else if rows.is_empty() {
            return Err(ListError::NoNames);
        }
        let header = guess::header(&rows);
        let columns = match header {
            Some(header) => guess::headed_columns(&rows[header]),
            None => guess::word_columns(&rows),
        };
        let mut list = Self {
            is_pupil: vec![false; rows.len()],
            rows,
            header,
            lists: Vec::new(),
            group_sources: BTreeMap::new(),
            decided: BTreeSet::new(),
            are_columns_sure: columns.are_sure,
            doubtful_line: None,
        };
        list.take_columns(columns.lists);
        list.guess_group_sources();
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
        let filled = rows.flat_map(|(row, _)| row.cells.keys().copied());
        Vec::from_iter(BTreeSet::from_iter(filled.chain(self.lists.concat())))
    }

    /// For each of the lists that stand side by side, the columns of a name in order.
    pub fn name_columns(&self) -> &[Vec<usize>] {
        &self.lists
    }

    /// What somebody who does not see the list should be asked before its names are used.
    pub fn doubt(&self) -> Option<Doubt> {
        match self.are_columns_sure {
            true => self.doubtful_line.map(Doubt::Row),
            false => Some(Doubt::Columns),
        }
    }

    /// Whether it is one name a line and nothing else, so that there is nothing to choose.
    pub fn is_plain(&self) -> bool {
        let lines = self.rows.iter().map(|row| row.line);
        let is_one_name = |(row, is_pupil): (&Row, bool)| is_pupil && row.cells.len() == 1;
        lines.is_sorted_by(|line, next| line < next) && self.rows().all(is_one_name)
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
            *row = is_pupil;
            self.doubtful_line = None;
            self.decided.insert(place);
        }
    }

    /// The pupils, one list after another. Two may have the same name.
    ///
    /// # Errors
    /// If there are none, or too many, or a name is too long.
    pub fn entrants(&self) -> Result<Vec<Entrant>, ListError> {
        let is_long = |text: &str| text.chars().count() > MAX_NAME;
        let mut entrants = Vec::new();
        for columns in &self.lists {
            for (row, groups) in self.grouped_rows(columns) {
                let name = name(row, columns);
                if is_long(&name) {
                    return Err(ListError::LongName(row.line));
                } else if groups.iter().any(|(_, group)| is_long(group)) {
                    return Err(ListError::LongGroup(row.line));
                } else if name.contains(char::is_alphanumeric) {
                    entrants.push(Entrant {
                        name,
                        groups,
                        pupil: None,
                    });
                }
            }
        }
        Groups::spell_alike(entrants.iter_mut().map(|entrant| &mut entrant.groups));
        match entrants.len() {
            0 => Err(ListError::NoNames),
            1..=MAX_PLAYERS => Ok(entrants),
            _ => Err(ListError::TooManyNames),
        }
    }

    fn take_columns(&mut self, lists: Vec<Vec<usize>>) {
        let names = |row: &Row| lists.iter().map(|columns| name(row, columns)).collect();
        let guess = guess::pupils(&self.rows, self.header, names);
        for (place, is_pupil) in guess.is_pupil.into_iter().enumerate() {
            if !self.decided.contains(&place) {
                self.is_pupil[place] = is_pupil;
            }
        }
        self.doubtful_line = guess.doubtful_line;
        self.lists = lists;
    }
}

fn name(row: &Row, columns: &[usize]) -> String {
    let parts = columns.iter().map(|&column| row.cell(column));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}
