//! Rounds as CSV, under the header `round,south,north,south_points,north_points`, and standings.

use std::collections::{BTreeMap, HashMap, HashSet};

use csv::Terminator;
use mangala_rules::Verdict;
use thiserror::Error;

use crate::{
    MAX_FILE, Score, Standing, System, Table, Tournament,
    cells::{self, Row, folded},
    knockout,
};

const HEADER: [&str; 5] = ["round", "south", "north", "south_points", "north_points"];

/// Why a file of results cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ResultsError {
    /// It is longer than [`MAX_FILE`].
    #[error("the results are larger than {} MB", MAX_FILE >> 20)]
    TooLarge,
    /// No row names the five columns.
    #[error("the results need the header {}", HEADER.join(","))]
    NoHeader,
    /// This round has no row, though a later one has.
    #[error("round {0} is missing from the results")]
    RoundMissing(usize),
    /// This round is not the one that the system gives.
    #[error("round {0} does not follow from the knockout's earlier rounds")]
    NotTheBracket(usize),
    /// This line, from 1, is at fault.
    #[error("line {0}: {1}")]
    Line(usize, ResultsFault),
}

/// What is wrong with one row.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ResultsFault {
    /// The round is no whole number from 1.
    #[error("{0:?} is not the number of a round")]
    BadRound(String),
    /// Nobody has this name.
    #[error("{0:?} is not among the names")]
    UnknownName(String),
    /// This player stands twice in the round.
    #[error("{0:?} plays twice in this round")]
    Twice(String),
    /// A match has no points.
    #[error("the points are not filled in")]
    NoPoints,
    /// The points are not a result.
    #[error("{0:?} and {1:?} are not a result: write 1 and 0, 0 and 1, 0.5 and 0.5, or 0 and 0")]
    BadPoints(String, String),
}

impl Tournament {
    /// Takes the rounds of a file in place of its own. The header may stand anywhere, and come again,
    /// and a player who has no row in a round has missed it.
    ///
    /// # Errors
    /// At the first fault.
    pub fn read_rounds(&mut self, text: &str) -> Result<(), ResultsError> {
        if text.len() > MAX_FILE {
            return Err(ResultsError::TooLarge);
        }
        let names = self.players.iter().map(|it| it.name.clone());
        let players = HashMap::from_iter(names.zip(0..));
        let separator = cells::separator(text);
        let rows = || cells::rows(text, separator);
        let mut columns = match rows().find_map(|row| header_columns(&row)) {
            Some(columns) => columns,
            None if rows().next().is_none() => return Ok(()),
            None => return Err(ResultsError::NoHeader),
        };
        let (mut rounds, mut seated) = (BTreeMap::<usize, Vec<Table>>::new(), HashSet::new());
        let mut is_below_header = false;
        for row in rows() {
            if let Some(found) = header_columns(&row) {
                (columns, is_below_header) = (found, true);
                continue;
            }
            let [round, south, ..] = columns.map(|column| row.cell(column));
            let is_title = halves(round).is_none() && !players.contains_key(south);
            if is_title && !is_below_header {
                continue;
            }
            let at_line = |fault| ResultsError::Line(row.line, fault);
            let (round, table) = self.read_row(&row, columns, &players).map_err(at_line)?;
            if let Some((_, player)) = table.players().find(|it| !seated.insert((round, it.1))) {
                return Err(at_line(ResultsFault::Twice(self.name(player).into())));
            }
            rounds.entry(round).or_default().push(table);
        }
        if let Some((missing, _)) = (1..).zip(rounds.keys()).find(|(due, found)| due != *found) {
            return Err(ResultsError::RoundMissing(missing));
        }
        self.rounds = rounds.into_values().collect();
        self.check_bracket()
    }

    fn check_bracket(&self) -> Result<(), ResultsError> {
        let fits = |&round: &usize| {
            let pair =
                |(one, other): (usize, Option<usize>)| (Some(one).min(other), Some(one).max(other));
            let played = self.rounds[round]
                .iter()
                .map(|it| pair((it.south, it.north)));
            HashSet::<_>::from_iter(played)
                == knockout::pair(self, round).into_iter().map(pair).collect()
        };
        let mut rounds = (0..self.rounds.len()).filter(|_| self.system == System::Knockout);
        (rounds.find(|it| !fits(it))).map_or(Ok(()), |it| Err(ResultsError::NotTheBracket(it + 1)))
    }

    fn read_row(
        &mut self,
        row: &Row,
        columns: [usize; 5],
        players: &HashMap<String, usize>,
    ) -> Result<(usize, Table), ResultsFault> {
        let [round, south, north, won, lost] = columns.map(|it| row.cell(it));
        let excerpt = |text: &str| String::from_iter(text.chars().take(80));
        let player = |name: &str| {
            (players.get(name).copied()).ok_or_else(|| ResultsFault::UnknownName(excerpt(name)))
        };
        let number = halves(round).filter(|&it| it > 0 && it % 2 == 0);
        let number = number.ok_or_else(|| ResultsFault::BadRound(excerpt(round)))? / 2;
        let pairing = (
            player(south)?,
            (!north.is_empty()).then(|| player(north)).transpose()?,
        );
        let mut table = self.new_table(pairing, number - 1);
        table.score = match (table.north, halves(won), halves(lost)) {
            (None, ..) if won.is_empty() && lost.is_empty() => table.score,
            (Some(_), ..) if won.is_empty() && lost.is_empty() => {
                return Err(ResultsFault::NoPoints);
            }
            (None, Some(2), None | Some(0)) | (Some(_), Some(2), Some(0)) => {
                Some(Score::Whole(Verdict::Win))
            }
            (None, Some(1), None | Some(0)) | (Some(_), Some(1), Some(1)) => {
                Some(Score::Whole(Verdict::Draw))
            }
            (None, Some(0), None | Some(0)) | (Some(_), Some(0), Some(2)) => {
                Some(Score::Whole(Verdict::Loss))
            }
            (Some(_), Some(0), Some(0)) => Some(Score::Forfeit(None)),
            _ => return Err(ResultsFault::BadPoints(excerpt(won), excerpt(lost))),
        };
        Ok((number, table))
    }

    /// The latest round as CSV. The points of a match that is still to be played are empty.
    pub fn write_latest_round(&self) -> String {
        let row = |table: &Table| {
            let name = |player| cells::guard(self.name(player));
            let points = table
                .score
                .map(|it| it.half_points().map(|it| (f64::from(it) / 2.0).to_string()));
            let [won, lost] = points.unwrap_or_default();
            let (north, lost) = table.north.map(|it| (name(it), lost)).unwrap_or_default();
            vec![
                self.rounds.len().to_string(),
                name(table.south),
                north,
                won,
                lost,
            ]
        };
        let rows = self.rounds.last().into_iter().flatten().map(row);
        let rows = [HEADER.map(String::from).into()].into_iter().chain(rows);
        cells::write(rows, b',', Terminator::Any(b'\n'))
    }

    /// The standings as CSV.
    pub fn write_standings(&self) -> String {
        let header = [
            "place",
            "name",
            "points",
            "between",
            "buchholz",
            "sonneborn_berger",
        ];
        let row = |it: Standing| {
            let share = |count: u32, of: f64| (f64::from(count) / of).to_string();
            vec![
                it.place.to_string(),
                cells::guard(self.name(it.player)),
                share(it.half_points, 2.0),
                (it.half_points_between.map(|it| share(it, 2.0))).unwrap_or_default(),
                share(it.half_buchholz, 2.0),
                share(it.quarter_sonneborn_berger, 4.0),
            ]
        };
        let ranked = self.standings().into_iter().filter(|it| !it.is_left_out);
        let rows = [header.map(String::from).into()]
            .into_iter()
            .chain(ranked.map(row));
        cells::write(rows, b',', Terminator::Any(b'\n'))
    }
}

/// The columns of the five fields, if `row` is the header.
fn header_columns(row: &Row) -> Option<[usize; 5]> {
    let mut columns = [0; 5];
    for (column, name) in columns.iter_mut().zip(HEADER) {
        let is_it = |(_, cell): &&(usize, String)| folded(cell) == folded(name);
        *column = row.cells.iter().find(is_it)?.0;
    }
    Some(columns)
}

/// Twice a number, as people write one: `1`, `1.0`, `0,5`, `½` or `1/2`.
fn halves(text: &str) -> Option<usize> {
    let number: f64 = match text {
        "½" | "1/2" => 0.5,
        _ => text.replace(',', ".").parse().ok()?,
    };
    let halves = 2.0 * number;
    (halves.fract() == 0.0 && (0.0..1e6).contains(&halves)).then_some(halves as usize)
}
