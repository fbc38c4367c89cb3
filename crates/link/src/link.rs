use mangala_room::{Action, ActionError, Code, Event, Invitation, Record, Room};
use mangala_rules::Terms;

use crate::{
    Config, Failure, SavedRoom, View, driver,
    platform::{self, Hosting},
    random::random,
    state::Shared,
};

/// One player's end of a room, kept alive in the background until it is dropped.
pub struct Link(Shared);

impl Link {
    /// Makes a room, on the server if there is one and else on the Wi-Fi.
    ///
    /// # Errors
    /// [`Failure::NoNetwork`] with neither, and [`Failure::Damaged`] for terms out of range.
    pub fn create(terms: Terms, config: Config) -> Result<Self, Failure> {
        if !terms.is_valid() {
            return Err(Failure::Damaged);
        }
        let (code, hosting) = match config.server {
            Some(_) => (Code::on_server(u64::from_le_bytes(random())), None),
            None => Hosting::anywhere().map(|(code, hosting)| (code, Some(hosting)))?,
        };
        let record = Record::host(terms, random().into());
        Self::start(config.invite(code), record, config, hosting)
    }

    /// Takes the other seat of a friend's room.
    ///
    /// # Errors
    /// [`Failure::NoServer`] if neither the invitation nor the app names one.
    pub fn join(invitation: Invitation, config: Config) -> Result<Self, Failure> {
        let record = Record::guest(random().into());
        Self::start(config.complete(invitation), record, config, None)
    }

    /// Goes back to a room, on the server where it was made.
    ///
    /// # Errors
    /// [`Failure::Damaged`] if the save has been tampered with.
    pub fn resume(saved: SavedRoom, config: Config) -> Result<Self, Failure> {
        Self::start(saved.invitation, saved.record, config, None)
    }

    fn start(
        invitation: Invitation,
        record: Record,
        config: Config,
        hosting: Option<Hosting>,
    ) -> Result<Self, Failure> {
        invitation.room_server().ok_or(Failure::NoServer)?;
        let room = Room::open(record, random().into()).map_err(|_| Failure::Damaged)?;
        let shared = Shared::new(room, invitation);
        let link = Self(shared.clone());
        platform::spawn(move || driver::run(shared, config, hosting))?;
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
