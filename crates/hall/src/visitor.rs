//! The side of a pupil or a watcher, over one line after another.

use mangala_room::Invitation;
use mangala_tournament::{
    Score, TableId,
    devices::{Choice, Entry, Fixture, Live, Report},
};

use crate::{Briefing, Identity, Line, Sign};

/// How far a visitor has got, by the owner's latest word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stage {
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
        names: Vec<(Choice, String)>,
    },
    /// The pupil has a name.
    Entered(Box<Entry>),
    /// The hall is a game's.
    Watching(Box<Live>),
}

/// What a visitor knows and has to say. Call [`Visitor::exchange`] whenever either may have changed.
#[derive(Clone, Debug)]
pub struct Visitor {
    identity: Identity,
    /// The owner's key: from the link, or else that of the first to give it a name or show it a game.
    pub owner: Option<String>,
    /// How far it has got.
    pub stage: Stage,
    /// What the teacher is to know. It is said again on each new line.
    pub report: Report,
    /// Whether the owner has closed the hall for good.
    pub is_over: bool,
    line: LineState,
}

/// What has passed on the present line.
#[derive(Clone, Debug, Default)]
struct LineState {
    /// The owner's key, and the line's sign.
    other: Option<(String, Sign)>,
    sent: Report,
    is_answered: bool,
    is_full: bool,
}

impl Visitor {
    /// One who has not been in yet.
    pub fn new(identity: Identity, owner: Option<String>) -> Self {
        Self {
            identity,
            owner,
            stage: Stage::Outside,
            report: Report::default(),
            is_over: false,
            line: LineState::default(),
        }
    }

    /// A new line, in place of any before. `random` must differ every time.
    pub fn call(&mut self, random: [u8; 32]) -> Line {
        self.line = LineState::default();
        Line::visit(&self.identity, self.owner.clone(), random)
    }

    /// The key of the owner on the present line, and its sign.
    pub fn met(&self) -> Option<(&str, Sign)> {
        let (owner, sign) = self.line.other.as_ref()?;
        Some((owner, *sign))
    }

    /// Whether the owner has spoken on the present line.
    pub const fn is_answered(&self) -> bool {
        self.line.is_answered
    }

    /// Whether that was to say that the hall is full.
    pub const fn is_turned_away(&self) -> bool {
        self.line.is_full
    }

    /// Takes what the owner has said, and says what is new.
    pub fn exchange(&mut self, line: &mut Line) {
        let Some((owner, sign)) = line.other() else {
            return;
        };
        (self.line.other).get_or_insert_with(|| (owner.into(), sign));
        while let Some(briefing) = line.next() {
            self.hear(briefing);
        }
        if self.report != self.line.sent {
            self.line.sent.clone_from(&self.report);
            line.send(&self.report);
        }
    }

    fn hear(&mut self, briefing: Briefing) {
        self.line.is_answered = true;
        match briefing {
            Briefing::Wait { is_late } => self.stage = Stage::Waiting { is_late },
            Briefing::Choose { title, names } => self.stage = Stage::Choosing { title, names },
            // With a typed code, nobody gets past the screens that show the sign unasked.
            Briefing::Entered(_) if self.owner.is_none() && self.report.choice.is_none() => {}
            Briefing::Entered(entry) => self.enter(Stage::Entered(entry)),
            Briefing::Watch(live) => self.enter(Stage::Watching(live)),
            Briefing::Taken(taken) => {
                if let Stage::Choosing { names, .. } = &mut self.stage {
                    names.retain(|(choice, _)| !taken.contains(choice));
                }
            }
            Briefing::Full => self.line.is_full = true,
            Briefing::Over => self.is_over = true,
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.owner = self.met().map(|(owner, _)| owner.into());
    }

    /// How things stand for the pupil, once they have a name.
    pub fn entry(&self) -> Option<&Entry> {
        match &self.stage {
            Stage::Entered(entry) => Some(entry),
            _ => None,
        }
    }

    /// The pupil's match, if it is still to be played on this device.
    pub fn fixture(&self) -> Option<&Fixture> {
        let (fixture, report) = (self.entry()?.fixture.as_ref()?, &self.report);
        let is_reported = report.score.is_some() || report.concedes;
        let has_ended =
            fixture.score.is_some() || report.table == Some(fixture.table) && is_reported;
        (fixture.is_on_devices && !has_ended && !self.is_over).then_some(fixture)
    }

    /// The pupil sits down at `table`. Tells whether that is a new one.
    pub fn sit_at(&mut self, table: TableId) -> bool {
        let is_new = self.report.table != Some(table);
        if is_new {
            self.report = Report {
                choice: self.report.choice,
                table: Some(table),
                ..Report::default()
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
        live: Option<Live>,
        score: Option<Score>,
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
