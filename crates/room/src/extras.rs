//! What a room's packets carry beside the logs.

use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{Key, Persona, Seat, as_array::serialize_as_array, consent::Consent};

/// The version of the protocol between two friends.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RoomExtras {
    /// Whether the sender has all it needs from the receiver's greeting.
    pub(crate) greeted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) greeting: Option<Greeting>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thinking: Option<TurnTime>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) said: Option<Said>,
    /// `MatchState::revision`, if the sender no longer wants the take-back that they asked for in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) withdraws: Option<u32>,
    /// Always true, and never read. Version 1 requires it of whoever ends a game by agreement.
    #[serde(skip_deserializing)]
    pub(crate) knows_ending: bool,
    /// From a sender who has left: whether they gave nothing up by that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) abandons: Option<bool>,
    /// An app that sends none cannot be asked.
    #[serde(default)]
    pub(crate) watching: Option<Consent>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) persona: Option<Persona>,
}

/// The time that the sender has spent on their turn.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct TurnTime {
    pub(crate) revision: u32,
    pub(crate) millis: u32,
}
serialize_as_array!(TurnTime: revision, millis);

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Said {
    /// That of the first packet to carry the phrase.
    pub(crate) serial: u64,
    pub(crate) phrase: String,
}
serialize_as_array!(Said: serial, phrase);

/// What two players need from each other before the first move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Greeting {
    /// The hash of the lot.
    #[serde(rename = "pledge")]
    pub(crate) commitment: Key,
    /// Shown only once the other player's commitment is held.
    pub(crate) lot: Option<Key>,
    pub(crate) terms: Option<Terms>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) opener: Option<Seat>,
}
