//! One player's end of a room. This file has the state; the others, what changes it.

mod acting;
mod exchange;
mod holding;

use std::time::Duration;

use crate::{
    Asker, Event, Key, MatchView, PacketError, Permission, Persona, Phrase, Presence, RoomState,
    VERSION, WatchPermissions,
    channel::{Channel, Ends, SessionId},
    match_state::{MatchState, TakeBack},
    merged_log::MergedLog,
};

/// The least time between two phrases.
const PHRASE_GAP: Duration = Duration::from_secs(2);

/// The most events kept for a player who is not looking.
const MAX_EVENTS: usize = 16;

/// One player's end of a room. It is handed messages and the time, and does no I/O.
///
/// `now` is the time since any fixed moment. After every call, send what [`Room::transmit`]
/// gives, and call that again by [`Channel::deadline`]. Messages may be lost, repeated or reordered.
#[derive(Clone, Debug)]
pub struct Room {
    state: RoomState,
    token: Key,
    /// `None` until the lots are drawn.
    merged: Option<MergedLog>,
    channel: Channel,
    /// Whether the friend's present session has our greeting.
    is_greeted: bool,
    /// Whether the friend's app speaks of watching. One that does also knows `Operation::Rewind`.
    is_friend_current: bool,
    /// The time that the present turn had taken when the friend was last heard.
    thought: Duration,
    said: Option<SentPhrase>,
    heard: Option<HeardPhrase>,
    /// The revision in which we asked for a take-back and thought better of it.
    withdrawn: Option<u32>,
    persona: Option<Persona>,
    friends_persona: Option<Persona>,
    events: Vec<Event>,
    event_count: u64,
}

#[derive(Clone, Copy, Debug)]
struct SentPhrase {
    phrase: Phrase,
    /// That of the first packet to carry it.
    serial: u64,
    at: Duration,
}

#[derive(Clone, Copy, Debug)]
struct HeardPhrase {
    session: SessionId,
    serial: u64,
    at: Duration,
}

impl Room {
    /// Opens a new or a saved room. `random` must differ every time.
    ///
    /// # Errors
    /// If the state has been damaged, and its logs break the rules.
    pub fn open(state: RoomState, random: Key) -> Result<Self, PacketError> {
        let mut merged = state.begin();
        let mut thought = Duration::ZERO;
        if let Some(merged) = &mut merged {
            merged.catch_up(&state.logs)?;
            if merged.match_state.revision == state.thinking.revision {
                thought = Duration::from_secs(state.thinking.seconds.into());
            }
        } else if !state.logs.iter().all(Vec::is_empty) {
            return Err(PacketError::RewrittenHistory);
        }
        let token = state.token();
        Ok(Self {
            token,
            state,
            merged,
            channel: Channel::new(VERSION, token, random),
            is_greeted: false,
            is_friend_current: true,
            thought,
            said: None,
            heard: None,
            withdrawn: None,
            persona: None,
            friends_persona: None,
            events: Vec::new(),
            event_count: 0,
        })
    }

    /// What to keep, so that the room can be opened again.
    pub const fn state(&self) -> &RoomState {
        &self.state
    }

    /// How things stand with the friend.
    pub fn presence(&self, now: Duration) -> Presence {
        let has_met = self.merged.is_some();
        self.channel.presence(&self.ends(), has_met, now)
    }

    /// The ends of its channel.
    pub fn ends(&self) -> Ends {
        self.state.ends_with(self.token)
    }

    /// Its channel, for whatever carries the packets.
    pub const fn channel(&mut self) -> &mut Channel {
        &mut self.channel
    }

    /// Shows the friend who this is, from the next packet on.
    pub const fn introduce(&mut self, persona: Persona) {
        self.persona = Some(persona);
    }

    /// Who the friend has said that they are, since the room was opened.
    pub const fn friends_persona(&self) -> Option<Persona> {
        self.friends_persona
    }

    /// Whether others may watch.
    pub fn watching(&self) -> WatchPermissions {
        let ours = self.state.watching[self.state.seat.index()];
        let theirs = self.state.watching[(!self.state.seat).index()];
        WatchPermissions {
            ours: match ours.permission(theirs) {
                Permission::Awaited if !self.is_friend_current => Permission::Unaskable,
                permission => permission,
            },
            theirs: theirs.permission(ours),
        }
    }

    /// The game, once the lots are drawn.
    pub fn match_view(&self, now: Duration) -> Option<MatchView> {
        let mut view = MatchView::new(&*self.with_held_turn()?, self.state.seat);
        if let (Some(turn), Some(clock)) = (view.set.turn(), &mut view.set.clock) {
            clock.spend(turn, self.thinking_time(now));
        }
        if self.has_withdrawn() && view.take_back == Some(Asker::Me) {
            view.take_back = None;
        }
        Some(view)
    }

    /// Takes what has happened since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// How many events there have been, taken or not.
    pub const fn event_count(&self) -> u64 {
        self.event_count
    }

    /// The server says that the friend has left while we were away. They may yet say more.
    pub fn friend_left(&mut self) {
        if self.state.left.is_none() {
            self.state.friend_left(true);
        }
    }

    /// The server says that the friend has closed the room, so that there is nobody to tell.
    pub fn friend_closed(&mut self) {
        self.friend_left();
        self.state.is_closed = true;
    }

    fn match_state(&self) -> Option<&MatchState> {
        self.merged.as_ref().map(|merged| &merged.match_state)
    }

    fn revision(&self) -> Option<u32> {
        self.match_state().map(|match_state| match_state.revision)
    }

    /// Whether the match, or the single game, is over, so that leaving gives nothing up.
    fn is_decided(&self) -> bool {
        self.match_state().is_some_and(|match_state| {
            let standing = match_state.standing(self.state.seat);
            standing.verdict(&match_state.set).is_some()
        })
    }

    fn is_set_under_way(&self) -> bool {
        let set = self.match_state().map(|match_state| &match_state.set);
        set.is_some_and(|set| set.turn().is_some() && !set.game.moves().is_empty())
    }

    fn has_withdrawn(&self) -> bool {
        self.withdrawn.is_some() && self.withdrawn == self.revision()
    }

    /// A silence that ends with the friend away is not charged to anybody.
    fn thinking_time(&self, now: Duration) -> Duration {
        let running = self.presence(now) == Presence::Here;
        let quiet = self.channel.quiet_for(now).filter(|_| running);
        self.thought + quiet.unwrap_or_default()
    }

    /// The time that we had at the start of this turn, if it is ours and there is a clock.
    fn own_clock(&self) -> Option<Duration> {
        let match_state = self.match_state()?;
        let side = match_state.side(self.state.seat);
        let set = &match_state.set;
        let clock = set.clock.filter(|_| set.turn() == Some(side))?;
        Some(clock.remaining(side))
    }

    /// Reports the latest take-back, unless that is still the one from `before`.
    fn report_take_back(&mut self, before: Option<TakeBack>) {
        let latest = self
            .match_state()
            .and_then(|match_state| match_state.taken_back);
        if let Some(TakeBack { seat, pit, .. }) = latest.filter(|_| latest != before) {
            let is_ours = seat == self.state.seat;
            let asker = if is_ours { Asker::Me } else { Asker::Friend };
            self.report(Event::TakenBack(asker, pit));
        }
    }

    fn report(&mut self, event: Event) {
        if self.events.len() == MAX_EVENTS {
            self.events.remove(0);
        }
        self.events.push(event);
        self.event_count += 1;
    }
}

fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}
