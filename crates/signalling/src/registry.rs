use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use mangala_room::{
    Code, Seat,
    signalling::{Refusal, SeatClaim},
};
use matchbox_protocol::PeerId;

use crate::{
    ServerConfig,
    ice::RENEW_AFTER,
    limits::{AddressUsage, Rate, subscriber},
    server_room::{Client, ServerRoom},
};

/// Every room, and what each address is using. It is handed the time, and does no I/O.
pub(crate) struct Registry {
    pub(crate) config: ServerConfig,
    /// Players who have met are matched by name as well as by code. So whoever takes their code
    /// after a restart gets a room of their own, and no seat in theirs.
    rooms: HashMap<Code, Vec<ServerRoom>>,
    addresses: HashMap<IpAddr, AddressUsage>,
    pub(crate) metrics: Metrics,
}

/// The one registry of a server, for each of its connections.
#[derive(Clone)]
pub(crate) struct SharedRegistry(Arc<Mutex<Registry>>);

impl SharedRegistry {
    pub(crate) fn new(config: ServerConfig) -> Self {
        Self(Arc::new(Mutex::new(Registry {
            config,
            rooms: HashMap::new(),
            addresses: HashMap::new(),
            metrics: Metrics::default(),
        })))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Registry> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How busy a server is and has been.
#[derive(Clone, Copy, Debug, Default)]
pub struct Metrics {
    /// Rooms held, empty ones included.
    pub rooms: usize,
    /// Open WebSockets.
    pub connections: usize,
    /// Rooms made or rebuilt since the start.
    pub rooms_made: u64,
    /// Handshake steps passed on since the start.
    pub signals: u64,
    /// Game messages passed on since the start, for players whom WebRTC could not connect.
    pub forwarded: u64,
    /// Claims refused because the room was unknown, full or closed, or its code taken.
    pub misses: u64,
    /// Connections refused by a limit.
    pub limited: u64,
}

impl Registry {
    fn usage(&mut self, address: IpAddr) -> &mut AddressUsage {
        self.addresses.entry(subscriber(address)).or_default()
    }

    /// Counts a new connection. [`Registry::disconnect`] must follow, even if it is refused.
    pub(crate) fn connect(&mut self, address: IpAddr, now: Instant) -> Result<(), Refusal> {
        let most = self.config.max_per_address;
        let rate = Rate {
            burst: most.try_into().unwrap_or(u32::MAX),
            every: Duration::from_millis(10),
        };
        self.metrics.connections += 1;
        let usage = self.usage(address);
        usage.connections += 1;
        if usage.connections > most || !usage.connects.wait(rate, now).is_zero() {
            self.metrics.limited += 1;
            return Err(Refusal::TooMany);
        }
        usage.connects.take(rate, now);
        Ok(())
    }

    pub(crate) fn disconnect(&mut self, code: Code, peer: PeerId, address: IpAddr, now: Instant) {
        self.metrics.connections -= 1;
        self.usage(address).connections -= 1;
        if let Some((room, seat)) = self.find(code, peer) {
            room.vacate(seat);
            room.last_active = now;
        }
    }

    /// The room and seat that a connection has.
    pub(crate) fn find(&mut self, code: Code, peer: PeerId) -> Option<(&mut ServerRoom, Seat)> {
        let mut rooms = self.rooms.get_mut(&code)?.iter_mut();
        rooms.find_map(|room| room.seat_of(peer).map(|seat| (room, seat)))
    }

    /// Seats a client, in a new room if need be.
    pub(crate) fn claim(
        &mut self,
        code: Code,
        claim: &SeatClaim,
        client: Client,
        now: Instant,
    ) -> Result<(), Refusal> {
        let chosen = self.choose(code, claim, &client, now);
        let index = chosen.inspect_err(|refusal| match refusal {
            Refusal::TooMany | Refusal::Busy => self.metrics.limited += 1,
            _ => self.metrics.misses += 1,
        })?;
        let room = &mut self.rooms.entry(code).or_default()[index];
        if let Some(friend) = claim.friend {
            room.set_friend(claim.seat, client.name, friend);
        }
        room.last_active = now;
        room.sit(claim.seat, client, code, &self.config);
        Ok(())
    }

    /// The place among the rooms of this code of the one that a claim is good for.
    fn choose(
        &mut self,
        code: Code,
        claim: &SeatClaim,
        client: &Client,
        now: Instant,
    ) -> Result<usize, Refusal> {
        let rooms = self.rooms.get(&code).map_or(&[][..], Vec::as_slice);
        let host = match claim.seat {
            Seat::Host => Some(client.name),
            Seat::Guest => claim.friend,
        };
        let is_own = |room: &ServerRoom| match host {
            Some(host) => room.host == host,
            None => room.guest_name() == Some(client.name),
        };
        if let Some(index) = rooms.iter().position(is_own) {
            let room = &rooms[index];
            let has_other_guest = room.guest.is_some_and(|guest| guest != client.name);
            return match claim.seat {
                _ if room.closed => Err(Refusal::Closed),
                Seat::Guest if has_other_guest => Err(Refusal::Full),
                _ => Ok(index),
            };
        }
        if let (Some(host), Some(_)) = (host, claim.friend) {
            return self.add(code, ServerRoom::new(host, None, client.address, now));
        }

        // What is left tells a stranger whether a code is in use, so it is rationed.
        let is_alike = |room: &ServerRoom| room.hall.is_some() == client.hall.is_some();
        let free = rooms
            .iter()
            .position(|room| is_alike(room) && room.awaits_guest());
        let is_used = rooms.iter().any(|room| match (&client.hall, &room.hall) {
            (Some(key), Some(other)) => key != other,
            (Some(_), None) => room.guest.is_none(),
            (None, _) => true,
        });
        let is_open = rooms.iter().any(|room| is_alike(room) && !room.closed);
        let rate = Rate {
            burst: self.config.attempts,
            every: Duration::from_millis(500),
        };
        let attempts = &mut self.usage(client.address).attempts;
        if !attempts.wait(rate, now).is_zero() {
            return Err(Refusal::TooMany);
        }
        if let (Seat::Guest, Some(index)) = (claim.seat, free) {
            return Ok(index);
        }
        attempts.take(rate, now);
        match claim.seat {
            Seat::Host if is_used => Err(Refusal::Taken),
            Seat::Host => self.add(
                code,
                ServerRoom::new(client.name, client.hall, client.address, now),
            ),
            Seat::Guest if is_open => Err(Refusal::Full),
            Seat::Guest => Err(Refusal::Unknown),
        }
    }

    fn add(&mut self, code: Code, room: ServerRoom) -> Result<usize, Refusal> {
        if self.metrics.rooms >= self.config.max_rooms {
            return Err(Refusal::Busy);
        }
        if self.usage(room.maker).rooms >= self.config.max_per_address {
            return Err(Refusal::TooMany);
        }
        self.usage(room.maker).rooms += 1;
        self.metrics.rooms += 1;
        self.metrics.rooms_made += 1;
        let rooms = self.rooms.entry(code).or_default();
        rooms.reserve_exact(1);
        rooms.push(room);
        Ok(rooms.len() - 1)
    }

    /// A player gives up their seat. That closes the room, unless it is a guest who never met the host.
    pub(crate) fn leave(&mut self, code: Code, peer: PeerId, now: Instant) {
        let Some((room, seat)) = self.find(code, peer) else {
            return;
        };
        room.vacate(seat);
        room.last_active = now;
        room.closed = seat == Seat::Host || room.guest.is_some();
        if room.closed
            && let Some(friend) = room.vacate(!seat)
        {
            friend.outbox.refuse(Refusal::Closed);
        }
        self.free(code, |room| {
            room.closed && (room.guest.is_none() || room.hall.is_some())
        });
    }

    /// Frees idle rooms and renews TURN logins.
    pub(crate) fn sweep(&mut self, now: Instant) {
        let idle = self.config.idle;
        let is_idle = |room: &ServerRoom| {
            // Nobody goes back to a seat in a hall.
            let is_stale = room.hall.is_some() || now >= room.last_active + idle;
            room.present.iter().all(Option::is_none) && is_stale
        };
        let mut to_free = Vec::new();
        for (&code, rooms) in &mut self.rooms {
            for room in rooms {
                if is_idle(room) {
                    to_free.push(code);
                } else if room.present.iter().all(Option::is_some)
                    && now > room.last_active + RENEW_AFTER
                {
                    room.last_active = now;
                    room.send_ice_config(code, &self.config);
                }
            }
        }
        for code in to_free {
            self.free(code, is_idle);
        }
        self.addresses.retain(|_, used| !used.is_unused(now));
    }

    fn free(&mut self, code: Code, is_done: impl Fn(&ServerRoom) -> bool) {
        let mut rooms = self.rooms.remove(&code).unwrap_or_default();
        for room in rooms.extract_if(.., |room| is_done(room)) {
            self.usage(room.maker).rooms -= 1;
            self.metrics.rooms -= 1;
        }
        if !rooms.is_empty() {
            self.rooms.insert(code, rooms);
        }
    }

    pub(crate) fn hang_up_on_all(&self) {
        let rooms = self.rooms.values().flatten();
        for client in rooms.flat_map(|room| room.present.iter().flatten()) {
            client.outbox.hang_up();
        }
    }
}
