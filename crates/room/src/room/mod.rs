//! One player's end of a room. This file has the state; the others, what changes it.

mod acting;
mod exchange;

use std::time::Duration;

use crate::{
    Asker, Event, Foul, Key, MatchView, Permission, Phrase, Presence, Record, VERSION,
    channel::{Channel, Ends},
    history::History,
    match_state::MatchState,
};

/// One player's end of a room. It is handed messages and the time, and does no I/O.
///
/// `now` is the time since any fixed moment. After every call, send what [`Room::transmit`]
/// gives, and call that again by [`Room::deadline`]. Messages may be lost, repeated or reordered.
#[derive(Clone, Debug)]
pub struct Room {
    record: Record,
    token: Key,
    /// `None` until the lots are drawn.
    history: Option<History>,
    channel: Channel,
    /// Whether the friend's present visit has our greeting.
    is_greeted: bool,
    /// Whether the friend's app speaks of watching. One that does also knows `Act::Rewind`.
    is_friend_current: bool,
    /// The time that the present turn had taken when the friend was last heard.
    thought: Duration,
    /// Our latest phrase: the serial of its first message, and when it was said.
    said: Option<(u64, Phrase, Duration)>,
    /// The friend's latest phrase: their visit and its serial, and when it was heard.
    overheard: Option<((u64, u64), Duration)>,
    /// The revision in which we asked for a take-back and thought better of it.
    withdrawn: Option<u32>,
    events: Vec<Event>,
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
        let token = record.token();
        Ok(Self {
            token,
            record,
            history,
            channel: Channel::new(VERSION, token, random),
            is_greeted: false,
            is_friend_current: true,
            thought: Duration::from_secs(if same_turn { seconds.into() } else { 0 }),
            said: None,
            overheard: None,
            withdrawn: None,
            events: Vec::new(),
        })
    }

    /// What to keep, so that the room can be opened again.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// How things stand with the friend.
    pub fn presence(&self, now: Duration) -> Presence {
        (self.channel).presence(&self.ends(), self.history.is_some(), now)
    }

    /// The ends of its channel.
    pub fn ends(&self) -> Ends {
        self.record.ends_with(self.token)
    }

    /// Its channel, for whatever carries the packets.
    pub const fn channel(&mut self) -> &mut Channel {
        &mut self.channel
    }

    /// How our wish to let others watch stands, and then the friend's.
    pub fn watching(&self) -> [Permission; 2] {
        let seat = self.record.seat;
        let [ours, theirs] = [seat, !seat].map(|seat| self.record.watching[seat.index()]);
        let own = match ours.permission(theirs) {
            Permission::Awaited if !self.is_friend_current => Permission::Unaskable,
            permission => permission,
        };
        [own, theirs.permission(ours)]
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

    /// A number that grows as the two meet, play and part.
    pub fn progress(&self) -> usize {
        let record = &self.record;
        let marks = [
            record.friend.is_some(),
            self.history.is_some(),
            record.left.is_some(),
            record.is_closed,
        ];
        let deeds: usize = record.lists.iter().map(Vec::len).sum();
        deeds + marks.into_iter().filter(|&mark| mark).count()
    }

    /// Takes what has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// When a message is next due, or the friend will count as away.
    pub fn deadline(&self, now: Duration) -> Duration {
        self.channel.deadline(now)
    }

    /// A way to the friend has opened: the next message is due at once.
    pub const fn hurry(&mut self) {
        self.channel.hurry();
    }

    /// The server says that the friend has left while we were away. They may yet say more.
    pub fn friend_left(&mut self) {
        if self.record.left.is_none() {
            self.record.friend_left(true);
        }
    }

    /// The server says that the friend has closed the room, so that there is nobody to tell.
    pub fn friend_closed(&mut self) {
        self.friend_left();
        self.record.is_closed = true;
    }

    fn state(&self) -> Option<&MatchState> {
        self.history.as_ref().map(|history| &history.state)
    }

    /// Whether the match, or the single game, is over, so that leaving gives nothing up.
    fn is_decided(&self) -> bool {
        let verdict = |state: &MatchState| state.standing(self.record.seat).verdict(&state.set);
        self.state().and_then(verdict).is_some()
    }

    fn has_withdrawn(&self) -> bool {
        self.state()
            .is_some_and(|state| Some(state.revision) == self.withdrawn)
    }

    /// A silence that ends with the friend away is not charged to anybody.
    fn thinking_time(&self, now: Duration) -> Duration {
        let running = self.presence(now) == Presence::Here;
        let quiet = self.channel.quiet_for(now).filter(|_| running);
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
