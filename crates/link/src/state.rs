use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::Waker,
    time::Duration,
};

use mangala_room::{
    Code, CodeKind, Event, Foul, Invitation, Permission, Presence, Room, Seat, channel::Ends,
};
use web_time::Instant;

use crate::{Failure, Outage, Route, Status, end::End};

/// The most events kept for a game that is not looking.
const MAX_EVENTS: usize = 16;

/// What the game and the link's own task share.
pub(crate) struct State {
    pub(crate) end: End,
    pub(crate) invitation: Invitation,
    pub(crate) signalling: SignallingState,
    /// Whether the server has had a seat for us, or the other end has answered.
    pub(crate) is_found: bool,
    /// Whether the internet sees both ends at one address.
    pub(crate) shares_address: bool,
    pub(crate) route: Option<Route>,
    pub(crate) events: Vec<Event>,
    pub(crate) nudged: bool,
    pub(crate) dropped: bool,
    /// Wakes the link's task.
    pub(crate) waker: Waker,
    opened: Instant,
    shown: Option<Shown>,
}

/// All that tells one view from another, but for the clock.
#[derive(PartialEq)]
struct Shown {
    status: Status,
    outage: Option<Outage>,
    ends: Ends,
    code: Code,
    route: Option<Route>,
    watching: Option<[Permission; 2]>,
    has_ending_to_settle: bool,
}

/// How far the signaller has got us.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SignallingState {
    Trying,
    /// Seated, with the other seat empty.
    Alone,
    Introduced,
    /// The TLS handshake with the server fails.
    Distrusted,
    Stopped(Failure),
}

#[derive(Clone)]
pub(crate) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub(crate) fn new(end: End, invitation: Invitation) -> Self {
        Self(Arc::new(Mutex::new(State {
            end,
            invitation,
            is_found: false,
            shares_address: false,
            signalling: SignallingState::Trying,
            route: None,
            events: Vec::new(),
            nudged: false,
            dropped: false,
            waker: Waker::noop().clone(),
            opened: Instant::now(),
            shown: None,
        })))
    }

    /// Never held across I/O, so that the game does not wait.
    pub(crate) fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn set_signalling(&self, signalling: SignallingState) {
        self.lock().signalling = signalling;
    }
}

impl State {
    pub(crate) fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    pub(crate) fn status(&self) -> Status {
        let ends = self.end.ends();
        match (self.end.presence(self.now()), self.signalling) {
            (Presence::Over, _) if ends.left == Some(ends.seat) => Status::Left,
            (Presence::Over, _) => Status::FriendLeft,
            (Presence::Here, _) => Status::Playing,
            (Presence::Fouled(foul), _) if foul.needs_update() => {
                Status::Failed(Failure::Incompatible)
            }
            (Presence::Fouled(_), _) => Status::Failed(Failure::BrokeRules),
            (Presence::Away, SignallingState::Stopped(failure)) if !failure.may_pass() => {
                Status::Failed(failure)
            }
            (Presence::Away, _) => Status::Reconnecting,
            (Presence::Unmet, SignallingState::Stopped(failure)) => Status::Failed(failure),
            (Presence::Unmet, SignallingState::Distrusted) => Status::Failed(Failure::Unreachable),
            (Presence::Unmet, SignallingState::Trying | SignallingState::Introduced) => {
                Status::Connecting
            }
            (Presence::Unmet, SignallingState::Alone) => match ends.seat {
                Seat::Host => Status::WaitingForGuest,
                Seat::Guest => Status::WaitingForHost,
            },
        }
    }

    pub(crate) fn outage(&self) -> Option<Outage> {
        if !matches!(self.status(), Status::Reconnecting | Status::Failed(_)) {
            return None;
        }
        let version = match self.end {
            End::Room(_) => mangala_room::VERSION,
            End::Line(..) => mangala_hall::VERSION,
        };
        match self.end.presence(self.now()) {
            Presence::Fouled(Foul::Outdated) => return Some(Outage::Outdated),
            Presence::Fouled(Foul::Version(v)) if v > version => return Some(Outage::Outdated),
            Presence::Fouled(foul) if foul.needs_update() => return Some(Outage::FriendOutdated),
            _ => {}
        }
        let on_wifi = self.invitation.code.kind() == CodeKind::Wifi;
        Some(match self.signalling {
            SignallingState::Alone => Outage::FriendAway,
            SignallingState::Distrusted => Outage::Tls,
            SignallingState::Stopped(Failure::NoNetwork) => Outage::NoNetwork,
            SignallingState::Stopped(Failure::NoPath) if self.shares_address => Outage::KeptApart,
            SignallingState::Stopped(Failure::NoPath) => Outage::NoPath,
            // There the server is the host's own app.
            SignallingState::Stopped(Failure::Unreachable) if on_wifi => {
                match self.end.ends().seat {
                    Seat::Host => Outage::NoNetwork,
                    Seat::Guest => Outage::FriendAway,
                }
            }
            SignallingState::Stopped(Failure::Unreachable | Failure::TooManyAttempts) => {
                Outage::ServerDown
            }
            SignallingState::Stopped(_) | SignallingState::Trying | SignallingState::Introduced => {
                return None;
            }
        })
    }

    /// Whether there is anything to show that there was not at the last call.
    pub(crate) fn has_news(&mut self) -> bool {
        let events = match &mut self.end {
            End::Room(room) => room.events(),
            End::Line(..) => Vec::new(),
        };
        let happened = !events.is_empty();
        self.events.extend(events);
        self.events
            .drain(..self.events.len().saturating_sub(MAX_EVENTS));
        let room = self.end.room();
        let shown = Some(Shown {
            status: self.status(),
            outage: self.outage(),
            ends: self.end.ends(),
            code: self.invitation.code,
            route: self.route,
            watching: room.map(Room::watching),
            has_ending_to_settle: room.is_some_and(|room| room.record().has_ending_to_settle()),
        });
        std::mem::replace(&mut self.shown, shown) != self.shown || happened
    }
}
