use std::collections::BTreeSet;

use mangala_engine::Level;
use mangala_room::Persona;
use mangala_rules::{Terms, Variant};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    MatchId, Singleton, Stones, Timber, TournamentId, envelope::is_default, unknown::apply_changes,
};

/// The player's choices, as they last left them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The terms of the next game.
    pub terms: Terms,
    /// Who the next game is against.
    pub against: Against,
    /// How well the computer plays.
    pub level: Level,
    /// Who opens a single game. Lots always decide who opens a match.
    pub opener: Opener,
    /// Whether, with two people at one device, the far player's half of the screen faces them.
    pub face_to_face: bool,
    /// The same on a wide screen, which more often hangs on a wall than lies on a table.
    #[serde(skip_serializing_if = "is_default")]
    pub face_to_face_when_wide: bool,
    /// The names of two people at one device, if they have given any.
    #[serde(skip_serializing_if = "is_default")]
    pub names: [Option<String>; 2],
    /// How the player shows to friends at other devices. It is drawn when first needed.
    #[serde(skip_serializing_if = "is_default")]
    pub persona: Option<Persona>,
    /// The stones that the player has chosen, in place of each game's own.
    #[serde(skip_serializing_if = "is_default")]
    pub stones: Option<Stones>,
    /// The same for the board.
    #[serde(skip_serializing_if = "is_default")]
    pub timber: Option<Timber>,
    /// Whether the board lies across an upright phone too.
    #[serde(skip_serializing_if = "is_default")]
    pub board_across: bool,
    /// The BCP 47 tag of the language that the player chose, or `None` to follow the system.
    pub language: Option<String>,
    /// How fast seeds are sown.
    pub speed: Speed,
    /// How large text is.
    pub text_size: TextSize,
    /// Whether the game makes sounds.
    pub sound: bool,
    /// Whether the device taps the player's hand.
    pub haptics: bool,
    /// Whether the offer of lessons is over: they are done, or were declined.
    pub lessons_offered: bool,
    /// Whether the player has asked for all that Home has, or has finished a game.
    #[serde(skip_serializing_if = "is_default")]
    pub shows_full_home: bool,
    /// The games whose rules a guest need not be told.
    #[serde(skip_serializing_if = "is_default")]
    pub known_games: BTreeSet<Variant>,
    /// The room server that the player pasted, or that an opened link named.
    pub server: Option<String>,
    /// Whether rooms may use the public introducer, once the player has been asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub internet: Option<bool>,
    /// The TURN relay that the player pasted, with its user name and password.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relay: Option<String>,
    /// Whether the player has been told that their browser deletes unused sites' data.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub warned_of_eviction: bool,
    /// The room that the player is in. It is rejoined when the game starts.
    pub open_room: Option<MatchId>,
    /// The tournament that the player runs or attends just now. The game starts on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_tournament: Option<TournamentId>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            terms: Terms::casual(Variant::default()),
            against: Against::Computer,
            level: Level::ALL[0],
            opener: Opener::You,
            face_to_face: true,
            face_to_face_when_wide: false,
            names: [None, None],
            persona: None,
            stones: None,
            timber: None,
            board_across: false,
            language: None,
            speed: Speed::Normal,
            text_size: TextSize::Normal,
            sound: true,
            haptics: true,
            lessons_offered: false,
            shows_full_home: false,
            known_games: BTreeSet::new(),
            server: None,
            internet: None,
            relay: None,
            warned_of_eviction: false,
            open_room: None,
            open_tournament: None,
        }
    }
}

impl Settings {
    /// Makes the changes that lead from `old` to `new`, and keeps all else as another window left it.
    pub fn change(&mut self, old: &Self, new: &Self) {
        let mut merged = json!(self);
        apply_changes(&mut merged, &json!(old), &json!(new));
        *self = serde_json::from_value(merged).unwrap_or_else(|_| new.clone());
    }

    /// Takes another device's choices where this one has made none. What is open there is not opened.
    pub(crate) fn merge(&mut self, mut other: Self) {
        other.change(&Self::default(), self);
        other.open_room = self.open_room;
        other.open_tournament = self.open_tournament;
        *self = other;
    }
}

impl Singleton for Settings {
    const KEY: &str = "settings";
}

/// The kind of opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Against {
    /// The computer.
    Computer,
    /// A second person at this device.
    Person,
    /// A friend at another device.
    Friend,
}

/// Who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opener {
    /// The player who holds the device.
    You,
    /// Their opponent.
    Them,
    /// Whoever wins the draw.
    Lots,
}

/// How fast seeds are sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// For counting along.
    Slow,
    /// The usual pace.
    Normal,
    /// For those who already know where the seeds will fall.
    Fast,
}

/// How large text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    /// 100%.
    Normal,
    /// 125%.
    Large,
    /// 150%.
    Largest,
}

impl TextSize {
    /// Every size, from the smallest.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];

    /// The size as a percentage of the normal one.
    pub const fn percent(self) -> u8 {
        match self {
            Self::Normal => 100,
            Self::Large => 125,
            Self::Largest => 150,
        }
    }
}
