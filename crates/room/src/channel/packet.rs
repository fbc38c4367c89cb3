use mangala_rules::has_unknown_name;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::error::PacketError;
use crate::{Key, as_array::serialize_as_array};

/// The most bytes in a packet.
pub const MAX_MESSAGE: usize = 6 * 1024;

/// Differs each time an app opens a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SessionId(pub(crate) u64);

impl SessionId {
    pub(crate) fn new(random: Key) -> Self {
        Self(random.hash("visit", &[]).short())
    }
}

/// What goes over the wire. It says where its sender stands, so any later one replaces a lost one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet<Message, Extras> {
    #[serde(rename = "v")]
    pub(super) version: u32,
    /// The sender's name.
    pub from: Key,
    #[serde(rename = "visit")]
    pub(crate) session: SessionId,
    /// To be echoed. It changes whenever the sender sees a new session.
    pub(super) challenge: u64,
    pub(super) echo: Option<u64>,
    /// Grows with each packet of a session.
    pub(super) serial: u64,
    /// The host's messages, then the guest's.
    pub lists: [ListPart<Message>; 2],
    /// The sender has gone for good.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// The sender knows that the receiver has.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) farewell: bool,
    /// The sender has met something in a packet that it does not know.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) outdated: bool,
    /// What holds only for now, and is not kept.
    #[serde(flatten)]
    pub extras: Extras,
}

/// The length of a list, and the part of it that the receiver was last known to lack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListPart<Message> {
    length: usize,
    #[serde(rename = "deeds", skip_serializing_if = "Option::is_none")]
    slice: Option<ListSlice<Message>>,
}

#[derive(Clone, Debug, Deserialize)]
struct ListSlice<Message> {
    start: usize,
    messages: Vec<Message>,
}
serialize_as_array!(ListSlice<Message>: start, messages);

impl<Message, Extras> Packet<Message, Extras> {
    pub(super) fn lengths(&self) -> [usize; 2] {
        self.lists.each_ref().map(|list| list.length)
    }
}

impl<Message: DeserializeOwned, Extras: DeserializeOwned> Packet<Message, Extras> {
    pub(super) fn read(bytes: &[u8], version: u32) -> Result<Self, PacketError> {
        if bytes.len() > MAX_MESSAGE {
            return Err(PacketError::Oversized);
        }
        let is_newer =
            || serde_json::from_slice(bytes).is_ok_and(|json| has_unknown_name::<Self>(&json));
        match serde_json::from_slice::<Self>(bytes) {
            Ok(packet) if packet.version != version => Err(PacketError::Version(packet.version)),
            Ok(packet) if packet.outdated => Err(PacketError::FriendOutdated),
            Ok(packet) => Ok(packet),
            Err(_) => Err(match serde_json::from_slice(bytes) {
                Ok(AnyVersion { v }) if v != version => PacketError::Version(v),
                Ok(_) if is_newer() => PacketError::Outdated,
                _ => PacketError::Malformed,
            }),
        }
    }
}

/// All that can be read of a packet of any version.
#[derive(Deserialize)]
struct AnyVersion {
    v: u32,
}

impl<Message: Clone + PartialEq> ListPart<Message> {
    /// Up to `most` messages of `list`, from `start` on.
    pub fn of(list: &[Message], start: usize, most: usize) -> Self {
        let next = list.get(start..).unwrap_or_default().chunks(most).next();
        Self {
            length: list.len(),
            slice: next.map(|messages| ListSlice {
                start,
                messages: messages.to_vec(),
            }),
        }
    }

    /// Says only how many of a list are held.
    pub const fn counted(length: usize) -> Self {
        Self {
            length,
            slice: None,
        }
    }

    /// The messages that continue a list of this length.
    pub fn after(&self, length: usize) -> &[Message] {
        match &self.slice {
            Some(ListSlice { start, messages }) if *start <= length => {
                messages.get(length - start..).unwrap_or_default()
            }
            _ => &[],
        }
    }

    pub(crate) fn contradicts(&self, list: &[Message]) -> bool {
        self.slice.as_ref().is_some_and(|slice| {
            let known = list.iter().skip(slice.start);
            known
                .zip(&slice.messages)
                .any(|(ours, theirs)| ours != theirs)
        })
    }
}
