use mangala_room::{Action, ActionError, Code, CodeKind, Event, Invitation, Record, Room, Seat};
use mangala_rules::Terms;

use crate::{
    Config, Failure, Network, SavedRoom, View,
    end::End,
    platform::{Hosting, Purpose},
    random::random,
    running::{OnWifi, Running},
};

/// The most saved seats that are tried in a full Wi-Fi room.
const MAX_OLD_SEATS: usize = 4;

/// One player's end of a room, kept alive in the background until it is dropped.
pub struct Link(Running);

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
        let on_wifi = OnWifi {
            hosting,
            old_seats: Vec::new(),
        };
        Self::start(config.invite(code), record, config, network, on_wifi)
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
            OnWifi::default(),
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
        let on_wifi = OnWifi {
            hosting: None,
            old_seats: old_seats(saved, invitation.code),
        };
        Self::start(
            config.complete(invitation),
            record,
            config,
            network,
            on_wifi,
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
            OnWifi::default(),
        )
    }

    fn start(
        invitation: Invitation,
        record: Record,
        config: Config,
        network: &Network,
        on_wifi: OnWifi,
    ) -> Result<Self, Failure> {
        let room = Room::open(record, random().into()).map_err(|_| Failure::Damaged)?;
        Running::start(
            End::Room(room.into()),
            invitation,
            (config, network),
            on_wifi,
        )
        .map(Self)
    }

    /// The room as it stands. It costs a copy of the present set.
    pub fn view(&self) -> View {
        let state = self.0.state();
        let room = state.end.room().expect("a link is a room's");
        View {
            status: state.status(),
            invitation: state.invitation.clone(),
            seat: room.record().seat(),
            terms: room.record().terms(),
            sitting: room.sitting(state.now()),
            watching: room.watching(),
            is_found: state.is_found || room.record().friend().is_some(),
            route: state.route,
            outage: state.outage(),
        }
    }

    /// Takes what has happened since the last call.
    pub fn events(&self) -> Vec<Event> {
        std::mem::take(&mut self.0.state().events)
    }

    /// Does what the player asks. The next [`Link::view`] shows it.
    ///
    /// # Errors
    /// If it cannot be done now.
    pub fn act(&self, action: Action) -> Result<(), ActionError> {
        let mut state = self.0.state();
        let now = state.now();
        if let End::Room(room) = &mut state.end {
            room.act(action, now)?;
        }
        state.waker.wake_by_ref();
        Ok(())
    }

    /// What to store, so that the room can be resumed.
    pub fn saved(&self) -> SavedRoom {
        let state = self.0.state();
        let room = state.end.room().expect("a link is a room's");
        SavedRoom::new(state.invitation.clone(), room.record().clone())
    }

    /// The app has come back, the network has changed, or the player wants another try.
    pub fn nudge(&self) {
        self.0.nudge();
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

const _: () = {
    const fn fits_a_bevy_resource<T: Send + Sync + 'static>() {}
    fits_a_bevy_resource::<Link>();
};
