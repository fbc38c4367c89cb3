//! What a connection's messages do to the rooms.

use std::{net::IpAddr, time::Instant};

use mangala_room::{
    Code,
    lobby::{self, Claim, Notice, Refusal, Request},
};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use serde_json::Value;

use crate::{
    registry::Shared,
    room::{Line, Visitor},
};

/// Who has come, and for which room.
#[derive(Clone)]
pub(crate) struct Arrival {
    pub(crate) registry: Shared,
    pub(crate) code: Code,
    pub(crate) address: IpAddr,
}

/// One connection. Its seat is vacated however it ends.
pub(crate) struct Stay {
    arrival: Arrival,
    peer: PeerId,
    line: Line,
    has_claimed: bool,
}

impl Stay {
    /// The connection counts against its address until it is dropped, even if it is refused.
    pub(crate) fn begin(arrival: Arrival, peer: PeerId, line: Line) -> (Self, Result<(), Refusal>) {
        let admitted = arrival
            .registry
            .lock()
            .connect(arrival.address, Instant::now());
        if admitted {
            line.tell(&JsonPeerEvent::IdAssigned(peer));
        }
        let stay = Self {
            arrival,
            peer,
            line,
            has_claimed: false,
        };
        (stay, admitted.then_some(()).ok_or(Refusal::TooMany))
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
        let visitor = Visitor {
            peer: self.peer,
            name: claim.token.name(),
            visit: claim.visit,
            address: self.arrival.address,
            line: self.line.clone(),
        };
        let mut registry = self.arrival.registry.lock();
        registry.claim(self.arrival.code, claim, visitor, Instant::now())
    }

    fn answer(&self, request: Request) -> Result<(), Refusal> {
        let (mut registry, code) = (self.arrival.registry.lock(), self.arrival.code);
        match request {
            Request::Sit(_) => return Err(Refusal::Misbehaved),
            Request::Ping => self.line.tell(&Notice::Pong),
            Request::Befriend(friend) => {
                if let Some((room, seat)) = registry.find(code, self.peer)
                    && let Some(own) = room.visitor(seat).map(|visitor| visitor.name)
                {
                    room.befriend(seat, own, friend);
                }
            }
            Request::Leave => {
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
        let mut registry = self.arrival.registry.lock();
        if is_forward && !registry.settings.forwards {
            return;
        }
        let seated = registry.find(self.arrival.code, self.peer);
        let friend = seated.and_then(|(room, seat)| room.visitor(!seat));
        let Some(friend) = friend.filter(|friend| friend.peer == receiver) else {
            return;
        };
        let line = friend.line.clone();
        match is_forward {
            true => registry.census.forwarded += 1,
            false => registry.census.signals += 1,
        }
        drop(registry);
        let sender = self.peer;
        line.tell(&JsonPeerEvent::Signal { sender, data });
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
        Ok(Request::Sit(claim)) => Ok(claim),
        _ => Err(Refusal::Misbehaved),
    }
}

impl Drop for Stay {
    fn drop(&mut self) {
        let Arrival { code, address, .. } = self.arrival;
        let mut registry = self.arrival.registry.lock();
        registry.disconnect(code, self.peer, address, Instant::now());
    }
}
