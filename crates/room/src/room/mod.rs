//! One player's end of a room. This file has the state; the others, what changes it.

mod acting;
mod exchange;

use std::time::Duration;

use crate::{
    Asker, Event, Foul, HEARTBEAT, Key, MatchView, Phrase, Record, contact::Contact,
    history::History, match_state::MatchState, note::Notes,
};

/// One player's end of a room. It is handed messages and the time, and does no I/O.
///
/// `now` is the time since any fixed moment. After every call, send what [`Room::transmit`]
/// gives, and call that again by [`Room::deadline`]. Messages may be lost, repeated or reordered.
#[derive(Clone, Debug)]
pub struct Room {
    record: Record,
    name: Key,
    /// `None` until the lots are drawn.
    history: Option<History>,
    contact: Contact,
    /// The time that the present turn had taken when the friend was last heard.
    thought: Duration,
    sent: u64,
    next_message: Duration,
    /// Our latest phrase: the serial of its first message, and when it was said.
    said: Option<(u64, Phrase, Duration)>,
    /// The friend's latest phrase: their visit and its serial, and when it was heard.
    overheard: Option<((u64, u64), Duration)>,
    /// The revision in which we asked for a take-back and thought better of it.
    withdrawn: Option<u32>,
    foul: Option<Foul>,
    events: Vec<Event>,
    notes: Notes,
}

/// How things stand with the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The two have not yet drawn lots.
    Unmet,
    /// The friend is there, and both hold the same game.
    Here,
    /// The friend has not been heard lately.
    Away,
    /// One of the two has [left](Record::left) for good.
    Over,
    /// The friend's latest message was refused. A sound one clears this.
    Fouled(Foul),
}

impl Room {
    /// Opens a new or a saved room. `random` must differ every time.
    ///
    /// # Errors
    /// If the record has been damaged, and its deeds break the rules.
    pub fn open(record: Record, random: Key) -> Result<Self, Foul> {
        let mut history = record.begin();
        match &mut history {
            Some(history) => history.catch_up(&record.lists)?,
            None if record.lists.iter().all(Vec::is_empty) => {}
            None => return Err(Foul::RewrittenHistory),
        }
        let (revision, seconds) = record.thinking;
        let same_turn = history.as_ref().map(|h| h.state.revision) == Some(revision);
        Ok(Self {
            name: record.token().name(),
            record,
            history,
            contact: Contact::new(random),
            thought: Duration::from_secs(if same_turn { seconds.into() } else { 0 }),
            sent: 0,
            next_message: Duration::ZERO,
            said: None,
            overheard: None,
            withdrawn: None,
            foul: None,
            events: Vec::new(),
            notes: Notes::default(),
        })
    }

    /// What to keep, so that the room can be opened again.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// How things stand with the friend.
    pub fn presence(&self, now: Duration) -> Presence {
        match self.foul {
            _ if self.record.left.is_some() => Presence::Over,
            Some(foul) => Presence::Fouled(foul),
            None if self.history.is_none() => Presence::Unmet,
            None if self.contact.quiet_for(now).is_some() => Presence::Here,
            None => Presence::Away,
        }
    }

    /// The game, once the lots are drawn.
    pub fn sitting(&self, now: Duration) -> Option<MatchView> {
        let mut sitting = MatchView::new(self.state()?, self.record.seat);
        if let (Some(turn), Some(clock)) = (sitting.set.turn(), &mut sitting.set.clock) {
            clock.spend(turn, self.thinking_time(now));
        }
        if self.has_withdrawn() {
            sitting.take_back.take_if(|asker| *asker == Asker::Me);
        }
        Some(sitting)
    }

    /// A number that grows whenever the [`Record`] changes in more than its clock.
    pub fn progress(&self) -> usize {
        let record = &self.record;
        let marks = [
            record.friend.is_some(),
            self.history.is_some(),
            record.left.is_some(),
        ];
        let deeds: usize = record.lists.iter().map(Vec::len).sum();
        deeds + marks.into_iter().filter(|&mark| mark).count()
    }

    /// Shows the friend a text of up to [`MAX_NOTE`](crate::MAX_NOTE) bytes that needs no escapes in
    /// JSON, in place of any before. It is not kept in the record, and no player ever types it.
    pub fn set_note(&mut self, text: &str) {
        if self.notes.set(text) {
            self.hurry();
        }
    }

    /// The friend's latest note, and how many have come.
    pub fn note(&self) -> (Option<&str>, usize) {
        (self.notes.theirs.as_deref(), self.notes.count)
    }

    /// Takes what has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// When a message is next due, or the friend will count as away.
    pub fn deadline(&self, now: Duration) -> Duration {
        let away = self.contact.heard.map(|(_, away)| away);
        let away = away.filter(|&away| away > now).unwrap_or(Duration::MAX);
        self.next_message.min(away)
    }

    /// A way to the friend has opened: the next message is due at once.
    pub fn hurry(&mut self) {
        self.next_message = Duration::ZERO;
    }

    /// There is reason to think the friend gone: they count as away after two missed heartbeats.
    /// The foul of somebody who never became the friend goes with them.
    pub fn doubt(&mut self, now: Duration) {
        self.foul.take_if(|_| self.record.friend.is_none());
        if let Some((_, away)) = &mut self.contact.heard {
            *away = (*away).min(now + 2 * HEARTBEAT);
        }
    }

    /// The way to the friend has closed.
    pub fn lose_contact(&mut self) {
        self.contact.heard = None;
    }

    /// The server says that the friend left for good while we were away.
    pub fn friend_left(&mut self) {
        self.record.left.get_or_insert(!self.record.seat);
    }

    fn state(&self) -> Option<&MatchState> {
        self.history.as_ref().map(|history| &history.state)
    }

    fn has_withdrawn(&self) -> bool {
        self.state()
            .is_some_and(|state| Some(state.revision) == self.withdrawn)
    }

    /// A silence that ends with the friend away is not charged to anybody.
    fn thinking_time(&self, now: Duration) -> Duration {
        let running = self.presence(now) == Presence::Here;
        let quiet = self.contact.quiet_for(now).filter(|_| running);
        self.thought + quiet.unwrap_or_default()
    }

    /// The time that we had at the start of this turn, if it is ours and there is a clock.
    fn own_clock(&self) -> Option<Duration> {
        let state = self.state()?;
        let side = state.side(self.record.seat);
        let clock = state.set.clock.filter(|_| state.set.turn() == Some(side))?;
        Some(clock.remaining(side))
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
