use std::collections::{BTreeSet, HashSet};

use mangala_rules::{Side, Terms, Verdict};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    categories::Categories,
    pairing::{
        System,
        knockout::{Bracket, MedalMatch},
        round_robin, swiss,
    },
    player::{Player, PlayerError, PlayerId, find_seed},
    table::{Pairing, Table, TableId, TableScore},
    teams::Teams,
    timer::RoundTimer,
};

/// Why the next round cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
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
    /// This player would have nobody to meet.
    #[error("a category that plays apart needs two players")]
    AloneInCategory(PlayerId),
    /// Every round has been played.
    #[error("no further round can be paired: the tournament is over")]
    Over,
    /// In a Swiss, any pairing would repeat a match or a bye.
    #[error("no further round can be paired: somebody would meet twice, or have a second bye")]
    Impossible,
}

/// A tournament as it stands. Points and standings are worked out from its tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    /// What the teacher calls it. It may be empty.
    pub title: String,
    /// Whether new devices may ask to join. The first pairing ends that.
    pub admits_devices: bool,
    /// The day on which it is held, counted from 1970.
    pub day: Option<u32>,
    /// The present round's countdown.
    pub timer: RoundTimer,
    /// How its teams are made, if it has any.
    pub teams: Option<Teams>,
    pub(crate) categories: Categories,
    pub(crate) terms: Terms,
    pub(crate) system: System,
    /// A Swiss's number of rounds, if the teacher has chosen one.
    pub(crate) chosen_rounds: Option<usize>,
    pub(crate) players: Vec<Player>,
    /// Those who have been taken off the list, so that nobody else gets their ids.
    pub(crate) removed: BTreeSet<PlayerId>,
    pub(crate) rounds: Vec<Vec<Table>>,
    pub(crate) tables_opened: u32,
    /// How often a device has been unlinked. A device repeats its choice of a name, which must not
    /// link it again.
    pub(crate) unlinks: u32,
}

impl Tournament {
    /// A tournament with no players yet.
    pub const fn new(terms: Terms, system: System) -> Self {
        Self {
            title: String::new(),
            admits_devices: true,
            day: None,
            timer: RoundTimer::USUAL,
            teams: None,
            categories: Categories::Together,
            terms,
            system,
            chosen_rounds: None,
            players: Vec::new(),
            removed: BTreeSet::new(),
            rounds: Vec::new(),
            tables_opened: 0,
            unlinks: 0,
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
    pub fn arrange(&mut self, terms: Terms, system: System) -> Result<(), PlayerError> {
        system.check_size(self.players.len())?;
        if self.rounds.is_empty() {
            self.terms = terms;
            self.system = system;
        }
        Ok(())
    }

    /// Everybody, in the order of seeding.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The player with this id, if they are still on the list.
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        find_seed(&self.players, id).map(|seed| &self.players[seed])
    }

    pub(crate) fn player_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        find_seed(&self.players, id).map(|seed| &mut self.players[seed])
    }

    /// A player's name. It is empty if they are no longer on the list.
    pub fn name(&self, id: PlayerId) -> &str {
        self.player(id).map_or("", |player| &player.name)
    }

    /// The rounds so far, each with its tables in order. Byes come last.
    pub fn rounds(&self) -> &[Vec<Table>] {
        &self.rounds
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &Table> {
        self.rounds.iter().flatten()
    }

    /// The table with this id.
    pub fn table(&self, id: TableId) -> Option<&Table> {
        let mut latest_first = self.rounds.iter().rev().flatten();
        latest_first.find(|table| table.id == id)
    }

    pub(crate) fn table_mut(&mut self, id: TableId) -> Option<&mut Table> {
        let mut latest_first = self.rounds.iter_mut().rev().flatten();
        latest_first.find(|table| table.id == id)
    }

    pub(crate) fn bracket(&self) -> Bracket<'_> {
        Bracket::new(&self.players, &self.rounds)
    }

    /// Which medal `table` is played for, if for any.
    pub fn medal_match(&self, table: &Table) -> Option<MedalMatch> {
        if self.system != System::Knockout {
            return None;
        } else if self.pairs_categories_apart() {
            return self.section(self.category(table.south)).medal_match(table);
        }
        let last = self.planned_rounds().checked_sub(1)?;
        let is_in_last = self.rounds.get(last)?.iter().any(|own| own.id == table.id);
        is_in_last.then(|| self.bracket().medal_match(last, table))
    }

    /// How many rounds there are to be.
    pub fn planned_rounds(&self) -> usize {
        let planned = match self.system {
            System::Swiss => {
                let usual = swiss::usual_rounds(self.largest_field());
                // Only a section has rounds in which it has rested.
                let rests = self.rounds.iter().filter(|own| own.is_empty()).count();
                (self.chosen_rounds.unwrap_or(usual)).min(self.most_rounds() + rests)
            }
            _ if self.pairs_categories_apart() => {
                let planned = self.sections().map(|section| section.planned_rounds());
                planned.max().unwrap_or(0)
            }
            System::RoundRobin => round_robin::rounds(&self.players, &self.rounds),
            System::Knockout => self.bracket().rounds(),
        };
        planned.max(self.rounds.len())
    }

    /// The most rounds in which nobody need meet twice.
    pub fn most_rounds(&self) -> usize {
        round_robin::rounds_for(self.largest_field())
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
        let pairings = self.next_pairings()?;
        self.open_round(&pairings);
        Ok(())
    }

    /// Who is to meet in the next round. For hundreds of players this takes longer than a frame.
    ///
    /// # Errors
    /// If that round cannot be paired.
    pub fn next_pairings(&self) -> Result<Vec<Pairing>, PairingError> {
        self.check_results()?;
        let round = self.rounds.len();
        let is_present = |player: &&Player| player.is_present(round);
        let present = self.players.iter().filter(is_present).count();
        if present < 2 && (round == 0 || self.system == System::Swiss) {
            return Err(PairingError::TooFew);
        }
        if self.is_over() {
            return Err(PairingError::Over);
        }
        match self.system {
            _ if self.pairs_categories_apart() => self.sections_pairings(),
            System::Swiss => {
                let apart = self
                    .teams
                    .filter(|teams| teams.are_kept_apart)
                    .map(|teams| teams.by);
                swiss::pair(&self.players, &self.rounds, self.planned_rounds(), apart)
                    .ok_or(PairingError::Impossible)
            }
            System::RoundRobin => Ok(round_robin::pair(&self.players, &self.rounds)),
            System::Knockout => Ok(self.bracket().pair(round)),
        }
    }

    /// Opens the next round, with what [`Self::next_pairings`] gave for the tournament as it stands.
    pub fn open_round(&mut self, pairings: &[Pairing]) {
        let round = self.rounds.len();
        let tables = pairings
            .iter()
            .map(|&pairing| self.new_table(pairing, round))
            .collect();
        self.rounds.push(tables);
        self.timer = RoundTimer::new(self.timer.minutes());
        if round == 0 {
            self.admits_devices = false;
        }
    }

    /// Takes the latest round back, with its results.
    pub fn take_back_round(&mut self) {
        self.rounds.pop();
    }

    /// A table of `round`, from 0. It has its result already if it is a bye, or if somebody is away.
    pub(crate) fn new_table(&mut self, pairing: Pairing, round: usize) -> Table {
        let comes = |id| self.player(id).is_some_and(|own| own.is_present(round));
        let planned_rounds = || match self.pairs_categories_apart() {
            true => self.section(self.category(pairing.south)).planned_rounds(),
            false => self.planned_rounds(),
        };
        let is_for_a_medal = || self.system == System::Knockout && round + 1 == planned_rounds();
        let score = match (comes(pairing.south), pairing.north.map(comes)) {
            (true, Some(true)) => None,
            // Everybody has a bye in a round robin, so it is worth nothing there.
            (_, None) if self.system == System::RoundRobin => {
                Some(TableScore::Whole(Verdict::Loss))
            }
            (false, None) if is_for_a_medal() => Some(TableScore::Forfeit(None)),
            (_, None) => Some(TableScore::Whole(Verdict::Win)),
            (true, Some(false)) => Some(TableScore::Forfeit(Some(Side::South))),
            (false, Some(came)) => Some(TableScore::Forfeit(came.then_some(Side::North))),
        };
        Table {
            score,
            ..self.open_table(pairing)
        }
    }

    fn open_table(&mut self, pairing: Pairing) -> Table {
        self.tables_opened = self.tables_opened.wrapping_add(1);
        Table {
            id: TableId(self.tables_opened),
            south: pairing.south,
            north: pairing.north,
            score: None,
            reported: [None; 2],
            room: None,
        }
    }

    /// Enters or corrects a match's result, in any round. With none, it is to be played anew.
    ///
    /// In a knockout, a later match that gets another player by this loses its result.
    pub fn enter(&mut self, id: TableId, score: Option<TableScore>) {
        let Some(old) = self.table(id).filter(|old| old.north.is_some()).cloned() else {
            return;
        };
        let new = match score {
            Some(_) => Table { score, ..old },
            None => self.open_table(old.pairing()),
        };
        if let Some(table) = self.table_mut(id) {
            *table = new;
        }
        self.redraw_knockout();
    }

    /// Brings a knockout's later rounds into line with the results before them. A match keeps its
    /// table and its result as long as it keeps its players.
    pub(crate) fn redraw_knockout(&mut self) {
        if self.system != System::Knockout {
            return;
        }
        for round in 1..self.rounds.len() {
            let mut tables = Vec::new();
            for pairing in self.bracket_pairings(round) {
                let is_same = |table: &&Table| table.pairing().sorted() == pairing.sorted();
                let kept = self.rounds[round].iter().find(is_same).cloned();
                tables.push(kept.unwrap_or_else(|| self.new_table(pairing, round)));
            }
            self.rounds[round] = tables;
        }
    }

    /// How many results of other tables entering `score` at this one would erase.
    pub fn erased_by(&self, id: TableId, score: Option<TableScore>) -> usize {
        if self.system != System::Knockout {
            return 0;
        }
        let mut changed = self.clone();
        changed.enter(id, score);
        self.tables()
            .filter(|table| table.north.is_some() && table.score.is_some())
            .filter(|table| table.id != id && changed.table(table.id).is_none())
            .count()
    }

    /// Whether it holds together, as one that comes from a file may not.
    pub(crate) fn is_valid(&self) -> bool {
        let is_a_round = |tables: &Vec<Table>| {
            let mut seated = HashSet::new();
            let mut ids = tables.iter().flat_map(Table::player_ids);
            ids.all(|id| self.player(id).is_some() && seated.insert(id))
        };
        self.terms.is_valid()
            && self.system.check_size(self.players.len()).is_ok()
            && (self.rounds.is_empty() || self.players.len() >= 2)
            && self.players.is_sorted_by(|one, next| one.id < next.id)
            && self.rounds.len() <= 2 * self.players.len()
            && self.rounds.iter().all(is_a_round)
            && self.mixed_pair(self.tables()).is_none()
    }
}
