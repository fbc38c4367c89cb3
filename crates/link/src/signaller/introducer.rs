use std::{
    net::{IpAddr, Ipv4Addr},
    task::Context,
    time::Duration,
};

use mangala_room::{
    Address, Code, Presence, Seat,
    channel::Ends,
    introducer::{IntroducerClient, IntroducerEvent, RoomKeys},
    signalling::{IceConfig, SignalData},
};

use super::{
    Signaller,
    full_room::{FullRoomSocket, MAX_FRAME},
    watchdog::Watchdog,
};
use crate::{
    Failure,
    calls::Calls,
    config::IntroducerConfig,
    platform,
    random::random,
    socket::{Socket, SocketEvent},
    state::{SharedState, SignallingState},
};

/// The pause after a failed connection doubles from a second up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(16);

/// A connection that has stood this long was a success, and may be replaced on a suspicion.
const STEADY_AFTER: Duration = Duration::from_secs(30);

/// For how long a message from the introducer shows that it is the friend who is missing.
const VOUCHES_FOR: Duration = Duration::from_secs(10);

/// A connection this new is not replaced on a retry.
const FRESH_FOR: Duration = Duration::from_secs(2);

/// How often the device's own addresses are looked at.
const LOOK_EVERY: Duration = Duration::from_millis(900);

/// A connection to a PeerServer, opened again whenever it breaks.
pub(crate) struct IntroducerSignaller {
    shared: SharedState,
    address: Address,
    ice: IceConfig,
    client: IntroducerClient,
    /// What the client's keys were made from.
    code: Code,
    ends: Ends,
    /// A room's host has one, once the guest has come.
    full_room: Option<FullRoomSocket>,
    socket: Socket,
    next_attempt: Duration,
    failures: u32,
    watchdog: Watchdog,
    /// When the connection opened, and when anything last came on it.
    opened: Duration,
    heard: Duration,
    own_addresses: Vec<IpAddr>,
    looked_at_addresses: Duration,
    wants_retry: bool,
    /// The seat has been opened elsewhere, or given up.
    stopped: bool,
}

impl IntroducerSignaller {
    pub(crate) fn new(shared: SharedState, config: IntroducerConfig) -> Self {
        let IntroducerConfig { address, mut ice } = config;
        let state = shared.lock();
        let code = state.invitation.code;
        let ends = state.endpoint.ends();
        drop(state);
        // Whoever reaches an introducer on loopback is on this machine.
        ice.friend_at = address.is_loopback().then_some(Ipv4Addr::LOCALHOST.into());
        Self {
            shared,
            address,
            ice,
            client: IntroducerClient::new(RoomKeys::new(code, &ends), random().into()),
            code,
            ends,
            full_room: None,
            socket: Socket::default(),
            next_attempt: Duration::ZERO,
            failures: 0,
            watchdog: Watchdog::default(),
            opened: Duration::ZERO,
            heard: Duration::ZERO,
            own_addresses: platform::addresses(),
            looked_at_addresses: Duration::ZERO,
            wants_retry: false,
            stopped: false,
        }
    }

    fn close(&mut self, calls: &mut Calls) {
        self.socket = Socket::default();
        self.client.closed();
        calls.lose_friend();
    }

    fn stop(&mut self, failure: Failure, calls: &mut Calls) {
        self.close(calls);
        self.stopped = true;
        calls.hang_up();
        self.shared
            .set_signalling(SignallingState::Stopped(failure));
    }

    /// Says at the public id that the room is full, for as long as it is.
    fn poll_full_room(&mut self, cx: &mut Context, now: Duration) {
        let ends = self.ends;
        let is_full = ends.seat == Seat::Host && ends.friend.is_some() && ends.left.is_none();
        if is_full && !self.shared.lock().endpoint.is_in_hall() {
            let new = || FullRoomSocket::new(RoomKeys::new(self.code, &ends), now);
            let full_room = self.full_room.get_or_insert_with(new);
            full_room.poll(cx, &self.address, now);
        } else {
            self.full_room = None;
        }
    }

    /// Closes the connection, and pauses for longer the more have failed in a row.
    fn back_off(&mut self, calls: &mut Calls, now: Duration) {
        self.close(calls);
        let pause = Duration::from_secs(1 << self.failures.min(8)).min(LONGEST_PAUSE);
        // Everybody loses a server at the same moment, and should not return at the same moment.
        let spread = pause / 512 * u32::from(random::<1>()[0]);
        self.next_attempt = now + pause / 2 + spread;
        self.failures += 1;
    }

    /// Moves to another id when the room has got further.
    fn follow_room(&mut self, calls: &mut Calls) {
        let state = self.shared.lock();
        let code = state.invitation.code;
        let ends = state.endpoint.ends();
        drop(state);
        if code == self.code && ends == self.ends {
            return;
        }
        self.code = code;
        self.ends = ends;
        if self.client.update(RoomKeys::new(code, &ends)) {
            self.close(calls);
            // It may be from somebody who had the code as well, and came second.
            if ends.seat == Seat::Host {
                calls.cancel_pending();
            }
        }
    }

    /// PeerServer answers no ping, so a connection that may have died is simply made again.
    fn follow_network(&mut self, calls: &mut Calls, now: Duration) {
        let mut moved = false;
        if now > self.looked_at_addresses + LOOK_EVERY {
            let addresses = platform::addresses();
            moved = addresses != self.own_addresses;
            self.own_addresses = addresses;
            self.looked_at_addresses = now;
        }
        let is_fresh = !self.socket.is_idle() && now < self.opened + FRESH_FOR;
        if std::mem::take(&mut self.wants_retry) && !is_fresh || moved {
            self.close(calls);
            self.full_room = None;
            self.client.reset_backoff();
            calls.retry_now();
            self.next_attempt = now;
            self.failures = 0;
        }
    }

    fn handle(&mut self, event: IntroducerEvent, calls: &mut Calls, now: Duration) {
        let state = self.shared.lock();
        let ends = state.endpoint.ends();
        let signalling = state.signalling;
        let is_waiting_host = ends.seat == Seat::Host && ends.friend.is_none();
        let is_unmet = state.endpoint.presence(now) == Presence::Unmet;
        drop(state);
        match event {
            IntroducerEvent::Registered => {
                self.watchdog = Watchdog::default();
                if is_waiting_host && !calls.works(now) {
                    self.shared.set_signalling(SignallingState::Alone);
                } else if signalling != SignallingState::Alone {
                    self.shared.set_signalling(SignallingState::Trying);
                }
            }
            IntroducerEvent::FriendCame => {
                calls.ice = self.ice.clone();
                calls.introduce(now);
                self.shared.set_signalling(SignallingState::Introduced);
            }
            IntroducerEvent::FriendAbsent => {
                calls.lose_friend();
                if is_unmet || now < self.heard + VOUCHES_FOR {
                    self.shared.set_signalling(SignallingState::Alone);
                } else if signalling != SignallingState::Alone {
                    self.shared.set_signalling(SignallingState::Trying);
                }
            }
            IntroducerEvent::Call(id, step) => {
                calls.receive_signal(SignalData::Call(id, step), now)
            }
            IntroducerEvent::Taken => {
                self.watchdog = Watchdog::default();
                self.back_off(calls, now);
                // A hall's listener may still be held by the seat that has just been taken.
                if is_waiting_host && !self.shared.lock().endpoint.is_in_hall() {
                    let code = Code::on_introducer(u64::from_le_bytes(random()));
                    self.shared.lock().invitation.code = code;
                }
            }
            IntroducerEvent::Refused => {
                self.watchdog = Watchdog::default();
                self.back_off(calls, now);
                self.shared
                    .set_signalling(SignallingState::Stopped(Failure::TooManyAttempts));
            }
            IntroducerEvent::Replaced => self.stop(Failure::OpenedElsewhere, calls),
            IntroducerEvent::Full if !calls.works(now) => self.stop(Failure::Full, calls),
            IntroducerEvent::Stale if now > self.opened + STEADY_AFTER => self.close(calls),
            _ => {}
        }
    }
}

impl Signaller for IntroducerSignaller {
    fn poll(&mut self, cx: &mut Context, calls: &mut Calls, now: Duration) {
        if self.stopped {
            self.socket = Socket::default();
            self.full_room = None;
            return;
        }
        if calls.has_just_opened() {
            self.client.reached();
            calls.lose_friend();
        }
        self.follow_room(calls);
        self.follow_network(calls, now);
        self.poll_full_room(cx, now);
        if self.socket.is_idle() && now >= self.next_attempt {
            self.socket
                .attempt(self.client.url(&self.address), MAX_FRAME);
            self.watchdog.expect_answer(now);
        }
        while let Some(event) = self.socket.poll(cx) {
            match event {
                SocketEvent::Opened => {
                    self.opened = now;
                    self.heard = now;
                    self.client.opened(now);
                }
                SocketEvent::Failed(connect_error) => {
                    self.watchdog.connect_error = Some(connect_error);
                    self.back_off(calls, now);
                }
                SocketEvent::Lost => {
                    if now > self.opened + STEADY_AFTER {
                        self.failures = 0;
                    }
                    self.back_off(calls, now);
                    self.watchdog.expect_answer(now);
                }
                SocketEvent::Text(text) => {
                    self.heard = now;
                    for event in self.client.receive(&text, now) {
                        self.handle(event, calls, now);
                    }
                }
            }
        }
        while let Some(event) = self.client.tick(!calls.works(now), now) {
            self.handle(event, calls, now);
        }
        if let Some(signalling) = self.watchdog.verdict(now) {
            self.shared.set_signalling(signalling);
        }
        while let Some(text) = self.client.transmit() {
            self.socket.send(text);
        }
    }

    fn send_signal(&mut self, data: SignalData) {
        // The game's own messages never go through an introducer.
        if let SignalData::Call(id, step) = data {
            self.client.send_step(id, step);
        }
        while let Some(text) = self.client.transmit() {
            self.socket.send(text);
        }
    }

    fn retry(&mut self, _: Duration) {
        let mut state = self.shared.lock();
        if std::mem::take(&mut self.stopped) {
            let keys = RoomKeys::new(state.invitation.code, &state.endpoint.ends());
            self.client = IntroducerClient::new(keys, random().into());
        }
        if state.signalling != SignallingState::Alone {
            state.signalling = SignallingState::Trying;
        }
        self.watchdog.since = None;
        self.wants_retry = true;
    }

    fn extend_timeouts(&mut self, stall: Duration) {
        self.watchdog.extend_timeouts(stall);
        // The app was suspended, and the introducer has had no heartbeat.
        self.wants_retry |= stall > STEADY_AFTER;
    }

    fn leave(&mut self) {
        self.stopped = true;
    }
}
