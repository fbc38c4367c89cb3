use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{MAX_IN_ROUND_ROBIN, MAX_NAME, MAX_PLAYERS, System, Table, Tournament, cells::tidy};

/// Somebody who takes part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// What they go by whatever their name and place, on every device. It rises with the seeding.
    #[serde(default)]
    pub(crate) id: u64,
    /// No other player has the same.
    pub name: String,
    /// Never [`Attendance::MissesNextRound`], which is worked out from `misses`.
    #[serde(default)]
    pub(crate) attendance: Attendance,
    /// The rounds that they have been marked to miss, from 0.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) misses: BTreeSet<usize>,
    /// What their device goes by, if they have joined with one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}

/// Whether a player is there for the next round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    /// They are.
    #[default]
    Present,
    /// They miss it, and are back for the one after.
    MissesNextRound,
    /// They miss every round from now on. Their results stand.
    Withdrawn,
}

/// Why a player cannot be added or renamed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum EntryError {
    /// The system holds only this many.
    #[error("this system takes at most {0} players")]
    TooMany(usize),
    /// The name is empty, or longer than [`MAX_NAME`].
    #[error("a name has from 1 to {MAX_NAME} letters")]
    BadName,
    /// The bracket is drawn.
    #[error("nobody can join a knockout that has begun")]
    KnockoutHasBegun,
}

impl Tournament {
    /// Everybody, in the order of seeding.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The name of the player with this place in [`Tournament::players`].
    pub fn name(&self, player: usize) -> &str {
        &self.players[player].name
    }

    /// Adds players, before the first round or later. One whose name is taken becomes `Name (2)`.
    ///
    /// # Errors
    /// If any of them cannot be added. Then none is.
    pub fn add_all(&mut self, names: &[String]) -> Result<(), EntryError> {
        self.system.check_size(self.players.len() + names.len())?;
        if self.system == System::Knockout && !self.rounds.is_empty() {
            return Err(EntryError::KnockoutHasBegun);
        }
        let names: Vec<_> = names
            .iter()
            .map(|it| checked(it))
            .collect::<Result<_, _>>()?;
        self.keep_planned_rounds();
        for name in names {
            let name = self.unused(&name);
            let number = self.players.last().map_or(0, |last| (last.id >> 32) + 1);
            self.players.push(Player {
                id: id(number, &name),
                name,
                attendance: Attendance::Present,
                misses: BTreeSet::new(),
                device: None,
            });
        }
        Ok(())
    }

    /// Or the usual number of rounds for so many would change under those who are playing.
    fn keep_planned_rounds(&mut self) {
        if self.system == System::Swiss && !self.rounds.is_empty() && self.chosen_rounds.is_none() {
            self.chosen_rounds = Some(self.planned_rounds());
        }
    }

    /// Gives a player another name.
    ///
    /// # Errors
    /// If the name is empty or too long.
    pub fn rename(&mut self, player: usize, name: &str) -> Result<(), EntryError> {
        let name = checked(name)?;
        self.players[player].name.clear();
        self.players[player].name = self.unused(&name);
        Ok(())
    }

    /// Whether a player can be taken off the list. Once they have been paired, they can only
    /// withdraw.
    pub fn may_remove(&self, player: usize) -> bool {
        let binds = |table: &&Table| table.north.is_some() || self.system == System::Knockout;
        let mut seats = (self.rounds.iter().flatten().filter(binds)).flat_map(Table::players);
        !seats.any(|(_, seated)| seated == player)
    }

    /// Takes a player off the list, if they [may be](Self::may_remove).
    pub fn remove(&mut self, player: usize) {
        if !self.may_remove(player) {
            return;
        }
        self.keep_planned_rounds();
        self.players.remove(player);
        self.edition = self.edition.wrapping_add(1);
        let moved_up = |other: usize| other - usize::from(other > player);
        for tables in &mut self.rounds {
            tables.retain(|table| table.south != player);
            for table in tables {
                (table.south, table.north) = (moved_up(table.south), table.north.map(moved_up));
            }
        }
    }

    /// Whether a player is there for the next round.
    pub fn attendance(&self, player: usize) -> Attendance {
        match self.players[player].attendance {
            Attendance::Present if !self.is_present(player, self.rounds.len()) => {
                Attendance::MissesNextRound
            }
            stored => stored,
        }
    }

    /// Says whether a player is there for the next round.
    pub fn set_attendance(&mut self, player: usize, attendance: Attendance) {
        let (next, player) = (self.rounds.len(), &mut self.players[player]);
        player.misses.remove(&next);
        player.attendance = match attendance {
            Attendance::MissesNextRound => {
                player.misses.insert(next);
                Attendance::Present
            }
            lasting => lasting,
        };
    }

    /// Whether a player is there for `round`, from 0.
    pub(crate) fn is_present(&self, player: usize, round: usize) -> bool {
        !self.has_withdrawn(player) && !self.players[player].misses.contains(&round)
    }

    pub(crate) fn has_withdrawn(&self, player: usize) -> bool {
        self.players[player].attendance == Attendance::Withdrawn
    }

    /// Gives the players of a tournament that was stored without them their ids and `misses`.
    pub(crate) fn migrate_players(&mut self) {
        let has_ids = self.players.iter().any(|player| player.id != 0);
        for place in 0..self.players.len() {
            if !has_ids {
                self.players[place].id = (place as u64) << 32;
            }
            if self.players[place].attendance == Attendance::MissesNextRound {
                self.set_attendance(place, Attendance::MissesNextRound);
            }
        }
    }

    fn unused(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let unused = names.find(|name| self.players.iter().all(|it| it.name != *name));
        unused.expect("there are more numbers than players")
    }
}

impl System {
    pub(crate) const fn check_size(self, players: usize) -> Result<(), EntryError> {
        let most = match self {
            Self::RoundRobin => MAX_IN_ROUND_ROBIN,
            _ => MAX_PLAYERS,
        };
        if players > most {
            Err(EntryError::TooMany(most))
        } else {
            Ok(())
        }
    }
}

/// Two devices that add one latecomer give them one id, and different latecomers different ones.
fn id(number: u64, name: &str) -> u64 {
    let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    number << 32 | u64::from(name.bytes().fold(1, mix))
}

fn checked(name: &str) -> Result<String, EntryError> {
    let name = Some(tidy(name)).filter(|it| (1..=MAX_NAME).contains(&it.chars().count()));
    name.ok_or(EntryError::BadName)
}
