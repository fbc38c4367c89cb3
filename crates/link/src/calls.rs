use std::{task::Context, time::Duration};

use mangala_room::{
    CodeKind, PacketError, SILENCE, Seat,
    handshake::{CallId, HandshakeStep},
    signalling::{IceConfig, SignalData},
};

use crate::{
    Failure, Route, budget,
    call::{Call, CallEvent},
    platform,
    random::random,
    state::{SharedState, SignallingState},
};

/// How long a handshake may take. matchbox has no limit, and may panic when ICE gives up at 30 s.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);

/// How long the two may fail to reach each other before the player is told.
const NO_PATH_AFTER: Duration = Duration::from_secs(13);

/// The least time between the starts of two calls. While there is no other way it doubles with
/// each call that fails, up to the time that holds while there is.
const REDIAL_AFTER: Duration = Duration::from_secs(2);
const LONGEST_REDIAL: Duration = Duration::from_secs(45);

/// How long WebRTC has to itself before the server is asked to forward messages as well.
const FORWARD_AFTER: Duration = Duration::from_secs(5);

/// A device that has found no address of its own by now has none.
const ADDRESS_WITHIN: Duration = Duration::from_millis(300);

/// The ways to the friend. The guest makes every call, and the old stands until the new one opens.
pub(crate) struct Calls {
    shared: SharedState,
    seat: Seat,
    pub(crate) ice: IceConfig,
    /// What the signaller has yet to pass to the friend.
    pub(crate) outbox: Vec<SignalData>,
    /// Since when the signaller can reach the friend.
    introduced: Option<Duration>,
    must_call: bool,
    latest_id: CallId,
    last_call: Option<Duration>,
    /// How many calls have been made since one opened.
    tries: u32,
    /// WebRTC cannot start on this device as its network stands, or a hall does without it.
    unable: bool,
    /// The device has loopback alone, which WebRTC does not use.
    offline: bool,
    pending: Option<Call>,
    open: Option<Call>,
    just_opened: bool,
    heard_directly: Option<Duration>,
    heard_forwarded: Option<Duration>,
    heard_signalling: Option<Duration>,
    was_forwarding: bool,
    /// Where the internet sees us.
    own_address: Option<String>,
    friends_address: Option<String>,
}

fn is_recent(time: Option<Duration>, now: Duration) -> bool {
    time.is_some_and(|time| now < time + SILENCE)
}

impl Calls {
    pub(crate) fn new(shared: SharedState) -> Self {
        let seat = shared.lock().endpoint.ends().seat;
        Self {
            shared,
            seat,
            ice: IceConfig::default(),
            outbox: Vec::new(),
            introduced: None,
            must_call: false,
            // So that a late answer to an earlier session's call is not taken for one to ours.
            latest_id: CallId(u32::from_le_bytes(random()) / 2),
            last_call: None,
            tries: 0,
            unable: false,
            offline: false,
            pending: None,
            open: None,
            just_opened: false,
            heard_directly: None,
            heard_forwarded: None,
            heard_signalling: None,
            was_forwarding: false,
            own_address: None,
            friends_address: None,
        }
    }

    /// The signaller has found the friend, or found them anew.
    pub(crate) fn introduce(&mut self, now: Duration) {
        self.introduced = Some(now);
        self.shared.lock().is_found = true;
        self.must_call = true;
        self.tries = 0;
        self.pending = None;
        // Until the two have met, this may be somebody else, on another network.
        if self.shared.lock().endpoint.ends().friend.is_none() {
            self.heard_forwarded = None;
        }
        self.unable = !self.can_call();
        self.offline = !platform::is_online();
    }

    /// The signaller no longer reaches the friend. A call goes on without it.
    pub(crate) fn lose_friend(&mut self) {
        self.introduced = None;
    }

    pub(crate) fn cancel_pending(&mut self) {
        self.pending = None;
    }

    /// Ends every call.
    pub(crate) fn hang_up(&mut self) {
        *self = Self::new(self.shared.clone());
        self.shared.lock().endpoint.channel().lose_contact();
    }

    pub(crate) fn retry_now(&mut self) {
        self.last_call = None;
        self.tries = 0;
    }

    /// Whether a call has opened since this was last asked.
    pub(crate) fn has_just_opened(&mut self) -> bool {
        std::mem::take(&mut self.just_opened)
    }

    /// Whether a call is open, and the friend is heard on it.
    pub(crate) fn works(&self, now: Duration) -> bool {
        self.open.is_some() && is_recent(self.heard_directly, now)
    }

    /// Whether a call may be made or taken now.
    fn can_call(&self) -> bool {
        let state = self.shared.lock();
        let in_hall = state.endpoint.is_in_hall();
        let kind = state.invitation.code.kind();
        // A visitor whose call has broken can come in again by a listener.
        let is_optional = self.ice.forwards || state.endpoint.ends().friend.is_some();
        drop(state);
        let is_allowed = match (kind, self.seat) {
            _ if !in_hall => true,
            // The server is the owner's own app, so what it forwards goes directly already.
            (CodeKind::Wifi, _) => false,
            (_, Seat::Host) if is_optional => budget::allows_optional_call(kind),
            _ => true,
        };
        is_allowed && platform::can_call()
    }

    /// Whether messages should go through the server as well.
    fn forwards(&self, now: Duration) -> bool {
        let Some(introduced) = self.introduced else {
            return false;
        };
        let addressless = self
            .pending
            .as_ref()
            .and_then(|call| call.addressless_since);
        let since = introduced.max(self.heard_directly.unwrap_or_default());
        let is_needed = self.unable
            || self.offline
            || now > since + FORWARD_AFTER
            || addressless.is_some_and(|since| now > since + ADDRESS_WITHIN)
            || is_recent(self.heard_forwarded, now);
        self.ice.forwards && is_needed && !self.works(now)
    }

    /// Does what is due, and takes what has come.
    pub(crate) fn poll(&mut self, cx: &mut Context, now: Duration) {
        self.pending
            .take_if(|call| now > call.started + HANDSHAKE_TIMEOUT);
        if let Some(introduced) = self.introduced {
            self.dial(now);
            self.diagnose(introduced, now);
        }
        self.poll_calls(cx, now);
        self.transmit();
    }

    /// Makes a call when one is needed.
    fn dial(&mut self, now: Duration) {
        let backoff = REDIAL_AFTER * (1 << self.tries.saturating_sub(1).min(8));
        let pause = match is_recent(self.heard_forwarded, now) {
            true => LONGEST_REDIAL,
            false => LONGEST_REDIAL.min(backoff),
        };
        let is_due = self.last_call.is_none_or(|last| now > last + pause);
        let is_needed = self.pending.is_none() && !self.works(now) && is_due;
        if self.seat == Seat::Guest && (std::mem::take(&mut self.must_call) || is_needed) {
            self.last_call = Some(now);
            self.unable = !self.can_call();
            self.latest_id.0 += 1;
            self.tries += 1;
            self.pending = (!self.unable).then(|| Call::offer(self.latest_id, &self.ice, now));
        }
    }

    /// Tells a network that lets nothing through from a friend who has gone without a word.
    fn diagnose(&self, introduced: Duration, now: Duration) {
        let heard = self.heard_directly.max(self.heard_forwarded);
        let heard = heard.filter(|&heard| heard >= introduced);
        if now > heard.unwrap_or(introduced) + NO_PATH_AFTER {
            let is_there = heard.is_none() || self.heard_signalling > heard.map(|at| at + SILENCE);
            self.shared.set_signalling(match is_there {
                true => SignallingState::Stopped(Failure::NoPath),
                false => SignallingState::Alone,
            });
        }
    }

    /// Takes what the friend has sent through the signaller.
    pub(crate) fn receive_signal(&mut self, data: SignalData, now: Duration) {
        self.heard_signalling = Some(now);
        match data {
            SignalData::Forward(message) => {
                self.heard_forwarded = Some(now);
                self.receive(message.as_bytes(), Route::Forwarded);
            }
            SignalData::Call(id, step @ HandshakeStep::Offer(_)) if self.seat == Seat::Host => {
                self.unable = !self.can_call();
                if !self.unable {
                    self.pending = Call::answer(id, &step, &self.ice, now);
                }
            }
            SignalData::Call(id, step) => {
                if let Some(address) = step.public_address() {
                    self.friends_address = Some(address.into());
                    self.compare_addresses();
                }
                let mut both = self.pending.iter_mut().chain(&mut self.open);
                if let Some(call) = both.find(|call| call.id == id) {
                    call.take(&step);
                }
            }
        }
    }

    fn compare_addresses(&self) {
        self.shared.lock().shares_address = self.own_address == self.friends_address;
    }

    fn poll_calls(&mut self, cx: &mut Context, now: Duration) {
        while let Some(call) = &mut self.pending
            && let Some(event) = call.poll(cx, now)
        {
            let id = call.id;
            match event {
                CallEvent::Opened => {
                    self.switch_to_pending(now);
                    cx.waker().wake_by_ref();
                }
                CallEvent::Ended => self.pending = None,
                event => self.pass_on(id, event, now),
            }
        }
        while let Some(call) = &mut self.open
            && let Some(event) = call.poll(cx, now)
        {
            let id = call.id;
            if matches!(event, CallEvent::Ended) {
                self.open = None;
                // A friend who hangs up on the old call for a new one has not gone.
                if self.pending.is_none() && !is_recent(self.heard_forwarded, now) {
                    self.shared.lock().endpoint.channel().lose_contact();
                }
            }
            self.pass_on(id, event, now);
        }
    }

    fn switch_to_pending(&mut self, now: Duration) {
        self.open = self.pending.take();
        self.heard_directly = Some(now);
        self.tries = 0;
        self.just_opened = true;
        let mut state = self.shared.lock();
        state.endpoint.channel().send_now();
        if matches!(
            state.signalling,
            SignallingState::Alone | SignallingState::Stopped(Failure::NoPath)
        ) {
            state.signalling = SignallingState::Introduced;
        }
    }

    fn pass_on(&mut self, id: CallId, event: CallEvent, now: Duration) {
        match event {
            CallEvent::Steps(steps) => {
                for step in steps {
                    if let Some(address) = step.public_address() {
                        self.own_address = Some(address.into());
                        self.compare_addresses();
                    }
                    self.outbox.push(SignalData::Call(id, step));
                }
            }
            CallEvent::Packet(packet) if self.receive(&packet, Route::PeerToPeer) => {
                self.heard_directly = Some(now);
            }
            _ => {}
        }
    }

    /// Whether the message may be the friend's.
    fn receive(&self, message: &[u8], route: Route) -> bool {
        let mut state = self.shared.lock();
        let now = state.now();
        let taken = state.endpoint.receive(message, now);
        match taken {
            Ok(()) => state.route = Some(route),
            Err(error) => log::debug!("refused a message in the room: {error}"),
        }
        taken != Err(PacketError::Stranger)
    }

    /// Sends the room's message, if one is due, by every way that is in use.
    fn transmit(&mut self) {
        let mut state = self.shared.lock();
        let now = state.now();
        let forwards = self.forwards(now);
        if std::mem::replace(&mut self.was_forwarding, forwards) != forwards {
            state.endpoint.channel().send_now();
        }
        let Some(message) = state.endpoint.transmit(now) else {
            return;
        };
        drop(state);
        if let Some(call) = &mut self.open {
            call.send(&message);
        }
        if forwards {
            self.outbox.push(SignalData::Forward(message));
        }
    }
}
