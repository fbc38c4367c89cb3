use mangala_room::{Action, ActionError, Code, CodeKind, Event, Invitation, Record, Room, Seat};
use mangala_rules::Terms;

use crate::{
    Config, Failure, Network, SavedRoom, View, driver,
    platform::{self, Hosting, Purpose},
    random::random,
    signaller::{Introducer, Server, Signaller, Wifi},
    state::Shared,
};

/// The most saved seats that are tried in a full Wi-Fi room.
const MAX_OLD_SEATS: usize = 4;

/// One player's end of a room, kept alive in the background until it is dropped.
pub struct Link(pub(crate) Shared);

/// What a link is a seat in.
pub(crate) enum Place<'a> {
    /// With the server that it has started on the Wi-Fi, and the saved rooms that it may be.
    Room(Option<Hosting>, &'a [SavedRoom]),
    /// With the key of its owner, or nothing for a visitor.
    Hall(String),
}

impl Link {
    /// Makes a room: on the server if there is one, else on the introducer, else on the Wi-Fi.
    ///
    /// # Errors
    /// [`Failure::NoNetwork`] with none of them, and [`Failure::Damaged`] for terms out of range.
    pub fn create(terms: Terms, config: Config, network: &Network) -> Result<Self, Failure> {
        Self::host(Record::host(terms, random().into()), config, network)
    }

    /// As [`Link::create`], for a match in which the host opens. Its guest must join it with
    /// [`Link::join_arranged`].
    ///
    /// # Errors
    /// As [`Link::create`].
    pub fn create_arranged(
        terms: Terms,
        config: Config,
        network: &Network,
    ) -> Result<Self, Failure> {
        let record = Record::host(terms, random().into());
        Self::host(record.opened_by_the_host(), config, network)
    }

    fn host(record: Record, config: Config, network: &Network) -> Result<Self, Failure> {
        if !record.terms().is_some_and(|terms| terms.is_valid()) {
            return Err(Failure::Damaged);
        }
        let (code, hosting) = new_code(&config, network, Purpose::Room)?;
        Self::start(
            config.invite(code),
            record,
            config,
            network,
            Place::Room(hosting, &[]),
        )
    }

    /// Takes the other seat of a room from [`Link::create_arranged`].
    ///
    /// # Errors
    /// As [`Link::join`].
    pub fn join_arranged(
        invitation: Invitation,
        config: Config,
        network: &Network,
    ) -> Result<Self, Failure> {
        let record = Record::guest(random().into()).opened_by_the_host();
        Self::start(
            config.complete(invitation),
            record,
            config,
            network,
            Place::Room(None, &[]),
        )
    }

    /// Takes the other seat of a friend's room.
    ///
    /// A full Wi-Fi room may be one of the `saved` rooms, latest first, whose host has a new code.
    /// The link then becomes that one: see [`SavedRoom::is_same_seat`].
    ///
    /// # Errors
    /// [`Failure::NoServer`] if neither the invitation nor the app names one.
    pub fn join(
        invitation: Invitation,
        config: Config,
        network: &Network,
        saved: &[SavedRoom],
    ) -> Result<Self, Failure> {
        let record = Record::guest(random().into());
        Self::start(
            config.complete(invitation),
            record,
            config,
            network,
            Place::Room(None, saved),
        )
    }

    /// Goes back to a room.
    ///
    /// # Errors
    /// [`Failure::Damaged`] if the save has been tampered with, and [`Failure::NoServer`] if it
    /// needs an introducer and has none.
    pub fn resume(saved: SavedRoom, config: Config, network: &Network) -> Result<Self, Failure> {
        Self::start(
            saved.invitation().clone(),
            saved.record().clone(),
            config,
            network,
            Place::Room(None, &[]),
        )
    }

    pub(crate) fn start(
        invitation: Invitation,
        record: Record,
        config: Config,
        network: &Network,
        place: Place,
    ) -> Result<Self, Failure> {
        let (hosting, saved, hall) = match place {
            Place::Room(hosting, saved) => (hosting, saved, None),
            Place::Hall(key) => (None, &[][..], Some(key)),
        };
        let (kind, seat) = (invitation.code.kind(), record.seat());
        let introducer = match kind {
            CodeKind::Introducer => network.introducer_of(&invitation).map(Some),
            _ => invitation.room_server().map(|_| None),
        };
        let introducer = introducer.ok_or(Failure::NoServer)?;
        let serves = kind == CodeKind::Wifi && seat == Seat::Host && hall.is_none();
        let wifi = serves.then(|| Wifi::new(hosting));
        let old_seats = old_seats(saved, invitation.code);
        let room = Room::open(record, random().into()).map_err(|_| Failure::Damaged)?;
        let shared = Shared::new(room, invitation, hall);
        let link = Self(shared.clone());
        platform::spawn(move || {
            let signaller: Box<dyn Signaller> = match introducer {
                Some((address, ice)) => Box::new(Introducer::new(shared.clone(), address, ice)),
                None => Box::new(Server::new(shared.clone(), wifi, old_seats)),
            };
            driver::run(shared, config, signaller)
        })?;
        Ok(link)
    }

    /// The room as it stands. It costs a copy of the present set.
    pub fn view(&self) -> View {
        self.0.lock().view()
    }

    /// Takes what has happened since the last call.
    pub fn events(&self) -> Vec<Event> {
        std::mem::take(&mut self.0.lock().events)
    }

    /// Does what the player asks. The next [`Link::view`] shows it.
    ///
    /// # Errors
    /// If it cannot be done now.
    pub fn act(&self, action: Action) -> Result<(), ActionError> {
        let mut state = self.0.lock();
        let now = state.now();
        state.room.act(action, now)?;
        state.waker.wake_by_ref();
        Ok(())
    }

    /// What to store, so that the room can be resumed.
    pub fn saved(&self) -> SavedRoom {
        let state = self.0.lock();
        SavedRoom::new(state.invitation.clone(), state.room.record().clone())
    }

    /// The app has come back, the network has changed, or the player wants another try.
    pub fn nudge(&self) {
        let mut state = self.0.lock();
        state.nudged = true;
        state.waker.wake_by_ref();
    }
}

/// A code on the server if there is one, else on the introducer, else on the Wi-Fi.
pub(crate) fn new_code(
    config: &Config,
    network: &Network,
    purpose: Purpose,
) -> Result<(Code, Option<Hosting>), Failure> {
    let number = u64::from_le_bytes(random());
    Ok(match (&config.server, &network.introducer) {
        (Some(server), _) if !server.is_introducer() => (Code::on_server(number), None),
        (Some(_), _) | (None, Some(_)) => (Code::on_introducer(number), None),
        (None, None) => {
            // A random port makes it unlikely that the last room's code opens this one.
            let (address, hosting) = Hosting::anywhere(number as u16, purpose)?;
            (
                Code::on_wifi(address).ok_or(Failure::NoNetwork)?,
                Some(hosting),
            )
        }
    })
}

/// The saved seats that a Wi-Fi code may lead back to, with the likeliest last.
fn old_seats(saved: &[SavedRoom], code: Code) -> Vec<Room> {
    let may_be = |room: &&SavedRoom| {
        let on_wifi = [code, room.invitation().code].map(Code::kind) == [CodeKind::Wifi; 2];
        on_wifi && room.seat() == Seat::Guest && room.record().friend().is_some() && !room.is_over()
    };
    let mut seats: Vec<_> = saved.iter().filter(may_be).collect();
    seats.sort_by_key(|room| room.invitation().code != code);
    let seats = seats.into_iter().take(MAX_OLD_SEATS).rev();
    let opened = seats.map(|room| Room::open(room.record().clone(), random().into()));
    opened.flatten().collect()
}

impl Drop for Link {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        state.dropped = true;
        state.waker.wake_by_ref();
    }
}

const _: () = {
    const fn fits_a_bevy_resource<T: Send + Sync + 'static>() {}
    fits_a_bevy_resource::<Link>();
};
