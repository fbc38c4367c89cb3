//! The packets that go to the friend, and what theirs do.

use std::time::Duration;

use super::{HeardPhrase, PHRASE_GAP, Room, millis};
use crate::{
    Event, HEARTBEAT, PacketError, Phrase, Presence, SILENCE,
    channel::{ListPart, Packet, Received, SessionId},
    extras::{RoomExtras, Said, TurnTime},
    log::{LogEntry, Operation},
    match_state::OfferState,
    room_state::SavedTurnTime,
};

type RoomPacket = Packet<LogEntry, RoomExtras>;

/// The most entries of each log in one packet, which keeps it under its limit.
const MAX_PART: usize = 32;

/// The time spent on a turn is saved in steps of this many seconds, to spare the storage.
const SAVED_STEP: u32 = 5;

impl Room {
    /// The message to send now, if one is due.
    pub fn transmit(&mut self, now: Duration) -> Option<String> {
        if !self.channel.is_due(now) {
            return None;
        }
        let state = &self.state;
        let timed_turn = self.own_clock().and(self.revision());
        let said = self.said.filter(|said| now < said.at + SILENCE);
        let extras = RoomExtras {
            greeted: self.merged.is_some(),
            greeting: (!self.is_greeted).then(|| state.greeting()),
            thinking: timed_turn.map(|revision| TurnTime {
                revision,
                millis: millis(self.thinking_time(now)),
            }),
            said: said.map(|said| Said {
                serial: said.serial,
                phrase: said.phrase.name().into(),
            }),
            withdraws: self.withdrawn.filter(|_| self.has_withdrawn()),
            knows_ending: true,
            abandons: (state.left == Some(state.seat)).then_some(state.is_abandoned),
            watching: Some(state.watching[state.seat.index()]),
            persona: self.persona,
        };
        let starts = self.channel.peer_lengths();
        let lists = [0, 1].map(|log| ListPart::of(&state.logs[log], starts[log], MAX_PART));
        self.channel.write(&self.ends(), lists, extras, now)
    }

    /// Takes a message from the other end.
    ///
    /// # Errors
    /// If it is rejected. The game is then unchanged.
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), PacketError> {
        let received = self
            .channel
            .read::<_, RoomExtras>(&self.ends(), bytes, now)?;
        let Some(Received { packet, is_fresh }) = received else {
            return Ok(());
        };
        self.is_greeted = packet.extras.greeted;
        if !is_fresh {
            return Ok(());
        }
        let applied = self.apply(&packet, now);
        applied.inspect_err(|&error| self.channel.reject(error))
    }

    fn apply(&mut self, packet: &RoomPacket, now: Duration) -> Result<(), PacketError> {
        let before = self.ends();
        let extras = &packet.extras;
        if let Some(greeting) = extras.greeting {
            self.state.greet(packet.from, greeting)?;
            if self.merged.is_none()
                && let Some(merged) = self.state.begin()
            {
                self.merged = Some(merged);
                self.channel.send_now();
            }
        }
        let revision = self.revision();
        if !self.state.is_closed {
            let was_decided = self.is_decided();
            self.apply_entries(&packet.lists)?;
            self.apply_leaving(packet, was_decided, now);
        }
        self.thought = if self.revision() == revision {
            self.thinking_time(now)
        } else {
            Duration::ZERO
        };
        let is_caught_up = self.channel.accept(packet, &before, &self.ends(), now);
        if is_caught_up && self.state.left.is_none() {
            self.play_held_turn(now);
            self.keep_time(extras.thinking, now);
            if extras.withdraws.is_some() && extras.withdraws == self.revision() {
                // Refused once it has been declined.
                self.append(Operation::Decline, now).ok();
            }
        }
        self.is_friend_current = extras.watching.is_some();
        self.friends_persona = extras.persona.or(self.friends_persona);
        if let Some(consent) = extras.watching.filter(|_| self.merged.is_some()) {
            self.state.watching[(!self.state.seat).index()] = consent;
        }
        if let Some(said) = &extras.said {
            self.hear_phrase(packet.session, said, now);
        }
        Ok(())
    }

    /// Notes whether the friend has left, and how much they know of our ending.
    fn apply_leaving(&mut self, packet: &RoomPacket, was_decided: bool, now: Duration) {
        let RoomExtras {
            abandons, watching, ..
        } = packet.extras;
        if packet.left && (abandons.is_some() || self.state.left.is_none()) {
            // An app that does not say has resigned, if the two were together.
            let was_apart = self.presence(now) != Presence::Here || self.is_set_under_way();
            self.state
                .friend_left(abandons.unwrap_or(was_apart || was_decided));
        }
        let ends = self.ends();
        let is_in_sync = ends.is_in_sync_with(packet);
        self.state.has_unacknowledged_ending &= !is_in_sync;
        // An app that says nothing of watching says no farewell either.
        let is_all_it_says = watching.is_none() && ends.left.is_some() && is_in_sync;
        self.state.is_closed = ends.is_closed_by(packet) || is_all_it_says;
    }

    fn apply_entries(&mut self, sent: &[ListPart<LogEntry>; 2]) -> Result<(), PacketError> {
        let Some(before) = &self.merged else {
            return Ok(());
        };
        let Some(logs) = self.state.extended(sent)? else {
            return Ok(());
        };
        let mut after = before.clone();
        after.catch_up(&logs)?;
        let own = self.state.seat.index();
        let taken_back = before.match_state.taken_back;
        let offers = [before, &after].map(|merged| merged.match_state.offers[own]);
        let endings = [before, &after].map(|merged| merged.match_state.endings[own]);
        if offers == [OfferState::TakeBack, OfferState::Declined] && !self.has_withdrawn() {
            self.report(Event::TakeBackDeclined);
        }
        if endings == [OfferState::Ending, OfferState::Declined] {
            self.report(Event::EndingDeclined);
        }
        self.state.logs = logs;
        self.merged = Some(after);
        self.report_take_back(taken_back);
        Ok(())
    }

    /// Each player times their own moves; the other's clock is only shown.
    fn keep_time(&mut self, reported: Option<TurnTime>, now: Duration) {
        let Some(revision) = self.revision() else {
            return;
        };
        if let Some(left) = self.own_clock() {
            let seconds = millis(self.thought) / 1000 / SAVED_STEP * SAVED_STEP;
            if self.thought >= left {
                // Refused only when the log is full.
                self.append(Operation::Flag, now).ok();
            } else if seconds > 0 {
                self.state.thinking = SavedTurnTime { revision, seconds };
            }
        } else if let Some(reported) = reported.filter(|time| time.revision == revision) {
            // Small differences are the network's, and following them would make the clock stutter.
            let time = Duration::from_millis(reported.millis.into());
            if time.abs_diff(self.thought) > HEARTBEAT {
                self.thought = time;
            }
        }
    }

    fn hear_phrase(&mut self, session: SessionId, said: &Said, now: Duration) {
        let is_new = self.heard.is_none_or(|last| {
            let is_repeat = last.session == session && last.serial == said.serial;
            !is_repeat && now >= last.at + PHRASE_GAP / 2
        });
        if is_new && let Some(phrase) = Phrase::from_name(&said.phrase) {
            self.heard = Some(HeardPhrase {
                session,
                serial: said.serial,
                at: now,
            });
            self.report(Event::Heard(phrase));
        }
    }
}
