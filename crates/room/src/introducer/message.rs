//! What the players tell each other through an introducer, in the form of the messages of `peerjs`.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use subtle::ConstantTimeEq;

use super::keys::RoomKeys;
use crate::{
    Key,
    channel::SessionId,
    handshake::{CallId, HandshakeStep, WebRtcSignal},
};

/// The most bytes in a message that is read.
const MAX_MESSAGE: usize = 8 * 1024;

/// How often the introducer is told that we are there: as often as its own client does.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(5);
pub(super) const HEARTBEAT_MESSAGE: &str = r#"{"type":"HEARTBEAT"}"#;

/// The version of the signature, and with it of everything in a message.
const VERSION: &str = "1";

/// What stands before the signature: an attribute of a description, or an extension of a candidate.
const IN_DESCRIPTION: &str = "a=mangala:";
const IN_CANDIDATE: &str = " mangala ";

/// A description of no connection, for the messages that come before a call.
const BLANK: &str = "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\n";

/// One of an app's connections to the introducer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ConnectionId {
    pub(super) session: SessionId,
    /// Counts that session's connections.
    pub(super) number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum MessageBody {
    /// Are you there?
    Hello,
    /// I am.
    Welcome,
    /// The session named has been followed by a later one of the same seat.
    Replaced,
    /// The room has two players.
    Full,
    Call(CallId, HandshakeStep),
}

#[derive(Clone, Debug)]
pub(super) struct PeerMessage {
    pub(super) from: String,
    pub(super) to: String,
    /// The sender's, except in [`MessageBody::Replaced`] and [`MessageBody::Full`].
    pub(super) connection: ConnectionId,
    pub(super) body: MessageBody,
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
        if text.len() > MAX_MESSAGE {
            return None;
        }
        serde_json::from_str(text).ok()
    }

    /// The message inside, if it was signed for `to` with the code's key, and with the `sender`'s
    /// name if that is given.
    pub(super) fn verify(&self, to: &str, code: Key, sender: Option<Key>) -> Option<PeerMessage> {
        let (signed, separator) = match self.kind.as_str() {
            "OFFER" | "ANSWER" => (&self.payload["sdp"]["sdp"], IN_DESCRIPTION),
            "CANDIDATE" => (&self.payload["candidate"]["candidate"], IN_CANDIDATE),
            _ => return None,
        };
        let (text, signature) = signed.as_str()?.rsplit_once(separator)?;
        let fields: Vec<_> = signature.trim_end().split('-').collect();
        let [VERSION, purpose, session, number, code_mac, name_mac] = fields[..] else {
            return None;
        };
        let label = self.payload["connectionId"].as_str()?;
        let from = self.src.as_deref()?;
        let head = fields[..4].join("-");
        let covered = [&self.kind, from, to, label, &head, text];
        let is_by =
            |key, shown: &str| bool::from(mac(key, covered).as_bytes().ct_eq(shown.as_bytes()));
        if !is_by(code, code_mac) || sender.is_some_and(|name| !is_by(name, name_mac)) {
            return None;
        }
        let body = match purpose {
            "hello" => MessageBody::Hello,
            "welcome" => MessageBody::Welcome,
            "replaced" => MessageBody::Replaced,
            "full" => MessageBody::Full,
            "call" => {
                let signal = match self.kind.as_str() {
                    "OFFER" => WebRtcSignal::Offer(text.into()),
                    "ANSWER" => WebRtcSignal::Answer(text.into()),
                    _ => WebRtcSignal::IceCandidate(json!({ "candidate": text }).to_string()),
                };
                let call = u32::from_str_radix(label.strip_prefix("dc_")?, 16).ok()?;
                let step = HandshakeStep::from_signal(&signal).into_iter().next()?;
                MessageBody::Call(CallId(call), step)
            }
            _ => return None,
        };
        Some(PeerMessage {
            from: from.into(),
            to: to.into(),
            connection: ConnectionId {
                session: SessionId(session.parse().ok()?),
                number: number.parse().ok()?,
            },
            body,
        })
    }
}

impl PeerMessage {
    /// The signed text for the introducer, unless a step is not valid.
    pub(super) fn write(&self, keys: &RoomKeys) -> Option<String> {
        let (purpose, signal) = match &self.body {
            MessageBody::Hello => ("hello", WebRtcSignal::Offer(BLANK.into())),
            MessageBody::Welcome => ("welcome", WebRtcSignal::Answer(BLANK.into())),
            MessageBody::Replaced => ("replaced", WebRtcSignal::Answer(BLANK.into())),
            MessageBody::Full => ("full", WebRtcSignal::Answer(BLANK.into())),
            MessageBody::Call(_, step) => ("call", step.to_signal()?),
        };
        let SessionId(session) = self.connection.session;
        let label = match self.body {
            MessageBody::Call(CallId(call), _) => format!("dc_{call:08x}"),
            _ => format!("dc_{:08x}", session as u32),
        };
        let head = format!("{VERSION}-{purpose}-{session}-{}", self.connection.number);
        let sign = |kind: &str, text: &str| {
            let covered = [kind, &self.from, &self.to, &label, &head, text];
            let code_mac = mac(keys.code, covered);
            let name_mac = mac(keys.name, covered);
            format!("{head}-{code_mac}-{name_mac}")
        };
        let description = |kind: &str, text: &str| {
            let sdp = format!("{text}{IN_DESCRIPTION}{}\r\n", sign(kind, text));
            json!({ "type": kind.to_lowercase(), "sdp": sdp })
        };
        let (kind, mut payload) = match signal {
            WebRtcSignal::Offer(sdp) => {
                let payload = json!({
                    "sdp": description("OFFER", &sdp),
                    "label": label,
                    "reliable": true,
                    "serialization": "raw",
                });
                ("OFFER", payload)
            }
            WebRtcSignal::Answer(sdp) => ("ANSWER", json!({ "sdp": description("ANSWER", &sdp) })),
            WebRtcSignal::IceCandidate(json) => {
                let mut candidate: Value = serde_json::from_str(&json).ok()?;
                let text = candidate["candidate"].as_str()?;
                let line = format!("{text}{IN_CANDIDATE}{}", sign("CANDIDATE", text));
                candidate["candidate"] = line.into();
                ("CANDIDATE", json!({ "candidate": candidate }))
            }
        };
        payload["type"] = "data".into();
        payload["connectionId"] = label.into();
        Some(json!({ "type": kind, "payload": payload, "dst": self.to }).to_string())
    }
}

/// Proves that its writer knows `key`. The hash is cut short, so it cannot be extended.
fn mac(key: Key, covered: [&str; 6]) -> String {
    let parts = covered.map(|part| format!("{}:{part}", part.len()));
    key.hash("letter", parts.concat().as_bytes()).hex()
}
