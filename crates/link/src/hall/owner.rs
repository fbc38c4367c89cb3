use std::{collections::BTreeMap, time::Duration};

use mangala_hall::{Briefing, Identity, Line, News, Visitors};
use mangala_room::{Code, Invitation, SavedHall};
use web_time::Instant;

use super::{DOORS, budget, hall_secret};
use crate::{
    Config, Failure, Network, Outage, Status,
    end::End,
    link::new_code,
    platform::{Hosting, Purpose, descriptors},
    random::random,
    running::{OnWifi, Running},
    signaller::Wifi,
};

/// How often a hall on the Wi-Fi checks that it can still be reached.
const LOOK_EVERY: Duration = Duration::from_secs(3);

/// The owner's end of a hall. Call [`Hall::poll`] whenever it wakes the app, and every second or so.
pub struct Hall {
    saved: SavedHall,
    key: String,
    config: Config,
    network: Network,
    doors: Vec<Option<Running>>,
    /// The missing doors wait for descriptors, which come free as those who are refused go.
    is_crowded: bool,
    visitors: Visitors<Running>,
    has_met_outdated: bool,
    hosting: Option<Hosting>,
    looked: Instant,
}

impl Hall {
    /// Opens a hall: on the server if there is one, else on the introducer, else on the Wi-Fi.
    ///
    /// # Errors
    /// As [`Link::create`].
    pub fn create(config: Config, network: &Network) -> Result<Self, Failure> {
        let (code, hosting) = new_code(&config, network, Purpose::Hall)?;
        let (invitation, identity) = (config.invite(code), hall_secret());
        Ok(Self::new(
            SavedHall {
                invitation,
                identity,
            },
            config,
            network,
            hosting,
        ))
    }

    /// Opens a hall again. One on the Wi-Fi gets a new code if the device has a new address.
    pub fn resume(saved: SavedHall, config: Config, network: &Network) -> Self {
        let mut hall = Self::new(saved, config, network, None);
        hall.serve();
        hall
    }

    fn new(saved: SavedHall, config: Config, network: &Network, hosting: Option<Hosting>) -> Self {
        descriptors::raise_limit();
        Self {
            key: Identity(saved.identity.clone()).key(),
            saved,
            config,
            network: network.clone(),
            doors: Vec::from_iter((0..DOORS).map(|_| None)),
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
    pub fn poll(&mut self, is_known: impl Fn(&str) -> bool) -> Vec<News> {
        if self.looked.elapsed() > LOOK_EVERY {
            self.looked = Instant::now();
            self.serve();
        }
        for door in &mut self.doors {
            let outage = door.as_ref().and_then(|door| door.state().outage());
            self.has_met_outdated |= outage == Some(Outage::FriendOutdated);
            if let Some(line) = door.take_if(|door| door.state().end.ends().friend.is_some()) {
                self.visitors.add(line);
            }
        }
        self.open_doors();
        let has_room = budget::allows_visitor(self.saved.invitation.code.kind());
        self.visitors.poll(has_room, is_known)
    }

    /// How many devices are there.
    pub fn count(&self) -> usize {
        self.visitors.count()
    }

    /// Sends each device its briefing, if it is there.
    pub fn tell(&mut self, briefings: impl IntoIterator<Item = (String, Briefing)>) {
        for (device, briefing) in briefings {
            self.visitors.tell(&device, &briefing);
        }
    }

    /// Closes it. Go on polling until it [is done](Hall::is_done), so that those who are away hear so.
    pub fn close(&mut self, last_words: BTreeMap<String, Briefing>) {
        self.visitors.close(last_words);
    }

    /// Whether it has closed, and everybody who was owed a last word has it.
    pub fn is_done(&self) -> bool {
        self.visitors.is_done()
    }

    /// Whether a device has come whose app is too old for it.
    pub const fn has_met_outdated(&self) -> bool {
        self.has_met_outdated
    }

    /// Why nobody can come in just now, if that is so.
    pub fn trouble(&self) -> Option<Failure> {
        let failure = |door: &Option<Running>| match door.as_ref().map(|it| it.state().status()) {
            Some(Status::Failed(Failure::Incompatible)) if self.has_met_outdated => None,
            Some(Status::Failed(failure)) => Some(failure),
            Some(_) => None,
            None => (!self.is_crowded).then_some(Failure::NoServer),
        };
        let failures = Vec::from_iter(self.doors.iter().filter_map(failure));
        failures
            .first()
            .copied()
            .filter(|_| failures.len() + 1 >= self.doors.len())
    }

    /// The app has come back, or the network has changed.
    pub fn nudge(&self) {
        self.doors.iter().flatten().for_each(Running::nudge);
    }

    fn open_doors(&mut self) {
        let way = self.saved.invitation.code.kind();
        self.is_crowded = self.doors.iter().any(Option::is_none) && !budget::allows_doors(way);
        for number in 0..DOORS {
            if !self.is_crowded && self.doors[usize::from(number)].is_none() {
                self.doors[usize::from(number)] = self.open_door(number).ok();
            }
        }
    }

    fn open_door(&self, number: u8) -> Result<Running, Failure> {
        let identity = Identity(self.saved.identity.clone());
        let invitation = Invitation {
            code: self.saved.invitation.code.door(number),
            ..self.saved.invitation.clone()
        };
        let end = End::Line(Line::door(&identity, random()).into(), identity.password());
        let ways = (self.config.clone(), &self.network);
        Running::start(end, invitation, ways, OnWifi::default())
    }

    /// On the Wi-Fi, serves at the code's address, or else at another under a new code.
    fn serve(&mut self) {
        let Some(address) = self.saved.invitation.code.wifi_host() else {
            return;
        };
        // A suspended app may have lost its listening socket.
        if self.hosting.is_some() && self.trouble().is_some() {
            self.hosting = None;
        } else if self.hosting.is_none() {
            self.hosting = Hosting::at(address, Purpose::Hall);
        }
        if !Hosting::is_own(*address.ip())
            && let Ok((address, hosting)) = Hosting::anywhere(address.port(), Purpose::Hall)
            && let Some(code) = Code::on_wifi(address)
        {
            (self.saved.invitation, self.hosting) = (Wifi::invite(code), Some(hosting));
            self.doors.fill_with(|| None);
        }
    }
}
