use std::{task::Context, time::Duration};

use mangala_room::signalling::{ClientMessage, MAX_MESSAGE, ServerMessage, SignalData};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use serde::Serialize;

use crate::{
    platform::ConnectError,
    socket::{Socket, SocketEvent},
};

/// How long the server may take to answer before the connection counts as dead.
const ANSWER_WITHIN: Duration = Duration::from_secs(4);

/// The WebSocket to the room server, opened again whenever it breaks.
#[derive(Default)]
pub(super) struct ServerSocket {
    socket: Socket,
    next_attempt: Duration,
    heard: Duration,
    /// Since when an answer has been awaited.
    asked: Option<Duration>,
}

/// What has happened on the connection.
pub(super) enum ServerEvent {
    Opened,
    Failed(ConnectError),
    Message(ServerMessage),
    Peer(PeerEvent<SignalData>),
    Lost,
}

impl ServerSocket {
    pub(super) fn is_due(&self, now: Duration) -> bool {
        !self.socket.is_open() && now >= self.next_attempt
    }

    pub(super) fn attempt(&mut self, url: String, next_attempt: Duration) {
        self.next_attempt = next_attempt;
        self.socket.attempt(url, 2 * MAX_MESSAGE);
    }

    /// Closes the connection, and makes no other before `time`.
    pub(super) fn close_until(&mut self, time: Duration) {
        *self = Self {
            next_attempt: time,
            ..Self::default()
        };
    }

    /// Tries again at once, or checks that the connection still stands.
    pub(super) fn retry(&mut self, now: Duration) {
        self.next_attempt = now;
        self.ping_after(Duration::ZERO, now);
    }

    /// Gives the server this much longer to answer.
    pub(super) fn extend_timeouts(&mut self, stall: Duration) {
        self.asked = self.asked.map(|asked| asked + stall);
    }

    /// Asks whether the server is there, if it has been quiet for this long.
    pub(super) fn ping_after(&mut self, quiet: Duration, now: Duration) {
        if self.socket.is_open() && self.asked.is_none() && now >= self.heard + quiet {
            self.asked = Some(now);
            self.request(ClientMessage::Ping);
        }
    }

    pub(super) fn request(&self, request: ClientMessage) {
        self.send(&request);
    }

    pub(super) fn send_signal(&self, receiver: PeerId, data: SignalData) {
        self.send(&PeerRequest::Signal { receiver, data });
    }

    fn send(&self, message: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(message) {
            self.socket.send(text);
        }
    }

    /// The next thing that has happened, if anything has.
    pub(super) fn poll(&mut self, cx: &mut Context, now: Duration) -> Option<ServerEvent> {
        loop {
            let overdue = self.asked.is_some_and(|asked| now > asked + ANSWER_WITHIN);
            let text = match self.socket.poll(cx) {
                Some(SocketEvent::Text(text)) => text,
                Some(SocketEvent::Opened) => {
                    self.asked = Some(now);
                    return Some(ServerEvent::Opened);
                }
                Some(SocketEvent::Failed(connect_error)) => {
                    return Some(ServerEvent::Failed(connect_error));
                }
                None if !overdue => return None,
                Some(SocketEvent::Lost) | None => {
                    self.close_until(self.next_attempt);
                    return Some(ServerEvent::Lost);
                }
            };
            self.heard = now;
            self.asked = None;
            // What a later server may add, and what a friend may garble, is passed over.
            let own = serde_json::from_str(&text).map(ServerEvent::Message);
            if let Ok(event) = own.or_else(|_| serde_json::from_str(&text).map(ServerEvent::Peer)) {
                return Some(event);
            }
        }
    }
}
