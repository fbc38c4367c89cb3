use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    cells::tidy,
    groups::Groups,
    limits::{MAX_NAME, MAX_PLAYERS},
    stored::is_default,
};

/// Names a player on every device, whatever becomes of their name. No other player ever gets it.
/// Ids rise with the seeding.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct PlayerId(pub(crate) u64);

impl PlayerId {
    /// The name is hashed in, so that two devices which each add a player give them the same id
    /// only if they are the same person.
    pub(crate) fn new(number: u64, name: &str) -> Self {
        let mix = |hash: u32, byte: u8| hash.wrapping_mul(31).wrapping_add(byte.into());
        Self(number << 32 | u64::from(name.bytes().fold(1, mix)))
    }

    pub(crate) const fn from_number(number: u64) -> Self {
        Self(number << 32)
    }

    pub(crate) const fn number(self) -> u64 {
        self.0 >> 32
    }
}

/// Names one of a teacher's classes on every device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClassId(pub u64);

impl From<ClassId> for u64 {
    fn from(id: ClassId) -> Self {
        id.0
    }
}

/// Names a pupil from one tournament to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PupilId {
    /// Their class.
    pub class: ClassId,
    /// Their number in it.
    pub number: u16,
}

/// Somebody who is to be put on a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// As it was given.
    pub name: String,
    /// Their class, category and school.
    pub groups: Groups,
    /// Who they are, if they come from one of the teacher's classes.
    pub pupil: Option<PupilId>,
}

impl<Name: AsRef<str>> From<Name> for Entrant {
    fn from(name: Name) -> Self {
        Self {
            name: name.as_ref().into(),
            ..Self::default()
        }
    }
}

impl Entrant {
    /// The same, with the name on one line and no spaces around it.
    ///
    /// # Errors
    /// If that is empty or too long.
    pub fn tidied(self) -> Result<Self, PlayerError> {
        let name = checked_name(&self.name)?;
        Ok(Self { name, ..self })
    }
}

pub(crate) fn checked_name(name: &str) -> Result<String, PlayerError> {
    let name = tidy(name);
    match name.chars().count() {
        1..=MAX_NAME => Ok(name),
        _ => Err(PlayerError::BadName),
    }
}

/// Somebody who takes part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Which player they are.
    #[serde(default)]
    pub id: PlayerId,
    /// No other player has the same.
    pub name: String,
    /// Never [`Attendance::MissesNextRound`], which is worked out from `misses`.
    #[serde(default)]
    pub(crate) attendance: Attendance,
    /// The rounds that they have been marked to miss, from 0.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(crate) misses: BTreeSet<usize>,
    /// The key of their device, if they have joined with one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    /// Their class, category and school.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: Groups,
    /// Who they are in one of the teacher's classes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pupil: Option<PupilId>,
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
pub enum PlayerError {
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

/// What stands for the name of a pupil whose class has been deleted.
pub(crate) const NAMELESS: &str = "?";

impl Player {
    /// Their name without the number that tells namesakes apart, unless it has been taken away.
    pub fn own_name(&self) -> Option<&str> {
        let numbered = self
            .name
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once(" ("));
        let numbered = numbered
            .filter(|(_, number)| number.parse().is_ok_and(|own: usize| own <= MAX_PLAYERS));
        Some(numbered.map_or(&*self.name, |(name, _)| name)).filter(|&name| name != NAMELESS)
    }

    /// Whether they are there for `round`, from 0.
    pub(crate) fn is_present(&self, round: usize) -> bool {
        !self.has_withdrawn() && !self.misses.contains(&round)
    }

    pub(crate) fn has_withdrawn(&self) -> bool {
        self.attendance == Attendance::Withdrawn
    }

    pub(crate) fn set_attendance(&mut self, attendance: Attendance, next_round: usize) {
        if attendance == Attendance::MissesNextRound {
            self.misses.insert(next_round);
            self.attendance = Attendance::Present;
        } else {
            self.misses.remove(&next_round);
            self.attendance = attendance;
        }
    }
}

/// The index of a player among `players`, who are in the order of seeding.
pub(crate) fn find_seed(players: &[Player], id: PlayerId) -> Option<usize> {
    // Until somebody is taken off the list, that is the id's number.
    let usual = id.number() as usize;
    if players.get(usual).is_some_and(|player| player.id == id) {
        return Some(usual);
    }
    players.binary_search_by_key(&id, |player| player.id).ok()
}

/// The same for a player who has a table.
pub(crate) fn seed_of(players: &[Player], id: PlayerId) -> usize {
    find_seed(players, id).expect("whoever has a table is among the players")
}
