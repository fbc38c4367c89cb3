use std::{task::Context, time::Duration};

use mangala_room::{
    Address,
    introducer::{FullRoomResponder, RoomKeys},
};

use crate::socket::{Socket, SocketEvent};

/// The limit on any connection to an introducer. Anybody who knows our id can send this much
/// without ending it.
pub(super) const MAX_FRAME: usize = 1 << 20;

/// The first attempt waits for the introducer to free the id. The game does not depend on any.
const FIRST_AFTER: Duration = Duration::from_secs(1);
const AGAIN_AFTER: Duration = Duration::from_secs(60);

/// The connection to the introducer on which a [`FullRoomResponder`] answers.
pub(super) struct FullRoomSocket {
    responder: FullRoomResponder,
    socket: Socket,
    next_attempt: Duration,
}

impl FullRoomSocket {
    pub(super) fn new(keys: RoomKeys, now: Duration) -> Self {
        Self {
            responder: FullRoomResponder::new(keys),
            socket: Socket::default(),
            next_attempt: now + FIRST_AFTER,
        }
    }

    pub(super) fn poll(&mut self, cx: &mut Context, introducer: &Address, now: Duration) {
        if self.socket.is_idle() && now >= self.next_attempt {
            self.next_attempt = now + AGAIN_AFTER;
            self.socket
                .attempt(self.responder.url(introducer), MAX_FRAME);
        }
        while let Some(event) = self.socket.poll(cx) {
            if let SocketEvent::Text(text) = event
                && let Some(answer) = self.responder.answer(&text, now)
            {
                self.socket.send(answer);
            }
        }
        if let Some(heartbeat) = self.responder.tick(now) {
            self.socket.send(heartbeat);
        }
    }
}
