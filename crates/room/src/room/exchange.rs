use std::time::Duration;

use super::{Room, acting::PHRASE_GAP, millis};
use crate::{
    Asker, Event, Foul, HEARTBEAT, Phrase, Presence, SILENCE,
    aside::Aside,
    channel::{self, ListPart},
    deed::{Act, Deed},
    match_state::{Offer, TakeBack},
};

type Packet = channel::Packet<Deed, Aside>;

/// The most deeds of each list in one packet, which keeps it under its limit.
const MAX_PART: usize = 32;

/// The most events kept for a player who is not looking.
const MAX_EVENTS: usize = 16;

/// The time spent on a turn is saved in steps of this many seconds, to spare the storage.
const SAVED_STEP: u32 = 5;

impl Room {
    /// The message to send now, if one is due.
    pub fn transmit(&mut self, now: Duration) -> Option<String> {
        if !self.channel.is_due(now) {
            return None;
        }
        let (record, held) = (&self.record, self.channel.held());
        let revision = self.own_clock().and(self.state()).map(|t| t.revision);
        let said = self.said.filter(|&(.., at)| now < at + SILENCE);
        let aside = Aside {
            greeted: self.history.is_some(),
            greeting: (!self.is_greeted).then(|| record.greeting()),
            thinking: revision.map(|revision| (revision, millis(self.thinking_time(now)))),
            said: said.map(|(serial, phrase, _)| (serial, phrase.name().to_owned())),
            withdraws: self.withdrawn.filter(|_| self.has_withdrawn()),
            knows_ending: true,
            abandons: (record.left == Some(record.seat)).then_some(record.is_abandoned),
            watching: Some(record.watching[record.seat.index()]),
        };
        let lists = [0, 1].map(|list| ListPart::of(&record.lists[list], held[list], MAX_PART));
        self.channel.write(&self.ends(), lists, aside, now)
    }

    /// Takes a message from the other end.
    ///
    /// # Errors
    /// If it is refused. The game is then unchanged.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), Foul> {
        let Some(arrival) = self.channel.read(&self.ends(), bytes, now)? else {
            return Ok(());
        };
        let channel::Arrived { packet, is_fresh }: channel::Arrived<Deed, Aside> = arrival;
        self.is_greeted = packet.aside.greeted;
        if !is_fresh {
            return Ok(());
        }
        (self.take(&packet, now)).inspect_err(|&foul| self.channel.refuse(foul))
    }

    fn take(&mut self, packet: &Packet, now: Duration) -> Result<(), Foul> {
        let (before, aside) = (self.ends(), &packet.aside);
        if let Some(greeting) = aside.greeting {
            self.record.greet(packet.from, greeting)?;
            if self.history.is_none() {
                self.history = self.record.begin();
                if self.history.is_some() {
                    self.channel.hurry();
                }
            }
        }
        let revision = self.state().map(|state| state.revision);
        if !self.record.is_closed {
            let was_decided = self.is_decided();
            self.take_deeds(&packet.lists)?;
            self.take_parting(packet, was_decided, now);
        }
        self.thought = if self.state().map(|state| state.revision) == revision {
            self.thinking_time(now)
        } else {
            Duration::ZERO
        };
        let is_caught_up = self.channel.settle([&before, &self.ends()], packet, now);
        if is_caught_up && self.record.left.is_none() {
            self.keep_time(aside.thinking, now);
            if (self.state()).is_some_and(|state| Some(state.revision) == aside.withdraws) {
                // Refused once it has been declined.
                self.commit(Act::Decline, now).ok();
            }
        }
        self.is_friend_current = aside.watching.is_some();
        if let Some(consent) = aside.watching.filter(|_| self.history.is_some()) {
            self.record.watching[(!self.record.seat).index()] = consent;
        }
        if let Some((serial, name)) = &aside.said {
            self.overhear((packet.visit, *serial), name, now);
        }
        Ok(())
    }

    /// Notes whether the friend has left, and how much they know of our ending.
    fn take_parting(&mut self, packet: &Packet, was_decided: bool, now: Duration) {
        if packet.left && (packet.aside.abandons.is_some() || self.record.left.is_none()) {
            // An app that does not say has resigned, if the two were together.
            let stands = |state: &super::MatchState| {
                state.set.turn().is_some() && !state.set.game.moves().is_empty()
            };
            let is_apart = self.presence(now) != Presence::Here || self.state().is_some_and(stands);
            (self.record).friend_left(packet.aside.abandons.unwrap_or(is_apart || was_decided));
        }
        let ends = self.ends();
        self.record.is_untold &= !ends.is_level_with(packet);
        // An app that says nothing of watching says no farewell either.
        let is_all_it_says =
            packet.aside.watching.is_none() && ends.left.is_some() && ends.is_level_with(packet);
        self.record.is_closed = ends.is_closed_by(packet) || is_all_it_says;
    }

    fn take_deeds(&mut self, sent: &[ListPart<Deed>; 2]) -> Result<(), Foul> {
        let Some(before) = &self.history else {
            return Ok(());
        };
        let Some(lists) = self.record.extended(sent)? else {
            return Ok(());
        };
        let mut after = before.clone();
        after.catch_up(&lists)?;
        let (own, taken_back) = (self.record.seat.index(), before.state.taken_back);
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
        self.tell_of_take_back(taken_back);
        Ok(())
    }

    /// Tells of the latest take-back, unless that is still the one from `before`.
    pub(super) fn tell_of_take_back(&mut self, before: Option<TakeBack>) {
        let latest = self.state().and_then(|state| state.taken_back);
        if let Some(TakeBack { seat, pit, .. }) = latest.filter(|_| latest != before) {
            let is_ours = seat == self.record.seat;
            self.tell(Event::TakenBack(
                if is_ours { Asker::Me } else { Asker::Friend },
                pit,
            ));
        }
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
