//! What the players tell each other through an introducer, in the form of the messages of `peerjs`.

use serde::Deserialize;
use serde_json::{Value, json};
use subtle::ConstantTimeEq;

use super::{MAX_MESSAGE, Party};
use crate::{
    Key,
    handshake::{Signal, Step},
};

/// The version of the seal, and with it of everything in a letter.
const VERSION: &str = "1";

/// What stands before the seal: an attribute of a description, or an extension of a candidate.
const IN_DESCRIPTION: &str = "a=mangala:";
const IN_CANDIDATE: &str = " mangala ";

/// A description of no connection, for the letters that come before a call.
const BLANK: &str = "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\n";

/// One of an app's connections to the introducer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Presence {
    /// Differs each time an app opens the room.
    pub(super) visit: u64,
    /// Counts that visit's connections.
    pub(super) round: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// Are you there?
    Hello,
    /// I am.
    Welcome,
    /// The visit named has been followed by a later one of the same seat.
    Replaced,
    /// The room has two players.
    Full,
    Call(u32, Step),
}

#[derive(Clone, Debug)]
pub(super) struct Letter {
    pub(super) from: String,
    pub(super) to: String,
    /// The sender's, except in [`Content::Replaced`].
    pub(super) presence: Presence,
    pub(super) content: Content,
}

/// A message as the introducer delivers it. A stranger's has a `src`, whatever its type.
#[derive(Deserialize)]
pub(super) struct Envelope {
    #[serde(rename = "type")]
    pub(super) kind: String,
    pub(super) src: Option<String>,
    #[serde(default)]
    payload: Value,
}

impl Envelope {
    pub(super) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(Some(text).filter(|text| text.len() <= MAX_MESSAGE)?).ok()
    }

    /// The letter inside, if it was sealed for `to` by somebody with the code: the friend, once
    /// there is one.
    pub(super) fn open(self, to: &str, party: &Party) -> Option<Letter> {
        let (text, mark) = match self.kind.as_str() {
            "OFFER" | "ANSWER" => (&self.payload["sdp"]["sdp"], IN_DESCRIPTION),
            "CANDIDATE" => (&self.payload["candidate"]["candidate"], IN_CANDIDATE),
            _ => return None,
        };
        let (body, seal) = text.as_str()?.rsplit_once(mark)?;
        let fields: Vec<_> = seal.trim_end().split('-').collect();
        let [VERSION, purpose, visit, round, by_code, by_name] = fields[..] else {
            return None;
        };
        let connection = self.payload["connectionId"].as_str()?;
        let from = self.src?;
        let head = fields[..4].join("-");
        let covered = [&self.kind, &from, to, connection, &head, body];
        let proves =
            |key, shown: &str| bool::from(tag(key, covered).as_bytes().ct_eq(shown.as_bytes()));
        if !proves(party.code, by_code) || !party.friend.is_none_or(|it| proves(it, by_name)) {
            return None;
        }
        let content = match (purpose, self.kind.as_str()) {
            ("hello", _) => Content::Hello,
            ("welcome", _) => Content::Welcome,
            ("replaced", _) => Content::Replaced,
            ("full", _) => Content::Full,
            ("call", kind) => {
                let signal = match kind {
                    "OFFER" => Signal::Offer(body.into()),
                    "ANSWER" => Signal::Answer(body.into()),
                    _ => Signal::IceCandidate(json!({ "candidate": body }).to_string()),
                };
                let number = u32::from_str_radix(connection.strip_prefix("dc_")?, 16).ok()?;
                Content::Call(number, Step::from_signal(&signal).into_iter().next()?)
            }
            _ => return None,
        };
        let (visit, round) = (visit.parse().ok()?, round.parse().ok()?);
        Some(Letter {
            from,
            to: to.into(),
            presence: Presence { visit, round },
            content,
        })
    }
}

impl Letter {
    /// The message for the introducer, unless a step is not sound.
    pub(super) fn seal(&self, party: &Party) -> Option<String> {
        let Presence { visit, round } = self.presence;
        let (purpose, number, signal) = match &self.content {
            Content::Hello => ("hello", visit as u32, Signal::Offer(BLANK.into())),
            Content::Welcome => ("welcome", visit as u32, Signal::Answer(BLANK.into())),
            Content::Replaced => ("replaced", visit as u32, Signal::Answer(BLANK.into())),
            Content::Full => ("full", visit as u32, Signal::Answer(BLANK.into())),
            Content::Call(number, step) => ("call", *number, step.to_signal()?),
        };
        let connection = format!("dc_{number:08x}");
        let head = format!("{VERSION}-{purpose}-{visit}-{round}");
        let seal = |kind: &str, body: &str| {
            let covered = [kind, &self.from, &self.to, &connection, &head, body];
            format!(
                "{head}-{}-{}",
                tag(party.code, covered),
                tag(party.name, covered)
            )
        };
        let description = |kind: &str, body: &str| {
            let sdp = format!("{body}{IN_DESCRIPTION}{}\r\n", seal(kind, body));
            json!({ "type": kind.to_lowercase(), "sdp": sdp })
        };
        let (kind, mut payload) = match signal {
            Signal::Offer(body) => {
                let payload = json!({
                    "sdp": description("OFFER", &body),
                    "label": connection,
                    "reliable": true,
                    "serialization": "raw",
                });
                ("OFFER", payload)
            }
            Signal::Answer(body) => ("ANSWER", json!({ "sdp": description("ANSWER", &body) })),
            Signal::IceCandidate(json) => {
                let mut candidate: Value = serde_json::from_str(&json).ok()?;
                let body = candidate["candidate"].as_str()?;
                let line = format!("{body}{IN_CANDIDATE}{}", seal("CANDIDATE", body));
                candidate["candidate"] = line.into();
                ("CANDIDATE", json!({ "candidate": candidate }))
            }
        };
        payload["type"] = "data".into();
        payload["connectionId"] = connection.into();
        Some(json!({ "type": kind, "payload": payload, "dst": self.to }).to_string())
    }
}

/// Proves that its writer knows `key`. The hash is cut short, so it cannot be extended.
fn tag(key: Key, covered: [&str; 6]) -> String {
    let parts = covered.map(|part| format!("{}:{part}", part.len()));
    key.hash("letter", parts.concat().as_bytes()).hex()
}
