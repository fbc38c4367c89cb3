use std::time::Duration;

use mangala_hall::{Carrier, Visitor};
use mangala_room::Invitation;
use web_time::Instant;

use super::DOORS;
use crate::{
    Config, Failure, Network, Outage, Status,
    end::End,
    random::random,
    running::{OnWifi, Running},
};

/// How long one door is tried. With each that fails it is longer, and so is the pause before the next.
const AT_A_DOOR: Duration = Duration::from_secs(6);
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
    network: Network,
    line: Option<Running>,
    /// When the present door is given up, or the next is tried.
    due: Instant,
    tries: u32,
    status: VisitStatus,
}

impl Visit {
    /// Sets out for a hall.
    pub fn new(invitation: Invitation, config: Config, network: &Network) -> Self {
        Self {
            invitation,
            config,
            network: network.clone(),
            line: None,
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
    pub fn nudge(&mut self) {
        if self.status != VisitStatus::Inside {
            (self.line, self.due, self.tries) = (None, Instant::now(), 0);
        }
    }

    /// Passes what is new both ways, and comes in again if need be.
    pub fn poll(&mut self, visitor: &mut Visitor) {
        if visitor.is_over {
            self.status = VisitStatus::Over;
        }
        let Some(running) = &mut self.line else {
            if Instant::now() >= self.due && !visitor.is_over {
                self.knock(visitor);
            }
            return;
        };
        let (is_other, is_lost) = running.with_line(|line, now| {
            visitor.exchange(line);
            (line.has_other_owner(), line.is_lost(now))
        });
        let state = running.state();
        let (status, outage, has_met) = (state.status(), state.outage(), state.end.ends().friend);
        drop(state);
        match status {
            _ if visitor.is_over && is_lost => self.leave(VisitStatus::Over, PAUSE),
            _ if visitor.is_over => self.status = VisitStatus::Over,
            _ if is_other => self.leave(VisitStatus::OtherOwner, WHEN_FULL),
            _ if visitor.is_turned_away() => self.leave(VisitStatus::Full, WHEN_FULL),
            _ if is_lost => self.leave(VisitStatus::Connecting, PAUSE),
            _ if visitor.is_answered() => (self.status, self.tries) = (VisitStatus::Inside, 0),
            _ if outage == Some(Outage::FriendOutdated) => {
                self.leave(VisitStatus::OwnerOutdated, WHEN_FULL);
            }
            _ if outage == Some(Outage::KeptApart) => self.leave(VisitStatus::KeptApart, PAUSE),
            // The first word may be a long one.
            _ if has_met.is_some() => {}
            // Every door is taken just now, or the owner is away.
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

    fn knock(&mut self, visitor: &mut Visitor) {
        let [door] = random();
        let invitation = Invitation {
            code: self.invitation.code.door(door % DOORS),
            ..self.invitation.clone()
        };
        let end = End::Line(visitor.call(random()).into(), String::new());
        let ways = (self.config.clone(), &self.network);
        match Running::start(end, invitation, ways, OnWifi::default()) {
            Ok(running) => {
                self.line = Some(running);
                self.due = Instant::now() + AT_A_DOOR * (1 + self.tries.min(3));
            }
            Err(failure) => self.leave(VisitStatus::Failed(failure), WHEN_FULL),
        }
    }

    /// Gives the line up. A whole class loses its teacher at once, and must not return at once.
    fn leave(&mut self, status: VisitStatus, pause: Duration) {
        // A try that finds every door busy says nothing new about a hall that was full.
        let status = match (self.status, status) {
            (VisitStatus::Full, VisitStatus::Connecting) => VisitStatus::Full,
            _ => status,
        };
        let [chance] = random();
        self.tries += 1;
        let spread = PAUSE * self.tries.min(10) * u32::from(chance) / 256;
        (self.line, self.status, self.due) = (None, status, Instant::now() + pause + spread);
    }
}
