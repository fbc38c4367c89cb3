//! Carries a [hall's](mangala_hall) channels. Each meets its other end as a room's players do.

use std::time::Duration;

use mangala_hall::{Deliveries, HallEvent, HallIdentity, SecureChannel, Visitors};
use mangala_room::{Invitation, SavedHall};
use web_time::Instant;

use crate::{
    Config, Failure, NetworkConfig, Outage, Status,
    budget::{self, LISTENERS},
    config::wifi_invitation,
    endpoint::Endpoint,
    new_code::NewCode,
    platform::{Hosting, Purpose, descriptors},
    random::{hall_secret, random},
    running::{OnWifi, RunningLink},
};

/// How often a hall on the Wi-Fi checks that it can still be reached.
const LOOK_EVERY: Duration = Duration::from_secs(3);

/// The owner's end of a hall. Call [`Hall::poll`] whenever it wakes the app, and every second or so.
pub struct Hall {
    saved: SavedHall,
    key: String,
    config: Config,
    network: NetworkConfig,
    listeners: Vec<Option<RunningLink>>,
    /// The missing listeners wait for descriptors, which come free as those who are refused go.
    is_crowded: bool,
    visitors: Visitors<RunningLink>,
    has_met_outdated: bool,
    hosting: Option<Hosting>,
    looked: Instant,
}

impl Hall {
    /// Opens a hall: on the server if there is one, else on the introducer, else on the Wi-Fi.
    ///
    /// # Errors
    /// As [`Link::create`](crate::Link::create).
    pub fn create(config: Config, network: &NetworkConfig) -> Result<Self, Failure> {
        let NewCode { code, hosting } = NewCode::draw(&config, network, Purpose::Hall)?;
        let saved = SavedHall {
            invitation: config.invite(code),
            identity: hall_secret(),
        };
        Ok(Self::new(saved, config, network, hosting))
    }

    /// Opens a hall again. One on the Wi-Fi gets a new code if the device has a new address.
    pub fn resume(saved: SavedHall, config: Config, network: &NetworkConfig) -> Self {
        let mut hall = Self::new(saved, config, network, None);
        hall.serve();
        hall
    }

    fn new(
        saved: SavedHall,
        config: Config,
        network: &NetworkConfig,
        hosting: Option<Hosting>,
    ) -> Self {
        descriptors::raise_limit();
        Self {
            key: HallIdentity(saved.identity.clone()).key(),
            saved,
            config,
            network: network.clone(),
            listeners: Vec::from_iter((0..LISTENERS).map(|_| None)),
            is_crowded: false,
            visitors: Visitors::default(),
            has_met_outdated: false,
            hosting,
            looked: Instant::now(),
        }
    }

    /// What to store, and the code to show.
    pub const fn saved(&self) -> &SavedHall {
        &self.saved
    }

    /// The owner's key, for the hall's link.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What has happened since the last call. A device that `is_known` takes the place of a stranger
    /// in a hall that is full.
    pub fn poll(&mut self, is_known: impl Fn(&str) -> bool) -> Vec<HallEvent> {
        if self.looked.elapsed() > LOOK_EVERY {
            self.looked = Instant::now();
            self.serve();
        }
        for slot in &mut self.listeners {
            let Some(listener) = slot else { continue };
            self.has_met_outdated |= listener.state().outage() == Some(Outage::FriendOutdated);
            let has_visitor = listener.state().endpoint.ends().friend.is_some();
            if let Some(link) = slot.take_if(|_| has_visitor) {
                self.visitors.add(link);
            }
        }
        self.open_listeners();
        let has_room = budget::allows_visitor(self.saved.invitation.code.kind());
        self.visitors.poll(has_room, is_known)
    }

    /// How many devices are there.
    pub fn count(&self) -> usize {
        self.visitors.count()
    }

    /// Sends each device its message, if it is there.
    pub fn send(&mut self, deliveries: Deliveries) {
        self.visitors.send(deliveries);
    }

    /// Closes it. Go on polling until it [is done](Hall::is_done), so that those who are away hear so.
    pub fn close(&mut self, final_messages: Deliveries) {
        self.visitors.close(final_messages);
    }

    /// Whether it has closed, and everybody who was owed a final message has it.
    pub fn is_done(&self) -> bool {
        self.visitors.is_done()
    }

    /// Whether a device has come whose app is too old for it.
    pub const fn has_met_outdated(&self) -> bool {
        self.has_met_outdated
    }

    /// Why nobody can come in just now, if that is so.
    pub fn failure(&self) -> Option<Failure> {
        let failure = |listener: &Option<RunningLink>| {
            let Some(listener) = listener else {
                return (!self.is_crowded).then_some(Failure::NoServer);
            };
            match listener.state().status() {
                Status::Failed(Failure::Incompatible) if self.has_met_outdated => None,
                Status::Failed(failure) => Some(failure),
                _ => None,
            }
        };
        let failures = Vec::from_iter(self.listeners.iter().filter_map(failure));
        let working = self.listeners.len() - failures.len();
        failures.first().copied().filter(|_| working <= 1)
    }

    /// The app has come back, or the network has changed.
    pub fn retry(&self) {
        self.listeners.iter().flatten().for_each(RunningLink::retry);
    }

    fn open_listeners(&mut self) {
        let kind = self.saved.invitation.code.kind();
        self.is_crowded =
            self.listeners.iter().any(Option::is_none) && !budget::allows_listeners(kind);
        for number in 0..LISTENERS {
            if !self.is_crowded && self.listeners[usize::from(number)].is_none() {
                self.listeners[usize::from(number)] = self.open_listener(number).ok();
            }
        }
    }

    fn open_listener(&self, number: u8) -> Result<RunningLink, Failure> {
        let identity = HallIdentity(self.saved.identity.clone());
        let invitation = Invitation {
            code: self.saved.invitation.code.listener(number),
            ..self.saved.invitation.clone()
        };
        let channel = SecureChannel::listen(&identity, random());
        let endpoint = Endpoint::Hall(channel.into(), identity.password());
        RunningLink::start(
            endpoint,
            invitation,
            self.config.clone(),
            &self.network,
            OnWifi::default(),
        )
    }

    /// On the Wi-Fi, serves at the code's address, or else at another under a new code.
    fn serve(&mut self) {
        let Some(address) = self.saved.invitation.code.wifi_host() else {
            return;
        };
        // A suspended app may have lost its listening socket.
        if self.hosting.is_some() && self.failure().is_some() {
            self.hosting = None;
        } else if self.hosting.is_none() {
            self.hosting = Hosting::at(address, Purpose::Hall);
        }
        if !Hosting::is_own(*address.ip())
            && let Ok(hosting) = Hosting::anywhere(address.port(), Purpose::Hall)
        {
            self.saved.invitation = wifi_invitation(hosting.code());
            self.hosting = Some(hosting);
            self.listeners.fill_with(|| None);
        }
    }
}
