//! Names as a teacher types them, or as a spreadsheet saves a class list.

use thiserror::Error;

use crate::{
    MAX_FILE, MAX_NAME, MAX_PLAYERS,
    cells::{self, Row, folded},
};

/// The headings of a column of names, folded, and with any of [`OWNERS`] before them taken off.
const GIVEN_NAMES: &[&str] = &[
    "ad",
    "adi",
    "isim",
    "ismi",
    "name",
    "names",
    "firstname",
    "givenname",
    "forename",
];
const SURNAMES: &[&str] = &[
    "soyad",
    "soyadi",
    "soyisim",
    "surname",
    "lastname",
    "familyname",
];
const FULL_NAMES: &[&str] = &[
    "adsoyad",
    "adisoyadi",
    "adsoyadi",
    "adivesoyadi",
    "advesoyad",
    "isimsoyisim",
    "isimler",
    "fullname",
    "namesurname",
    "nameandsurname",
    "",
    "s",
    "ler",
    "lar",
];
const OWNERS: &[&str] = &[
    "ogrencinin",
    "ogrenci",
    "oyuncu",
    "sporcu",
    "student",
    "pupil",
    "player",
];

/// Words that make a line a title or a total.
const TITLE_WORDS: &[&str] = &[
    "liste",
    "listesi",
    "sinif",
    "sinifi",
    "subesi",
    "okulu",
    "ilkokulu",
    "ortaokulu",
    "lisesi",
    "turnuva",
    "turnuvasi",
    "toplam",
    "mevcudu",
    "sayisi",
    "katilimcilar",
    "list",
    "class",
    "school",
    "tournament",
    "total",
    "roster",
    "participants",
];

const GENDERS: &[&str] = &[
    "k", "e", "kiz", "erkek", "f", "m", "female", "male", "girl", "boy",
];

/// What a list holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClassList {
    /// The names, in order. Two may be alike.
    pub names: Vec<String>,
    /// The lines that were taken for a title or a total.
    pub passed_over: Vec<String>,
}

/// Why a list cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ListError {
    /// It is longer than [`MAX_FILE`].
    #[error("the list is larger than {} MB", MAX_FILE >> 20)]
    TooLarge,
    /// It is a workbook, or some other file that is no text.
    #[error("the list is not text: save it from the spreadsheet as CSV")]
    NotText,
    /// Nothing in it is a name.
    #[error("the list has no names")]
    NoNames,
    /// It has more than [`MAX_PLAYERS`].
    #[error("the list has more than {MAX_PLAYERS} names")]
    TooManyNames,
    /// More than two columns hold words, and no heading says which are the names.
    #[error("several columns could hold the names: put the heading Name above the right one")]
    UnclearColumns,
    /// A quote that opens on this line runs on into the next.
    #[error("line {0}: a quote is not closed")]
    OpenQuote(usize),
    /// The name on this line is longer than [`MAX_NAME`].
    #[error("line {0}: a name has at most {MAX_NAME} letters; give one name a line")]
    LongName(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Given,
    Surname,
    Full,
}

impl ClassList {
    /// Reads names, one a line: numbered or not, with a title above them, with any usual separator,
    /// and in one column or as a given name and a surname in two.
    ///
    /// # Errors
    /// If that cannot be done without guessing.
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.len() > MAX_FILE {
            return Err(ListError::TooLarge);
        }
        let starts = [
            &b"PK\x03\x04"[..],
            b"\xd0\xcf\x11\xe0",
            b"%PDF",
            b"\x89PNG",
            b"\xff\xd8\xff",
        ];
        if starts.iter().any(|start| bytes.starts_with(start)) {
            return Err(ListError::NotText);
        }
        let mut rows = cells::rows(bytes);
        let mut list = Self::default();
        let header = rows.iter().position(|row| !headings(row).is_empty());
        let lists = match header {
            Some(header) => {
                list.pass_over(rows.drain(..header));
                let lists = name_columns(&headings(&rows[0]));
                // A long list has its headings again on each page.
                rows.retain(|row| headings(row).is_empty());
                lists
            }
            None => Vec::new(),
        };
        let is_numbered = strip_numbers(&mut rows);
        let title = if header.is_none() {
            title_length(&rows, &is_numbered)
        } else {
            0
        };
        list.pass_over(rows.drain(..title));
        let totals = rows.iter().rev().take_while(|row| is_title(row)).count();
        if 2 * totals < rows.len() {
            list.pass_over(rows.drain(rows.len() - totals..));
        }

        let lists = match (&lists[..], &rows[..]) {
            ([], [row]) if row.filled().count() > 3 => {
                (0..row.cells.len()).map(|it| vec![it]).collect()
            }
            ([], _) => vec![word_columns(&rows)?],
            _ => lists,
        };
        for columns in &lists {
            rows.iter().try_for_each(|row| list.add(row, columns))?;
        }
        match list.names.len() {
            0 => Err(ListError::NoNames),
            1..=MAX_PLAYERS => Ok(list),
            _ => Err(ListError::TooManyNames),
        }
    }

    fn pass_over(&mut self, rows: impl Iterator<Item = Row>) {
        (self.passed_over).extend(rows.map(|row| Vec::from_iter(row.filled()).join(" ")));
    }

    fn add(&mut self, row: &Row, columns: &[usize]) -> Result<(), ListError> {
        let parts = columns.iter().map(|&column| row.cell(column));
        let name = Vec::from_iter(parts.filter(|it| !it.is_empty())).join(" ");
        if row.is_broken && row.cells.len() <= columns.last().map_or(0, |it| it + 1) {
            return Err(ListError::OpenQuote(row.line));
        } else if name.chars().count() > MAX_NAME {
            return Err(ListError::LongName(row.line));
        } else if name.contains(char::is_alphanumeric) {
            self.names.push(name);
        }
        Ok(())
    }
}

fn headings(row: &Row) -> Vec<(usize, Heading)> {
    let heading = |cell: &str| {
        let word = Some(folded(cell)).filter(|it| it.len() > 1)?;
        let rest = OWNERS.iter().find_map(|owner| word.strip_prefix(owner));
        let kinds = [
            (GIVEN_NAMES, Heading::Given),
            (SURNAMES, Heading::Surname),
            (FULL_NAMES, Heading::Full),
        ];
        let is_it = |words: &[&str]| {
            words.contains(&rest.unwrap_or(&word))
                && (rest.is_some() || word.len() > 3 || word.starts_with("ad"))
        };
        kinds.into_iter().find(|it| is_it(it.0)).map(|it| it.1)
    };
    let cells = row.cells.iter().enumerate();
    Vec::from_iter(cells.filter_map(|(column, cell)| Some((column, heading(cell)?))))
}

/// For each of the lists that stand side by side, the columns of a name in the order of its parts.
fn name_columns(headings: &[(usize, Heading)]) -> Vec<Vec<usize>> {
    let of = |kind| Vec::from_iter(headings.iter().filter(|it| it.1 == kind).map(|it| it.0));
    let (given, surnames, full) = (of(Heading::Given), of(Heading::Surname), of(Heading::Full));
    match (given.len(), surnames.len()) {
        (1.., 1..) => given
            .into_iter()
            .zip(surnames)
            .map(|(one, other)| vec![one, other])
            .collect(),
        _ => [given, full, surnames]
            .into_iter()
            .find(|it| !it.is_empty())
            .into_iter()
            .flatten()
            .map(|it| vec![it])
            .collect(),
    }
}

/// With no headings, the columns in which most cells are words.
fn word_columns(rows: &[Row]) -> Result<Vec<usize>, ListError> {
    let width = rows.iter().map(|it| it.cells.len()).max().unwrap_or(0);
    let most = |holds: &dyn Fn(&str) -> bool| {
        let is_so = |&column: &usize| {
            2 * rows.iter().filter(|it| holds(it.cell(column))).count() >= rows.len()
        };
        Vec::from_iter((0..width).filter(is_so))
    };
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let is_word = |cell: &str| {
        has_letters(cell)
            && !cell.contains(|it: char| it.is_ascii_digit() || it == '@')
            && !GENDERS.contains(&&*folded(cell))
    };
    let columns = match most(&is_word) {
        none if none.is_empty() => most(&has_letters),
        columns => columns,
    };
    (columns.len() <= 2)
        .then_some(columns)
        .ok_or(ListError::UnclearColumns)
}

/// Takes off the numbers or bullets of a list in which most lines have one, and tells which had.
fn strip_numbers(rows: &mut [Row]) -> Vec<bool> {
    fn after_number(cell: &str) -> Option<&str> {
        let bullet = ["- ", "* ", "• ", "– "]
            .iter()
            .find_map(|it| cell.strip_prefix(it));
        let rest = cell.trim_start_matches(|it: char| it.is_ascii_digit());
        let name = rest.trim_start_matches(['.', ')', '-', '–', ':', ' ']);
        let is_number = rest.len() < cell.len() && (name.len() < rest.len() || rest.is_empty());
        bullet.or(is_number.then_some(name))
    }
    let first = |row: &Row| row.cells.iter().position(|it| !it.is_empty()).unwrap_or(0);
    let had = Vec::from_iter(
        rows.iter()
            .map(|row| after_number(row.cell(first(row))).is_some() && !is_title(row)),
    );
    if 2 * had.iter().filter(|&&it| it).count() < rows.len() {
        return vec![false; rows.len()];
    }
    for (row, _) in rows.iter_mut().zip(&had).filter(|it| *it.1) {
        let column = first(row);
        // A pupil's number at the school may follow the line's.
        while let Some(name) = after_number(row.cell(column)) {
            row.cells[column] = name.into();
        }
    }
    had
}

/// How many rows stand above the first name.
fn title_length(rows: &[Row], is_numbered: &[bool]) -> usize {
    let filled = |row: &Row| row.filled().count();
    let has_columns = 2 * rows.iter().filter(|it| filled(it) > 1).count() > rows.len();
    let by_number = is_numbered.iter().position(|&it| it).unwrap_or(0);
    let by_look = rows
        .iter()
        .take_while(|it| is_title(it) || has_columns && filled(it) == 1)
        .count();
    // Lines that stand apart from a list which has no other gap.
    let gaps = Vec::from_iter((1..rows.len()).filter(|&it| rows[it].line > rows[it - 1].line + 1));
    let by_gap = match gaps[..] {
        [length @ (1 | 2)]
            if rows.len() > length + 2 && rows[0].filled().any(|it| it.split(' ').count() > 3) =>
        {
            length
        }
        _ => 0,
    };
    let unnumbered = [by_look, by_gap]
        .into_iter()
        .filter(|&it| 2 * it <= rows.len());
    unnumbered.fold(by_number, usize::max)
}

fn is_title(row: &Row) -> bool {
    let mut words = row.filled().flat_map(|cell| cell.split([' ', '/']));
    let is_class = |cell: &str| {
        let letters = cell.trim_start_matches(|it: char| it.is_ascii_digit());
        let mut letter = letters.trim_start_matches(['-', '/']).chars();
        letters.len() < cell.len()
            && letter.next().is_some_and(char::is_alphabetic)
            && letter.next().is_none()
    };
    row.filled().last().is_some_and(|it| it.ends_with(':'))
        || row.filled().count() == 1 && row.filled().all(is_class)
        || words.any(|word| TITLE_WORDS.contains(&&*folded(word)))
}
