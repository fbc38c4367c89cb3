//! The side of a pupil or a watcher, over one channel after another.

use mangala_room::Invitation;
use mangala_tournament::{
    TableId, TableScore,
    devices::{LiveMatch, NameChoice, PupilReport, PupilStatus, PupilTable},
};

use crate::{HallIdentity, OwnerMessage, Peer, SecureChannel};

/// How far a visitor has got, by the owner's latest message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum VisitorStage {
    /// The owner has said nothing yet.
    #[default]
    Outside,
    /// The teacher has not let the device in.
    Waiting {
        /// Whether joining has closed.
        is_late: bool,
    },
    /// The pupil may pick a name.
    Choosing {
        /// The tournament's.
        title: String,
        /// Those that are free.
        names: Vec<(NameChoice, String)>,
    },
    /// The pupil has a name.
    Entered(Box<PupilStatus>),
    /// The hall is a game's.
    Watching(Box<LiveMatch>),
}

/// What a visitor knows and has to say. Call [`Visitor::exchange`] whenever either may have changed.
#[derive(Clone, Debug)]
pub struct Visitor {
    identity: HallIdentity,
    /// The owner's key: from the link, or else that of the first to give it a name or show it a game.
    pub owner: Option<String>,
    /// How far it has got.
    pub stage: VisitorStage,
    /// What the teacher is to know. It is said again on each new channel.
    pub report: PupilReport,
    /// Whether the owner has closed the hall for good.
    pub is_over: bool,
    present: PresentChannel,
}

/// What has passed on the present channel.
#[derive(Clone, Debug, Default)]
struct PresentChannel {
    peer: Option<Peer>,
    sent: PupilReport,
    is_answered: bool,
    is_full: bool,
}

impl Visitor {
    /// One who has not been in yet.
    pub fn new(identity: HallIdentity, owner: Option<String>) -> Self {
        Self {
            identity,
            owner,
            stage: VisitorStage::Outside,
            report: PupilReport::default(),
            is_over: false,
            present: PresentChannel::default(),
        }
    }

    /// A new channel, in place of any before. `random` must differ every time.
    pub fn connect(&mut self, random: [u8; 32]) -> SecureChannel {
        self.present = PresentChannel::default();
        SecureChannel::connect(&self.identity, self.owner.clone(), random)
    }

    /// The owner on the present channel.
    pub const fn peer(&self) -> Option<&Peer> {
        self.present.peer.as_ref()
    }

    /// Whether the owner has spoken on the present channel.
    pub const fn is_answered(&self) -> bool {
        self.present.is_answered
    }

    /// Whether that was to say that the hall is full.
    pub const fn is_turned_away(&self) -> bool {
        self.present.is_full
    }

    /// Takes what the owner has said, and says what is new.
    pub fn exchange(&mut self, channel: &mut SecureChannel) {
        let Some(peer) = channel.peer() else {
            return;
        };
        self.present.peer.get_or_insert_with(|| peer.clone());
        while let Some(message) = channel.next() {
            self.handle(message);
        }
        if self.report != self.present.sent {
            self.present.sent.clone_from(&self.report);
            channel.send(&self.report);
        }
    }

    fn handle(&mut self, message: OwnerMessage) {
        self.present.is_answered = true;
        match message {
            OwnerMessage::Wait { is_late } => self.stage = VisitorStage::Waiting { is_late },
            OwnerMessage::Choose { title, names } => {
                self.stage = VisitorStage::Choosing { title, names }
            }
            // With a typed code, nobody gets past the screens that show the sign unasked.
            OwnerMessage::Entered(_) if self.owner.is_none() && self.report.choice.is_none() => {}
            OwnerMessage::Entered(entry) => self.enter(VisitorStage::Entered(entry)),
            OwnerMessage::Watch(live) => self.enter(VisitorStage::Watching(live)),
            OwnerMessage::Taken(taken) => {
                if let VisitorStage::Choosing { names, .. } = &mut self.stage {
                    names.retain(|(choice, _)| !taken.contains(choice));
                }
            }
            OwnerMessage::Full => self.present.is_full = true,
            OwnerMessage::Over => self.is_over = true,
        }
    }

    fn enter(&mut self, stage: VisitorStage) {
        self.stage = stage;
        self.owner = self.peer().map(|peer| peer.key.clone());
    }

    /// How things stand for the pupil, once they have a name.
    pub fn entry(&self) -> Option<&PupilStatus> {
        match &self.stage {
            VisitorStage::Entered(entry) => Some(entry),
            _ => None,
        }
    }

    /// The pupil's match, if it is still to be played on this device.
    pub fn fixture(&self) -> Option<&PupilTable> {
        let fixture = self.entry()?.fixture.as_ref()?;
        let report = &self.report;
        let is_reported =
            report.table == Some(fixture.table) && (report.score.is_some() || report.concedes);
        let has_ended = fixture.score.is_some() || is_reported;
        (fixture.is_on_devices && !has_ended && !self.is_over).then_some(fixture)
    }

    /// The pupil sits down at `table`. Tells whether that is a new one.
    pub fn sit_at(&mut self, table: TableId) -> bool {
        let is_new = self.report.table != Some(table);
        if is_new {
            self.report = PupilReport {
                choice: self.report.choice,
                table: Some(table),
                ..PupilReport::default()
            };
        }
        is_new
    }

    /// Notes how the match at `table` stands, and any room that the pupil has made for it. The first
    /// score stands.
    pub fn follow(
        &mut self,
        table: TableId,
        room: Option<Invitation>,
        live: Option<LiveMatch>,
        score: Option<TableScore>,
    ) {
        if self.report.table == Some(table) {
            self.report.room = room;
            self.report.live = live;
            self.report.score = self.report.score.or(score);
        }
    }

    /// The pupil leaves the match at `table`, which loses it unless it is over.
    pub fn concede(&mut self, table: TableId) {
        self.report.concedes |= self.report.table == Some(table) && self.report.score.is_none();
    }
}
