//! What the teacher's device and the pupils' tell each other.
//!
//! Each side only ever says how things stand, in full. So a message that is lost, or a device that
//! restarts, is made good by the next message.

use mangala_rules::{Set, Side, Terms};
use serde::{Deserialize, Serialize};

use crate::{Score, Table, TableId, Tournament};

/// The longest invitation to a room that is passed on.
const MAX_ROOM: usize = 600;

/// From a pupil's device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The name that the pupil has picked.
    pub choice: Option<Choice>,
    /// The match that the rest is about.
    pub table: Option<TableId>,
    /// From whoever starts: the invitation to the room that they have made for it.
    pub room: Option<String>,
    /// How it stands.
    pub live: Option<Live>,
    /// How it has ended.
    pub score: Option<Score>,
}

/// A name on one edition of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Live {
    /// A match in which the first player has the side `first`.
    pub const fn new(set: Set, first: Side, half_sets: [u32; 2]) -> Self {
        Self {
            set,
            first,
            half_sets,
        }
    }
}

/// To a device that has joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Briefing {
    /// The teacher lets no more devices in.
    Closed,
    /// The tournament's title, and the names that no device has picked.
    Choose(String, Vec<(Choice, String)>),
    /// How things stand for the pupil.
    Entered(Box<Entry>),
    /// Not a tournament, but a game in a room that its players let others watch.
    Watch(Box<Live>),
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
    pub room: Option<String>,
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

    /// Takes in what `device` says, as far as it may say it. A result is entered once both players
    /// give the same, unless the teacher has entered one.
    pub fn hear(&mut self, device: &str, report: &Report) {
        if let Some(Choice { edition, player }) = report.choice
            && (edition, self.admits_devices, self.owner_of(device)) == (self.edition, true, None)
            && let Some(player) = self.players.get_mut(player)
        {
            player.device.get_or_insert_with(|| device.into());
        }
        let Some((id, side)) = self.seat(device, report) else {
            return;
        };
        let is_possible = |score: &Score| match score {
            Score::Sets(_) => Score::all_by_sets(self.terms.sets).contains(score),
            _ => matches!(score, Score::Whole(_)),
        };
        let score = report.score.filter(is_possible);
        let Some(table) = self.table_mut(id) else {
            return;
        };
        table.reported[side.index()] = score.or(table.reported[side.index()]);
        if side == Side::South {
            table.room = report.room.clone().filter(|it| it.len() <= MAX_ROOM);
        }
        if let (None, [Some(south), Some(north)]) = (table.score, table.reported)
            && south == north
        {
            self.enter(id, Some(south));
        }
    }

    /// The table that `report` is about and the side that `device` has there, if it has one.
    pub fn seat(&self, device: &str, report: &Report) -> Option<(TableId, Side)> {
        let (owner, table) = (self.owner_of(device)?, self.table(report.table?)?);
        let (side, _) = table.players().find(|it| it.1 == owner)?;
        Some((table.id, side))
    }

    /// What to tell each of `devices`.
    pub fn briefings<'a>(&self, devices: impl IntoIterator<Item = &'a str>) -> Vec<Briefing> {
        let (standings, is_over) = (self.standings(), self.is_over());
        let rounds = [self.rounds.len(), self.planned_rounds()];
        let briefing = |device| {
            let owner = self.owner_of(device);
            match standings.iter().find(|it| Some(it.player) == owner) {
                Some(standing) => Briefing::Entered(Box::new(Entry {
                    title: self.title.clone(),
                    name: self.name(standing.player).into(),
                    rounds,
                    place: [standing.place, standings.len()],
                    half_points: standing.half_points,
                    is_over,
                    fixture: self.fixture(standing.player),
                })),
                None if self.admits_devices => {
                    Briefing::Choose(self.title.clone(), self.free_names())
                }
                None => Briefing::Closed,
            }
        };
        devices.into_iter().map(briefing).collect()
    }

    fn free_names(&self) -> Vec<(Choice, String)> {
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
