use std::collections::HashSet;

use mangala_rules::{Side, Terms, Verdict};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use thiserror::Error;

use crate::{EntryError, Player, Score, Table, TableId, knockout, round_robin, swiss};

/// How the players are paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Players with equal scores meet, and nobody is out.
    #[default]
    Swiss,
    /// Everybody meets everybody.
    RoundRobin,
    /// The loser of a match is out.
    Knockout,
}

impl System {
    /// Every system.
    pub const ALL: &[Self] = &[Self::Swiss, Self::RoundRobin, Self::Knockout];

    /// Its name in flags and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Knockout => "knockout",
        }
    }
}

/// Why the next round cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PairingError {
    /// Fewer than two players are there.
    #[error("no further round can be paired: fewer than two players are there")]
    TooFew,
    /// This table of this round, both counted from 1, has no result.
    #[error("round {round}, table {table} has no result yet")]
    ResultMissing {
        /// The round.
        round: usize,
        /// The table.
        table: usize,
    },
    /// In a knockout, this table has a draw.
    #[error("round {round}, table {table} is drawn, and a knockout needs a winner")]
    WinnerMissing {
        /// The round.
        round: usize,
        /// The table.
        table: usize,
    },
    /// Every round has been played.
    #[error("no further round can be paired: the tournament is over")]
    Over,
    /// In a Swiss, any pairing would repeat a match or a bye.
    #[error("no further round can be paired: somebody would meet twice, or have a second bye")]
    Impossible,
}

/// Who starts, and their opponent. A bye has none.
pub(crate) type Pairing = (usize, Option<usize>);

/// A tournament as it stands. Points and standings are worked out from its tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Tournament {
    /// What the teacher calls it. It may be empty.
    pub title: String,
    /// Whether new devices may ask to join. The first pairing ends that.
    pub admits_devices: bool,
    pub(crate) terms: Terms,
    pub(crate) system: System,
    /// A Swiss's number of rounds, if the teacher has chosen one.
    pub(crate) chosen_rounds: Option<usize>,
    pub(crate) players: Vec<Player>,
    pub(crate) rounds: Vec<Vec<Table>>,
    /// How many tables there have been.
    pub(crate) tables: TableId,
    /// Rises when a device's choice of a name is no longer to be believed.
    pub(crate) edition: u32,
}

impl Tournament {
    /// A tournament with no players yet.
    pub const fn new(terms: Terms, system: System) -> Self {
        Self {
            title: String::new(),
            admits_devices: true,
            terms,
            system,
            chosen_rounds: None,
            players: Vec::new(),
            rounds: Vec::new(),
            tables: 0,
            edition: 0,
        }
    }

    /// What each match is played on.
    pub const fn terms(&self) -> Terms {
        self.terms
    }

    /// How it is paired.
    pub const fn system(&self) -> System {
        self.system
    }

    /// Changes the terms and the system, unless a round has been paired.
    ///
    /// # Errors
    /// If the system does not hold this many players.
    pub fn arrange(&mut self, terms: Terms, system: System) -> Result<(), EntryError> {
        system.check_size(self.players.len())?;
        if self.rounds.is_empty() {
            (self.terms, self.system) = (terms, system);
        }
        Ok(())
    }

    /// The rounds so far, each with its tables in order. Byes come last.
    pub fn rounds(&self) -> &[Vec<Table>] {
        &self.rounds
    }

    /// The table with this id.
    pub fn table(&self, id: TableId) -> Option<&Table> {
        self.rounds.iter().rev().flatten().find(|it| it.id == id)
    }

    pub(crate) fn table_mut(&mut self, id: TableId) -> Option<&mut Table> {
        self.rounds
            .iter_mut()
            .rev()
            .flatten()
            .find(|it| it.id == id)
    }

    /// How many rounds there are to be. A Swiss has one more than it takes to find a sole winner,
    /// unless another number is chosen.
    pub fn planned_rounds(&self) -> usize {
        let to_find_a_winner = |players: usize| players.next_power_of_two().ilog2() as usize;
        let planned = match self.system {
            System::Swiss => (self.chosen_rounds)
                .unwrap_or(
                    to_find_a_winner(self.players.len()) + usize::from(self.players.len() > 8),
                )
                .min(self.most_rounds()),
            System::RoundRobin => round_robin::rounds(self),
            System::Knockout => to_find_a_winner(knockout::entrants(self).len()),
        };
        planned.max(self.rounds.len())
    }

    /// The most rounds in which nobody need meet twice.
    pub const fn most_rounds(&self) -> usize {
        self.players.len().next_multiple_of(2).saturating_sub(1)
    }

    /// Chooses a Swiss's number of rounds, at any time.
    pub fn plan_rounds(&mut self, rounds: usize) {
        self.chosen_rounds = Some(rounds.max(1));
    }

    /// Whether every round has been played to its end.
    pub fn is_over(&self) -> bool {
        let is_last = !self.rounds.is_empty() && self.rounds.len() == self.planned_rounds();
        is_last && self.check_results().is_ok()
    }

    /// Whether the results so far allow another round.
    ///
    /// # Errors
    /// With the first table that holds it up.
    pub fn check_results(&self) -> Result<(), PairingError> {
        for (round, tables) in (1..).zip(&self.rounds) {
            for (table, Table { score, .. }) in (1..).zip(tables) {
                let score = score.ok_or(PairingError::ResultMissing { round, table })?;
                if self.system == System::Knockout && score.half_points() == [1, 1] {
                    return Err(PairingError::WinnerMissing { round, table });
                }
            }
        }
        Ok(())
    }

    /// Pairs the next round. The same tournament is always paired the same way.
    ///
    /// # Errors
    /// If it cannot be. Nothing is changed then.
    pub fn pair_next_round(&mut self) -> Result<(), PairingError> {
        self.check_results()?;
        let round = self.rounds.len();
        let present = (0..self.players.len()).filter(|&player| self.is_present(player, round));
        if present.count() < 2 && (self.rounds.is_empty() || self.system == System::Swiss) {
            return Err(PairingError::TooFew);
        }
        if self.is_over() {
            return Err(PairingError::Over);
        }
        let pairings = match self.system {
            System::Swiss => swiss::pair(self).ok_or(PairingError::Impossible)?,
            System::RoundRobin => round_robin::pair(self),
            System::Knockout => knockout::pair(self, round),
        };
        let tables = Vec::from_iter(pairings.into_iter().map(|it| self.new_table(it, round)));
        self.admits_devices &= round > 0;
        self.rounds.push(tables);
        Ok(())
    }

    /// Takes the latest round back, with its results.
    pub fn take_back_round(&mut self) {
        self.rounds.pop();
    }

    /// A table of `round`, from 0, whose result is entered already if it is a bye, or if somebody is not there.
    pub(crate) fn new_table(&mut self, (south, north): Pairing, round: usize) -> Table {
        let comes = |player| self.is_present(player, round);
        let is_for_a_medal = self.system == System::Knockout && round + 1 == self.planned_rounds();
        let score = match (comes(south), north.map(comes)) {
            (true, Some(true)) => None,
            // Everybody has one in a round robin, so it is worth nothing there.
            (_, None) if self.system == System::RoundRobin => Some(Score::Whole(Verdict::Loss)),
            (false, None) if is_for_a_medal => Some(Score::Forfeit(None)),
            (_, None) => Some(Score::Whole(Verdict::Win)),
            (true, Some(false)) => Some(Score::Forfeit(Some(Side::South))),
            (false, Some(came)) => Some(Score::Forfeit(came.then_some(Side::North))),
        };
        Table {
            score,
            ..self.open_table((south, north))
        }
    }

    fn open_table(&mut self, (south, north): Pairing) -> Table {
        self.tables = self.tables.wrapping_add(1);
        Table {
            id: self.tables,
            south,
            north,
            score: None,
            reported: [None; 2],
            room: None,
        }
    }

    /// Enters or corrects a match's result, in any round. With none, it is to be played anew.
    ///
    /// In a knockout, a later match that gets another player by this loses its result.
    pub fn enter(&mut self, id: TableId, score: Option<Score>) {
        let Some(old) = self.table(id).filter(|it| it.north.is_some()).cloned() else {
            return;
        };
        let table = match score {
            Some(_) => Table { score, ..old },
            None => self.open_table((old.south, old.north)),
        };
        if let Some(old) = self.table_mut(id) {
            *old = table;
        }
        if self.system == System::Knockout {
            knockout::redraw(self);
        }
    }

    /// How many results of other tables entering `score` at this one would erase.
    pub fn erased_by(&self, id: TableId, score: Option<Score>) -> usize {
        let mut changed = self.clone();
        changed.enter(id, score);
        let is_erased = |table: &&Table| {
            let is_result = table.north.is_some() && table.score.is_some();
            is_result && table.id != id && changed.table(table.id).is_none()
        };
        let rounds = self
            .rounds
            .iter()
            .filter(|_| self.system == System::Knockout);
        rounds.flatten().filter(is_erased).count()
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_a_round = |tables: &Vec<Table>| {
            let (mut seen, mut players) = (HashSet::new(), tables.iter().flat_map(Table::players));
            players.all(|(_, player)| player < self.players.len() && seen.insert(player))
        };
        self.terms.is_valid()
            && self.system.check_size(self.players.len()).is_ok()
            && (self.rounds.is_empty() || self.players.len() >= 2)
            && self.players.is_sorted_by(|one, next| one.id < next.id)
            && self.rounds.len() <= 2 * self.players.len()
            && self.rounds.iter().all(is_a_round)
    }
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tournament = Self::deserialize(deserializer)?;
        tournament.migrate_players();
        let tournament = Some(tournament).filter(Self::is_sound);
        tournament.ok_or_else(|| de::Error::custom("a tournament's rounds do not fit its players"))
    }
}
