//! Changes to a tournament's list of players. One about a player who is not on it does nothing.

use std::collections::BTreeSet;

use crate::{
    groups::{Grouping, Groups},
    pairing::System,
    player::{Attendance, ClassId, Entrant, NAMELESS, Player, PlayerError, PlayerId, checked_name},
    tournament::Tournament,
};

impl Tournament {
    /// Adds players, before the first round or later. One whose name is taken becomes `Name (2)`.
    ///
    /// # Errors
    /// If any of them cannot be added. Then none is.
    pub fn add_all(
        &mut self,
        entrants: impl IntoIterator<Item = impl Into<Entrant>>,
    ) -> Result<(), PlayerError> {
        let entrants = entrants.into_iter().map(|entrant| entrant.into().tidied());
        let entrants: Vec<_> = entrants.collect::<Result<_, _>>()?;
        self.system
            .check_size(self.players.len() + entrants.len())?;
        if self.system == System::Knockout && !self.rounds.is_empty() {
            return Err(PlayerError::KnockoutHasBegun);
        }
        self.keep_planned_rounds();
        for Entrant {
            name,
            groups,
            pupil,
        } in entrants
        {
            let name = self.unused_name(&name, None);
            self.players.push(Player {
                id: self.unused_id(&name),
                name,
                attendance: Attendance::Present,
                misses: BTreeSet::new(),
                device: None,
                groups,
                pupil,
            });
        }
        Groups::spell_alike(self.players.iter_mut().map(|player| &mut player.groups));
        Ok(())
    }

    /// Whether a player's group can be changed. Whoever has been paired in a category stays in it.
    pub fn may_regroup(&self, id: PlayerId, grouping: Grouping) -> bool {
        let is_paired = || self.tables().any(|table| table.side_of(id).is_some());
        grouping != Grouping::Category || !self.pairs_categories_apart() || !is_paired()
    }

    /// Puts a player in a group, or in none if `name` is empty, if that [may be](Self::may_regroup).
    pub fn regroup(&mut self, id: PlayerId, grouping: Grouping, name: &str) {
        if !self.may_regroup(id, grouping) {
            return;
        }
        self.keep_planned_rounds();
        let (mut own, others): (Vec<_>, Vec<_>) =
            (self.players.iter_mut()).partition(|player| player.id == id);
        for player in &mut own {
            player.groups.set(grouping, name);
        }
        Groups::spell_alike(
            others
                .into_iter()
                .chain(own)
                .map(|player| &mut player.groups),
        );
    }

    /// The classes that its players come from.
    pub fn classes(&self) -> BTreeSet<ClassId> {
        let pupils = self.players.iter().filter_map(|player| player.pupil);
        pupils.map(|pupil| pupil.class).collect()
    }

    /// Takes away the names of a class's pupils. Their results stand, for their opponents' sake.
    pub fn forget_class(&mut self, class: ClassId) {
        for seed in 0..self.players.len() {
            if self.players[seed]
                .pupil
                .take_if(|pupil| pupil.class == class)
                .is_some()
            {
                self.players[seed].name = self.unused_name(NAMELESS, None);
                self.unlink_device(self.players[seed].id);
            }
        }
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
