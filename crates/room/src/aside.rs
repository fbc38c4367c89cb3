//! What a room's packets say beside the deeds.

use mangala_rules::Terms;
use serde::{Deserialize, Serialize};

use crate::{Key, Seat, consent::Consent};

/// The version of the protocol between two friends.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Aside {
    /// Whether the sender has all it needs from the receiver's greeting.
    pub(crate) greeted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) greeting: Option<Greeting>,
    /// `MatchState::revision`, and the milliseconds that the sender has spent on their turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thinking: Option<(u32, u32)>,
    /// A phrase's name, after the serial of the first packet that carried it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) said: Option<(u64, String)>,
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
}

/// What two players need from each other before the first move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Greeting {
    /// The hash of the lot.
    pub(crate) pledge: Key,
    /// Shown only once the other player's pledge is held.
    pub(crate) lot: Option<Key>,
    pub(crate) terms: Option<Terms>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) opener: Option<Seat>,
}
