use std::{net::IpAddr, time::Instant};

use mangala_room::{
    Code, Key, Seat,
    signalling::{Refusal, ServerMessage},
};
use matchbox_protocol::{JsonPeerEvent, PeerId};

use crate::{ServerConfig, ice::ice_config, outbox::Outbox};

/// A room's two seats, and whoever is in them.
pub(crate) struct ServerRoom {
    pub(crate) host: Key,
    /// Set for good once the players have met. Until then a guest has the seat only while connected.
    pub(crate) guest: Option<Key>,
    /// In a hall, where many rooms have one code and one host: the key that opens more of them.
    pub(crate) hall: Option<Key>,
    pub(crate) present: [Option<Box<Client>>; 2],
    /// One of the players has left for good; the room is kept to tell the other.
    pub(crate) closed: bool,
    /// Who has abandoned it. They may still come to settle its ending.
    pub(crate) abandoned_by: Option<Seat>,
    /// When somebody last came or went, or the players were last told how to reach each other.
    pub(crate) last_active: Instant,
    /// The address that the room is counted against.
    pub(crate) maker: IpAddr,
}

/// A connection that claims a seat.
pub(crate) struct Client {
    pub(crate) peer: PeerId,
    pub(crate) name: Key,
    pub(crate) session: u32,
    pub(crate) abandons: Option<bool>,
    pub(crate) hall: Option<Key>,
    pub(crate) address: IpAddr,
    pub(crate) outbox: Outbox,
}

impl ServerRoom {
    pub(crate) const fn new(host: Key, hall: Option<Key>, maker: IpAddr, now: Instant) -> Self {
        Self {
            host,
            guest: None,
            hall,
            present: [None, None],
            closed: false,
            abandoned_by: None,
            last_active: now,
            maker,
        }
    }

    pub(crate) fn awaits_guest(&self) -> bool {
        // A hall's owner may be gone, and be back under other names.
        let has_host = self.hall.is_none() || self.client(Seat::Host).is_some();
        has_host && self.guest_name().is_none()
    }

    pub(crate) fn client(&self, seat: Seat) -> Option<&Client> {
        self.present[seat.index()].as_deref()
    }

    pub(crate) fn seat_of(&self, peer: PeerId) -> Option<Seat> {
        let mut seats = Seat::ALL.into_iter();
        seats.find(|&seat| self.client(seat).is_some_and(|client| client.peer == peer))
    }

    /// Whose the guest's seat is at the moment.
    pub(crate) fn guest_name(&self) -> Option<Key> {
        self.guest
            .or(self.client(Seat::Guest).map(|guest| guest.name))
    }

    /// Seats a client in place of any earlier connection of theirs, and introduces the players.
    pub(crate) fn sit(&mut self, seat: Seat, client: Client, code: Code, config: &ServerConfig) {
        match self.vacate(seat) {
            Some(old) if old.session != client.session => old.outbox.refuse(Refusal::Replaced),
            Some(old) => old.outbox.hang_up(),
            None => {}
        }
        let alone = self.client(!seat).is_none();
        client.outbox.send_json(&ServerMessage::Seated { alone });
        if client.abandons == Some(true) && self.guest.is_some() {
            self.abandoned_by.get_or_insert(seat);
        }
        self.present[seat.index()] = Some(Box::new(client));
        self.tell_of_abandoning();
        self.send_ice_config(code, config);
        for (client, friend) in self.pairs() {
            client
                .outbox
                .send_json(&JsonPeerEvent::NewPeer(friend.peer));
        }
    }

    fn tell_of_abandoning(&mut self) {
        let Some(other) = self.abandoned_by.map(|seat| !seat) else {
            return;
        };
        if let Some(client) = self
            .client(other)
            .filter(|client| client.abandons.is_some())
        {
            client.outbox.send_json(&ServerMessage::Abandoned);
        } else if let Some(client) = self.vacate(other) {
            client.outbox.refuse(Refusal::Closed);
        }
    }

    pub(crate) fn send_ice_config(&self, code: Code, config: &ServerConfig) {
        for (client, friend) in self.pairs() {
            let ice_config = ice_config(config, code, friend.address);
            client
                .outbox
                .send_json(&ServerMessage::IceConfig(ice_config));
        }
    }

    /// Each player with the other, if both are present.
    fn pairs(&self) -> impl Iterator<Item = (&Client, &Client)> {
        let seats = Seat::ALL.into_iter();
        seats.filter_map(|seat| self.client(seat).zip(self.client(!seat)))
    }

    pub(crate) fn vacate(&mut self, seat: Seat) -> Option<Box<Client>> {
        let gone = self.present[seat.index()].take()?;
        if let Some(friend) = self.client(!seat) {
            friend.outbox.send_json(&JsonPeerEvent::PeerLeft(gone.peer));
        }
        Some(gone)
    }

    /// Takes a player's word for who their friend is. The host's word stands over a guest's.
    pub(crate) fn set_friend(&mut self, seat: Seat, own: Key, friend: Key) {
        match seat {
            Seat::Host => self.guest = Some(friend),
            Seat::Guest if friend == self.host => self.guest = self.guest.or(Some(own)),
            Seat::Guest => {}
        }
        let guest = self.client(Seat::Guest);
        if guest.is_some_and(|guest| Some(guest.name) != self.guest_name())
            && let Some(stranger) = self.vacate(Seat::Guest)
        {
            stranger.outbox.refuse(Refusal::Full);
        }
    }
}
