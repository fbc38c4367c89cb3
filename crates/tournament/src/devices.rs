//! What a tournament takes from pupils' devices, and what it has to tell them.

use mangala_room::Invitation;
use mangala_rules::{Set, Side, Terms, Verdict};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Score, Table, TableId, Tournament};

/// Version 1 of a stored tournament holds an invitation as a text of its JSON.
pub(crate) fn stored_invitation<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Invitation>, D::Error> {
    let invitation = match serde_json::Value::deserialize(deserializer)? {
        serde_json::Value::String(text) => return Ok(serde_json::from_str(&text).ok()),
        value => serde_json::from_value(value),
    };
    invitation.map_err(serde::de::Error::custom)
}

/// How things stand at a pupil's device, in full.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The name that the pupil has picked.
    pub choice: Option<Choice>,
    /// The match that the rest is about.
    pub table: Option<TableId>,
    /// From whoever starts: the invitation to the room that they have made for it.
    #[serde(deserialize_with = "stored_invitation")]
    pub room: Option<Invitation>,
    /// How it stands.
    pub live: Option<Live>,
    /// How it has ended.
    pub score: Option<Score>,
    /// Whether the pupil has left it, and so lost it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub concedes: bool,
}

/// A name on one edition of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Choice {
    edition: u32,
    player: usize,
}

/// A match as it stands, for watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Live {
    /// The set on the board.
    pub set: Set,
    /// The side that the first player has in it.
    pub first: Side,
    /// Twice the set points of the first player, and of the second.
    pub half_sets: [u32; 2],
    /// Whether it is a single game.
    pub is_single: bool,
}

/// One pupil's part in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The tournament's title.
    pub title: String,
    /// The pupil's name.
    pub name: String,
    /// The present round, or 0 before the first; and how many there are to be.
    pub rounds: [usize; 2],
    /// Their place, and how many players there are.
    pub place: [usize; 2],
    /// Twice their points.
    pub half_points: u32,
    /// Whether the tournament has ended.
    pub is_over: bool,
    /// Their table in the present round.
    pub fixture: Option<Fixture>,
}

/// One pupil's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    /// What it goes by.
    pub table: TableId,
    /// Its number in the round, from 1.
    pub number: usize,
    /// What it is played on.
    pub terms: Terms,
    /// The pupil's side. South starts, and makes the room.
    pub side: Side,
    /// The opponent's name. A bye has none.
    pub opponent: Option<String>,
    /// Whether both have devices. If not, they play on a wooden board.
    pub is_on_devices: bool,
    /// The invitation to its room, once South has made one.
    #[serde(default, deserialize_with = "stored_invitation")]
    pub room: Option<Invitation>,
    /// Its result, once the teacher's device has one.
    pub score: Option<Score>,
}

impl Tournament {
    /// The player who has `device`.
    pub fn owner_of(&self, device: &str) -> Option<usize> {
        (self.players.iter()).position(|it| it.device.as_deref() == Some(device))
    }

    /// Frees a player's name from the device that picked it.
    pub fn release(&mut self, player: usize) {
        self.players[player].device = None;
        self.edition = self.edition.wrapping_add(1);
    }

    /// Whether both players of `table` have devices.
    pub fn is_on_devices(&self, table: &Table) -> bool {
        table.north.is_some()
            && table
                .players()
                .all(|it| self.players[it.1].device.is_some())
    }

    /// Takes in what a `device` that has been let in says, as far as it may say it, and tells whether
    /// that changed anything. A result is entered once both players give the same or one concedes,
    /// unless the teacher has entered one.
    pub fn hear(&mut self, device: &str, report: &Report) -> bool {
        let has_picked = report
            .choice
            .is_some_and(|choice| self.pick(device, choice));
        let Some((id, side)) = self.seat(device, report) else {
            return has_picked;
        };
        let is_possible = |score: &Score| match score {
            Score::Sets(_) => Score::all_by_sets(self.terms.sets).contains(score),
            _ => matches!(score, Score::Whole(_)),
        };
        let conceded = Score::Whole([Verdict::Loss, Verdict::Win][side.index()]);
        let conceded = report.concedes.then_some(conceded);
        let score = conceded.or(report.score.filter(is_possible));
        let Some(table) = self.table_mut(id) else {
            return has_picked;
        };
        let before = table.clone();
        table.reported[side.index()] = score.or(table.reported[side.index()]);
        if side == Side::South {
            table.room.clone_from(&report.room);
        }
        let [south, north] = table.reported;
        let agreed = conceded.or(south.filter(|_| south == north));
        if table.score.is_none() && agreed.is_some() {
            self.enter(id, agreed);
        }
        has_picked || self.table(id) != Some(&before)
    }

    /// Gives a name to a device that has none, if it is still free.
    fn pick(&mut self, device: &str, Choice { edition, player }: Choice) -> bool {
        let may_pick = edition == self.edition && self.owner_of(device).is_none();
        let player = self.players.get_mut(player);
        let free = player.filter(|player| may_pick && player.device.is_none());
        free.map(|player| player.device = Some(device.into()))
            .is_some()
    }

    /// The table that `report` is about and the side that `device` has there, if it has one.
    pub fn seat(&self, device: &str, report: &Report) -> Option<(TableId, Side)> {
        let (owner, table) = (self.owner_of(device)?, self.table(report.table?)?);
        let (side, _) = table.players().find(|it| it.1 == owner)?;
        Some((table.id, side))
    }

    /// Each device that has a name, and how things stand for its pupil.
    pub fn entries(&self) -> Vec<(&str, Entry)> {
        let (standings, is_over) = (self.standings(), self.is_over());
        let rounds = [self.rounds.len(), self.planned_rounds()];
        let entries = standings.iter().filter_map(|standing| {
            let player = &self.players[standing.player];
            let device = player.device.as_deref()?;
            let entry = Entry {
                title: self.title.clone(),
                name: player.name.clone(),
                rounds,
                place: [standing.place, standings.len()],
                half_points: standing.half_points,
                is_over,
                fixture: self.fixture(standing.player),
            };
            Some((device, entry))
        });
        entries.collect()
    }

    /// The names that no device has picked.
    pub fn free_names(&self) -> Vec<(Choice, String)> {
        let (edition, players) = (self.edition, self.players.iter().enumerate());
        let free = players.filter(|(_, it)| it.device.is_none());
        Vec::from_iter(free.map(|(player, it)| (Choice { edition, player }, it.name.clone())))
    }

    fn fixture(&self, player: usize) -> Option<Fixture> {
        (1..).zip(self.rounds.last()?).find_map(|(number, table)| {
            let (side, _) = table.players().find(|it| it.1 == player)?;
            let opponent = table.players().find(|it| it.1 != player);
            Some(Fixture {
                table: table.id,
                number,
                terms: self.terms,
                side,
                opponent: opponent.map(|it| self.name(it.1).into()),
                is_on_devices: self.is_on_devices(table),
                room: table.room.clone(),
                score: table.score,
            })
        })
    }
}
