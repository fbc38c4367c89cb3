//! A tournament as JSON. There a table names its players by their places in the list.

use std::collections::BTreeSet;

use mangala_room::Invitation;
use mangala_rules::Terms;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::{
    categories::Categories,
    pairing::System,
    player::{Attendance, Player, PlayerId, seed_of},
    table::{Table, TableId, TableScore},
    teams::Teams,
    timer::RoundTimer,
    tournament::Tournament,
};

#[derive(Serialize, Deserialize)]
struct StoredTournament {
    title: String,
    admits_devices: bool,
    terms: Terms,
    system: System,
    chosen_rounds: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    categories: Categories,
    #[serde(default, skip_serializing_if = "is_default")]
    teams: Option<Teams>,
    #[serde(default, skip_serializing_if = "is_default")]
    day: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    timer: RoundTimer,
    players: Vec<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    removed: BTreeSet<PlayerId>,
    rounds: Vec<Vec<StoredTable>>,
    #[serde(rename = "tables")]
    tables_opened: u32,
    #[serde(rename = "edition")]
    unlinks: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    id: TableId,
    south: usize,
    north: Option<usize>,
    score: Option<TableScore>,
    #[serde(default, skip_serializing_if = "is_default")]
    reported: [Option<TableScore>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "invitation")]
    room: Option<Invitation>,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Version 1 holds an invitation as a text of its JSON.
pub(crate) fn invitation<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Invitation>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::String(text) => Ok(serde_json::from_str(&text).ok()),
        value => serde_json::from_value(value).map_err(de::Error::custom),
    }
}

impl Serialize for Tournament {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let store_table = |table: &Table| StoredTable {
            id: table.id,
            south: seed_of(&self.players, table.south),
            north: table.north.map(|north| seed_of(&self.players, north)),
            score: table.score,
            reported: table.reported,
            room: table.room.clone(),
        };
        let store_round = |tables: &Vec<Table>| tables.iter().map(store_table).collect();
        let stored = StoredTournament {
            title: self.title.clone(),
            admits_devices: self.admits_devices,
            terms: self.terms,
            system: self.system,
            chosen_rounds: self.chosen_rounds,
            categories: self.categories,
            teams: self.teams,
            day: self.day,
            timer: self.timer,
            players: self.players.clone(),
            removed: self.removed.clone(),
            rounds: self.rounds.iter().map(store_round).collect(),
            tables_opened: self.tables_opened,
            unlinks: self.unlinks,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tournament {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredTournament::deserialize(deserializer)?
            .open()
            .filter(Self::is_valid)
            .ok_or_else(|| de::Error::custom("a tournament's rounds do not fit its players"))
    }
}

impl StoredTournament {
    fn open(mut self) -> Option<Tournament> {
        self.migrate_players();
        let open_round = |tables: Vec<StoredTable>| {
            let tables = tables.into_iter().map(|table| table.open(&self.players));
            tables.collect::<Option<Vec<Table>>>()
        };
        let rounds = self.rounds.into_iter().map(open_round);
        Some(Tournament {
            title: self.title,
            admits_devices: self.admits_devices,
            terms: self.terms,
            system: self.system,
            chosen_rounds: self.chosen_rounds,
            categories: self.categories,
            teams: self.teams,
            day: self.day,
            timer: self.timer,
            rounds: rounds.collect::<Option<_>>()?,
            players: self.players,
            removed: self.removed,
            tables_opened: self.tables_opened,
            unlinks: self.unlinks,
        })
    }

    /// Version 1 has no ids, and no `misses`.
    fn migrate_players(&mut self) {
        let no_id = PlayerId::default();
        let lacks_ids = self.players.iter().all(|player| player.id == no_id);
        for (number, player) in (0..).zip(&mut self.players) {
            if lacks_ids {
                player.id = PlayerId::from_number(number);
            }
            if player.attendance == Attendance::MissesNextRound {
                player.set_attendance(Attendance::MissesNextRound, self.rounds.len());
            }
        }
    }
}

impl StoredTable {
    fn open(self, players: &[Player]) -> Option<Table> {
        Some(Table {
            id: self.id,
            south: players.get(self.south)?.id,
            north: match self.north {
                Some(north) => Some(players.get(north)?.id),
                None => None,
            },
            score: self.score,
            reported: self.reported,
            room: self.room,
        })
    }
}
