use std::time::Duration;

use super::{Allowance, Content, Envelope, HEARTBEAT, Letter, Party, STILL_HERE};
use crate::Address;

/// Stays at a room's public id once its host has moved on, and tells whoever knocks that it is full.
#[derive(Debug)]
pub struct FullSign {
    party: Party,
    allowance: Allowance,
    next_heartbeat: Duration,
}

impl FullSign {
    /// The sign of a host who has met the guest.
    pub fn new(party: Party) -> Self {
        Self {
            party,
            allowance: Allowance::default(),
            next_heartbeat: Duration::ZERO,
        }
    }

    /// The WebSocket to open.
    pub fn url(&self, introducer: &Address) -> String {
        self.party.url(introducer, &self.party.public_id())
    }

    /// The heartbeat, if one is due.
    pub fn tick(&mut self, now: Duration) -> Option<String> {
        (now >= self.next_heartbeat).then(|| {
            self.next_heartbeat = now + HEARTBEAT;
            STILL_HERE.into()
        })
    }

    /// The answer to a message from the introducer. The guest, who knocks here too, gets none.
    pub fn answer(&mut self, text: &str, now: Duration) -> Option<String> {
        let (id, mut anybody) = (self.party.public_id(), self.party);
        anybody.friend = None;
        let open = |party| Envelope::read(text)?.open(&id, party);
        let knock = open(&anybody).filter(|letter| letter.content == Content::Hello)?;
        if open(&self.party).is_some() || !self.allowance.take(now) {
            return None;
        }
        let answer = Letter {
            from: knock.to,
            to: knock.from,
            presence: knock.presence,
            content: Content::Full,
        };
        answer.seal(&self.party)
    }
}
