use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::Waker,
    time::Duration,
};

use mangala_room::{
    Code, CodeKind, Invitation, PacketError, Persona, Presence, Room, Seat, WatchPermissions,
    channel::Ends,
};
use web_time::Instant;

use crate::{Failure, Outage, Route, Status, endpoint::Endpoint};

/// What the game and the link's own task share.
pub(crate) struct LinkState {
    pub(crate) endpoint: Endpoint,
    pub(crate) invitation: Invitation,
    pub(crate) signalling: SignallingState,
    /// Whether the server has had a seat for us, or the other end has answered.
    pub(crate) is_found: bool,
    /// Whether the internet sees both ends at one address.
    pub(crate) shares_address: bool,
    pub(crate) route: Option<Route>,
    pub(crate) wants_retry: bool,
    pub(crate) dropped: bool,
    /// Wakes the link's task.
    pub(crate) waker: Waker,
    opened: Instant,
    shown: Option<ViewSummary>,
}

/// All that tells one view from another, but for the clock.
#[derive(PartialEq)]
struct ViewSummary {
    status: Status,
    outage: Option<Outage>,
    ends: Ends,
    code: Code,
    route: Option<Route>,
    friend: Option<Persona>,
    watching: Option<WatchPermissions>,
    event_count: Option<u64>,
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
    TlsFailed,
    Stopped(Failure),
}

#[derive(Clone)]
pub(crate) struct SharedState(Arc<Mutex<LinkState>>);

impl SharedState {
    pub(crate) fn new(endpoint: Endpoint, invitation: Invitation) -> Self {
        Self(Arc::new(Mutex::new(LinkState {
            endpoint,
            invitation,
            is_found: false,
            shares_address: false,
            signalling: SignallingState::Trying,
            route: None,
            wants_retry: false,
            dropped: false,
            waker: Waker::noop().clone(),
            opened: Instant::now(),
            shown: None,
        })))
    }

    /// Never held across I/O, so that the game does not wait.
    pub(crate) fn lock(&self) -> MutexGuard<'_, LinkState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn set_signalling(&self, signalling: SignallingState) {
        self.lock().signalling = signalling;
    }
}

impl LinkState {
    pub(crate) fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    pub(crate) fn status(&self) -> Status {
        let ends = self.endpoint.ends();
        match (self.endpoint.presence(self.now()), self.signalling) {
            (Presence::Over, _) if ends.left == Some(ends.seat) => Status::Left,
            (Presence::Over, _) => Status::FriendLeft,
            (Presence::Here, _) => Status::Playing,
            (Presence::Rejected(error), _) if error.needs_update() => {
                Status::Failed(Failure::Incompatible)
            }
            (Presence::Rejected(_), _) => Status::Failed(Failure::BrokeRules),
            (Presence::Away, SignallingState::Stopped(failure)) if !failure.is_transient() => {
                Status::Failed(failure)
            }
            (Presence::Away, _) => Status::Reconnecting,
            (Presence::Unmet, SignallingState::Stopped(failure)) => Status::Failed(failure),
            (Presence::Unmet, SignallingState::TlsFailed) => Status::Failed(Failure::Unreachable),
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
        let version = match self.endpoint {
            Endpoint::Room(_) => mangala_room::VERSION,
            Endpoint::Hall(..) => mangala_hall::VERSION,
        };
        match self.endpoint.presence(self.now()) {
            Presence::Rejected(PacketError::Outdated) => return Some(Outage::Outdated),
            Presence::Rejected(PacketError::Version(theirs)) if theirs > version => {
                return Some(Outage::Outdated);
            }
            Presence::Rejected(error) if error.needs_update() => {
                return Some(Outage::FriendOutdated);
            }
            _ => {}
        }
        let on_wifi = self.invitation.code.kind() == CodeKind::Wifi;
        Some(match self.signalling {
            SignallingState::Alone => Outage::FriendAway,
            SignallingState::TlsFailed => Outage::Tls,
            SignallingState::Stopped(Failure::NoNetwork) => Outage::NoNetwork,
            SignallingState::Stopped(Failure::NoPath) if self.shares_address => Outage::KeptApart,
            SignallingState::Stopped(Failure::NoPath) => Outage::NoPath,
            // There the server is the host's own app.
            SignallingState::Stopped(Failure::Unreachable) if on_wifi => {
                match self.endpoint.ends().seat {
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
    pub(crate) fn has_changed(&mut self) -> bool {
        let room = self.endpoint.room();
        let shown = Some(ViewSummary {
            status: self.status(),
            outage: self.outage(),
            ends: self.endpoint.ends(),
            code: self.invitation.code,
            route: self.route,
            friend: room.and_then(Room::friends_persona),
            watching: room.map(Room::watching),
            event_count: room.map(Room::event_count),
            has_ending_to_settle: room.is_some_and(|room| room.state().has_ending_to_settle()),
        });
        std::mem::replace(&mut self.shown, shown) != self.shown
    }
}
