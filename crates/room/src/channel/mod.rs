//! Carries typed messages between two keys, in order and across breaks, with no I/O.
//!
//! Each end has a list of messages that only grows. Every packet says how much of both lists its
//! sender holds, and brings what the receiver lacks, so packets may be lost, repeated or reordered.
//! When an end leaves, the channel stays open until both know so and hold the same lists.
//!
//! The lists and the [`Ends`] belong to the channel's user, who may store them: a
//! [`Room`](crate::Room), or a hall.

mod error;
mod packet;

use std::{iter::zip, time::Duration};

use serde::{Serialize, de::DeserializeOwned};

pub(crate) use self::packet::SessionId;
pub use self::{
    error::PacketError,
    packet::{ListPart, MAX_MESSAGE, Packet},
};
use crate::{Key, Seat};

/// How often a packet is sent when there is nothing new.
pub const HEARTBEAT: Duration = Duration::from_secs(1);

/// How long a friend may be silent before they count as away.
pub const SILENCE: Duration = Duration::from_secs(5);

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
    /// Whether both know that and hold the same lists, so that nothing more will pass.
    pub is_closed: bool,
}

impl Ends {
    /// Whether one of the two has left, and there is nothing more to send or to receive.
    pub const fn is_done(&self) -> bool {
        self.left.is_some() && (self.is_closed || self.friend.is_none())
    }

    /// Whether the sender of `packet` holds the lists as we do.
    pub fn is_in_sync_with<M, X>(&self, packet: &Packet<M, X>) -> bool {
        packet.lengths() == self.lengths
    }

    /// Whether `packet`, once it is applied, closes the channel: its sender knows that somebody has
    /// left, and holds all that we do.
    pub fn is_closed_by<M, X>(&self, packet: &Packet<M, X>) -> bool {
        (packet.left || packet.farewell) && self.left.is_some() && self.is_in_sync_with(packet)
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
    /// Its latest packet was rejected. A valid one clears this.
    Rejected(PacketError),
}

/// The other end's latest packet.
pub struct Received<Message, Extras> {
    /// What it says.
    pub packet: Packet<Message, Extras>,
    /// Whether it answers our challenge. If not, it may be from before a restart.
    pub is_fresh: bool,
}

/// One end of a channel. It is handed packets and the time, which counts from any fixed moment.
///
/// An app that restarts from an older save must not act until it has its lost messages back, and
/// after that no packet from before the restart may be believed. So a packet counts only if it
/// echoes our challenge, and the challenge changes whenever the other end's session does.
#[derive(Clone, Debug)]
pub struct Channel {
    version: u32,
    name: Key,
    session: SessionId,
    challenge: u64,
    peer: Option<PeerSession>,
    heard: Option<LastHeard>,
    sent: u64,
    next_packet: Duration,
    error: Option<PacketError>,
}

/// What the latest packet of the other end's present session said.
#[derive(Clone, Copy, Debug)]
struct PeerSession {
    id: SessionId,
    serial: u64,
    challenge: u64,
    lengths: [usize; 2],
}

#[derive(Clone, Copy, Debug)]
struct LastHeard {
    at: Duration,
    /// When the other end will count as away.
    expires: Duration,
}

impl Channel {
    /// One that speaks this version of its user's protocol. `random` must differ every time.
    pub fn new(version: u32, token: Key, random: Key) -> Self {
        Self {
            version,
            name: token.name(),
            session: SessionId::new(random),
            challenge: random.hash("challenge", &[]).short(),
            peer: None,
            heard: None,
            sent: 0,
            next_packet: Duration::ZERO,
            error: None,
        }
    }

    /// Whether a packet should be written now.
    pub fn is_due(&self, now: Duration) -> bool {
        now >= self.next_packet
    }

    /// How much of each list the other end holds. Until it says, it is taken to hold all.
    pub fn peer_lengths(&self) -> [usize; 2] {
        self.peer.map_or([usize::MAX; 2], |peer| peer.lengths)
    }

    pub(crate) const fn next_serial(&self) -> u64 {
        self.sent + 1
    }

    /// The packet that brings `lists` and `extras`.
    pub fn write<M: Serialize, X: Serialize>(
        &mut self,
        ends: &Ends,
        lists: [ListPart<M>; 2],
        extras: X,
        now: Duration,
    ) -> Option<String> {
        self.next_packet = now + HEARTBEAT;
        self.sent += 1;
        let packet = Packet {
            version: self.version,
            from: self.name,
            session: self.session,
            challenge: self.challenge,
            echo: self.peer.map(|peer| peer.challenge),
            serial: self.sent,
            lists,
            left: ends.left == Some(ends.seat),
            farewell: ends.left == Some(!ends.seat),
            outdated: self.error == Some(PacketError::Outdated),
            extras,
        };
        serde_json::to_string(&packet).ok()
    }

    /// The packet in `bytes`, if it is the other end's latest. If it is fresh, apply it, and then
    /// call [`Channel::accept`].
    ///
    /// # Errors
    /// If it is rejected.
    pub fn read<M: DeserializeOwned, X: DeserializeOwned>(
        &mut self,
        ends: &Ends,
        bytes: &[u8],
        now: Duration,
    ) -> Result<Option<Received<M, X>>, PacketError> {
        let packet = Packet::read(bytes, self.version).inspect_err(|&error| {
            if error.needs_update() && self.quiet_for(now).is_none() {
                self.error = Some(error);
            }
        })?;
        if packet.from == self.name || ends.friend.is_some_and(|name| name != packet.from) {
            return Err(PacketError::Stranger);
        }
        let lengths = packet.lengths();
        match self.peer.filter(|peer| peer.id == packet.session) {
            Some(peer) if packet.serial <= peer.serial => return Ok(None),
            Some(peer) => {
                let is_behind = zip(lengths, ends.lengths).any(|(theirs, ours)| theirs < ours);
                let wants_next_part = is_behind && lengths != peer.lengths;
                if wants_next_part || packet.challenge != peer.challenge {
                    self.send_now();
                }
            }
            None => {
                self.challenge += 1;
                self.heard = None;
                self.send_now();
            }
        }
        self.peer = Some(PeerSession {
            id: packet.session,
            serial: packet.serial,
            challenge: packet.challenge,
            lengths,
        });
        let is_fresh = packet.echo == Some(self.challenge);
        Ok(Some(Received { packet, is_fresh }))
    }

    /// Notes that `packet` has been applied, which has made `before` into `after`. Tells whether we
    /// now hold all that its sender does: only then is the sender [here](Presence::Here).
    pub fn accept<M, X>(
        &mut self,
        packet: &Packet<M, X>,
        before: &Ends,
        after: &Ends,
        now: Duration,
    ) -> bool {
        let is_caught_up =
            zip(packet.lengths(), after.lengths).all(|(theirs, ours)| theirs <= ours);
        let has_come_back = self.heard.is_none() && is_caught_up;
        if before != after || has_come_back {
            self.send_now();
        }
        self.heard = is_caught_up.then_some(LastHeard {
            at: now,
            expires: now + SILENCE,
        });
        self.error = None;
        is_caught_up
    }

    /// Notes that a packet could not be applied.
    pub(crate) const fn reject(&mut self, error: PacketError) {
        self.error = Some(error);
    }

    /// How things stand with the other end.
    pub fn presence(&self, ends: &Ends, has_met: bool, now: Duration) -> Presence {
        match self.error {
            _ if ends.left.is_some() => Presence::Over,
            Some(error) => Presence::Rejected(error),
            None if !has_met => Presence::Unmet,
            None if self.quiet_for(now).is_some() => Presence::Here,
            None => Presence::Away,
        }
    }

    /// How long ago the other end was heard, unless it counts as away.
    pub(crate) fn quiet_for(&self, now: Duration) -> Option<Duration> {
        let heard = self.heard.filter(|heard| now < heard.expires)?;
        Some(now.saturating_sub(heard.at))
    }

    /// Counts the quiet from now. The other end still counts as away when it would have.
    pub(crate) const fn restart_quiet(&mut self, now: Duration) {
        if let Some(heard) = &mut self.heard {
            heard.at = now;
        }
    }

    /// When a packet is next due, or the other end will count as away.
    pub fn deadline(&self, now: Duration) -> Duration {
        match self.heard {
            Some(heard) if now < heard.expires => self.next_packet.min(heard.expires),
            _ => self.next_packet,
        }
    }

    /// Makes the next packet due at once.
    pub const fn send_now(&mut self) {
        self.next_packet = Duration::ZERO;
    }

    /// There is reason to think the other end gone: it counts as away after two missed heartbeats.
    /// The error of somebody who never became the friend goes with them.
    pub fn shorten_timeout(&mut self, ends: &Ends, now: Duration) {
        if ends.friend.is_none() {
            self.error = None;
        }
        if let Some(heard) = &mut self.heard {
            heard.expires = heard.expires.min(now + 2 * HEARTBEAT);
        }
    }

    /// The way to the other end has closed.
    pub const fn lose_contact(&mut self) {
        self.heard = None;
    }
}
