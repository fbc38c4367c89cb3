//! A game of the history, and the tags of our own that say what it is a part of.

use chrono::{DateTime, NaiveDate};
use mangala_records::{Conclusion, Record};
use mangala_room::{Persona, PersonaId};
use mangala_rules::{Position, Set, Side, Tally};
use serde::{Deserialize, Serialize};

use crate::{
    Chooser, Name, Opponent, Participant, Participants, SavedGame, envelope,
    trail::{GameIdentity, GameState, trail},
};

/// Names the game, however often it ends, is exported or is imported.
pub(crate) const GAME: &str = "MangalaGame";
/// The match's name, its number of sets, and the player's wins, draws and losses before this one.
const MATCH: &str = "MangalaMatch";
/// The side that gave the match up by leaving, or `nobody` if it was abandoned.
const LEFT: &str = "MangalaLeft";
/// How many of the moves were there before the player took over.
const GIVEN: &str = "MangalaGiven";
/// The moves up to the last that was taken back, with `<` for each of those.
pub(crate) const DETOURS: &str = "MangalaDetours";
/// The player's time zone at the end, in minutes east of UTC.
const ZONE: &str = "MangalaZone";
/// What the player who held the device is called, and their opponent.
const NAMES: [&str; 2] = ["MangalaPlayerName", "MangalaOpponentName"];
/// The id, face and nickname of the friend at the other device.
const FRIEND: &str = "MangalaFriend";

/// A game in the history: one that the player finished, or a record that they imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// When it ended or was imported, in seconds since 1970.
    pub ended_at: u64,
    /// The player's side and opponent, or `None` for other people's games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Matchup>,
    /// An imported record's own tags, such as the players' names, and ours.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// The moves, and how it ended.
    pub set: Set,
}

/// The player's side in a game, and who they played. It is stored as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Side, Opponent)")]
pub struct Matchup {
    /// The side of the player who held the device.
    pub side: Side,
    /// Who had the other.
    pub opponent: Opponent,
}

impl From<Matchup> for (Side, Opponent) {
    fn from(matchup: Matchup) -> Self {
        (matchup.side, matchup.opponent)
    }
}

/// How a room closed with more still to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// This side left with the other there to see it, and so gave up the match.
    Left(Side),
    /// It was closed while the two were apart. Nobody wins.
    Abandoned,
}

/// Where a set stands in its match.
pub(crate) struct MatchTag<'a> {
    pub(crate) name: &'a str,
    pub(crate) sets: u8,
    pub(crate) earlier: Tally,
}

impl Finished {
    /// The set of `game` as it stands, at the time when that was saved.
    pub fn of(game: &SavedGame) -> Self {
        let info = &game.match_info;
        let notes = &game.notes;
        let mut tags = vec![(GAME, info.game_name())];
        if let Some(name) = info.match_name(notes) {
            let sets = info.terms.sets;
            let Tally {
                wins,
                draws,
                losses,
            } = info.earlier;
            tags.push((MATCH, format!("{name} {sets} {wins} {draws} {losses}")));
        }
        if notes.given > 0 {
            tags.push((GIVEN, notes.given.to_string()));
        }
        if !notes.detours.is_empty() {
            tags.push((DETOURS, notes.detours.clone()));
        }
        if let Some(Persona { id, face, nickname }) = notes.friend {
            tags.push((FRIEND, format!("{} {face} {nickname}", id.0)));
        }
        // A tournament's names go when it does, and must not stay behind in the history.
        if notes.fixture.is_none() {
            let names = NAMES.into_iter().zip(notes.names.clone());
            tags.extend(names.filter_map(|(tag, name)| Some((tag, name?))));
        }
        Self {
            ended_at: game.saved_at / 1000,
            played: Some(Matchup {
                side: info.side,
                opponent: info.opponent,
            }),
            tags: Vec::from_iter(tags.into_iter().map(|(name, value)| (name.into(), value))),
            set: game.set.clone(),
        }
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|(tag, _)| tag == name);
        tag.map(|(_, value)| value.as_str())
    }

    /// Who had each side. In other people's games, nobody is at this device.
    pub fn participants(&self) -> Participants {
        if let Some(Matchup { side, opponent }) = self.played {
            let both = Participants::against(side, opponent).named(side, self.names());
            return both.introduced(self.friend());
        }
        let recorded = |side, tag| {
            let given = self.tag(tag).map(|name| Name::Given(name.into()));
            Participant::new(Chooser::Remote, given.unwrap_or(Name::Side(side)))
        };
        [
            recorded(Side::South, "South"),
            recorded(Side::North, "North"),
        ]
        .into()
    }

    /// The friend whom the player played at another device, if they said who they were.
    pub fn friend(&self) -> Option<Persona> {
        let [id, face, nickname] = Vec::from_iter(self.tag(FRIEND)?.split(' '))[..] else {
            return None;
        };
        self.played.and(Some(Persona {
            id: PersonaId(id.parse().ok()?),
            face: face.parse().ok()?,
            nickname: nickname.parse().ok()?,
        }))
    }

    /// The names that were given for the player and their opponent.
    pub(crate) fn names(&self) -> [Option<&str>; 2] {
        NAMES.map(|tag| self.tag(tag))
    }

    /// What names it, if anything does. Another program's game has no name, and ours may lack one.
    pub fn name(&self) -> Option<&str> {
        self.tag(GAME)
    }

    /// What names its match, or else itself: that which has one result, and one entry in the history.
    pub fn entry_name(&self) -> Option<&str> {
        let name = self.match_tag().map(|tag| tag.name).or(self.name());
        name.filter(|name| name.contains('-'))
    }

    /// Who won and why, or `None` for a game that was exported before its end.
    pub fn conclusion(&self) -> Option<Conclusion> {
        Conclusion::of(&self.set, &self.tags.iter().cloned().collect())
    }

    /// Notes that the room closed at this set, which ends it if nothing else has.
    #[must_use]
    pub fn parted(mut self, parting: Parting) -> Self {
        let (conclusion, leaver) = match parting {
            Parting::Left(side) => (Conclusion::Left(side), side.to_string()),
            Parting::Abandoned => (Conclusion::Abandoned, "nobody".into()),
        };
        let mut record = self.bare_record();
        if record.conclusion().is_none() {
            record.conclude(conclusion);
        }
        if self.match_tag().is_some() {
            record.tags.set(LEFT, &leaver);
        }
        self.take_record(record);
        self
    }

    /// Dates it in the zone that is `offset` seconds east of UTC, unless it has one.
    #[must_use]
    pub fn in_zone(mut self, offset: i32) -> Self {
        if self.tag(ZONE).is_none() && self.played.is_some() {
            self.tags.push((ZONE.into(), (offset / 60).to_string()));
        }
        self
    }

    /// The day on which it ended: in its [zone](Finished::in_zone), or in UTC.
    pub fn date(&self) -> NaiveDate {
        let minutes = self.tag(ZONE).and_then(|zone| zone.parse::<i16>().ok());
        // An imported record may hold any number there.
        let minutes = minutes.filter(|minutes| minutes.unsigned_abs() < 26 * 60);
        let offset = 60 * i64::from(minutes.unwrap_or(0));
        let local = offset.saturating_add_unsigned(self.ended_at);
        DateTime::from_timestamp(local, 0)
            .unwrap_or_default()
            .date_naive()
    }

    /// How many of its moves were there before the player took over.
    pub(crate) fn given(&self) -> usize {
        let given = self.tag(GIVEN).and_then(|count| count.parse().ok());
        given.unwrap_or(0)
    }

    /// Whether the player made it from a first position that Home offers.
    pub(crate) fn is_from_the_start(&self) -> bool {
        let game = &self.set.game;
        let shape = game.variant().shape();
        let is_even = |seeds| Position::with_seeds_per_pit(shape, seeds) == Ok(game.start());
        let is_offered = game.start() == game.variant().start()
            || game.variant().description().has_choice_of_seeds && (3..=6).any(is_even);
        is_offered && self.tag(GIVEN).is_none()
    }

    pub(crate) fn match_tag(&self) -> Option<MatchTag<'_>> {
        let fields: Vec<_> = self.tag(MATCH)?.split(' ').collect();
        let [name, sets, wins, draws, losses] = fields[..] else {
            return None;
        };
        let earlier = Tally {
            wins: wins.parse().ok()?,
            draws: draws.parse().ok()?,
            losses: losses.parse().ok()?,
        };
        let sets = sets.parse().ok()?;
        self.played.and(Some(MatchTag {
            name,
            sets,
            earlier,
        }))
    }

    pub(crate) fn parting(&self) -> Option<Parting> {
        let leaver = self.tag(LEFT)?;
        let side = Side::ALL
            .into_iter()
            .find(|side| side.to_string() == leaver);
        Some(side.map_or(Parting::Abandoned, Parting::Left))
    }

    pub(crate) fn bare_record(&self) -> Record {
        Record {
            set: self.set.clone(),
            tags: self.tags.iter().cloned().collect(),
        }
    }

    pub(crate) fn take_record(&mut self, Record { set, tags }: Record) {
        let tags = tags.iter().map(|(name, value)| (name.into(), value.into()));
        self.tags = tags.collect();
        self.set = set;
    }

    pub(crate) fn state(&self) -> GameState {
        let mut trail = trail(self.tag(DETOURS).unwrap_or_default(), &self.set);
        match self.conclusion() {
            Some(Conclusion::Left(_) | Conclusion::Abandoned) => trail.push('?'),
            Some(Conclusion::AgreedDraw) => trail.push('='),
            _ => {}
        }
        trail.extend(self.tag(LEFT).map(|leaver| format!("|{leaver}")));
        // One with no name of ours is known by all that it holds, and so has no other states.
        let name = match (self.name(), self.played) {
            (Some(name), _) if name.contains('-') => name.into(),
            (Some(ended_at), _) => format!("{ended_at} {trail}"),
            (None, Some(_)) => format!("{} {trail}", self.ended_at),
            (None, None) => format!("{} {trail}", envelope::encode(&self.tags)),
        };
        let identity = GameIdentity::new(name, &self.set.game);
        GameState { identity, trail }
    }

    /// Whether `later` is a later set of the same match, whose tally has room for this set's result.
    pub(crate) fn leads_to(&self, later: &Self) -> bool {
        let (Some(ours), Some(theirs), Some(tally)) =
            (self.match_tag(), later.match_tag(), self.tally())
        else {
            return false;
        };
        ours.name == theirs.name
            && theirs.earlier.played() > ours.earlier.played()
            && theirs.earlier.wins >= tally.wins
            && theirs.earlier.draws >= tally.draws
            && theirs.earlier.losses >= tally.losses
    }

    /// The player's results in the match, up to this set and with it. `None` for a single game.
    pub(crate) fn tally(&self) -> Option<Tally> {
        let side = self.played?.side;
        let mut tally = self.match_tag()?.earlier;
        if let Some(verdict) = self.conclusion().and_then(|end| end.verdict(side)) {
            tally.add(verdict);
        }
        Some(tally)
    }
}
