//! Rounds as CSV, under the header `round,south,north,south_points,north_points`, and standings.

use std::collections::{BTreeMap, HashMap, HashSet};

use csv::Terminator;
use mangala_rules::Verdict;
use thiserror::Error;

use crate::{
    cells::{self, Row, folded},
    groups::Grouping,
    limits::MAX_FILE,
    pairing::System,
    player::PlayerId,
    standings::Placing,
    table::{Pairing, Table, TableScore},
    teams::TeamPlacing,
    tournament::Tournament,
};

const HEADER: [&str; 5] = ["round", "south", "north", "south_points", "north_points"];
const STANDINGS_HEADER: &str = "place,name,points,between,buchholz,sonneborn_berger";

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
    /// These two players meet, though their categories are paired apart.
    #[error("{0:?} and {1:?} have met, and are of different categories")]
    MixedCategories(String, String),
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
        let ids: HashMap<String, PlayerId> = self
            .players
            .iter()
            .map(|player| (player.name.clone(), player.id))
            .collect();
        let separator = cells::separator(text);
        let rows = || cells::rows(text, separator);
        let mut columns = match rows().find_map(|row| header_columns(&row)) {
            Some(columns) => columns,
            None if rows().next().is_none() => return Ok(()),
            None => return Err(ResultsError::NoHeader),
        };
        let mut rounds = BTreeMap::<usize, Vec<Table>>::new();
        let mut seated = HashSet::new();
        let mut is_below_header = false;
        for row in rows() {
            if let Some(found) = header_columns(&row) {
                columns = found;
                is_below_header = true;
                continue;
            }
            let fields = columns.map(|column| row.cell(column));
            let [round, south, ..] = fields;
            let is_title = halves(round).is_none() && !ids.contains_key(south);
            if is_title && !is_below_header {
                continue;
            }
            let at_line = |fault| ResultsError::Line(row.line, fault);
            let (round, table) = self.read_row(fields, &ids).map_err(at_line)?;
            if let Some(twice) = table.player_ids().find(|&id| !seated.insert((round, id))) {
                return Err(at_line(ResultsFault::Twice(self.name(twice).into())));
            }
            rounds.entry(round).or_default().push(table);
        }
        if let Some(missing) = (1..=rounds.len()).find(|round| !rounds.contains_key(round)) {
            return Err(ResultsError::RoundMissing(missing));
        }
        if let Some([south, north]) = self.mixed_pair(rounds.values().flatten()) {
            let [south, north] = [south, north].map(|id| self.name(id).into());
            return Err(ResultsError::MixedCategories(south, north));
        }
        self.rounds = rounds.into_values().collect();
        match self.system {
            System::Knockout => self.check_bracket(),
            _ => Ok(()),
        }
    }

    fn check_bracket(&self) -> Result<(), ResultsError> {
        for (round, tables) in self.rounds.iter().enumerate() {
            let played = tables.iter().map(|table| table.pairing().sorted());
            let due = self
                .bracket_pairings(round)
                .into_iter()
                .map(Pairing::sorted);
            if played.collect::<HashSet<_>>() != due.collect() {
                return Err(ResultsError::NotTheBracket(round + 1));
            }
        }
        Ok(())
    }

    /// The row's round, from 1, and its table.
    fn read_row(
        &mut self,
        [round, south, north, south_points, north_points]: [&str; 5],
        ids: &HashMap<String, PlayerId>,
    ) -> Result<(usize, Table), ResultsFault> {
        let id = |name: &str| match ids.get(name) {
            Some(&id) => Ok(id),
            None => Err(ResultsFault::UnknownName(excerpt(name))),
        };
        let round = match halves(round) {
            Some(twice @ 1..) if twice.is_multiple_of(2) => twice / 2,
            _ => return Err(ResultsFault::BadRound(excerpt(round))),
        };
        let pairing = match north {
            "" => Pairing::bye(id(south)?),
            _ => Pairing::new(id(south)?, id(north)?),
        };
        let is_bye = pairing.north.is_none();
        let mut table = self.new_table(pairing, round - 1);
        if !south_points.is_empty() || !north_points.is_empty() {
            table.score = Some(read_score(south_points, north_points, is_bye)?);
        } else if !is_bye {
            return Err(ResultsFault::NoPoints);
        }
        Ok((round, table))
    }

    /// The latest round as CSV. The points of a match that is still to be played are empty.
    pub fn write_latest_round(&self) -> String {
        let row = |table: &Table| {
            let name = |id| cells::guard(self.name(id));
            let [south_points, north_points] = match table.score {
                Some(score) => score.half_points().map(|halves| decimal(halves, 2)),
                None => Default::default(),
            };
            vec![
                self.rounds.len().to_string(),
                name(table.south),
                table.north.map(name).unwrap_or_default(),
                south_points,
                table.north.map(|_| north_points).unwrap_or_default(),
            ]
        };
        write(HEADER, self.rounds.last().into_iter().flatten().map(row))
    }

    /// The standings as CSV, with a last column for the category if anybody has one.
    pub fn write_standings(&self) -> String {
        let has_categories = self.has_groups(Grouping::Category);
        let row = |placing: Placing| {
            let between = placing.half_points_between.map(|halves| decimal(halves, 2));
            let mut row = vec![
                placing.place.to_string(),
                cells::guard(self.name(placing.player)),
                decimal(placing.half_points, 2),
                between.unwrap_or_default(),
                decimal(placing.half_buchholz, 2),
                decimal(placing.quarter_sonneborn_berger, 4),
            ];
            row.extend(has_categories.then(|| cells::guard(self.category(placing.player))));
            row
        };
        let mut placings = self.standings();
        placings.retain(|placing| !placing.is_left_out);
        let header = STANDINGS_HEADER.split(',');
        write(
            header.chain(has_categories.then_some("category")),
            placings.into_iter().map(row),
        )
    }

    /// The teams' table as CSV.
    pub fn write_team_standings(&self) -> String {
        let row = |team: TeamPlacing| {
            let points = decimal(team.half_points(), 2);
            vec![team.place.to_string(), cells::guard(&team.name), points]
        };
        let teams = self.team_standings(&self.standings());
        write(["place", "team", "points"], teams.into_iter().map(row))
    }
}

fn write(
    header: impl IntoIterator<Item = &'static str>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let header = header.into_iter().map(String::from).collect();
    cells::write(header, rows, b',', Terminator::Any(b'\n'))
}

fn decimal(numerator: u32, denominator: u32) -> String {
    (f64::from(numerator) / f64::from(denominator)).to_string()
}

fn excerpt(text: &str) -> String {
    text.chars().take(80).collect()
}

/// The columns of the five fields, if `row` is the header.
fn header_columns(row: &Row) -> Option<[usize; 5]> {
    let mut columns = [0; 5];
    for (column, name) in columns.iter_mut().zip(HEADER) {
        let mut cells = row.cells.iter();
        let (&found, _) = cells.find(|(_, cell)| folded(cell) == folded(name))?;
        *column = found;
    }
    Some(columns)
}

fn read_score(south: &str, north: &str, is_bye: bool) -> Result<TableScore, ResultsFault> {
    let verdict = match (is_bye, halves(south), halves(north)) {
        (true, Some(2), None | Some(0)) | (false, Some(2), Some(0)) => Verdict::Win,
        (true, Some(1), None | Some(0)) | (false, Some(1), Some(1)) => Verdict::Draw,
        (true, Some(0), None | Some(0)) | (false, Some(0), Some(2)) => Verdict::Loss,
        (false, Some(0), Some(0)) => return Ok(TableScore::Forfeit(None)),
        _ => return Err(ResultsFault::BadPoints(excerpt(south), excerpt(north))),
    };
    Ok(TableScore::Whole(verdict))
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
