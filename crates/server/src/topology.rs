use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use axum::extract::ws::{Message, WebSocket};
use futures::{StreamExt, stream::SplitStream};
use mangala_room::{
    Code,
    lobby::{self, Claim, Notice, Refusal, Request},
};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use matchbox_signaling::{NoCallbacks, SignalingState, SignalingTopology, WsStateMeta};
use serde_json::Value;
use tokio::time::{sleep, timeout};

use crate::{
    Rooms,
    allowance::{Bucket, Rate},
    room::{Line, Visitor},
};

/// How long a new connection has to claim a seat.
const CLAIM_WITHIN: Duration = Duration::from_secs(10);

/// A silent connection is pinged after this long, and dropped after as long again.
/// Browsers answer pings even in a tab whose scripts are frozen.
const PING_AFTER: Duration = Duration::from_secs(25);

/// A connection that sends faster than this is read more slowly.
const MESSAGES: Rate = Rate {
    burst: 100,
    every: Duration::from_millis(50),
};

/// Rooms of two seats, whose signals go to the other seat and nowhere else.
pub(crate) struct TwoSeats;

/// Who has come, and for which room.
#[derive(Clone)]
pub(crate) struct Arrival {
    pub(crate) rooms: Rooms,
    pub(crate) code: Code,
    pub(crate) address: IpAddr,
}

impl SignalingState for Arrival {}

#[async_trait]
impl SignalingTopology<NoCallbacks, Arrival> for TwoSeats {
    async fn state_machine(upgrade: WsStateMeta<NoCallbacks, Arrival>) {
        let arrival = upgrade.state;
        let admitted = arrival
            .rooms
            .lock()
            .connect(arrival.address, Instant::now());
        let mut stay = Stay {
            arrival,
            peer: upgrade.peer_id,
            line: Line(upgrade.sender),
            incoming: upgrade.receiver,
            messages: Bucket::default(),
        };
        let outcome = match admitted {
            true => stay.run().await,
            false => Err(Refusal::TooMany),
        };
        if let Err(refusal) = outcome {
            tracing::debug!(?refusal, "refused a connection");
            stay.line.refuse(refusal);
            // Closing with messages unread would reset the connection, and lose the refusal.
            while stay.next_text().await.is_some() {}
        }
    }
}

/// One connection. Its seat is vacated however it ends.
struct Stay {
    arrival: Arrival,
    peer: PeerId,
    line: Line,
    incoming: SplitStream<WebSocket>,
    messages: Bucket,
}

impl Stay {
    async fn run(&mut self) -> Result<(), Refusal> {
        self.line.tell(&JsonPeerEvent::IdAssigned(self.peer));
        let first = timeout(CLAIM_WITHIN, self.next_text()).await;
        let Some(first) = first.map_err(|_| Refusal::Misbehaved)? else {
            return Ok(());
        };
        self.claim(&read_claim(&first)?)?;
        drop(first);
        while let Some(text) = self.next_text().await {
            match serde_json::from_str(&text) {
                Ok(request) => self.answer(request)?,
                Err(_) => self.pass_on(text.parse().map_err(|_| Refusal::Misbehaved)?),
            }
        }
        Ok(())
    }

    /// `None` once the connection is closed, broken or dead.
    async fn next_text(&mut self) -> Option<String> {
        let mut pinged = false;
        loop {
            let wait = self.messages.wait(MESSAGES, Instant::now());
            if !wait.is_zero() {
                sleep(wait).await;
            }
            let Ok(message) = timeout(PING_AFTER, self.incoming.next()).await else {
                if std::mem::replace(&mut pinged, true) {
                    return None;
                }
                self.line.send(Message::Ping(Default::default()));
                continue;
            };
            self.messages.take(MESSAGES, Instant::now());
            match message?.ok()? {
                Message::Text(text) => return Some(text.as_str().to_owned()),
                Message::Close(_) => return None,
                _ => pinged = false,
            }
        }
    }

    fn claim(&self, claim: &Claim) -> Result<(), Refusal> {
        let visitor = Visitor {
            peer: self.peer,
            name: claim.token.name(),
            visit: claim.visit,
            address: self.arrival.address,
            line: self.line.clone(),
        };
        let mut registry = self.arrival.rooms.lock();
        registry.claim(self.arrival.code, claim, visitor, Instant::now())
    }

    fn answer(&self, request: Request) -> Result<(), Refusal> {
        let (mut registry, code) = (self.arrival.rooms.lock(), self.arrival.code);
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
        let mut registry = self.arrival.rooms.lock();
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
        let mut registry = self.arrival.rooms.lock();
        registry.disconnect(code, self.peer, address, Instant::now());
    }
}
