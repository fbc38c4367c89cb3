//! A tournament as parts that change one by one: a name, a table, a result. An Undo takes back the
//! parts of one change and no others, and two devices' changes to different parts can both stand.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use crate::{
    categories::Categories,
    groups::Groups,
    named_parts::{DocumentParts, get, names_under, put},
    player::{Player, PlayerId},
    table::{Table, TableId},
    timer::RoundTimer,
    tournament::Tournament,
};

/// What one change did to each part that it touched.
#[derive(Clone, Debug, PartialEq)]
pub struct TournamentDiff(Vec<PartDiff>);

#[derive(Clone, Debug, PartialEq)]
struct PartDiff {
    name: String,
    before: Option<Value>,
    after: Option<Value>,
}

/// An id in a part's name. These sort as the ids do.
fn hex(id: PlayerId) -> String {
    format!("{:016x}", id.0)
}

fn from_hex(id: &str) -> Option<PlayerId> {
    u64::from_str_radix(id, 16).ok().map(PlayerId)
}

fn put_player(parts: &mut DocumentParts, player: &Player) {
    let id = hex(player.id);
    put(parts, &format!("name/{id}"), &player.name);
    put(parts, &format!("attendance/{id}"), player.attendance);
    put(parts, &format!("~device/{id}"), &player.device);
    put(parts, &format!("~pupil/{id}"), player.pupil);
    player.groups.put_under(parts, &id);
    for round in &player.misses {
        put(parts, &format!("misses/{id}/{round}"), round);
    }
}

fn get_player(parts: &DocumentParts, id: &str) -> Option<Player> {
    Some(Player {
        id: from_hex(id)?,
        name: get(parts, &format!("name/{id}"))?,
        attendance: get(parts, &format!("attendance/{id}"))?,
        misses: names_under(parts, &format!("misses/{id}/"))
            .map(|round| round.parse().ok())
            .collect::<Option<_>>()?,
        device: get(parts, &format!("~device/{id}"))?,
        pupil: get(parts, &format!("~pupil/{id}"))?,
        groups: Groups::get_under(parts, id),
    })
}

/// `place` is the table's round and its place in that.
fn put_table(parts: &mut DocumentParts, place: &str, table: &Table) {
    let TableId(id) = table.id;
    let seating = (id, table.south, table.north);
    put(parts, &format!("table/{place}"), seating);
    put(parts, &format!("score/{id}"), table.score);
    put(parts, &format!("~south/{id}"), table.reported[0]);
    put(parts, &format!("~north/{id}"), table.reported[1]);
    put(parts, &format!("~room/{id}"), &table.room);
}

fn get_table(parts: &DocumentParts, place: &str) -> Option<Table> {
    let (id, south, north): (u32, _, _) = get(parts, &format!("table/{place}"))?;
    Some(Table {
        id: TableId(id),
        south,
        north,
        score: get(parts, &format!("score/{id}"))?,
        reported: [
            get(parts, &format!("~south/{id}"))?,
            get(parts, &format!("~north/{id}"))?,
        ],
        room: get(parts, &format!("~room/{id}"))?,
    })
}

impl Tournament {
    /// All that it holds.
    pub fn parts(&self) -> DocumentParts {
        let mut parts = DocumentParts::new();
        let title = Some(&self.title).filter(|title| !title.is_empty());
        put(&mut parts, "title", title);
        put(&mut parts, "terms", (self.terms, self.system));
        put(&mut parts, "rounds", self.chosen_rounds);
        let categories = Some(self.categories).filter(|&own| own != Categories::default());
        put(&mut parts, "categories", categories);
        put(&mut parts, "teams", self.teams);
        put(&mut parts, "~day", self.day);
        let timer = Some(self.timer).filter(|&own| own != RoundTimer::default());
        put(&mut parts, "~timer", timer);
        put(&mut parts, "~admits", self.admits_devices);
        put(&mut parts, "~edition", self.unlinks);
        put(&mut parts, "~tables", self.tables_opened);
        for player in &self.players {
            put_player(&mut parts, player);
        }
        for &id in &self.removed {
            put(&mut parts, &format!("~removed/{}", hex(id)), true);
        }
        for (round, tables) in self.rounds.iter().enumerate() {
            for (place, table) in tables.iter().enumerate() {
                put_table(&mut parts, &format!("{round:04}/{place:04}"), table);
            }
        }
        parts
    }

    /// The tournament that `parts` make, if they make one. Any that it has no place for are left
    /// out, such as the result of a table that is gone.
    pub fn from_parts(parts: &DocumentParts) -> Option<Self> {
        let (terms, system) = get(parts, "terms")?;
        let mut tournament = Self {
            title: get(parts, "title").unwrap_or_default(),
            admits_devices: get(parts, "~admits")?,
            day: get(parts, "~day")?,
            timer: get(parts, "~timer").unwrap_or_default(),
            categories: get(parts, "categories").unwrap_or_default(),
            teams: get(parts, "teams")?,
            terms,
            system,
            chosen_rounds: get(parts, "rounds")?,
            players: names_under(parts, "name/")
                .map(|id| get_player(parts, id))
                .collect::<Option<_>>()?,
            removed: names_under(parts, "~removed/")
                .map(from_hex)
                .collect::<Option<_>>()?,
            rounds: Vec::new(),
            tables_opened: get(parts, "~tables")?,
            unlinks: get(parts, "~edition")?,
        };
        for place in names_under(parts, "table/") {
            let round: usize = place.split('/').next()?.parse().ok()?;
            let table = get_table(parts, place)?;
            tournament.tables_opened = tournament.tables_opened.max(table.id.0);
            if round == tournament.rounds.len() {
                tournament.rounds.push(Vec::new());
            }
            tournament.rounds.get_mut(round)?.push(table);
        }
        if !tournament.is_valid() || !tournament.has_nothing_twice() {
            return None;
        }
        tournament.redraw_knockout();
        Some(tournament)
    }

    fn has_nothing_twice(&self) -> bool {
        let mut names = HashSet::new();
        let mut tables = HashSet::new();
        self.players.iter().all(|player| names.insert(&player.name))
            && self.tables().all(|table| tables.insert(table.id))
    }

    /// What has become of `before`, or `None` if nothing has.
    pub fn change_since(&self, before: &Self) -> Option<TournamentDiff> {
        let before = before.parts();
        let after = self.parts();
        let changed: Vec<_> = BTreeSet::from_iter(before.keys().chain(after.keys()))
            .into_iter()
            .filter(|&name| before.get(name) != after.get(name))
            .map(|name| PartDiff {
                name: name.clone(),
                before: before.get(name).cloned(),
                after: after.get(name).cloned(),
            })
            .collect();
        (!changed.is_empty()).then_some(TournamentDiff(changed))
    }

    /// Takes `change` back, and tells whether it could. What has been changed again since stays, and
    /// it cannot if that would cost a result which has come since.
    pub fn undo(&mut self, change: &TournamentDiff) -> bool {
        let mut parts = self.parts();
        for part in &change.0 {
            if parts.get(&part.name) == part.after.as_ref() {
                put(&mut parts, &part.name, &part.before);
            }
        }
        let Some(mut undone) = Self::from_parts(&parts) else {
            return false;
        };
        let kept = undone.parts();
        if !names_under(&parts, "score/").all(|id| kept.contains_key(&format!("score/{id}"))) {
            return false;
        }
        // Devices may have heard of what is taken back, so its numbers are never used again.
        undone.tables_opened = undone.tables_opened.max(self.tables_opened);
        undone.unlinks = self.unlinks;
        for player in &self.players {
            if undone.player(player.id).is_none() {
                undone.removed.insert(player.id);
            }
        }
        *self = undone;
        true
    }
}
