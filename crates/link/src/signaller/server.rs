use std::{task::Context, time::Duration};

use mangala_room::{
    Code, CodeKind, Presence, Room,
    lobby::{self, Claim, ClientMessage, Parcel, Refusal, ServerMessage},
};
use matchbox_protocol::{PeerEvent, PeerId};

use super::{
    Signaller, Silence, Wifi,
    lobby::{Lobby, News},
};
use crate::{
    Failure,
    calls::Calls,
    end::End,
    random::random,
    state::{Shared, SignallingState},
};

/// How often a room is asked for before it counts as unknown: its host may be a moment behind.
const LOOKS: u32 = 3;

/// How long the server may be quiet before it is pinged: at rest, and with the friend missing.
const QUIET_AT_REST: Duration = Duration::from_secs(15);
const QUIET_IN_NEED: Duration = Duration::from_secs(2);

/// How long we wait alone on one connection. Behind a balancer whose servers have come and gone,
/// the friend may be sent to another server than ours, and a new connection follows them.
const ALONE_FOR: Duration = Duration::from_secs(30);

/// Our seat on a room server, which on the Wi-Fi is inside the host's app.
pub(crate) struct Server {
    shared: Shared,
    lobby: Lobby,
    /// Only for the host of a Wi-Fi room.
    wifi: Option<Wifi>,
    /// Saved seats to try if the room is full, since it may be an old one under a new code.
    old_seats: Vec<Room>,
    /// Whether the last of those is being tried.
    probing: bool,
    /// The friend's connection to the server, while we both have one.
    friend: Option<PeerId>,
    visit: u32,
    seated: bool,
    /// When we were last given a seat.
    seated_at: Option<Duration>,
    /// Whether the server knows who the friend is.
    befriended: bool,
    /// Whether it knows that we have abandoned the room.
    has_abandoned: bool,
    refusals: u32,
    silence: Silence,
}

impl Server {
    pub(crate) fn new(shared: Shared, wifi: Option<Wifi>, old_seats: Vec<Room>) -> Self {
        Self {
            shared,
            lobby: Lobby::default(),
            wifi,
            old_seats,
            probing: false,
            friend: None,
            visit: u32::from_le_bytes(random()),
            seated: false,
            seated_at: None,
            befriended: false,
            has_abandoned: false,
            refusals: 0,
            silence: Silence::default(),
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

    /// Connects, pings, and notices when the server does not answer.
    fn keep_seat(&mut self, now: Duration) {
        if self.lobby.is_due(now) {
            if let Some(wifi) = &mut self.wifi {
                wifi.serve(&self.shared);
            }
            let state = self.shared.lock();
            if let Some(server) = state.invitation.room_server() {
                let mut url = server.socket_url(state.invitation.code);
                if let End::Line(_, password) = &state.end {
                    url += &format!("?hall={password}");
                }
                // Once somebody has left, nobody is waiting at the screen.
                let has_been_tried = self.silence.connect_error.is_some() && now > ALONE_FOR;
                self.lobby
                    .attempt(url, state.end.ends().left.is_some() && has_been_tried, now);
                self.silence.expect_answer(now);
            }
        }
        if let Some(signalling) = self.silence.verdict(now) {
            self.wifi.iter_mut().for_each(Wifi::stop);
            self.shared.set_signalling(signalling);
        }
        let state = self.shared.lock();
        let (friend, presence) = (state.end.ends().friend, state.end.presence(now));
        let has_news = state.end.abandons() && !self.has_abandoned;
        drop(state);
        if let Some(friend) = friend.filter(|_| self.seated && !self.befriended) {
            self.befriended = true;
            self.lobby.request(ClientMessage::Befriend(friend));
        }
        let is_alone = self.friend.is_none() && presence != Presence::Here;
        let is_stale = |since| now > since + ALONE_FOR;
        // Only a claim can say that we have abandoned the room.
        if (has_news || is_alone && self.seated_at.is_some_and(is_stale)) && self.give_up() {
            self.lobby.close_until(now);
        }
        let quiet = match presence {
            Presence::Away => QUIET_IN_NEED,
            _ => QUIET_AT_REST,
        };
        self.lobby.ping_after(quiet, now);
    }

    fn hear(&mut self, news: News, calls: &mut Calls, now: Duration) {
        match news {
            News::Opened => self.claim_seat(),
            News::Failed(connect_error) => self.silence.connect_error = Some(connect_error),
            // A server makes a room for any seat that has met its host, so only company proves it.
            News::Server(ServerMessage::Seated { alone: true }) if self.probing => {
                self.take_refusal(Refusal::Full, calls, now);
            }
            News::Server(ServerMessage::Seated { alone }) => self.sit(alone, now),
            News::Server(ServerMessage::Abandoned) => {
                if let End::Room(room) = &mut self.shared.lock().end {
                    room.friend_left();
                }
            }
            News::Server(ServerMessage::Ways(ice)) => calls.ice = ice,
            News::Server(ServerMessage::Refused(refusal)) => self.take_refusal(refusal, calls, now),
            News::Peer(PeerEvent::NewPeer(peer)) => {
                self.friend = Some(peer);
                self.wifi.iter_mut().for_each(Wifi::settle);
                calls.introduce(now);
                self.shared.set_signalling(SignallingState::Introduced);
            }
            News::Peer(PeerEvent::PeerLeft(_)) => {
                self.lose_friend(calls);
                let mut state = self.shared.lock();
                let ends = state.end.ends();
                state.end.channel().doubt(&ends, now);
                state.signalling = SignallingState::Alone;
            }
            News::Peer(PeerEvent::Signal { data, .. }) => calls.open_parcel(data, now),
            News::Lost => {
                self.lose_friend(calls);
                if self.give_up() {
                    self.shared.set_signalling(SignallingState::Trying);
                }
            }
            News::Server(ServerMessage::Pong) | News::Peer(PeerEvent::IdAssigned(_)) => {}
        }
    }

    fn claim_seat(&mut self) {
        let state = self.shared.lock();
        let old_seat = self.old_seats.last().filter(|_| self.probing);
        let ends = old_seat.map_or_else(|| state.end.ends(), Room::ends);
        (self.befriended, self.has_abandoned) = (ends.friend.is_some(), state.end.abandons());
        self.lobby.request(ClientMessage::Sit(Claim {
            version: lobby::VERSION,
            seat: ends.seat,
            token: ends.token,
            friend: ends.friend,
            abandons: Some(self.has_abandoned),
            visit: self.visit,
        }));
    }

    fn sit(&mut self, alone: bool, now: Duration) {
        (self.seated, self.seated_at) = (true, Some(now));
        (self.refusals, self.silence) = (0, Silence::default());
        let mut state = self.shared.lock();
        let old_seat = std::mem::take(&mut self.old_seats).pop();
        if let Some(room) = old_seat.filter(|_| std::mem::take(&mut self.probing)) {
            state.end = End::Room(room.into());
        }
        state.is_found = true;
        state.signalling = if alone {
            SignallingState::Alone
        } else {
            SignallingState::Introduced
        };
    }

    fn take_refusal(&mut self, refusal: Refusal, calls: &mut Calls, now: Duration) {
        (self.seated, self.silence) = (false, Silence::default());
        self.refusals += 1;
        self.lose_friend(calls);
        let was_probing = std::mem::take(&mut self.probing);
        if was_probing {
            self.old_seats.pop();
        }
        let backoff = Duration::from_millis(300 << self.refusals.min(6));
        let (soon, never) = (now + backoff, Duration::MAX);
        let state = self.shared.lock();
        let (kind, has_met) = (
            state.invitation.code.kind(),
            state.end.ends().friend.is_some(),
        );
        drop(state);
        let (signalling, retry) = match if was_probing { Refusal::Full } else { refusal } {
            // The server has restarted, and the host will bring the room back.
            Refusal::Unknown if self.seated_at.is_some() => (SignallingState::Alone, soon),
            Refusal::Unknown if self.refusals < LOOKS => (SignallingState::Trying, soon),
            // The same may have happened before we came.
            Refusal::Unknown => (SignallingState::Stopped(Failure::UnknownRoom), soon),
            Refusal::Taken if kind == CodeKind::Server && !self.shared.lock().end.is_in_hall() => {
                self.shared.lock().invitation.code = Code::on_server(u64::from_le_bytes(random()));
                (SignallingState::Trying, soon)
            }
            Refusal::Taken if let Some(wifi) = &mut self.wifi => {
                wifi.step_aside(&self.shared);
                (SignallingState::Trying, soon)
            }
            Refusal::Full if !self.old_seats.is_empty() => {
                self.probing = true;
                (SignallingState::Trying, now)
            }
            Refusal::Full | Refusal::Taken => (SignallingState::Stopped(Failure::Full), never),
            Refusal::Closed if has_met => {
                self.shared.lock().end.other_closed();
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
        self.lobby.close_until(retry);
    }
}

impl Signaller for Server {
    fn poll(&mut self, cx: &mut Context, calls: &mut Calls, now: Duration) {
        self.keep_seat(now);
        while let Some(news) = self.lobby.poll(cx, now) {
            self.hear(news, calls, now);
        }
    }

    fn post(&mut self, parcel: Parcel) {
        if let Some(friend) = self.friend {
            self.lobby.post(friend, parcel);
        }
    }

    fn nudge(&mut self, now: Duration) {
        (self.refusals, self.silence.since) = (0, None);
        self.lobby.nudge(now);
        if !self.seated {
            self.shared.set_signalling(SignallingState::Trying);
        }
    }

    fn excuse(&mut self, stall: Duration) {
        self.silence.excuse(stall);
        self.lobby.excuse(stall);
    }

    fn leave(&mut self) {
        if self.give_up() {
            self.lobby.request(ClientMessage::Leave);
        }
    }
}
