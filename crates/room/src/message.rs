use mangala_rules::{Terms, is_unknown_name};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    Key, Seat,
    deed::Deed,
    note::{Part, Receipt},
};

/// The version of the protocol between two friends.
pub const VERSION: u32 = 1;

/// The most bytes in a message between two friends.
pub const MAX_MESSAGE: usize = 6 * 1024;

/// The most deeds of each list in one message, which keeps it under [`MAX_MESSAGE`].
const MAX_PART: usize = 32;

/// The one kind of message. It says where its sender stands, so any later one replaces a lost one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Message {
    pub(crate) v: u32,
    pub(crate) from: Key,
    /// Differs each time the sender's app opens the room.
    pub(crate) visit: u64,
    /// To be echoed. It changes whenever the sender sees a new visit.
    pub(crate) challenge: u64,
    pub(crate) echo: Option<u64>,
    /// Grows with each message of a visit.
    pub(crate) serial: u64,
    /// Whether the sender has all it needs from the receiver's greeting.
    pub(crate) greeted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) greeting: Option<Greeting>,
    /// The host's deeds, then the guest's.
    pub(crate) lists: [ListPart; 2],
    /// `MatchState::revision`, and the milliseconds that the sender has spent on their turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thinking: Option<(u32, u32)>,
    /// A phrase's name, after the serial of the first message that carried it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) said: Option<(u64, String)>,
    /// `MatchState::revision`, if the sender no longer wants the take-back that they asked for in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) withdraws: Option<u32>,
    /// Always true, and never read. Version 1 requires it of whoever ends a game by agreement.
    #[serde(skip_deserializing)]
    pub(crate) knows_ending: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) left: bool,
    /// Whether the sender has met a game, or a kind of deed, that it does not know.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) outdated: bool,
    /// The part of the sender's note that the receiver lacks, and how much the sender has of theirs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) note: Option<Part>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) noted: Option<Receipt>,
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

/// The length of a list, and the part of it that the receiver was last known to lack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ListPart {
    pub(crate) length: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) deeds: Option<(usize, Vec<Deed>)>,
}

/// Why a message was not taken. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Foul {
    /// It is longer than [`MAX_MESSAGE`].
    #[error("the message is too long")]
    Oversized,
    /// It is not a message of this protocol.
    #[error("the message cannot be read")]
    Malformed,
    /// It belongs to another version of the protocol.
    #[error("the message is of protocol version {0}, not {VERSION}")]
    Version(u32),
    /// It names a game, or a kind of deed, that only a later version of the app knows.
    #[error("the message needs a newer version of the app")]
    Outdated,
    /// Its sender cannot read ours, for that reason.
    #[error("the friend needs a newer version of the app")]
    FriendOutdated,
    /// It is not from the friend who has the other seat.
    #[error("the message is from a stranger")]
    Stranger,
    /// It changes the terms, or shows another lot than the one pledged.
    #[error("the friend changed the terms or their lot")]
    BrokenPledge,
    /// It holds a move, or another deed, that the rules forbid.
    #[error("the friend did what the rules forbid")]
    IllegalDeed,
    /// It contradicts deeds that are already known, or invents some of ours.
    #[error("the friend rewrote the game's history")]
    RewrittenHistory,
}

impl Foul {
    /// Whether it only shows that one of the two apps is older than the other.
    pub const fn needs_update(self) -> bool {
        matches!(
            self,
            Self::Version(_) | Self::Outdated | Self::FriendOutdated
        )
    }
}

impl Message {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Foul> {
        #[derive(Deserialize)]
        struct AnyVersion {
            v: u32,
        }

        if bytes.len() > MAX_MESSAGE {
            return Err(Foul::Oversized);
        }
        match serde_json::from_slice::<Self>(bytes) {
            Ok(message) if message.v == VERSION && message.outdated => Err(Foul::FriendOutdated),
            Ok(message) if message.v == VERSION => Ok(message),
            read => Err(match (serde_json::from_slice(bytes), read) {
                (Ok(AnyVersion { v }), _) if v != VERSION => Foul::Version(v),
                (Ok(_), Err(error)) if is_unknown_name(&error) => Foul::Outdated,
                _ => Foul::Malformed,
            }),
        }
    }
}

impl ListPart {
    /// What to send of `list` to a friend who holds `held` of it.
    pub(crate) fn of(list: &[Deed], held: usize) -> Self {
        let lacking = list.get(held..).unwrap_or_default();
        let deeds = lacking.chunks(MAX_PART).next();
        Self {
            length: list.len(),
            deeds: deeds.map(|deeds| (held, deeds.to_vec())),
        }
    }

    /// The deeds that continue `list`.
    pub(crate) fn beyond(&self, list: &[Deed]) -> Result<&[Deed], Foul> {
        let Some((start, deeds)) = &self.deeds else {
            return Ok(&[]);
        };
        let Some(known) = list.get(*start..) else {
            return Ok(&[]);
        };
        if known.iter().zip(deeds).any(|(ours, theirs)| ours != theirs) {
            return Err(Foul::RewrittenHistory);
        }
        Ok(deeds.get(known.len()..).unwrap_or_default())
    }
}
