use std::time::Duration;

use super::{
    keys::RoomKeys,
    message::{Envelope, HEARTBEAT, HEARTBEAT_MESSAGE, MessageBody, PeerMessage},
    rate_limit::RateLimit,
};
use crate::Address;

/// Stays at a room's public id once its host has moved on, and answers each hello with `full`.
#[derive(Debug)]
pub struct FullRoomResponder {
    keys: RoomKeys,
    rate_limit: RateLimit,
    next_heartbeat: Duration,
}

impl FullRoomResponder {
    /// One for a host who has met the guest.
    pub fn new(keys: RoomKeys) -> Self {
        Self {
            keys,
            rate_limit: RateLimit::default(),
            next_heartbeat: Duration::ZERO,
        }
    }

    /// The WebSocket to open.
    pub fn url(&self, introducer: &Address) -> String {
        self.keys.url(introducer, &self.keys.public_id())
    }

    /// The heartbeat, if one is due.
    pub fn tick(&mut self, now: Duration) -> Option<String> {
        (now >= self.next_heartbeat).then(|| {
            self.next_heartbeat = now + HEARTBEAT;
            HEARTBEAT_MESSAGE.into()
        })
    }

    /// The answer to a message from the introducer. The guest, who asks here too, gets none.
    pub fn answer(&mut self, text: &str, now: Duration) -> Option<String> {
        let envelope = Envelope::read(text)?;
        let id = self.keys.public_id();
        let message = envelope.verify(&id, self.keys.code, None)?;
        let is_from_guest = || {
            envelope
                .verify(&id, self.keys.code, self.keys.friend)
                .is_some()
        };
        if message.body != MessageBody::Hello || is_from_guest() || !self.rate_limit.try_take(now) {
            return None;
        }
        let answer = PeerMessage {
            from: message.to,
            to: message.from,
            connection: message.connection,
            body: MessageBody::Full,
        };
        answer.write(&self.keys)
    }
}
