use std::{task::Context, time::Duration};

use mangala_room::{
    Address,
    introducer::{FullSign, Party},
};

use super::introducer::MAX_FRAME;
use crate::socket::{Socket, Traffic};

/// The first attempt waits for the introducer to free the id. The game does not depend on any.
const FIRST_AFTER: Duration = Duration::from_secs(1);
const AGAIN_AFTER: Duration = Duration::from_secs(60);

/// The connection to the introducer on which a [`FullSign`] stands.
pub(super) struct SignHolder {
    sign: FullSign,
    socket: Socket,
    next_attempt: Duration,
}

impl SignHolder {
    pub(super) fn new(party: Party, now: Duration) -> Self {
        Self {
            sign: FullSign::new(party),
            socket: Socket::default(),
            next_attempt: now + FIRST_AFTER,
        }
    }

    pub(super) fn poll(&mut self, cx: &mut Context, introducer: &Address, now: Duration) {
        if self.socket.is_idle() && now >= self.next_attempt {
            self.next_attempt = now + AGAIN_AFTER;
            self.socket.attempt(self.sign.url(introducer), MAX_FRAME);
        }
        while let Some(traffic) = self.socket.poll(cx) {
            if let Traffic::Text(text) = traffic
                && let Some(answer) = self.sign.answer(&text, now)
            {
                self.socket.send(answer);
            }
        }
        if let Some(heartbeat) = self.sign.tick(now) {
            self.socket.send(heartbeat);
        }
    }
}
