//! A tournament as parts that change one by one: a name, a table, a result. An Undo takes back the
//! parts of one change and no others, and two devices' changes to different parts can both stand.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Player, System, Table, TableId, Tournament, knockout};

/// Each part by its name. Where that begins with `~`, either of two values will do.
pub type Parts = BTreeMap<String, Value>;

/// What one change did to each part that it touched: the value before it, and after.
#[derive(Clone, Debug, PartialEq)]
pub struct Change(Vec<(String, [Option<Value>; 2])>);

/// A table's id and its players'.
type Seating = (TableId, u64, Option<u64>);

/// Adds a part, unless it has nothing to say.
fn put(parts: &mut Parts, name: String, value: impl Serialize) {
    let value = json!(value);
    if !value.is_null() {
        parts.insert(name, value);
    }
}

fn get<T: DeserializeOwned>(parts: &Parts, name: &str) -> Option<T> {
    T::deserialize(parts.get(name).unwrap_or(&Value::Null)).ok()
}

/// The parts whose names begin with `kind`, in order, each with the rest of its name.
fn of_kind<'a>(parts: &'a Parts, kind: &'a str) -> impl Iterator<Item = (&'a str, &'a Value)> {
    let from_there = parts.range(kind.to_owned()..);
    from_there.map_while(move |(name, value)| Some((name.strip_prefix(kind)?, value)))
}

impl Tournament {
    /// All that it holds.
    pub fn parts(&self) -> Parts {
        let mut parts = Parts::new();
        let title = Some(&self.title).filter(|title| !title.is_empty());
        put(&mut parts, "title".into(), title);
        put(&mut parts, "terms".into(), (self.terms, self.system));
        put(&mut parts, "rounds".into(), self.chosen_rounds);
        put(&mut parts, "~admits".into(), self.admits_devices);
        put(&mut parts, "~edition".into(), self.edition);
        put(&mut parts, "~tables".into(), self.tables);
        for player in &self.players {
            let id = format!("{:016x}", player.id);
            put(&mut parts, format!("name/{id}"), &player.name);
            put(&mut parts, format!("attendance/{id}"), player.attendance);
            put(&mut parts, format!("~device/{id}"), &player.device);
            for round in &player.misses {
                put(&mut parts, format!("misses/{id}/{round}"), round);
            }
        }
        let id_of = |player: usize| self.players[player].id;
        for (round, tables) in self.rounds.iter().enumerate() {
            for (place, table) in tables.iter().enumerate() {
                let (id, [south, north]) = (table.id, table.reported);
                let seating: Seating = (id, id_of(table.south), table.north.map(id_of));
                put(&mut parts, format!("table/{round:04}/{place:04}"), seating);
                put(&mut parts, format!("score/{id}"), table.score);
                put(&mut parts, format!("~south/{id}"), south);
                put(&mut parts, format!("~north/{id}"), north);
                put(&mut parts, format!("~room/{id}"), &table.room);
            }
        }
        parts
    }

    /// The tournament that `parts` make, if they make one. Any that it has no place for are left
    /// out, such as the result of a table that is gone.
    pub fn from_parts(parts: &Parts) -> Option<Self> {
        let (terms, system) = get(parts, "terms")?;
        let mut tournament = Self::new(terms, system);
        tournament.title = get(parts, "title").unwrap_or_default();
        tournament.chosen_rounds = get(parts, "rounds")?;
        tournament.admits_devices = get(parts, "~admits")?;
        tournament.edition = get(parts, "~edition")?;
        tournament.tables = get(parts, "~tables")?;
        for (id, name) in of_kind(parts, "name/") {
            let misses = format!("misses/{id}/");
            let misses = of_kind(parts, &misses).map(|(round, _)| round.parse().ok());
            tournament.players.push(Player {
                id: u64::from_str_radix(id, 16).ok()?,
                name: name.as_str()?.into(),
                attendance: get(parts, &format!("attendance/{id}"))?,
                misses: misses.collect::<Option<_>>()?,
                device: get(parts, &format!("~device/{id}"))?,
            });
        }
        for (place, seating) in of_kind(parts, "table/") {
            let round: usize = place.split('/').next()?.parse().ok()?;
            let table =
                tournament.table_from(parts, serde_json::from_value(seating.clone()).ok()?)?;
            tournament.tables = tournament.tables.max(table.id);
            if round == tournament.rounds.len() {
                tournament.rounds.push(Vec::new());
            }
            tournament.rounds.get_mut(round)?.push(table);
        }
        if !tournament.is_sound() || !tournament.has_nothing_twice() {
            return None;
        }
        if system == System::Knockout {
            knockout::redraw(&mut tournament);
        }
        Some(tournament)
    }

    fn table_from(&self, parts: &Parts, (id, south, north): Seating) -> Option<Table> {
        let place = |id: u64| self.players.binary_search_by_key(&id, |player| player.id);
        Some(Table {
            id,
            south: place(south).ok()?,
            north: north.map(place).transpose().ok()?,
            score: get(parts, &format!("score/{id}"))?,
            reported: [
                get(parts, &format!("~south/{id}"))?,
                get(parts, &format!("~north/{id}"))?,
            ],
            room: get(parts, &format!("~room/{id}"))?,
        })
    }

    fn has_nothing_twice(&self) -> bool {
        let (mut names, mut tables) = (HashSet::new(), HashSet::new());
        self.players.iter().all(|player| names.insert(&player.name))
            && (self.rounds.iter().flatten()).all(|table| tables.insert(table.id))
    }

    /// What has become of `before`, or `None` if nothing has.
    pub fn change_since(&self, before: &Self) -> Option<Change> {
        let both = [before.parts(), self.parts()];
        let names = BTreeSet::from_iter(both.iter().flat_map(Parts::keys));
        let values = |name: &String| both.each_ref().map(|parts| parts.get(name).cloned());
        let changed = names
            .into_iter()
            .filter(|&name| both[0].get(name) != both[1].get(name));
        let changes = Vec::from_iter(changed.map(|name| (name.clone(), values(name))));
        (!changes.is_empty()).then_some(Change(changes))
    }

    /// Takes `change` back, and tells whether it could. What has been changed again since stays, and
    /// it cannot if that would cost a result which has come since.
    pub fn undo(&mut self, change: &Change) -> bool {
        let mut parts = self.parts();
        for (name, [before, after]) in &change.0 {
            if parts.get(name) == after.as_ref() {
                parts.remove(name);
                put(&mut parts, name.clone(), before);
            }
        }
        let Some(mut undone) = Self::from_parts(&parts) else {
            return false;
        };
        let kept = undone.parts();
        if of_kind(&parts, "score/").any(|(table, _)| !kept.contains_key(&format!("score/{table}")))
        {
            return false;
        }
        // Devices may have heard of what is taken back, so its numbers are never used again.
        undone.tables = undone.tables.max(self.tables);
        undone.edition = self.edition.wrapping_add(1);
        *self = undone;
        true
    }
}
