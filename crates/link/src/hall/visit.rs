use std::time::Duration;

use mangala_room::{Invitation, Record};
use web_time::Instant;

use super::{DOORS, Identity, Line, Word};
use crate::{Config, Failure, Link, Network, Status, link::Place, random::random};

/// How long one door is tried. With each that fails it is longer, and so is the pause before the next.
const AT_A_DOOR: Duration = Duration::from_secs(6);
const PAUSE: Duration = Duration::from_millis(400);

/// How long a hall that is full is left alone.
const WHEN_FULL: Duration = Duration::from_secs(15);

/// How a visit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitStatus {
    /// It is on its way in, or waits for the owner to come back.
    Connecting,
    /// The owner is there.
    Inside,
    /// The hall has as many visitors as it holds.
    Full,
    /// The code leads to another hall than the one that was visited before.
    OtherOwner,
    /// The latest try failed for this reason. It goes on trying.
    Failed(Failure),
}

/// A visitor's end of a hall. Call [`Visit::poll`] whenever it wakes the app, and every second or so.
pub struct Visit {
    invitation: Invitation,
    identity: Identity,
    owner: Option<String>,
    config: Config,
    network: Network,
    line: Option<Line>,
    /// When the present door is given up, or the next is tried.
    due: Instant,
    tries: u32,
    status: VisitStatus,
    saying: String,
}

impl Visit {
    /// Sets out for a hall. If `owner` is given, nothing is said to any other.
    pub fn new(
        invitation: Invitation,
        (identity, owner): (Identity, Option<String>),
        config: Config,
        network: &Network,
    ) -> Self {
        Self {
            invitation,
            identity,
            owner,
            config,
            network: network.clone(),
            line: None,
            due: Instant::now(),
            tries: 0,
            status: VisitStatus::Connecting,
            saying: String::new(),
        }
    }

    /// How it stands.
    pub const fn status(&self) -> VisitStatus {
        self.status
    }

    /// The name of the owner's device, once it has been met.
    pub fn owner(&self) -> Option<&str> {
        self.owner.as_deref()
    }

    /// What the owner says, while they are there.
    pub fn heard(&self) -> Option<&str> {
        match &self.line.as_ref()?.heard {
            Some(Word::Text(text)) => Some(text),
            _ => None,
        }
    }

    /// Tells the owner `text`, now and after any break, in place of anything before.
    pub fn say(&mut self, text: String) {
        self.saying = text;
        self.poll();
    }

    /// The app has come back, or the network has changed.
    pub fn nudge(&mut self) {
        if self.status != VisitStatus::Inside {
            (self.line, self.due, self.tries) = (None, Instant::now(), 0);
        }
    }

    /// Takes what the owner says, and comes in again if need be.
    pub fn poll(&mut self) {
        let Some(line) = &mut self.line else {
            if Instant::now() >= self.due {
                self.knock();
            }
            return;
        };
        line.listen(&self.identity);
        let shown = line.seal.as_ref().map(|seal| seal.other());
        if shown.is_some() && self.owner.is_some() && shown != self.owner.as_deref() {
            return self.leave(VisitStatus::OtherOwner, WHEN_FULL);
        }
        line.say(Word::Text(self.saying.clone()));
        let status = line.link.0.lock().status();
        match (&line.heard, status) {
            (Some(Word::Full), _) => self.leave(VisitStatus::Full, WHEN_FULL),
            _ if line.is_lost() => self.leave(VisitStatus::Connecting, PAUSE),
            (Some(Word::Text(_)), _) => {
                self.owner = line.proven_name().map(String::from);
                (self.status, self.tries) = (VisitStatus::Inside, 0);
            }
            // Every door is taken just now, or the owner is away.
            (None, Status::Failed(Failure::Full)) => self.leave(VisitStatus::Connecting, PAUSE),
            (None, Status::Failed(failure)) => self.leave(VisitStatus::Failed(failure), PAUSE),
            (None, _) if Instant::now() > self.due => self.leave(VisitStatus::Connecting, PAUSE),
            (None, _) => {}
        }
    }

    fn knock(&mut self) {
        let [door] = random();
        let code = self.invitation.code.door(door % DOORS);
        let invitation = Invitation {
            code,
            ..self.invitation.clone()
        };
        let (record, place) = (Record::guest(random().into()), Place::Hall(String::new()));
        match Link::start(
            invitation,
            record,
            self.config.clone(),
            &self.network,
            place,
        ) {
            Ok(link) => {
                self.line = Some(Line::new(link, &self.identity));
                self.due = Instant::now() + AT_A_DOOR * (1 + self.tries.min(3));
            }
            Err(failure) => self.leave(VisitStatus::Failed(failure), WHEN_FULL),
        }
    }

    /// Gives the line up. A whole class loses its teacher at once, and must not return at once.
    fn leave(&mut self, status: VisitStatus, pause: Duration) {
        let [chance] = random();
        self.tries += 1;
        let spread = PAUSE * self.tries.min(10) * u32::from(chance) / 256;
        (self.line, self.status, self.due) = (None, status, Instant::now() + pause + spread);
    }
}
