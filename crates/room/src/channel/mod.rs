//! Carries typed messages between two keys, in order and across breaks, with no I/O.
//!
//! Each end has a list of messages that only grows. Every packet says how much of both lists its
//! sender holds, and brings what the receiver lacks, so packets may be lost, repeated or reordered.
//! When an end leaves, the channel stays open until both know so and hold the same lists.
//!
//! The lists and the [`Ends`] belong to the channel's user, who may store them: a
//! [`Room`](crate::Room), or a line in a hall.

mod contact;
mod foul;
mod packet;

use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};

use self::contact::Contact;
pub use self::{
    contact::{HEARTBEAT, SILENCE},
    foul::Foul,
    packet::{ListPart, MAX_MESSAGE, Packet},
};
use crate::{Key, Seat};

/// Who a channel's ends are, and how far they have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ends {
    /// Which end is ours.
    pub seat: Seat,
    /// What shows a server that it is. Its [name](Key::name) is what the other end knows us by.
    pub token: Key,
    /// The other end's name, once the two have met.
    pub friend: Option<Key>,
    /// How many messages of the host's we hold, and of the guest's.
    pub lengths: [usize; 2],
    /// Who has left for good.
    pub left: Option<Seat>,
    /// Whether the last word has been said, so that nothing more will pass.
    pub is_closed: bool,
}

impl Ends {
    /// Whether one of the two has left, and there is nothing more to tell or to hear.
    pub const fn is_done(&self) -> bool {
        self.left.is_some() && (self.is_closed || self.friend.is_none())
    }

    /// Whether the sender of `packet` holds the lists as we do.
    pub fn is_level_with<M, A>(&self, packet: &Packet<M, A>) -> bool {
        packet.lists.each_ref().map(|list| list.length) == self.lengths
    }

    /// Whether `packet`, once it is taken, is the last word: its sender knows that the channel is
    /// over, and holds all that we do.
    pub fn is_closed_by<M, A>(&self, packet: &Packet<M, A>) -> bool {
        (packet.left || packet.farewell) && self.left.is_some() && self.is_level_with(packet)
    }
}

/// How things stand with the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// The two have not yet met.
    Unmet,
    /// It is there, and we hold all that it has said.
    Here,
    /// It has not been heard lately.
    Away,
    /// One of the two has left for good.
    Over,
    /// Its latest packet was refused. A sound one clears this.
    Fouled(Foul),
}

/// The other end's latest packet.
pub struct Arrived<Message, Aside> {
    /// What it says.
    pub packet: Packet<Message, Aside>,
    /// Whether it answers our challenge. If not, it may be from before a restart.
    pub is_fresh: bool,
}

/// One end of a channel. It is handed packets and the time, which counts from any fixed moment.
#[derive(Clone, Debug)]
pub struct Channel {
    version: u32,
    name: Key,
    contact: Contact,
    sent: u64,
    next_packet: Duration,
    foul: Option<Foul>,
}

impl Channel {
    /// One that speaks this version of its user's protocol. `random` must differ every time.
    pub fn new(version: u32, token: Key, random: Key) -> Self {
        Self {
            version,
            name: token.name(),
            contact: Contact::new(random),
            sent: 0,
            next_packet: Duration::ZERO,
            foul: None,
        }
    }

    /// Whether a packet should be written now.
    pub fn is_due(&self, now: Duration) -> bool {
        now >= self.next_packet
    }

    /// How much of each list the other end holds. Until it says, it is taken to hold all.
    pub fn held(&self) -> [usize; 2] {
        (self.contact.friend).map_or([usize::MAX; 2], |friend| friend.lengths)
    }

    /// The serial that the next packet will have.
    pub const fn next_serial(&self) -> u64 {
        self.sent + 1
    }

    /// The packet that brings `lists` and `aside`.
    pub fn write<M: Serialize, A: Serialize>(
        &mut self,
        ends: &Ends,
        lists: [ListPart<M>; 2],
        aside: A,
        now: Duration,
    ) -> Option<String> {
        self.next_packet = now + HEARTBEAT;
        self.sent += 1;
        let packet = Packet {
            v: self.version,
            from: self.name,
            visit: self.contact.visit,
            challenge: self.contact.challenge,
            echo: self.contact.friend.map(|friend| friend.challenge),
            serial: self.sent,
            lists,
            left: ends.left == Some(ends.seat),
            farewell: ends.left == Some(!ends.seat),
            outdated: self.foul == Some(Foul::Outdated),
            aside,
        };
        serde_json::to_string(&packet).ok()
    }

    /// The packet in `bytes`, if it is the other end's latest. If it is fresh, take it, and then
    /// call [`Channel::settle`].
    ///
    /// # Errors
    /// If it is refused.
    pub fn read<M: DeserializeOwned, A: DeserializeOwned>(
        &mut self,
        ends: &Ends,
        bytes: &[u8],
        now: Duration,
    ) -> Result<Option<Arrived<M, A>>, Foul> {
        let packet = Packet::read(bytes, self.version).inspect_err(|&foul| {
            if foul.needs_update() && self.quiet_for(now).is_none() {
                self.foul = Some(foul);
            }
        })?;
        if packet.from == self.name || ends.friend.is_some_and(|name| name != packet.from) {
            return Err(Foul::Stranger);
        }
        let Some(arrival) = self.contact.arrive(&packet) else {
            return Ok(None);
        };
        let lacks = |list: usize| packet.lists[list].length < ends.lengths[list];
        if arrival.challenges || arrival.advances && (lacks(0) || lacks(1)) {
            self.hurry();
        }
        let is_fresh = arrival.fresh;
        Ok(Some(Arrived { packet, is_fresh }))
    }

    /// Notes that `packet` has been taken, which has made `before` into `ends`. Tells whether we
    /// now hold all that its sender does: only then is the sender [here](Presence::Here).
    pub fn settle<M, A>(
        &mut self,
        [before, ends]: [&Ends; 2],
        packet: &Packet<M, A>,
        now: Duration,
    ) -> bool {
        let mut lists = packet.lists.iter().zip(ends.lengths);
        let is_caught_up = lists.all(|(theirs, ours)| theirs.length <= ours);
        if before != ends || self.contact.heard.is_none() && is_caught_up {
            self.hurry();
        }
        self.contact.heard = is_caught_up.then_some((now, now + SILENCE));
        self.foul = None;
        is_caught_up
    }

    /// Notes that a packet could not be taken.
    pub const fn refuse(&mut self, foul: Foul) {
        self.foul = Some(foul);
    }

    /// How things stand with the other end.
    pub fn presence(&self, ends: &Ends, has_met: bool, now: Duration) -> Presence {
        match self.foul {
            _ if ends.left.is_some() => Presence::Over,
            Some(foul) => Presence::Fouled(foul),
            None if !has_met => Presence::Unmet,
            None if self.quiet_for(now).is_some() => Presence::Here,
            None => Presence::Away,
        }
    }

    /// How long ago the other end was heard, unless it counts as away.
    pub fn quiet_for(&self, now: Duration) -> Option<Duration> {
        self.contact.quiet_for(now)
    }

    /// Counts the quiet from now. The other end still counts as away when it would have.
    pub(crate) const fn restart_quiet(&mut self, now: Duration) {
        if let Some((heard, _)) = &mut self.contact.heard {
            *heard = now;
        }
    }

    /// When a packet is next due, or the other end will count as away.
    pub fn deadline(&self, now: Duration) -> Duration {
        let away = self.contact.heard.map(|(_, away)| away);
        let away = away.filter(|&away| away > now).unwrap_or(Duration::MAX);
        self.next_packet.min(away)
    }

    /// There is news, or a way to the other end has opened: the next packet is due at once.
    pub const fn hurry(&mut self) {
        self.next_packet = Duration::ZERO;
    }

    /// There is reason to think the other end gone: it counts as away after two missed heartbeats.
    /// The foul of somebody who never became the friend goes with them.
    pub fn doubt(&mut self, ends: &Ends, now: Duration) {
        self.foul.take_if(|_| ends.friend.is_none());
        if let Some((_, away)) = &mut self.contact.heard {
            *away = (*away).min(now + 2 * HEARTBEAT);
        }
    }

    /// The way to the other end has closed.
    pub const fn lose_contact(&mut self) {
        self.contact.heard = None;
    }
}
