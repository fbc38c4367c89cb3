use std::{net::IpAddr, time::Instant};

use axum::extract::ws::Message;
use mangala_room::{
    Code, Key, Seat,
    lobby::{Notice, Refusal},
};
use matchbox_protocol::{JsonPeerEvent, PeerId};
use matchbox_signaling::common_logic::SignalingChannel;
use serde::Serialize;

use crate::{Settings, ways::ways};

/// Two seats, and whoever is in them.
pub(crate) struct Room {
    pub(crate) host: Key,
    /// Set for good once the players have met. Until then a guest has the seat only while connected.
    pub(crate) guest: Option<Key>,
    pub(crate) present: [Option<Box<Visitor>>; 2],
    /// One of the players has left for good; the room is kept to tell the other.
    pub(crate) closed: bool,
    /// When somebody last came or went, or the players were last told how to reach each other.
    pub(crate) stirred: Instant,
    /// The address that the room is counted against.
    pub(crate) maker: IpAddr,
}

/// A connection that claims a seat.
pub(crate) struct Visitor {
    pub(crate) peer: PeerId,
    pub(crate) name: Key,
    pub(crate) visit: u32,
    pub(crate) address: IpAddr,
    pub(crate) line: Line,
}

/// The way to a connection. Nothing sent on it can fail: one that has ended is about to be unseated.
#[derive(Clone)]
pub(crate) struct Line(pub(crate) SignalingChannel);

impl Line {
    pub(crate) fn tell(&self, message: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(message) {
            self.send(Message::text(text));
        }
    }

    pub(crate) fn send(&self, message: Message) {
        self.0.send(Ok(message)).ok();
    }

    pub(crate) fn refuse(&self, refusal: Refusal) {
        self.tell(&Notice::Refused(refusal));
        self.hang_up();
    }

    pub(crate) fn hang_up(&self) {
        self.send(Message::Close(None));
    }
}

impl Room {
    pub(crate) fn visitor(&self, seat: Seat) -> Option<&Visitor> {
        self.present[seat.index()].as_deref()
    }

    pub(crate) fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        let mut seats = [Seat::Host, Seat::Guest].into_iter();
        seats.find(|&seat| {
            self.visitor(seat)
                .is_some_and(|visitor| visitor.peer == peer)
        })
    }

    /// Whose the guest's seat is at the moment.
    pub(crate) fn guest_name(&self) -> Option<Key> {
        self.guest
            .or(self.visitor(Seat::Guest).map(|guest| guest.name))
    }

    /// Seats a visitor in place of any earlier connection of theirs, and introduces the players.
    pub(crate) fn sit(&mut self, seat: Seat, visitor: Visitor, code: Code, settings: &Settings) {
        match self.vacate(seat) {
            Some(old) if old.visit != visitor.visit => old.line.refuse(Refusal::Replaced),
            Some(old) => old.line.hang_up(),
            None => {}
        }
        let alone = self.visitor(!seat).is_none();
        visitor.line.tell(&Notice::Seated { alone });
        self.present[seat.index()] = Some(Box::new(visitor));
        self.tell_ways(code, settings);
        for (visitor, friend) in self.pairs() {
            visitor.line.tell(&JsonPeerEvent::NewPeer(friend.peer));
        }
    }

    pub(crate) fn tell_ways(&self, code: Code, settings: &Settings) {
        for (visitor, friend) in self.pairs() {
            let ways = ways(settings, code, friend.address);
            visitor.line.tell(&Notice::Ways(ways));
        }
    }

    /// Each player with the other, if both are present.
    fn pairs(&self) -> impl Iterator<Item = (&Visitor, &Visitor)> {
        let seats = [Seat::Host, Seat::Guest].into_iter();
        seats.filter_map(|seat| self.visitor(seat).zip(self.visitor(!seat)))
    }

    pub(crate) fn vacate(&mut self, seat: Seat) -> Option<Box<Visitor>> {
        let gone = self.present[seat.index()].take()?;
        if let Some(friend) = self.visitor(!seat) {
            friend.line.tell(&JsonPeerEvent::PeerLeft(gone.peer));
        }
        Some(gone)
    }

    /// Takes a player's word for who their friend is. The host's word stands over a guest's.
    pub(crate) fn befriend(&mut self, seat: Seat, own: Key, friend: Key) {
        match seat {
            Seat::Host => self.guest = Some(friend),
            Seat::Guest if friend == self.host => self.guest = self.guest.or(Some(own)),
            Seat::Guest => {}
        }
        let guest = self.visitor(Seat::Guest);
        if guest.is_some_and(|guest| Some(guest.name) != self.guest_name())
            && let Some(stranger) = self.vacate(Seat::Guest)
        {
            stranger.line.refuse(Refusal::Full);
        }
    }
}
