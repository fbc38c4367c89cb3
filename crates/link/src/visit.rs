use std::time::Duration;

use mangala_hall::{Transport, Visitor};
use mangala_room::Invitation;
use web_time::Instant;

use crate::{
    Config, Failure, NetworkConfig, Outage, Status,
    budget::LISTENERS,
    endpoint::Endpoint,
    random::random,
    running::{OnWifi, RunningLink},
};

/// How long one listener is tried. With each that fails it is longer, and so is the pause before the next.
const TRY_FOR: Duration = Duration::from_secs(6);
const PAUSE: Duration = Duration::from_millis(400);

/// How long a hall that is full is left alone.
const WHEN_FULL: Duration = Duration::from_secs(15);

/// How a visit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitStatus {
    /// It is on its way in.
    Connecting,
    /// Nobody has answered the latest try. It goes on trying.
    Unanswered,
    /// The owner is there.
    Inside,
    /// The hall has as many visitors as it holds.
    Full,
    /// The code leads to another owner than the one that the visitor knows.
    OtherOwner,
    /// The owner's app is too old for this one.
    OwnerOutdated,
    /// The two are on one network, which lets nothing through between them.
    KeptApart,
    /// The owner has closed the hall for good.
    Over,
    /// The latest try failed for this reason. It goes on trying.
    Failed(Failure),
}

/// A visitor's end of a hall. Call [`Visit::poll`] whenever it wakes the app, and every second or so.
pub struct Visit {
    invitation: Invitation,
    config: Config,
    network: NetworkConfig,
    link: Option<RunningLink>,
    /// When the present listener is given up, or the next is tried.
    due: Instant,
    tries: u32,
    status: VisitStatus,
}

impl Visit {
    /// Sets out for a hall.
    pub fn new(invitation: Invitation, config: Config, network: &NetworkConfig) -> Self {
        Self {
            invitation,
            config,
            network: network.clone(),
            link: None,
            due: Instant::now(),
            tries: 0,
            status: VisitStatus::Connecting,
        }
    }

    /// How it stands.
    pub const fn status(&self) -> VisitStatus {
        self.status
    }

    /// The app has come back, or the network has changed.
    pub fn retry(&mut self) {
        if self.status != VisitStatus::Inside {
            self.link = None;
            self.due = Instant::now();
            self.tries = 0;
        }
    }

    /// Passes what is new both ways, and comes in again if need be.
    pub fn poll(&mut self, visitor: &mut Visitor) {
        if visitor.is_over {
            self.status = VisitStatus::Over;
        }
        let Some(link) = &mut self.link else {
            if Instant::now() >= self.due && !visitor.is_over {
                self.connect(visitor);
            }
            return;
        };
        link.with_channel(|channel, _| visitor.exchange(channel));
        let is_lost = link.with_channel(|channel, now| channel.is_lost(now));
        let is_other = link.with_channel(|channel, _| channel.has_other_owner());
        let state = link.state();
        let status = state.status();
        let outage = state.outage();
        let has_met = state.endpoint.ends().friend.is_some();
        drop(state);
        match status {
            _ if visitor.is_over && is_lost => self.leave(VisitStatus::Over, PAUSE),
            _ if visitor.is_over => self.status = VisitStatus::Over,
            _ if is_other => self.leave(VisitStatus::OtherOwner, WHEN_FULL),
            _ if visitor.is_turned_away() => self.leave(VisitStatus::Full, WHEN_FULL),
            _ if is_lost => self.leave(VisitStatus::Connecting, PAUSE),
            _ if visitor.is_answered() => {
                self.status = VisitStatus::Inside;
                self.tries = 0;
            }
            _ if outage == Some(Outage::FriendOutdated) => {
                self.leave(VisitStatus::OwnerOutdated, WHEN_FULL);
            }
            _ if outage == Some(Outage::KeptApart) => self.leave(VisitStatus::KeptApart, PAUSE),
            // The first message may be a long one.
            _ if has_met => {}
            // Every listener is taken just now, or the owner is away.
            Status::Failed(Failure::Full) => self.leave(VisitStatus::Connecting, PAUSE),
            Status::Failed(Failure::UnknownRoom) => self.leave(VisitStatus::Unanswered, PAUSE),
            Status::Failed(failure) => self.leave(VisitStatus::Failed(failure), PAUSE),
            Status::WaitingForHost if Instant::now() > self.due => {
                self.leave(VisitStatus::Unanswered, PAUSE);
            }
            _ if Instant::now() > self.due => self.leave(VisitStatus::Connecting, PAUSE),
            _ => {}
        }
    }

    fn connect(&mut self, visitor: &mut Visitor) {
        let [number] = random();
        let invitation = Invitation {
            code: self.invitation.code.listener(number % LISTENERS),
            ..self.invitation.clone()
        };
        let endpoint = Endpoint::Hall(visitor.connect(random()).into(), String::new());
        let config = self.config.clone();
        match RunningLink::start(
            endpoint,
            invitation,
            config,
            &self.network,
            OnWifi::default(),
        ) {
            Ok(link) => {
                self.link = Some(link);
                self.due = Instant::now() + TRY_FOR * (1 + self.tries.min(3));
            }
            Err(failure) => self.leave(VisitStatus::Failed(failure), WHEN_FULL),
        }
    }

    /// Gives the channel up. A whole class loses its teacher at once, and must not return at once.
    fn leave(&mut self, status: VisitStatus, pause: Duration) {
        // A try that gets no answer, or finds every door busy, says nothing new about a full hall.
        let status = match (self.status, status) {
            (VisitStatus::Full, VisitStatus::Connecting) => VisitStatus::Full,
            _ => status,
        };
        let [chance] = random();
        self.tries += 1;
        let spread = PAUSE * self.tries.min(10) * u32::from(chance) / 256;
        self.link = None;
        self.status = status;
        self.due = Instant::now() + pause + spread;
    }
}
