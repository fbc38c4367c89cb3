use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use mangala_room::{
    Code, Key, Seat,
    lobby::{Claim, Refusal},
};
use matchbox_protocol::PeerId;

use crate::{
    ServerConfig,
    allowance::{Allowance, Rate, subscriber},
    ice::RENEW_AFTER,
    seats::{Client, Seats},
};

/// Every room, and what each address is using. It is handed the time, and does no I/O.
pub(crate) struct Registry {
    pub(crate) settings: ServerConfig,
    /// Players who have met are matched by name as well as by code. So whoever takes their code
    /// after a restart gets a room of their own, and no seat in theirs.
    rooms: HashMap<Code, Vec<Seats>>,
    addresses: HashMap<IpAddr, Allowance>,
    pub(crate) census: Census,
}

/// The one registry of a server, for each of its connections.
#[derive(Clone)]
pub(crate) struct Shared(Arc<Mutex<Registry>>);

impl Shared {
    pub(crate) fn new(settings: ServerConfig) -> Self {
        Self(Arc::new(Mutex::new(Registry {
            settings,
            rooms: HashMap::new(),
            addresses: HashMap::new(),
            census: Census::default(),
        })))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Registry> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How busy a server is and has been.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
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
    fn allowance(&mut self, address: IpAddr) -> &mut Allowance {
        self.addresses.entry(subscriber(address)).or_default()
    }

    /// Counts a new connection, which [`Registry::disconnect`] must follow. False if it is one too many.
    pub(crate) fn connect(&mut self, address: IpAddr, now: Instant) -> bool {
        let most = self.settings.max_per_address;
        let rate = Rate {
            burst: most.try_into().unwrap_or(u32::MAX),
            every: Duration::from_millis(10),
        };
        self.census.connections += 1;
        let allowance = self.allowance(address);
        allowance.connections += 1;
        let admitted =
            allowance.connections <= most && allowance.connects.wait(rate, now).is_zero();
        if admitted {
            allowance.connects.take(rate, now);
        } else {
            self.census.limited += 1;
        }
        admitted
    }

    pub(crate) fn disconnect(&mut self, code: Code, peer: PeerId, address: IpAddr, now: Instant) {
        self.census.connections -= 1;
        self.allowance(address).connections -= 1;
        if let Some((room, seat)) = self.find(code, peer) {
            room.vacate(seat);
            room.last_active = now;
        }
    }

    /// The room and seat that a connection has.
    pub(crate) fn find(&mut self, code: Code, peer: PeerId) -> Option<(&mut Seats, Seat)> {
        let mut rooms = self.rooms.get_mut(&code)?.iter_mut();
        rooms.find_map(|room| room.seat_of(peer).map(|seat| (room, seat)))
    }

    /// Seats a client, in a new room if need be.
    pub(crate) fn claim(
        &mut self,
        code: Code,
        claim: &Claim,
        client: Client,
        now: Instant,
    ) -> Result<(), Refusal> {
        let chosen = self.choose(code, claim, &client, now);
        let index = chosen.inspect_err(|refusal| match refusal {
            Refusal::TooMany | Refusal::Busy => self.census.limited += 1,
            _ => self.census.misses += 1,
        })?;
        let room = &mut self.rooms.entry(code).or_default()[index];
        if let Some(friend) = claim.friend {
            room.befriend(claim.seat, client.name, friend);
        }
        room.last_active = now;
        room.sit(claim.seat, client, code, &self.settings);
        Ok(())
    }

    /// The place among the rooms of this code of the one that a claim is good for.
    fn choose(
        &mut self,
        code: Code,
        claim: &Claim,
        client: &Client,
        now: Instant,
    ) -> Result<usize, Refusal> {
        let rooms = self.rooms.get(&code).map_or(&[][..], Vec::as_slice);
        let (name, address) = (client.name, client.address);
        let host = match claim.seat {
            Seat::Host => Some(name),
            Seat::Guest => claim.friend,
        };
        let is_own = |room: &Seats| match host {
            Some(host) => room.host == host,
            None => room.guest_name() == Some(name),
        };
        if let Some(index) = rooms.iter().position(is_own) {
            let room = &rooms[index];
            let is_other = claim.seat == Seat::Guest && room.guest.is_some_and(|n| n != name);
            return match (room.closed, is_other) {
                (true, _) => Err(Refusal::Closed),
                (_, true) => Err(Refusal::Full),
                _ => Ok(index),
            };
        }
        if let (Some(host), Some(_)) = (host, claim.friend) {
            return self.make(code, (host, None), address, now);
        }

        // What is left tells a stranger whether a code is in use, so it is rationed.
        let is_alike = |room: &Seats| room.hall.is_some() == client.hall.is_some();
        // A hall's owner may be gone, and be back under other names.
        let is_waiting = |room: &Seats| room.hall.is_none() || room.client(Seat::Host).is_some();
        let is_free =
            |room: &Seats| is_alike(room) && is_waiting(room) && room.guest_name().is_none();
        let free = rooms.iter().position(is_free);
        let is_used = rooms.iter().any(|room| match (&client.hall, &room.hall) {
            (Some(key), Some(other)) => key != other,
            (Some(_), None) => room.guest.is_none(),
            (None, _) => true,
        });
        let is_open = rooms.iter().any(|room| is_alike(room) && !room.closed);
        let rate = Rate {
            burst: self.settings.attempts,
            every: Duration::from_millis(500),
        };
        let attempts = &mut self.allowance(address).attempts;
        if !attempts.wait(rate, now).is_zero() {
            return Err(Refusal::TooMany);
        }
        if let (Seat::Guest, Some(index)) = (claim.seat, free) {
            return Ok(index);
        }
        attempts.take(rate, now);
        match claim.seat {
            Seat::Host if is_used => Err(Refusal::Taken),
            Seat::Host => self.make(code, (name, client.hall), address, now),
            Seat::Guest if is_open => Err(Refusal::Full),
            Seat::Guest => Err(Refusal::Unknown),
        }
    }

    fn make(
        &mut self,
        code: Code,
        (host, hall): (Key, Option<Key>),
        by: IpAddr,
        now: Instant,
    ) -> Result<usize, Refusal> {
        if self.census.rooms >= self.settings.max_rooms {
            return Err(Refusal::Busy);
        }
        if self.allowance(by).rooms >= self.settings.max_per_address {
            return Err(Refusal::TooMany);
        }
        self.allowance(by).rooms += 1;
        self.census.rooms += 1;
        self.census.rooms_made += 1;
        let rooms = self.rooms.entry(code).or_default();
        rooms.reserve_exact(1);
        rooms.push(Seats {
            host,
            guest: None,
            hall,
            present: [None, None],
            closed: false,
            abandoned_by: None,
            last_active: now,
            maker: by,
        });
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
        let idle = self.settings.idle;
        let is_idle = |room: &Seats| {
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
                    room.send_ice_config(code, &self.settings);
                }
            }
        }
        for code in to_free {
            self.free(code, is_idle);
        }
        self.addresses.retain(|_, used| !used.is_unused(now));
    }

    fn free(&mut self, code: Code, is_done: impl Fn(&Seats) -> bool) {
        let mut rooms = self.rooms.remove(&code).unwrap_or_default();
        for room in rooms.extract_if(.., |room| is_done(room)) {
            self.allowance(room.maker).rooms -= 1;
            self.census.rooms -= 1;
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
