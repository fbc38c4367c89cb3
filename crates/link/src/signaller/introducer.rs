use std::{
    net::{IpAddr, Ipv4Addr},
    task::Context,
    time::Duration,
};

use mangala_room::{
    Address, Code, Presence, Seat,
    channel::Ends,
    introducer::{Meeting, News, Party},
    lobby::{IceConfig, Parcel},
};

use super::{Signaller, Silence, full_sign::SignHolder};
use crate::{
    Failure,
    calls::Calls,
    platform,
    random::random,
    socket::{Socket, Traffic},
    state::{Shared, SignallingState},
};

/// Anybody who knows our id can send this much without ending the connection.
pub(super) const MAX_FRAME: usize = 1 << 20;

/// The pause after a failed connection doubles from a second up to this.
const LONGEST_PAUSE: Duration = Duration::from_secs(16);

/// A connection that has stood this long was a success, and may be replaced on a suspicion.
const STEADY_AFTER: Duration = Duration::from_secs(30);

/// For how long a word from the introducer shows that it is the friend who is missing.
const VOUCHES_FOR: Duration = Duration::from_secs(10);

/// How often the device's own addresses are looked at.
const LOOK_EVERY: Duration = Duration::from_millis(900);

/// A connection to a PeerServer, opened again whenever it breaks.
pub(crate) struct Introducer {
    shared: Shared,
    address: Address,
    ice: IceConfig,
    meeting: Meeting,
    /// What the meeting's party was made from.
    known: (Code, Ends),
    /// A room's host has one, once the guest has come.
    sign: Option<SignHolder>,
    socket: Socket,
    next_attempt: Duration,
    failures: u32,
    silence: Silence,
    /// When the connection opened, and when anything last came on it.
    opened: Duration,
    heard: Duration,
    /// The device's addresses, and when they were looked at.
    addresses: (Vec<IpAddr>, Duration),
    nudged: bool,
    /// The seat has been opened elsewhere, or given up.
    stopped: bool,
}

impl Introducer {
    pub(crate) fn new(shared: Shared, address: Address, mut ice: IceConfig) -> Self {
        let state = shared.lock();
        let known = (state.invitation.code, state.end.ends());
        let meeting = Meeting::new(Party::new(known.0, &known.1), random().into());
        drop(state);
        // Whoever reaches an introducer on loopback is on this machine.
        ice.friend_at = address.is_loopback().then_some(Ipv4Addr::LOCALHOST.into());
        Self {
            shared,
            address,
            ice,
            meeting,
            known,
            sign: None,
            socket: Socket::default(),
            next_attempt: Duration::ZERO,
            failures: 0,
            silence: Silence::default(),
            opened: Duration::ZERO,
            heard: Duration::ZERO,
            addresses: (platform::addresses(), Duration::ZERO),
            nudged: false,
            stopped: false,
        }
    }

    fn close(&mut self, calls: &mut Calls) {
        self.socket = Socket::default();
        self.meeting.closed();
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
    fn keep_sign(&mut self, cx: &mut Context, now: Duration) {
        let (code, ends) = self.known;
        let is_full = ends.seat == Seat::Host && ends.friend.is_some() && ends.left.is_none();
        if is_full && !self.shared.lock().end.is_in_hall() {
            let sign = || SignHolder::new(Party::new(code, &ends), now);
            self.sign
                .get_or_insert_with(sign)
                .poll(cx, &self.address, now);
        } else {
            self.sign = None;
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
        let known = (state.invitation.code, state.end.ends());
        if std::mem::replace(&mut self.known, known) == known {
            return;
        }
        let party = Party::new(known.0, &known.1);
        drop(state);
        if self.meeting.update(party) {
            self.close(calls);
            // It may be from somebody who had the code as well, and came second.
            if known.1.seat == Seat::Host {
                calls.stop_ringing();
            }
        }
    }

    /// PeerServer answers no ping, so a connection that may have died is simply made again.
    fn follow_network(&mut self, calls: &mut Calls, now: Duration) {
        let mut moved = false;
        if now > self.addresses.1 + LOOK_EVERY {
            let addresses = platform::addresses();
            moved = addresses != self.addresses.0;
            self.addresses = (addresses, now);
        }
        let is_fresh = !self.socket.is_idle() && now < self.opened + Duration::from_secs(2);
        if std::mem::take(&mut self.nudged) && !is_fresh || moved {
            self.close(calls);
            self.sign = None;
            self.meeting.hurry();
            calls.retry_now();
            (self.next_attempt, self.failures) = (now, 0);
        }
    }

    fn hear(&mut self, news: News, calls: &mut Calls, now: Duration) {
        let state = self.shared.lock();
        let (ends, signalling) = (state.end.ends(), state.signalling);
        let is_waiting_host = ends.seat == Seat::Host && ends.friend.is_none();
        let is_unmet = state.end.presence(now) == Presence::Unmet;
        drop(state);
        match news {
            News::Registered => {
                self.silence = Silence::default();
                if is_waiting_host && !calls.works(now) {
                    self.shared.set_signalling(SignallingState::Alone);
                } else if signalling != SignallingState::Alone {
                    self.shared.set_signalling(SignallingState::Trying);
                }
            }
            News::FriendCame => {
                calls.ice = self.ice.clone();
                calls.introduce(now);
                self.shared.set_signalling(SignallingState::Introduced);
            }
            News::FriendAbsent => {
                calls.lose_friend();
                if is_unmet || now < self.heard + VOUCHES_FOR {
                    self.shared.set_signalling(SignallingState::Alone);
                } else if signalling != SignallingState::Alone {
                    self.shared.set_signalling(SignallingState::Trying);
                }
            }
            News::Call(number, step) => calls.open_parcel(Parcel::Call(number, step), now),
            News::Taken => {
                self.silence = Silence::default();
                self.back_off(calls, now);
                // A hall's door may still be held by the seat that has just been taken.
                if is_waiting_host && !self.shared.lock().end.is_in_hall() {
                    let code = Code::on_introducer(u64::from_le_bytes(random()));
                    self.shared.lock().invitation.code = code;
                }
            }
            News::Refused => {
                self.silence = Silence::default();
                self.back_off(calls, now);
                self.shared
                    .set_signalling(SignallingState::Stopped(Failure::TooManyAttempts));
            }
            News::Replaced => self.stop(Failure::OpenedElsewhere, calls),
            News::Full if !calls.works(now) => self.stop(Failure::Full, calls),
            News::Stale if now > self.opened + STEADY_AFTER => self.close(calls),
            _ => {}
        }
    }
}

impl Signaller for Introducer {
    fn poll(&mut self, cx: &mut Context, calls: &mut Calls, now: Duration) {
        if self.stopped {
            (self.socket, self.sign) = (Socket::default(), None);
            return;
        }
        if calls.has_just_opened() {
            self.meeting.reached();
            calls.lose_friend();
        }
        self.follow_room(calls);
        self.follow_network(calls, now);
        self.keep_sign(cx, now);
        if self.socket.is_idle() && now >= self.next_attempt {
            self.socket
                .attempt(self.meeting.url(&self.address), MAX_FRAME);
            self.silence.expect_answer(now);
        }
        while let Some(traffic) = self.socket.poll(cx) {
            match traffic {
                Traffic::Opened => {
                    (self.opened, self.heard) = (now, now);
                    self.meeting.opened(now);
                }
                Traffic::Failed(connect_error) => {
                    self.silence.connect_error = Some(connect_error);
                    self.back_off(calls, now);
                }
                Traffic::Lost => {
                    if now > self.opened + STEADY_AFTER {
                        self.failures = 0;
                    }
                    self.back_off(calls, now);
                    self.silence.expect_answer(now);
                }
                Traffic::Text(text) => {
                    self.heard = now;
                    for news in self.meeting.receive(&text, now) {
                        self.hear(news, calls, now);
                    }
                }
            }
        }
        while let Some(news) = self.meeting.tick(!calls.works(now), now) {
            self.hear(news, calls, now);
        }
        if let Some(signalling) = self.silence.verdict(now) {
            self.shared.set_signalling(signalling);
        }
        while let Some(text) = self.meeting.transmit() {
            self.socket.send(text);
        }
    }

    fn post(&mut self, parcel: Parcel) {
        // The game's own messages never go through an introducer.
        if let Parcel::Call(number, step) = parcel {
            self.meeting.post(number, step);
        }
        while let Some(text) = self.meeting.transmit() {
            self.socket.send(text);
        }
    }

    fn nudge(&mut self, _: Duration) {
        let mut state = self.shared.lock();
        if std::mem::take(&mut self.stopped) {
            let party = Party::new(state.invitation.code, &state.end.ends());
            self.meeting = Meeting::new(party, random().into());
        }
        if state.signalling != SignallingState::Alone {
            state.signalling = SignallingState::Trying;
        }
        self.silence.since = None;
        self.nudged = true;
    }

    fn excuse(&mut self, stall: Duration) {
        self.silence.excuse(stall);
        // The app was suspended, and the introducer has had no heartbeat.
        self.nudged |= stall > STEADY_AFTER;
    }

    fn leave(&mut self) {
        self.stopped = true;
    }
}
