//! What a tournament takes from pupils' devices, and what it has to tell them.

use mangala_room::Invitation;
use mangala_rules::{Set, Side, Terms, Verdict};
use serde::{Deserialize, Serialize};

use crate::{
    player::{Player, PlayerId},
    stored,
    table::{Table, TableId, TableScore},
    tournament::Tournament,
};

/// How things stand at a pupil's device, in full.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PupilReport {
    /// The name that the pupil has picked.
    pub choice: Option<NameChoice>,
    /// The match that the rest is about.
    pub table: Option<TableId>,
    /// From whoever starts: the invitation to the room that they have made for it.
    #[serde(deserialize_with = "stored::invitation")]
    pub room: Option<Invitation>,
    /// How it stands.
    pub live: Option<LiveMatch>,
    /// How it has ended.
    pub score: Option<TableScore>,
    /// Whether the pupil has left it, and so lost it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub concedes: bool,
}

/// A name that a device may pick. The offer lapses when any device is unlinked. A stored pick
/// that names no player is not taken, and the pupil picks again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NameChoice {
    #[serde(rename = "edition")]
    unlinks: u32,
    player: PlayerId,
}

/// A match as it stands, for watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveMatch {
    /// The set on the board.
    pub set: Set,
    /// The side that the first player has in it.
    pub first: Side,
    /// Twice the set points of the first player, and of the second.
    pub half_sets: [u32; 2],
    /// Whether it is a single game.
    pub is_single: bool,
}

/// How a tournament stands for one pupil.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilStatus {
    /// The tournament's title.
    pub title: String,
    /// The pupil's name.
    pub name: String,
    /// The present round, or 0 before the first.
    #[serde(rename = "rounds")]
    pub round: OutOf,
    /// Their place among the players of their category.
    pub place: OutOf,
    /// Twice their points.
    pub half_points: u32,
    /// Whether the tournament has ended.
    pub is_over: bool,
    /// Their table in the present round.
    pub fixture: Option<PupilTable>,
}

/// A number and its total, as in "round 2 of 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct OutOf {
    /// Which one.
    pub number: usize,
    /// How many there are.
    pub total: usize,
}

impl From<[usize; 2]> for OutOf {
    fn from([number, total]: [usize; 2]) -> Self {
        Self { number, total }
    }
}

impl From<OutOf> for [usize; 2] {
    fn from(OutOf { number, total }: OutOf) -> Self {
        [number, total]
    }
}

/// A table as one of its pupils sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PupilTable {
    /// Which table it is.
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
    #[serde(default, deserialize_with = "stored::invitation")]
    pub room: Option<Invitation>,
    /// Its result, once the teacher's device has one.
    pub score: Option<TableScore>,
}

impl Tournament {
    /// The player who has `device`.
    pub fn owner_of(&self, device: &str) -> Option<PlayerId> {
        let has_it = |player: &&Player| player.device.as_deref() == Some(device);
        self.players.iter().find(has_it).map(|player| player.id)
    }

    /// Frees a player's name from the device that picked it.
    pub fn unlink_device(&mut self, id: PlayerId) {
        if let Some(player) = self.player_mut(id) {
            player.device = None;
            self.unlinks = self.unlinks.wrapping_add(1);
        }
    }

    /// Frees every name.
    pub fn unlink_all_devices(&mut self) {
        for seed in 0..self.players.len() {
            self.unlink_device(self.players[seed].id);
        }
    }

    /// Whether both players of `table` have devices.
    pub fn is_on_devices(&self, table: &Table) -> bool {
        let has_device = |id| self.player(id).is_some_and(|own| own.device.is_some());
        has_device(table.south) && table.north.is_some_and(has_device)
    }

    /// Takes in what a `device` that has been let in says, as far as it may say it, and tells whether
    /// that changed anything. A result is entered once both players give the same or one concedes,
    /// unless the teacher has entered one.
    pub fn apply_report(&mut self, device: &str, report: &PupilReport) -> bool {
        let has_linked = report
            .choice
            .is_some_and(|choice| self.link_device(device, choice));
        let has_changed_table = self
            .reported_seat(device, report)
            .is_some_and(|(table, side)| self.apply_to_table(table, side, report));
        has_linked || has_changed_table
    }

    /// Gives a name to a device that has none, if it is still free.
    fn link_device(&mut self, device: &str, choice: NameChoice) -> bool {
        let may_pick = choice.unlinks == self.unlinks && self.owner_of(device).is_none();
        match self.player_mut(choice.player) {
            Some(player) if may_pick && player.device.is_none() => {
                player.device = Some(device.into());
                true
            }
            _ => false,
        }
    }

    fn apply_to_table(&mut self, id: TableId, side: Side, report: &PupilReport) -> bool {
        let is_possible = |score: &TableScore| match score {
            TableScore::Whole(_) => true,
            TableScore::Sets(_) => TableScore::all_by_sets(self.terms.sets).contains(score),
            TableScore::Forfeit(_) => false,
        };
        let conceded = report.concedes.then_some(match side {
            Side::South => TableScore::Whole(Verdict::Loss),
            Side::North => TableScore::Whole(Verdict::Win),
        });
        let score = conceded.or(report.score.filter(is_possible));
        let Some(table) = self.table_mut(id) else {
            return false;
        };
        let before = table.clone();
        if score.is_some() {
            table.reported[side.index()] = score;
        }
        if side == Side::South {
            table.room.clone_from(&report.room);
        }
        let [south, north] = table.reported;
        let agreed = conceded.or(south.filter(|_| south == north));
        if table.score.is_none() && agreed.is_some() {
            self.enter(id, agreed);
        }
        self.table(id) != Some(&before)
    }

    /// The table that `report` is about, if the owner of `device` plays at it.
    pub fn reported_table(&self, device: &str, report: &PupilReport) -> Option<TableId> {
        self.reported_seat(device, report).map(|(table, _)| table)
    }

    fn reported_seat(&self, device: &str, report: &PupilReport) -> Option<(TableId, Side)> {
        let table = self.table(report.table?)?;
        Some((table.id, table.side_of(self.owner_of(device)?)?))
    }

    /// Each device that has a name, and how things stand for its pupil.
    pub fn pupil_statuses(&self) -> Vec<(&str, PupilStatus)> {
        let is_over = self.is_over();
        let round = OutOf {
            number: self.rounds.len(),
            total: self.planned_rounds(),
        };
        let sizes = self.category_sizes();
        let statuses = self.standings().into_iter().filter_map(|placing| {
            let player = &self.players[placing.seed];
            let device = player.device.as_deref()?;
            let status = PupilStatus {
                title: self.title.clone(),
                name: player.name.clone(),
                round,
                place: OutOf {
                    number: placing.place,
                    total: sizes[self.category(player.id)],
                },
                half_points: placing.half_points,
                is_over,
                fixture: self.present_table(player.id),
            };
            Some((device, status))
        });
        statuses.collect()
    }

    /// The names that no device has picked.
    pub fn free_names(&self) -> Vec<(NameChoice, String)> {
        let choice = |player: &Player| NameChoice {
            unlinks: self.unlinks,
            player: player.id,
        };
        self.players
            .iter()
            .filter(|player| player.device.is_none())
            .map(|player| (choice(player), player.name.clone()))
            .collect()
    }

    fn present_table(&self, player: PlayerId) -> Option<PupilTable> {
        (1..).zip(self.rounds.last()?).find_map(|(number, table)| {
            Some(PupilTable {
                side: table.side_of(player)?,
                table: table.id,
                number,
                terms: self.terms,
                opponent: table.opponent_of(player).map(|id| self.name(id).into()),
                is_on_devices: self.is_on_devices(table),
                room: table.room.clone(),
                score: table.score,
            })
        })
    }
}
