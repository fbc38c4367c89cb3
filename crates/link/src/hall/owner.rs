use std::{collections::HashSet, time::Duration};

use mangala_room::{Code, Invitation, Record, SavedHall};
use mangala_rules::{Terms, Variant};
use web_time::Instant;

use super::{DOORS, Identity, Line, MAX_VISITORS, Word, budget};
use crate::{
    Config, Failure, Link, Network, Status,
    link::{Place, new_code},
    platform::{Hosting, Purpose, descriptors},
    random::random,
    signaller::Wifi,
};

/// Somebody who has come to a door has this long to show their key, or to hear that it is full.
const AT_THE_DOOR: Duration = Duration::from_secs(10);

/// How often a hall on the Wi-Fi checks that it can still be reached.
const LOOK_EVERY: Duration = Duration::from_secs(3);

/// The owner's end of a hall. Call [`Hall::poll`] whenever it wakes the app, and every second or so.
pub struct Hall {
    saved: SavedHall,
    config: Config,
    network: Network,
    doors: Vec<Option<Line>>,
    /// The missing doors wait for descriptors, which come free as those who are refused go.
    is_crowded: bool,
    /// Those who have come, each with when they did and whether they are let in.
    lines: Vec<(Line, Instant, bool)>,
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
        let (invitation, identity) = (config.invite(code), Identity::random().0);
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
            saved,
            config,
            network: network.clone(),
            doors: Vec::from_iter((0..DOORS).map(|_| None)),
            is_crowded: false,
            lines: Vec::new(),
            hosting,
            looked: Instant::now(),
        }
    }

    /// What to store, and the code to show.
    pub const fn saved(&self) -> &SavedHall {
        &self.saved
    }

    /// Lets visitors in, takes what they say, and lets go of those who have gone.
    pub fn poll(&mut self) {
        if self.looked.elapsed() > LOOK_EVERY {
            self.looked = Instant::now();
            self.serve();
        }
        for door in &mut self.doors {
            let came = door.take_if(|line| line.has_met());
            self.lines
                .extend(came.map(|line| (line, Instant::now(), false)));
        }
        self.open_doors();
        let identity = &self.identity();
        self.lines
            .iter_mut()
            .for_each(|(line, ..)| line.listen(identity));
        self.lines.retain(|(line, came, is_in)| {
            !line.is_lost() && (*is_in || came.elapsed() < AT_THE_DOOR)
        });
        self.admit();
    }

    /// Lets in whoever has proved their name, in place of an older line of theirs.
    fn admit(&mut self) {
        let mut inside = HashSet::<String>::from_iter(self.visitors().map(|(name, _)| name.into()));
        let way = self.saved.invitation.code.kind();
        let has_room = |count| count < MAX_VISITORS && budget::allows_visitor(way);
        for (line, _, is_in) in self.lines.iter_mut().filter(|it| !it.2) {
            match line.proven_name() {
                // Whoever has been told so is on their way out.
                Some(_) if line.said == Some(Word::Full) => {}
                Some(name) if inside.contains(name) || has_room(inside.len()) => {
                    inside.insert(name.into());
                    *is_in = true;
                }
                Some(_) => line.say(Word::Full),
                None => {}
            }
        }
        self.lines.reverse();
        self.lines.retain(|(line, _, is_in)| {
            !is_in || line.proven_name().is_some_and(|it| inside.remove(it))
        });
        self.lines.reverse();
    }

    /// The name of each device that is in, and what it says.
    pub fn visitors(&self) -> impl Iterator<Item = (&str, &str)> {
        self.lines
            .iter()
            .filter(|it| it.2)
            .filter_map(|(line, ..)| match &line.heard {
                Some(Word::Text(text)) => Some((line.proven_name()?, text.as_str())),
                _ => None,
            })
    }

    /// Tells a visitor `text`, in place of anything before.
    pub fn tell(&mut self, visitor: &str, text: &str) {
        let is_theirs =
            |it: &&mut (Line, Instant, bool)| it.2 && it.0.proven_name() == Some(visitor);
        if let Some((line, ..)) = self.lines.iter_mut().find(is_theirs) {
            line.say(Word::Text(text.into()));
        }
    }

    /// Why nobody can come in just now, if that is so.
    pub fn trouble(&self) -> Option<Failure> {
        let failure = |door: &Option<Line>| match door.as_ref().map(|it| it.link.0.lock().status())
        {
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
        self.doors
            .iter()
            .flatten()
            .for_each(|door| door.link.nudge());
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

    fn identity(&self) -> Identity {
        Identity(self.saved.identity.clone())
    }

    fn open_door(&self, number: u8) -> Result<Line, Failure> {
        let (invitation, identity) = (&self.saved.invitation, self.identity());
        let invitation = Invitation {
            code: invitation.code.door(number),
            ..invitation.clone()
        };
        let record = Record::host(Terms::casual(Variant::default()), random().into());
        let place = Place::Hall(identity.hall_key());
        let link = Link::start(
            invitation,
            record,
            self.config.clone(),
            &self.network,
            place,
        )?;
        Ok(Line::new(link, &identity))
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
