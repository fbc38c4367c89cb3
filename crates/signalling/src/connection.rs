//! What a connection's messages do to the rooms.

use std::{net::IpAddr, time::Instant};

use mangala_room::{
    Code, Key,
    signalling::{self, ClientMessage, Refusal, SeatClaim, ServerMessage},
};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use serde_json::Value;

use crate::{outbox::Outbox, registry::SharedRegistry, server_room::Client};

/// The registry that a connection belongs to, the room that it asks for, and where it comes from.
#[derive(Clone)]
pub(crate) struct ConnectRequest {
    pub(crate) registry: SharedRegistry,
    pub(crate) code: Code,
    /// If it is for a hall: the password of its owner, or nothing from a visitor.
    pub(crate) hall: Option<Box<str>>,
    pub(crate) address: IpAddr,
}

/// One connection. Its seat is vacated however it ends.
pub(crate) struct Connection {
    request: ConnectRequest,
    peer: PeerId,
    outbox: Outbox,
    pub(crate) admission: Result<(), Refusal>,
    has_claimed: bool,
}

impl Connection {
    /// The connection counts against its address until it is dropped, even if it is refused.
    pub(crate) fn new(request: ConnectRequest, peer: PeerId, outbox: Outbox) -> Self {
        let mut registry = request.registry.lock();
        let admission = registry.connect(request.address, Instant::now());
        drop(registry);
        if admission.is_ok() {
            outbox.send_json(&JsonPeerEvent::IdAssigned(peer));
        }
        Self {
            request,
            peer,
            outbox,
            admission,
            has_claimed: false,
        }
    }

    /// Acts on the next message. After a refusal it must be given no other.
    pub(crate) fn handle(&mut self, text: &str) -> Result<(), Refusal> {
        if !std::mem::replace(&mut self.has_claimed, true) {
            return self.claim(&read_claim(text)?);
        }
        if let Ok(request) = serde_json::from_str(text) {
            return self.answer(request);
        }
        self.pass_on(text.parse().map_err(|_| Refusal::Misbehaved)?);
        Ok(())
    }

    fn claim(&self, claim: &SeatClaim) -> Result<(), Refusal> {
        let client = Client {
            peer: self.peer,
            name: claim.token.name(),
            session: claim.session,
            abandons: claim.abandons,
            hall: self.request.hall.as_deref().map(Key::of_text),
            address: self.request.address,
            outbox: self.outbox.clone(),
        };
        let mut registry = self.request.registry.lock();
        registry.claim(self.request.code, claim, client, Instant::now())
    }

    fn answer(&self, request: ClientMessage) -> Result<(), Refusal> {
        let mut registry = self.request.registry.lock();
        let code = self.request.code;
        match request {
            ClientMessage::Claim(_) => return Err(Refusal::Misbehaved),
            ClientMessage::Ping => self.outbox.send_json(&ServerMessage::Pong),
            ClientMessage::SetFriend(friend) => {
                if let Some((room, seat)) = registry.find(code, self.peer)
                    && let Some(own) = room.client(seat).map(|client| client.name)
                {
                    room.set_friend(seat, own, friend);
                }
            }
            ClientMessage::Leave => {
                registry.leave(code, self.peer, Instant::now());
                return Err(Refusal::Closed);
            }
        }
        Ok(())
    }

    fn pass_on(&self, request: JsonPeerRequest) {
        let JsonPeerRequest::Signal { receiver, data } = request else {
            return;
        };
        let is_forward = data.get("Forward").is_some();
        let mut registry = self.request.registry.lock();
        if is_forward && !registry.config.forwards {
            return;
        }
        let seated = registry.find(self.request.code, self.peer);
        let friend = seated.and_then(|(room, seat)| room.client(!seat));
        let Some(friend) = friend.filter(|friend| friend.peer == receiver) else {
            return;
        };
        let outbox = friend.outbox.clone();
        match is_forward {
            true => registry.metrics.forwarded += 1,
            false => registry.metrics.signals += 1,
        }
        drop(registry);
        outbox.send_json(&JsonPeerEvent::Signal {
            sender: self.peer,
            data,
        });
    }
}

/// The version is read first, since another version's claim may look quite different.
fn read_claim(text: &str) -> Result<SeatClaim, Refusal> {
    let request: Value = serde_json::from_str(text).map_err(|_| Refusal::Misbehaved)?;
    let version = request["Sit"]["version"].as_u64();
    if version.is_some_and(|version| version != u64::from(signalling::VERSION)) {
        return Err(Refusal::Version);
    }
    match serde_json::from_value(request) {
        Ok(ClientMessage::Claim(claim)) => Ok(claim),
        _ => Err(Refusal::Misbehaved),
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let ConnectRequest { code, address, .. } = self.request;
        let mut registry = self.request.registry.lock();
        registry.disconnect(code, self.peer, address, Instant::now());
    }
}
