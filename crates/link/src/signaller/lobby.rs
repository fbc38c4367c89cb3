use std::{task::Context, time::Duration};

use mangala_room::lobby::{ClientMessage, MAX_MESSAGE, Parcel, ServerMessage};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use serde::Serialize;

use crate::socket::{ConnectError, Socket, Traffic};

/// Attempts overlap, so that a slow network gets its time and one that returns is noticed at once.
const ATTEMPT_EVERY: Duration = Duration::from_millis(1500);
const AT_LEISURE: Duration = Duration::from_secs(15);

/// How long the server may take to answer before the connection counts as dead.
const ANSWER_WITHIN: Duration = Duration::from_secs(4);

/// The WebSocket to the room server, opened again whenever it breaks.
#[derive(Default)]
pub(super) struct Lobby {
    socket: Socket,
    next_attempt: Duration,
    heard: Duration,
    /// Since when an answer has been awaited.
    asked: Option<Duration>,
}

/// What has happened on the connection.
pub(super) enum News {
    Opened,
    Failed(ConnectError),
    Server(ServerMessage),
    Peer(PeerEvent<Parcel>),
    Lost,
}

impl Lobby {
    pub(super) fn is_due(&self, now: Duration) -> bool {
        !self.socket.is_open() && now >= self.next_attempt
    }

    pub(super) fn attempt(&mut self, url: String, is_at_leisure: bool, now: Duration) {
        self.next_attempt = now
            + if is_at_leisure {
                AT_LEISURE
            } else {
                ATTEMPT_EVERY
            };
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
    pub(super) fn nudge(&mut self, now: Duration) {
        self.next_attempt = now;
        self.ping_after(Duration::ZERO, now);
    }

    /// Gives the server this much longer to answer.
    pub(super) fn excuse(&mut self, stall: Duration) {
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

    pub(super) fn post(&self, receiver: PeerId, data: Parcel) {
        self.send(&PeerRequest::Signal { receiver, data });
    }

    fn send(&self, message: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(message) {
            self.socket.send(text);
        }
    }

    /// The next thing that has happened, if anything has.
    pub(super) fn poll(&mut self, cx: &mut Context, now: Duration) -> Option<News> {
        loop {
            let overdue = self.asked.is_some_and(|asked| now > asked + ANSWER_WITHIN);
            let text = match self.socket.poll(cx) {
                Some(Traffic::Text(text)) => text,
                Some(Traffic::Opened) => {
                    self.asked = Some(now);
                    return Some(News::Opened);
                }
                Some(Traffic::Failed(connect_error)) => return Some(News::Failed(connect_error)),
                None if !overdue => return None,
                Some(Traffic::Lost) | None => {
                    self.close_until(self.next_attempt);
                    return Some(News::Lost);
                }
            };
            (self.heard, self.asked) = (now, None);
            // What a later server may add, and what a friend may garble, is passed over.
            let notice = serde_json::from_str(&text).map(News::Server);
            if let Ok(news) = notice.or_else(|_| serde_json::from_str(&text).map(News::Peer)) {
                return Some(news);
            }
        }
    }
}
