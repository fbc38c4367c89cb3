use std::{collections::VecDeque, time::Duration};

use super::{
    keys::RoomKeys,
    message::{ConnectionId, Envelope, HEARTBEAT, HEARTBEAT_MESSAGE, MessageBody, PeerMessage},
    rate_limit::RateLimit,
};
use crate::{
    Address, Key, Seat,
    channel::SessionId,
    handshake::{CallId, HandshakeStep},
};

/// A connection that takes its id back from an earlier one is not told `OPEN`.
const OPEN_WITHIN: Duration = Duration::from_secs(1);

/// How long a hello may go unanswered before the friend counts as absent. One who has answered
/// before gets longer, so that a slow network does not start their call over and over.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const ANSWER_AGAIN_WITHIN: Duration = Duration::from_secs(7);

/// The introducer itself answers a hello to an empty id after about five seconds. With not even
/// that by now, the connection may be dead.
const STALE_AFTER: Duration = Duration::from_secs(8);

/// How many of the friend's sessions are remembered.
const MAX_SESSIONS: usize = 8;

/// One player's dealings with an introducer, over one connection after another.
///
/// Open a WebSocket to [`Self::url`] and call [`Self::opened`]. Then pass on what arrives,
/// call [`Self::tick`] at least once a second, and send what [`Self::transmit`] gives.
#[derive(Debug)]
pub struct IntroducerClient {
    keys: RoomKeys,
    connection: ConnectionId,
    /// Our id while the keys give us none, or a stranger holds that.
    random_id: String,
    own_id_is_taken: bool,
    registration: Option<Registration>,
    /// Where the friend was last heard from, until they are reached or go quiet.
    friend: Option<FriendAddress>,
    /// The friend's sessions, with the latest last.
    sessions: VecDeque<SessionId>,
    hellos: u32,
    next_hello: Duration,
    rate_limit: RateLimit,
    outbox: VecDeque<String>,
}

/// Our id on the open connection.
#[derive(Debug)]
struct Registration {
    id: String,
    opened_at: Duration,
    is_confirmed: bool,
    next_heartbeat: Duration,
    /// Since when the friend has owed us an answer.
    unanswered_since: Option<Duration>,
    /// Since when nothing at all has followed a hello.
    silent_since: Option<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct FriendAddress {
    id: String,
    connection: ConnectionId,
}

/// What an [`IntroducerClient`] has learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IntroducerEvent {
    /// We can be found.
    Registered,
    /// The friend is there, on a connection that we had not heard from.
    FriendCame,
    /// The friend does not answer.
    FriendAbsent,
    /// A step in this WebRTC handshake.
    Call(CallId, HandshakeStep),
    /// Somebody else holds our id. Close the connection.
    Taken,
    /// The introducer turns us away, as it does when it is full. Close the connection.
    Refused,
    /// The friend has heard from this seat in another app or tab. Close the connection.
    Replaced,
    /// The room has two other players. Close the connection.
    Full,
    /// Nothing comes on this connection. Open another.
    Stale,
}

impl IntroducerClient {
    /// Starts with no connection. `random` must differ every time.
    pub fn new(keys: RoomKeys, random: Key) -> Self {
        Self {
            keys,
            connection: ConnectionId {
                session: SessionId::new(random),
                number: 0,
            },
            random_id: random.hash("lodging", &[]).hex(),
            own_id_is_taken: false,
            registration: None,
            friend: None,
            sessions: VecDeque::new(),
            hellos: 0,
            next_hello: Duration::ZERO,
            rate_limit: RateLimit::default(),
            outbox: VecDeque::new(),
        }
    }

    /// Keeps up with the room. Whether the connection, made or being made, now has the wrong id.
    pub fn update(&mut self, keys: RoomKeys) -> bool {
        let id = self.id();
        self.keys = keys;
        self.id() != id
    }

    fn id(&self) -> String {
        let own_id = self.keys.own_id().filter(|_| !self.own_id_is_taken);
        own_id.unwrap_or_else(|| self.random_id.clone())
    }

    /// The WebSocket to open.
    pub fn url(&self, introducer: &Address) -> String {
        self.keys.url(introducer, &self.id())
    }

    /// The WebSocket has opened.
    pub fn opened(&mut self, now: Duration) {
        self.connection.number += 1;
        self.registration = Some(Registration {
            id: self.id(),
            opened_at: now,
            is_confirmed: false,
            next_heartbeat: now + HEARTBEAT,
            unanswered_since: None,
            silent_since: None,
        });
        self.next_hello = now;
    }

    /// The WebSocket has closed.
    pub fn closed(&mut self) {
        self.registration = None;
        self.friend = None;
        self.outbox.clear();
    }

    /// A call has opened. The friend may change their id now, so the next call starts with a hello.
    pub fn reached(&mut self) {
        self.friend = None;
        self.reset_backoff();
    }

    /// Forgets how long the friend has been looked for in vain.
    pub fn reset_backoff(&mut self) {
        self.hellos = 0;
        self.next_hello = Duration::ZERO;
    }

    /// Keeps the heartbeat, and looks for the friend if they are missing.
    pub fn tick(&mut self, is_friend_missing: bool, now: Duration) -> Option<IntroducerEvent> {
        let registration = self.registration.as_mut()?;
        if !registration.is_confirmed {
            registration.is_confirmed = now >= registration.opened_at + OPEN_WITHIN;
            return registration
                .is_confirmed
                .then_some(IntroducerEvent::Registered);
        }
        if now >= registration.next_heartbeat {
            registration.next_heartbeat = now + HEARTBEAT;
            self.outbox.push_back(HEARTBEAT_MESSAGE.into());
        }
        if !is_friend_missing {
            registration.unanswered_since = None;
            registration.silent_since = None;
            return None;
        }
        let has_lasted =
            |since: Option<Duration>, limit| since.is_some_and(|since| now > since + limit);
        let timeout = match self.friend {
            Some(_) => ANSWER_AGAIN_WITHIN,
            None => ANSWER_WITHIN,
        };
        if has_lasted(registration.unanswered_since, timeout) {
            registration.unanswered_since = None;
            if self.friend.take().is_some() {
                self.next_hello = now;
            }
            return Some(IntroducerEvent::FriendAbsent);
        }
        if has_lasted(registration.silent_since, STALE_AFTER) {
            registration.silent_since = None;
            return Some(IntroducerEvent::Stale);
        }
        if now >= self.next_hello {
            self.send_hello(now);
        }
        None
    }

    fn send_hello(&mut self, now: Duration) {
        self.hellos += 1;
        let pause = match self.hellos {
            ..=6 => 5,
            7..=30 => 10,
            _ => 30,
        };
        self.next_hello = now + Duration::from_secs(pause);
        let ids = match &self.friend {
            Some(friend) => vec![friend.id.clone()],
            None => self.keys.friend_ids(),
        };
        for id in ids {
            self.write(id, self.connection, MessageBody::Hello);
            if let Some(registration) = &mut self.registration {
                registration.unanswered_since.get_or_insert(now);
                registration.silent_since.get_or_insert(now);
            }
        }
    }

    /// Sends a step of a call to the friend, if they are there.
    pub fn send_step(&mut self, call: CallId, step: HandshakeStep) {
        if let Some(friend) = self.friend.clone() {
            self.write(friend.id, self.connection, MessageBody::Call(call, step));
        }
    }

    fn write(&mut self, to: String, connection: ConnectionId, body: MessageBody) {
        let Some(registration) = &self.registration else {
            return;
        };
        let message = PeerMessage {
            from: registration.id.clone(),
            to,
            connection,
            body,
        };
        self.outbox.extend(message.write(&self.keys));
    }

    /// The next message to send.
    pub fn transmit(&mut self) -> Option<String> {
        self.outbox.pop_front()
    }

    /// Takes a message from the introducer. Whatever is not valid is ignored.
    pub fn receive(&mut self, text: &str, now: Duration) -> Vec<IntroducerEvent> {
        let Some((registration, envelope)) = self.registration.as_mut().zip(Envelope::read(text))
        else {
            return Vec::new();
        };
        registration.silent_since = None;
        if envelope.src.is_some() {
            let message = envelope.verify(&registration.id, self.keys.code, self.keys.friend);
            return message.map_or_else(Vec::new, |message| self.handle(message, now));
        }
        match envelope.kind.as_str() {
            "OPEN" if !registration.is_confirmed => {
                registration.is_confirmed = true;
                vec![IntroducerEvent::Registered]
            }
            "ID-TAKEN" => {
                // A guest does the looking, and can do it from anywhere.
                self.own_id_is_taken = self.keys.seat == Seat::Guest;
                vec![IntroducerEvent::Taken]
            }
            "ERROR" => vec![IntroducerEvent::Refused],
            _ => Vec::new(),
        }
    }

    fn handle(&mut self, message: PeerMessage, now: Duration) -> Vec<IntroducerEvent> {
        let PeerMessage {
            from, connection, ..
        } = message;
        let call = match message.body {
            MessageBody::Replaced if connection.session == self.connection.session => {
                return vec![IntroducerEvent::Replaced];
            }
            MessageBody::Full if self.keys.friend.is_none() && from == self.keys.public_id() => {
                return vec![IntroducerEvent::Full];
            }
            MessageBody::Replaced | MessageBody::Full => return Vec::new(),
            MessageBody::Call(call, step) if !matches!(step, HandshakeStep::Offer(_)) => {
                return vec![IntroducerEvent::Call(call, step)];
            }
            _ if !self.rate_limit.try_take(now) => return Vec::new(),
            MessageBody::Hello if self.is_replaced(connection.session) => {
                self.write(from, connection, MessageBody::Replaced);
                return Vec::new();
            }
            _ if self.is_replaced(connection.session) => return Vec::new(),
            MessageBody::Hello => {
                self.write(from.clone(), self.connection, MessageBody::Welcome);
                None
            }
            MessageBody::Welcome => None,
            MessageBody::Call(call, offer) => Some(IntroducerEvent::Call(call, offer)),
        };
        let came = self.note_friend(FriendAddress {
            id: from,
            connection,
        });
        came.into_iter().chain(call).collect()
    }

    fn is_replaced(&self, session: SessionId) -> bool {
        self.sessions
            .iter()
            .rev()
            .skip(1)
            .any(|&old| old == session)
    }

    fn note_friend(&mut self, friend: FriendAddress) -> Option<IntroducerEvent> {
        // Until the two have met, another session is another person.
        if self.keys.friend.is_none() {
            self.sessions.clear();
        }
        if self.sessions.back() != Some(&friend.connection.session) {
            self.sessions.push_back(friend.connection.session);
        }
        if self.sessions.len() > MAX_SESSIONS {
            self.sessions.pop_front();
        }
        if let Some(registration) = &mut self.registration {
            registration.unanswered_since = None;
        }
        let is_new = self.friend.as_ref() != Some(&friend);
        self.friend = Some(friend);
        is_new.then_some(IntroducerEvent::FriendCame)
    }
}
