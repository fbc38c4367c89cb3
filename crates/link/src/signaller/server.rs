use std::{task::Context, time::Duration};

use mangala_room::{
    Code, CodeKind, Presence, Room,
    signalling::{self, ClientMessage, Refusal, SeatClaim, ServerMessage, SignalData},
};
use matchbox_protocol::{PeerEvent, PeerId};

use super::{
    Signaller,
    server_socket::{ServerEvent, ServerSocket},
    watchdog::Watchdog,
    wifi::WifiHost,
};
use crate::{
    Failure,
    calls::Calls,
    endpoint::Endpoint,
    random::random,
    state::{SharedState, SignallingState},
};

/// Attempts overlap, so that a slow network gets its time and one that returns is noticed at once.
const ATTEMPT_EVERY: Duration = Duration::from_millis(1500);
const ATTEMPT_AFTER_LEAVING_EVERY: Duration = Duration::from_secs(15);

/// How often a room is asked for before it counts as unknown: its host may be a moment behind.
const TRIES_FOR_UNKNOWN: u32 = 3;

/// How long the server may be quiet before it is pinged: at rest, and with the friend missing.
const QUIET_AT_REST: Duration = Duration::from_secs(15);
const QUIET_IN_NEED: Duration = Duration::from_secs(2);

/// How long we wait alone on one connection. Behind a balancer whose servers have come and gone,
/// the friend may be sent to another server than ours, and a new connection follows them.
const ALONE_FOR: Duration = Duration::from_secs(30);

/// Our seat on a room server, which on the Wi-Fi is inside the host's app.
pub(crate) struct ServerSignaller {
    shared: SharedState,
    socket: ServerSocket,
    /// Only for the host of a Wi-Fi room.
    wifi: Option<WifiHost>,
    /// Saved seats to try if the room is full, since it may be an old one under a new code.
    old_seats: Vec<Room>,
    /// Whether the last of those is being tried.
    probing: bool,
    /// The friend's connection to the server, while we both have one.
    friend: Option<PeerId>,
    session: u32,
    seated: bool,
    /// When we were last given a seat.
    seated_at: Option<Duration>,
    /// Whether the server knows who the friend is.
    has_named_friend: bool,
    /// Whether it knows that we have abandoned the room.
    has_abandoned: bool,
    refusals: u32,
    watchdog: Watchdog,
}

impl ServerSignaller {
    pub(crate) fn new(shared: SharedState, wifi: Option<WifiHost>, old_seats: Vec<Room>) -> Self {
        Self {
            shared,
            socket: ServerSocket::default(),
            wifi,
            old_seats,
            probing: false,
            friend: None,
            session: u32::from_le_bytes(random()),
            seated: false,
            seated_at: None,
            has_named_friend: false,
            has_abandoned: false,
            refusals: 0,
            watchdog: Watchdog::default(),
        }
    }

    /// Whether there was a seat to give up.
    fn give_up(&mut self) -> bool {
        std::mem::take(&mut self.seated)
    }

    fn lose_friend(&mut self, calls: &mut Calls) {
        self.friend = None;
        calls.lose_friend();
    }

    fn connect(&mut self, now: Duration) {
        if let Some(wifi) = &mut self.wifi {
            wifi.serve(&self.shared);
        }
        let state = self.shared.lock();
        let Some(server) = state.invitation.room_server() else {
            return;
        };
        let mut url = server.socket_url(state.invitation.code);
        if let Endpoint::Hall(_, password) = &state.endpoint {
            url += &format!("?hall={password}");
        }
        // Once somebody has left, nobody is waiting at the screen.
        let has_been_tried = self.watchdog.connect_error.is_some() && now > ALONE_FOR;
        let pause = match state.endpoint.ends().left {
            Some(_) if has_been_tried => ATTEMPT_AFTER_LEAVING_EVERY,
            _ => ATTEMPT_EVERY,
        };
        self.socket.attempt(url, now + pause);
        self.watchdog.expect_answer(now);
    }

    /// Connects, pings, and notices when the server does not answer.
    fn keep_seat(&mut self, now: Duration) {
        if self.socket.is_due(now) {
            self.connect(now);
        }
        if let Some(signalling) = self.watchdog.verdict(now) {
            self.wifi.iter_mut().for_each(WifiHost::stop);
            self.shared.set_signalling(signalling);
        }
        let state = self.shared.lock();
        let friend = state.endpoint.ends().friend;
        let presence = state.endpoint.presence(now);
        let must_say_abandoned = state.endpoint.abandons() && !self.has_abandoned;
        drop(state);
        if let Some(friend) = friend.filter(|_| self.seated && !self.has_named_friend) {
            self.has_named_friend = true;
            self.socket.request(ClientMessage::SetFriend(friend));
        }
        let is_alone = self.friend.is_none() && presence != Presence::Here;
        let is_stale = is_alone && self.seated_at.is_some_and(|since| now > since + ALONE_FOR);
        // Only a claim can say that we have abandoned the room.
        if (must_say_abandoned || is_stale) && self.give_up() {
            self.socket.close_until(now);
        }
        let quiet = match presence {
            Presence::Away => QUIET_IN_NEED,
            _ => QUIET_AT_REST,
        };
        self.socket.ping_after(quiet, now);
    }

    fn handle(&mut self, event: ServerEvent, calls: &mut Calls, now: Duration) {
        match event {
            ServerEvent::Opened => self.claim_seat(),
            ServerEvent::Failed(connect_error) => self.watchdog.connect_error = Some(connect_error),
            // A server makes a room for any seat that has met its host, so only company proves it.
            ServerEvent::Message(ServerMessage::Seated { alone: true }) if self.probing => {
                self.take_refusal(Refusal::Full, calls, now);
            }
            ServerEvent::Message(ServerMessage::Seated { alone }) => self.sit(alone, now),
            ServerEvent::Message(ServerMessage::Abandoned) => {
                if let Some(room) = self.shared.lock().endpoint.room_mut() {
                    room.friend_left();
                }
            }
            ServerEvent::Message(ServerMessage::IceConfig(ice)) => calls.ice = ice,
            ServerEvent::Message(ServerMessage::Refused(refusal)) => {
                self.take_refusal(refusal, calls, now)
            }
            ServerEvent::Peer(PeerEvent::NewPeer(peer)) => {
                self.friend = Some(peer);
                self.wifi.iter_mut().for_each(WifiHost::friend_came);
                calls.introduce(now);
                self.shared.set_signalling(SignallingState::Introduced);
            }
            ServerEvent::Peer(PeerEvent::PeerLeft(_)) => {
                self.lose_friend(calls);
                let mut state = self.shared.lock();
                let ends = state.endpoint.ends();
                state.endpoint.channel().shorten_timeout(&ends, now);
                state.signalling = SignallingState::Alone;
            }
            ServerEvent::Peer(PeerEvent::Signal { data, .. }) => calls.receive_signal(data, now),
            ServerEvent::Lost => {
                self.lose_friend(calls);
                if self.give_up() {
                    self.shared.set_signalling(SignallingState::Trying);
                }
            }
            ServerEvent::Message(ServerMessage::Pong)
            | ServerEvent::Peer(PeerEvent::IdAssigned(_)) => {}
        }
    }

    fn claim_seat(&mut self) {
        let state = self.shared.lock();
        let old_seat = self.old_seats.last().filter(|_| self.probing);
        let ends = old_seat.map_or_else(|| state.endpoint.ends(), Room::ends);
        self.has_named_friend = ends.friend.is_some();
        self.has_abandoned = state.endpoint.abandons();
        self.socket.request(ClientMessage::Claim(SeatClaim {
            version: signalling::VERSION,
            seat: ends.seat,
            token: ends.token,
            friend: ends.friend,
            abandons: Some(self.has_abandoned),
            session: self.session,
        }));
    }

    fn sit(&mut self, alone: bool, now: Duration) {
        self.seated = true;
        self.seated_at = Some(now);
        self.refusals = 0;
        self.watchdog = Watchdog::default();
        let mut state = self.shared.lock();
        let old_seat = std::mem::take(&mut self.old_seats).pop();
        if let Some(room) = old_seat.filter(|_| std::mem::take(&mut self.probing)) {
            state.endpoint = Endpoint::Room(room.into());
        }
        state.is_found = true;
        state.signalling = if alone {
            SignallingState::Alone
        } else {
            SignallingState::Introduced
        };
    }

    fn take_refusal(&mut self, refusal: Refusal, calls: &mut Calls, now: Duration) {
        self.seated = false;
        self.watchdog = Watchdog::default();
        self.refusals += 1;
        self.lose_friend(calls);
        let was_probing = std::mem::take(&mut self.probing);
        if was_probing {
            self.old_seats.pop();
        }
        let backoff = Duration::from_millis(300 << self.refusals.min(6));
        let soon = now + backoff;
        let never = Duration::MAX;
        let state = self.shared.lock();
        let is_room_on_server =
            state.invitation.code.kind() == CodeKind::Server && !state.endpoint.is_in_hall();
        let has_met = state.endpoint.ends().friend.is_some();
        drop(state);
        let refusal = if was_probing { Refusal::Full } else { refusal };
        let (signalling, retry) = match refusal {
            // The server has restarted, and the host will bring the room back.
            Refusal::Unknown if self.seated_at.is_some() => (SignallingState::Alone, soon),
            Refusal::Unknown if self.refusals < TRIES_FOR_UNKNOWN => {
                (SignallingState::Trying, soon)
            }
            // The same may have happened before we came.
            Refusal::Unknown => (SignallingState::Stopped(Failure::UnknownRoom), soon),
            Refusal::Taken if is_room_on_server => {
                self.shared.lock().invitation.code = Code::on_server(u64::from_le_bytes(random()));
                (SignallingState::Trying, soon)
            }
            Refusal::Taken if let Some(wifi) = &mut self.wifi => {
                wifi.take_next_port(&self.shared);
                (SignallingState::Trying, soon)
            }
            Refusal::Full if !self.old_seats.is_empty() => {
                self.probing = true;
                (SignallingState::Trying, now)
            }
            Refusal::Full | Refusal::Taken => (SignallingState::Stopped(Failure::Full), never),
            Refusal::Closed if has_met => {
                self.shared.lock().endpoint.other_closed();
                (SignallingState::Trying, never)
            }
            Refusal::Closed => (SignallingState::Stopped(Failure::UnknownRoom), soon),
            Refusal::Replaced => {
                calls.hang_up();
                (SignallingState::Stopped(Failure::OpenedElsewhere), never)
            }
            Refusal::Version => (SignallingState::Stopped(Failure::Incompatible), never),
            Refusal::TooMany | Refusal::Busy => {
                (SignallingState::Stopped(Failure::TooManyAttempts), soon)
            }
            Refusal::Misbehaved => (SignallingState::Trying, soon),
        };
        self.shared.set_signalling(signalling);
        self.socket.close_until(retry);
    }
}

impl Signaller for ServerSignaller {
    fn poll(&mut self, cx: &mut Context, calls: &mut Calls, now: Duration) {
        self.keep_seat(now);
        while let Some(event) = self.socket.poll(cx, now) {
            self.handle(event, calls, now);
        }
    }

    fn send_signal(&mut self, data: SignalData) {
        if let Some(friend) = self.friend {
            self.socket.send_signal(friend, data);
        }
    }

    fn retry(&mut self, now: Duration) {
        self.refusals = 0;
        self.watchdog.since = None;
        self.socket.retry(now);
        if !self.seated {
            self.shared.set_signalling(SignallingState::Trying);
        }
    }

    fn extend_timeouts(&mut self, stall: Duration) {
        self.watchdog.extend_timeouts(stall);
        self.socket.extend_timeouts(stall);
    }

    fn leave(&mut self) {
        if self.give_up() {
            self.socket.request(ClientMessage::Leave);
        }
    }
}
