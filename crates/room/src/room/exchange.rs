use std::time::Duration;

use super::{Room, acting::PHRASE_GAP, millis};
use crate::{
    Event, Foul, HEARTBEAT, Phrase, SILENCE, VERSION,
    deed::Act,
    match_state::Offer,
    message::{ListPart, Message},
};

/// The most events kept for a player who is not looking.
const MAX_EVENTS: usize = 16;

/// The time spent on a turn is saved in steps of this many seconds, to spare the storage.
const SAVED_STEP: u32 = 5;

impl Room {
    /// The message to send now, if one is due.
    pub fn transmit(&mut self, now: Duration) -> Option<String> {
        if now < self.next_message {
            return None;
        }
        self.next_message = now + HEARTBEAT;
        self.sent += 1;
        let (record, friend) = (&self.record, self.contact.friend);
        let greeted = friend.is_some_and(|friend| friend.greeted);
        let held = friend.map_or([usize::MAX; 2], |friend| friend.lengths);
        let revision = self.own_clock().and(self.state()).map(|t| t.revision);
        let said = self.said.filter(|&(.., at)| now < at + SILENCE);
        let message = Message {
            v: VERSION,
            from: self.name,
            visit: self.contact.visit,
            challenge: self.contact.challenge,
            echo: friend.map(|friend| friend.challenge),
            serial: self.sent,
            greeted: self.history.is_some(),
            greeting: (!greeted).then(|| record.greeting()),
            lists: [0, 1].map(|list| ListPart::of(&record.lists[list], held[list])),
            thinking: revision.map(|revision| (revision, millis(self.thinking_time(now)))),
            said: said.map(|(serial, phrase, _)| (serial, phrase.name().to_owned())),
            withdraws: self.withdrawn.filter(|_| self.has_withdrawn()),
            knows_ending: true,
            left: record.left == Some(record.seat),
            outdated: self.foul == Some(Foul::Outdated),
            note: self.notes.part().filter(|_| greeted),
            noted: self.notes.receipt(),
        };
        serde_json::to_string(&message).ok()
    }

    /// Takes a message from the other end.
    ///
    /// # Errors
    /// If it is refused. The game is then unchanged.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), Foul> {
        let message = Message::read(bytes).inspect_err(|&foul| {
            if foul.needs_update() && self.contact.quiet_for(now).is_none() {
                self.foul = Some(foul);
            }
        })?;
        let friend = self.record.friend();
        if message.from == self.name || friend.is_some_and(|name| name != message.from) {
            return Err(Foul::Stranger);
        }
        let Some(arrival) = self.contact.arrive(&message) else {
            return Ok(());
        };
        let lacks = |list: usize| message.lists[list].length < self.record.lists[list].len();
        if arrival.challenges || arrival.advances && (lacks(0) || lacks(1)) {
            self.hurry();
        }
        if !arrival.fresh {
            return Ok(());
        }
        let progress = self.progress();
        let taken = self.take(&message, now);
        self.foul = taken.err();
        if self.progress() != progress {
            self.hurry();
        }
        taken
    }

    fn take(&mut self, message: &Message, now: Duration) -> Result<(), Foul> {
        if let Some(greeting) = message.greeting {
            self.record.greet(message.from, greeting)?;
            if self.history.is_none() {
                self.history = self.record.begin();
            }
        }
        let revision = self.state().map(|state| state.revision);
        if self.record.left.is_none() {
            self.take_deeds(&message.lists)?;
        }
        if message.left {
            self.friend_left();
        }
        let lengths =
            [0, 1].map(|list| (message.lists[list].length, self.record.lists[list].len()));
        let caught_up = lengths.iter().all(|(theirs, ours)| theirs <= ours);
        self.thought = if self.state().map(|state| state.revision) == revision {
            self.thinking_time(now)
        } else {
            Duration::ZERO
        };
        if self.contact.heard.is_none() && caught_up {
            self.hurry();
        }
        self.contact.heard = caught_up.then_some((now, now + SILENCE));
        if caught_up && self.record.left.is_none() {
            self.keep_time(message.thinking, now);
            if self
                .state()
                .is_some_and(|state| Some(state.revision) == message.withdraws)
            {
                // Refused once it has been declined.
                self.commit(Act::Decline, now).ok();
            }
        }
        if self.notes.take(message.note.as_ref(), message.noted) {
            self.hurry();
        }
        if let Some((serial, name)) = &message.said {
            self.overhear((message.visit, *serial), name, now);
        }
        Ok(())
    }

    fn take_deeds(&mut self, sent: &[ListPart; 2]) -> Result<(), Foul> {
        let Some(before) = &self.history else {
            return Ok(());
        };
        let Some(lists) = self.record.extended(sent)? else {
            return Ok(());
        };
        let mut after = before.clone();
        after.catch_up(&lists)?;
        let own = self.record.seat.index();
        let offers = [before, &after].map(|history| history.state.offers[own]);
        let endings = [before, &after].map(|history| history.state.endings[own]);
        if offers == [Offer::TakeBack, Offer::Declined] && !self.has_withdrawn() {
            self.tell(Event::TakeBackDeclined);
        }
        if endings == [Offer::Ending, Offer::Declined] {
            self.tell(Event::EndingDeclined);
        }
        self.record.lists = lists;
        self.history = Some(after);
        Ok(())
    }

    /// Each player times their own moves; the other's clock is only shown.
    fn keep_time(&mut self, reported: Option<(u32, u32)>, now: Duration) {
        let Some(revision) = self.state().map(|state| state.revision) else {
            return;
        };
        match (self.own_clock(), reported) {
            (Some(left), _) if self.thought >= left => {
                // Refused only in a room that is worn out.
                self.commit(Act::Flag, now).ok();
            }
            (Some(_), _) => {
                let seconds = millis(self.thought) / 1000;
                if seconds >= SAVED_STEP {
                    self.record.thinking = (revision, seconds - seconds % SAVED_STEP);
                }
            }
            (None, Some((theirs, time))) if theirs == revision => {
                // Small differences are the network's, and following them would make the clock stutter.
                let time = Duration::from_millis(time.into());
                if time.abs_diff(self.thought) > HEARTBEAT {
                    self.thought = time;
                }
            }
            (None, _) => {}
        }
    }

    fn overhear(&mut self, id: (u64, u64), name: &str, now: Duration) {
        let is_new = |(last, at)| last != id && now >= at + PHRASE_GAP / 2;
        if self.overheard.is_none_or(is_new)
            && let Some(phrase) = Phrase::from_name(name)
        {
            self.overheard = Some((id, now));
            self.tell(Event::Heard(phrase));
        }
    }

    fn tell(&mut self, event: Event) {
        if self.events.len() == MAX_EVENTS {
            self.events.remove(0);
        }
        self.events.push(event);
    }
}
