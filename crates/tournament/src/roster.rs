//! Changes to a tournament's list of players. One about a player who is not on it does nothing.

use std::collections::BTreeSet;

use crate::{
    cells::tidy,
    limits::MAX_NAME,
    pairing::System,
    player::{Attendance, Player, PlayerError, PlayerId},
    tournament::Tournament,
};

impl Tournament {
    /// Adds players, before the first round or later. One whose name is taken becomes `Name (2)`.
    ///
    /// # Errors
    /// If any of them cannot be added. Then none is.
    pub fn add_all(&mut self, names: &[String]) -> Result<(), PlayerError> {
        self.system.check_size(self.players.len() + names.len())?;
        if self.system == System::Knockout && !self.rounds.is_empty() {
            return Err(PlayerError::KnockoutHasBegun);
        }
        let names = names.iter().map(|name| checked_name(name));
        let names: Vec<_> = names.collect::<Result<_, _>>()?;
        self.keep_planned_rounds();
        for name in names {
            let name = self.unused_name(&name, None);
            self.players.push(Player {
                id: self.unused_id(&name),
                name,
                attendance: Attendance::Present,
                misses: BTreeSet::new(),
                device: None,
            });
        }
        Ok(())
    }

    /// Gives a player another name.
    ///
    /// # Errors
    /// If the name is empty or too long.
    pub fn rename(&mut self, id: PlayerId, name: &str) -> Result<(), PlayerError> {
        let name = self.unused_name(&checked_name(name)?, Some(id));
        if let Some(player) = self.player_mut(id) {
            player.name = name;
        }
        Ok(())
    }

    /// Whether a player can be taken off the list. Once they have been paired, they can only
    /// withdraw.
    pub fn may_remove(&self, id: PlayerId) -> bool {
        let is_paired = self
            .tables()
            .filter(|table| table.north.is_some() || self.system == System::Knockout)
            .any(|table| table.side_of(id).is_some());
        self.player(id).is_some() && !is_paired
    }

    /// Takes a player off the list with any bye of theirs, if they [may be](Self::may_remove).
    pub fn remove(&mut self, id: PlayerId) {
        if !self.may_remove(id) {
            return;
        }
        self.keep_planned_rounds();
        self.players.retain(|player| player.id != id);
        self.removed.insert(id);
        for tables in &mut self.rounds {
            tables.retain(|table| table.south != id);
        }
    }

    /// Whether a player is there for the next round.
    pub fn attendance(&self, id: PlayerId) -> Attendance {
        match self.player(id) {
            Some(player) if player.is_present(self.rounds.len()) => Attendance::Present,
            Some(player) if !player.has_withdrawn() => Attendance::MissesNextRound,
            _ => Attendance::Withdrawn,
        }
    }

    /// Says whether a player is there for the next round.
    pub fn set_attendance(&mut self, id: PlayerId, attendance: Attendance) {
        let next_round = self.rounds.len();
        if let Some(player) = self.player_mut(id) {
            player.set_attendance(attendance, next_round);
        }
    }

    /// A Swiss that has begun must not get longer or shorter because its players are more or fewer.
    fn keep_planned_rounds(&mut self) {
        if self.system == System::Swiss && !self.rounds.is_empty() && self.chosen_rounds.is_none() {
            self.chosen_rounds = Some(self.planned_rounds());
        }
    }

    fn unused_id(&self, name: &str) -> PlayerId {
        let first = self.players.last().map_or(0, |last| last.id.number() + 1);
        (first..)
            .map(|number| PlayerId::new(number, name))
            .find(|id| !self.removed.contains(id))
            .expect("there are more numbers than players")
    }

    /// `wanted`, with a number after it if anybody but `owner` has it.
    fn unused_name(&self, wanted: &str, owner: Option<PlayerId>) -> String {
        let is_free = |name: &String| {
            let mut players = self.players.iter();
            players.all(|player| player.name != *name || Some(player.id) == owner)
        };
        let numbered = (2..).map(|number| format!("{wanted} ({number})"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names
            .find(is_free)
            .expect("there are more numbers than players")
    }
}

fn checked_name(name: &str) -> Result<String, PlayerError> {
    let name = tidy(name);
    match name.chars().count() {
        1..=MAX_NAME => Ok(name),
        _ => Err(PlayerError::BadName),
    }
}
