use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::Waker,
    time::Duration,
};

use mangala_room::{Code, CodeKind, Event, Foul, Invitation, Presence, Room, Seat, VERSION};
use web_time::Instant;

use crate::{Failure, Outage, Route, Status, View};

/// The most events kept for a game that is not looking.
const MAX_EVENTS: usize = 16;

/// What the game and the link's own task share.
pub(crate) struct State {
    pub(crate) room: Room,
    pub(crate) invitation: Invitation,
    /// If this is a seat in a hall: the key of its owner, or nothing for a visitor.
    pub(crate) hall: Option<String>,
    pub(crate) signalling: SignallingState,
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
type Shown = (Status, Option<Outage>, usize, Code, Option<Route>);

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
    pub(crate) fn new(room: Room, invitation: Invitation, hall: Option<String>) -> Self {
        Self(Arc::new(Mutex::new(State {
            room,
            invitation,
            hall,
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
        let record = self.room.record();
        match (self.room.presence(self.now()), self.signalling) {
            (Presence::Over, _) if record.left() == Some(record.seat()) => Status::Left,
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
            (Presence::Unmet, SignallingState::Alone) => match record.seat() {
                Seat::Host => Status::WaitingForGuest,
                Seat::Guest => Status::WaitingForHost,
            },
        }
    }

    fn outage(&self) -> Option<Outage> {
        if !matches!(self.status(), Status::Reconnecting | Status::Failed(_)) {
            return None;
        }
        match self.room.presence(self.now()) {
            Presence::Fouled(Foul::Outdated) => return Some(Outage::Outdated),
            Presence::Fouled(Foul::Version(v)) if v > VERSION => return Some(Outage::Outdated),
            Presence::Fouled(foul) if foul.needs_update() => return Some(Outage::FriendOutdated),
            _ => {}
        }
        let on_wifi = self.invitation.code.kind() == CodeKind::Wifi;
        Some(match self.signalling {
            SignallingState::Alone => Outage::FriendAway,
            SignallingState::Distrusted => Outage::Tls,
            SignallingState::Stopped(Failure::NoNetwork) => Outage::NoNetwork,
            SignallingState::Stopped(Failure::NoPath) => Outage::NoPath,
            // There the server is the host's own app.
            SignallingState::Stopped(Failure::Unreachable) if on_wifi => {
                match self.room.record().seat() {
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

    pub(crate) fn view(&self) -> View {
        View {
            status: self.status(),
            invitation: self.invitation.clone(),
            seat: self.room.record().seat(),
            terms: self.room.record().terms(),
            sitting: self.room.sitting(self.now()),
            route: self.route,
            outage: self.outage(),
        }
    }

    /// Whether there is anything to show that there was not at the last call.
    pub(crate) fn has_news(&mut self) -> bool {
        let events = self.room.events();
        let happened = !events.is_empty();
        self.events.extend(events);
        self.events
            .drain(..self.events.len().saturating_sub(MAX_EVENTS));
        let (progress, code) = (
            self.room.progress() + self.room.note().1,
            self.invitation.code,
        );
        let shown = Some((self.status(), self.outage(), progress, code, self.route));
        std::mem::replace(&mut self.shown, shown) != shown || happened
    }
}
