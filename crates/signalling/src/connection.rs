//! What a connection's messages do to the rooms.

use std::{net::IpAddr, time::Instant};

use mangala_room::{
    Code, Key,
    lobby::{self, Claim, ClientMessage, Refusal, ServerMessage},
};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use serde_json::Value;

use crate::{
    registry::Shared,
    seats::{Client, Outbox},
};

/// The registry that a connection belongs to, the room that it asks for, and where it comes from.
#[derive(Clone)]
pub(crate) struct Endpoint {
    pub(crate) registry: Shared,
    pub(crate) code: Code,
    /// If it is for a hall: the key of its owner, or nothing from a visitor.
    pub(crate) hall: Option<Box<str>>,
    pub(crate) address: IpAddr,
}

/// One connection. Its seat is vacated however it ends.
pub(crate) struct Connection {
    endpoint: Endpoint,
    peer: PeerId,
    outbox: Outbox,
    has_claimed: bool,
}

impl Connection {
    /// The connection counts against its address until it is dropped, even if it is refused.
    pub(crate) fn begin(
        endpoint: Endpoint,
        peer: PeerId,
        outbox: Outbox,
    ) -> (Self, Result<(), Refusal>) {
        let admitted = endpoint
            .registry
            .lock()
            .connect(endpoint.address, Instant::now());
        if admitted {
            outbox.tell(&JsonPeerEvent::IdAssigned(peer));
        }
        let connection = Self {
            endpoint,
            peer,
            outbox,
            has_claimed: false,
        };
        (connection, admitted.then_some(()).ok_or(Refusal::TooMany))
    }

    /// Acts on the next message. After a refusal it must be given no other.
    pub(crate) fn hear(&mut self, text: &str) -> Result<(), Refusal> {
        if !std::mem::replace(&mut self.has_claimed, true) {
            return self.claim(&read_claim(text)?);
        }
        if let Ok(request) = serde_json::from_str(text) {
            return self.answer(request);
        }
        self.pass_on(text.parse().map_err(|_| Refusal::Misbehaved)?);
        Ok(())
    }

    fn claim(&self, claim: &Claim) -> Result<(), Refusal> {
        let client = Client {
            peer: self.peer,
            name: claim.token.name(),
            visit: claim.visit,
            abandons: claim.abandons,
            hall: self.endpoint.hall.as_deref().map(Key::of_text),
            address: self.endpoint.address,
            outbox: self.outbox.clone(),
        };
        let mut registry = self.endpoint.registry.lock();
        registry.claim(self.endpoint.code, claim, client, Instant::now())
    }

    fn answer(&self, request: ClientMessage) -> Result<(), Refusal> {
        let (mut registry, code) = (self.endpoint.registry.lock(), self.endpoint.code);
        match request {
            ClientMessage::Sit(_) => return Err(Refusal::Misbehaved),
            ClientMessage::Ping => self.outbox.tell(&ServerMessage::Pong),
            ClientMessage::Befriend(friend) => {
                if let Some((room, seat)) = registry.find(code, self.peer)
                    && let Some(own) = room.client(seat).map(|client| client.name)
                {
                    room.befriend(seat, own, friend);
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
        let mut registry = self.endpoint.registry.lock();
        if is_forward && !registry.settings.forwards {
            return;
        }
        let seated = registry.find(self.endpoint.code, self.peer);
        let friend = seated.and_then(|(room, seat)| room.client(!seat));
        let Some(friend) = friend.filter(|friend| friend.peer == receiver) else {
            return;
        };
        let outbox = friend.outbox.clone();
        match is_forward {
            true => registry.census.forwarded += 1,
            false => registry.census.signals += 1,
        }
        drop(registry);
        let sender = self.peer;
        outbox.tell(&JsonPeerEvent::Signal { sender, data });
    }
}

/// The version is read first, since another version's claim may look quite different.
fn read_claim(text: &str) -> Result<Claim, Refusal> {
    let request: Value = serde_json::from_str(text).map_err(|_| Refusal::Misbehaved)?;
    let version = request["Sit"]["version"].as_u64();
    if version.is_some_and(|version| version != u64::from(lobby::VERSION)) {
        return Err(Refusal::Version);
    }
    match serde_json::from_value(request) {
        Ok(ClientMessage::Sit(claim)) => Ok(claim),
        _ => Err(Refusal::Misbehaved),
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let Endpoint { code, address, .. } = self.endpoint;
        let mut registry = self.endpoint.registry.lock();
        registry.disconnect(code, self.peer, address, Instant::now());
    }
}
