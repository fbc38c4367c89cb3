use mangala_room::{
    ActionError, Code, CodeKind, Event, Invitation, Persona, Room, RoomAction, RoomState, Seat,
};
use mangala_rules::Terms;

use crate::{
    Config, Failure, NetworkConfig, SavedRoom, View,
    endpoint::Endpoint,
    new_code::NewCode,
    platform::Purpose,
    random::random,
    running::{OnWifi, RunningLink},
};

/// The most saved seats that are tried in a full Wi-Fi room.
const MAX_OLD_SEATS: usize = 4;

/// One player's end of a room, kept alive in the background until it is dropped.
pub struct Link(RunningLink);

impl Link {
    /// Makes a room: on the server if there is one, else on the introducer, else on the Wi-Fi.
    ///
    /// # Errors
    /// [`Failure::NoNetwork`] with none of them, and [`Failure::Damaged`] for terms out of range.
    pub fn create(terms: Terms, config: Config, network: &NetworkConfig) -> Result<Self, Failure> {
        Self::host(RoomState::host(terms, random().into()), config, network)
    }

    /// As [`Link::create`], for a match in which the host opens. Its guest must join it with
    /// [`Link::join_arranged`].
    ///
    /// # Errors
    /// As [`Link::create`].
    pub fn create_arranged(
        terms: Terms,
        config: Config,
        network: &NetworkConfig,
    ) -> Result<Self, Failure> {
        let state = RoomState::host(terms, random().into());
        Self::host(state.opened_by_the_host(), config, network)
    }

    fn host(state: RoomState, config: Config, network: &NetworkConfig) -> Result<Self, Failure> {
        if !state.terms().is_some_and(|terms| terms.is_valid()) {
            return Err(Failure::Damaged);
        }
        let NewCode { code, hosting } = NewCode::draw(&config, network, Purpose::Room)?;
        let on_wifi = OnWifi {
            hosting,
            old_seats: Vec::new(),
        };
        Self::start(config.invite(code), state, config, network, on_wifi)
    }

    /// Takes the other seat of a room from [`Link::create_arranged`].
    ///
    /// # Errors
    /// As [`Link::join`].
    pub fn join_arranged(
        invitation: Invitation,
        config: Config,
        network: &NetworkConfig,
    ) -> Result<Self, Failure> {
        let state = RoomState::guest(random().into()).opened_by_the_host();
        let invitation = config.complete(invitation);
        Self::start(invitation, state, config, network, OnWifi::default())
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
        network: &NetworkConfig,
        saved: &[SavedRoom],
    ) -> Result<Self, Failure> {
        let state = RoomState::guest(random().into());
        let on_wifi = OnWifi {
            hosting: None,
            old_seats: old_seats(saved, invitation.code),
        };
        let invitation = config.complete(invitation);
        Self::start(invitation, state, config, network, on_wifi)
    }

    /// Goes back to a room.
    ///
    /// # Errors
    /// [`Failure::Damaged`] if the save has been tampered with, and [`Failure::NoServer`] if it
    /// needs an introducer and has none.
    pub fn resume(
        saved: SavedRoom,
        config: Config,
        network: &NetworkConfig,
    ) -> Result<Self, Failure> {
        let invitation = saved.invitation().clone();
        let state = saved.state().clone();
        Self::start(invitation, state, config, network, OnWifi::default())
    }

    fn start(
        invitation: Invitation,
        state: RoomState,
        config: Config,
        network: &NetworkConfig,
        on_wifi: OnWifi,
    ) -> Result<Self, Failure> {
        let room = Room::open(state, random().into()).map_err(|_| Failure::Damaged)?;
        let endpoint = Endpoint::Room(room.into());
        RunningLink::start(endpoint, invitation, config, network, on_wifi).map(Self)
    }

    /// The room as it stands. It costs a copy of the present set.
    pub fn view(&self) -> View {
        let state = self.0.state();
        let room = state.endpoint.room().expect("a link is a room's");
        View {
            status: state.status(),
            invitation: state.invitation.clone(),
            seat: room.state().seat(),
            terms: room.state().terms(),
            match_view: room.match_view(state.now()),
            friend: room.friends_persona(),
            watching: room.watching(),
            is_found: state.is_found || room.state().friend().is_some(),
            route: state.route,
            outage: state.outage(),
        }
    }

    /// Takes what has happened since the last call.
    pub fn events(&self) -> Vec<Event> {
        let mut state = self.0.state();
        state
            .endpoint
            .room_mut()
            .map(Room::events)
            .unwrap_or_default()
    }

    /// Does what the player asks. The next [`Link::view`] shows it.
    ///
    /// # Errors
    /// If it cannot be done now.
    pub fn act(&self, action: RoomAction) -> Result<(), ActionError> {
        let mut state = self.0.state();
        let now = state.now();
        if let Some(room) = state.endpoint.room_mut() {
            room.act(action, now)?;
        }
        state.waker.wake_by_ref();
        Ok(())
    }

    /// Shows the friend who this is, from the next packet on.
    pub fn introduce(&self, persona: Persona) {
        if let Some(room) = self.0.state().endpoint.room_mut() {
            room.introduce(persona);
        }
    }

    /// What to store, so that the room can be resumed.
    pub fn saved(&self) -> SavedRoom {
        let state = self.0.state();
        let room = state.endpoint.room().expect("a link is a room's");
        SavedRoom::new(state.invitation.clone(), room.state().clone())
    }

    /// The app has come back, the network has changed, or the player wants another try.
    pub fn retry(&self) {
        self.0.retry();
    }
}

/// The saved seats that a Wi-Fi code may lead back to, with the likeliest last.
fn old_seats(saved: &[SavedRoom], code: Code) -> Vec<Room> {
    let may_be = |room: &&SavedRoom| {
        let on_wifi = [code, room.invitation().code].map(Code::kind) == [CodeKind::Wifi; 2];
        on_wifi && room.seat() == Seat::Guest && room.state().friend().is_some() && !room.is_over()
    };
    let mut seats: Vec<_> = saved.iter().filter(may_be).collect();
    seats.sort_by_key(|room| room.invitation().code != code);
    let seats = seats.into_iter().take(MAX_OLD_SEATS).rev();
    let opened = seats.map(|room| Room::open(room.state().clone(), random().into()));
    opened.flatten().collect()
}

const _: () = {
    const fn fits_a_bevy_resource<T: Send + Sync + 'static>() {}
    fits_a_bevy_resource::<Link>();
};
