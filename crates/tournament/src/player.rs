use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{MAX_IN_ROUND_ROBIN, MAX_NAME, MAX_PLAYERS, System, Tournament, cells::tidy};

/// Somebody who takes part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// No other player has the same.
    pub name: String,
    /// Whether they are paired in the next round.
    #[serde(default)]
    pub attendance: Attendance,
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
        for name in names {
            self.players.push(Player {
                name: self.unused(&name),
                attendance: Attendance::Present,
                device: None,
            });
        }
        Ok(())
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

    /// Takes a player off the list, and tells whether it could: after the first pairing, they can
    /// only withdraw.
    pub fn remove(&mut self, player: usize) -> bool {
        if self.rounds.is_empty() {
            self.players.remove(player);
            self.edition += 1;
        }
        self.rounds.is_empty()
    }

    /// Says whether a player is there for the next round.
    pub fn set_attendance(&mut self, player: usize, attendance: Attendance) {
        self.players[player].attendance = attendance;
    }

    pub(crate) fn is_present(&self, player: usize) -> bool {
        self.players[player].attendance == Attendance::Present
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

fn checked(name: &str) -> Result<String, EntryError> {
    let name = Some(tidy(name)).filter(|it| (1..=MAX_NAME).contains(&it.chars().count()));
    name.ok_or(EntryError::BadName)
}
