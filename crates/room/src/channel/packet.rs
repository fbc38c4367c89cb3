use mangala_rules::is_unknown_name;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Foul;
use crate::Key;

/// The most bytes in a packet.
pub const MAX_MESSAGE: usize = 6 * 1024;

/// What goes over the wire. It says where its sender stands, so any later one replaces a lost one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet<Message, Aside> {
    pub(super) v: u32,
    /// The sender's name.
    pub from: Key,
    /// Differs each time the sender's app opens the channel.
    pub visit: u64,
    /// To be echoed. It changes whenever the sender sees a new visit.
    pub(super) challenge: u64,
    pub(super) echo: Option<u64>,
    /// Grows with each packet of a visit.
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
    pub aside: Aside,
}

/// The length of a list, and the part of it that the receiver was last known to lack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListPart<Message> {
    pub(crate) length: usize,
    /// Where it begins, and its messages.
    #[serde(rename = "deeds", skip_serializing_if = "Option::is_none")]
    pub(crate) part: Option<(usize, Vec<Message>)>,
}

impl<Message: DeserializeOwned, Aside: DeserializeOwned> Packet<Message, Aside> {
    pub(super) fn read(bytes: &[u8], version: u32) -> Result<Self, Foul> {
        #[derive(Deserialize)]
        struct AnyVersion {
            v: u32,
        }

        if bytes.len() > MAX_MESSAGE {
            return Err(Foul::Oversized);
        }
        match serde_json::from_slice::<Self>(bytes) {
            Ok(packet) if packet.v == version && packet.outdated => Err(Foul::FriendOutdated),
            Ok(packet) if packet.v == version => Ok(packet),
            read => Err(match (serde_json::from_slice(bytes), read) {
                (Ok(AnyVersion { v }), _) if v != version => Foul::Version(v),
                (Ok(_), Err(error)) if is_unknown_name(&error) => Foul::Outdated,
                _ => Foul::Malformed,
            }),
        }
    }
}

impl<Message: Clone> ListPart<Message> {
    /// The next of `list`, `most` at most, for an end that holds `held` of it.
    pub fn of(list: &[Message], held: usize, most: usize) -> Self {
        let lacking = list.get(held..).unwrap_or_default();
        Self {
            length: list.len(),
            part: lacking.chunks(most).next().map(|it| (held, it.to_vec())),
        }
    }

    /// Says only how many of a list are held.
    pub const fn counted(length: usize) -> Self {
        Self { length, part: None }
    }

    /// The messages that continue a list of this length.
    pub fn after(&self, length: usize) -> &[Message] {
        let beyond = |(start, part): &'_ (usize, Vec<Message>)| {
            Some(length.checked_sub(*start)?.min(part.len()))
        };
        let part = self.part.as_ref();
        part.and_then(|it| Some(&it.1[beyond(it)?..]))
            .unwrap_or(&[])
    }
}
