//! The teacher's side of a tournament's hall.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use mangala_tournament::{
    TableId, Tournament,
    devices::{LiveMatch, NameChoice, PupilReport},
};

use crate::{Deliveries, HallEvent, OwnerMessage, Peer, Sign};

/// Who is let in, and what each device has been told. After any change to it or to the tournament,
/// send what [`Teacher::updates`] gives.
#[derive(Default)]
pub struct Teacher {
    present: BTreeMap<String, Pupil>,
    /// The devices that are let in and have no name yet. One with a name is in by that.
    let_in: BTreeSet<String>,
    live: HashMap<TableId, LiveMatch>,
    arrivals: u32,
}

/// A device that is there.
struct Pupil {
    /// How many came before it.
    arrival: u32,
    peer: Peer,
    report: PupilReport,
    told: Option<OwnerMessage>,
}

impl Teacher {
    /// Whether `device` has been let in.
    pub fn knows(&self, device: &str, tournament: &Tournament) -> bool {
        self.let_in.contains(device) || tournament.owner_of(device).is_some()
    }

    /// Whether `device` is there.
    pub fn has(&self, device: &str) -> bool {
        self.present.contains_key(device)
    }

    /// The devices that wait to be let in, in the order in which they came.
    pub fn waiting(&self, tournament: &Tournament) -> Vec<&Peer> {
        let mut pupils = Vec::from_iter(self.present.values());
        pupils.retain(|pupil| !self.knows(&pupil.peer.key, tournament));
        pupils.sort_by_key(|pupil| pupil.arrival);
        pupils.into_iter().map(|pupil| &pupil.peer).collect()
    }

    /// The signs of those that are let in and have no name yet.
    pub fn choosing(&self) -> Vec<Sign> {
        let sign = |device| Some(self.present.get(device)?.peer.sign);
        self.let_in.iter().filter_map(sign).collect()
    }

    /// A match that is being played on devices, as it stands.
    pub fn live(&self, table: TableId) -> Option<&LiveMatch> {
        self.live.get(&table)
    }

    /// Takes in what has happened, and tells whether that changed the tournament.
    pub fn handle(&mut self, event: HallEvent, tournament: &mut Tournament) -> bool {
        match event {
            HallEvent::Joined(peer) => {
                self.arrivals += 1;
                let pupil = Pupil {
                    arrival: self.arrivals,
                    peer,
                    report: PupilReport::default(),
                    told: None,
                };
                self.present.insert(pupil.peer.key.clone(), pupil);
                false
            }
            HallEvent::Reported(device, report) => {
                if let Some(pupil) = self.present.get_mut(&device) {
                    pupil.report = *report;
                }
                self.apply_report(&device, tournament)
            }
            HallEvent::Left(device) => {
                self.present.remove(&device);
                false
            }
        }
    }

    /// Lets a device in, and tells whether that changed the tournament.
    pub fn let_in(&mut self, device: &str, tournament: &mut Tournament) -> bool {
        self.let_in.insert(device.into());
        self.apply_report(device, tournament)
    }

    /// Acts on the latest report of a device, if it has been let in.
    fn apply_report(&mut self, device: &str, tournament: &mut Tournament) -> bool {
        let pupil = self.present.get(device);
        let Some(Pupil { report, .. }) = pupil.filter(|_| self.knows(device, tournament)) else {
            return false;
        };
        let has_changed = tournament.apply_report(device, report);
        if let Some(table) = tournament.reported_table(device, report)
            && let Some(live) = &report.live
        {
            self.live.insert(table, live.clone());
        }
        // So that a device whose name is unlinked has to ask again.
        if tournament.owner_of(device).is_some() {
            self.let_in.remove(device);
        }
        has_changed
    }

    /// What the devices that are there have not been told yet.
    pub fn updates(&mut self, tournament: &Tournament) -> Deliveries {
        let mut updates = Deliveries::new();
        if self.present.is_empty() {
            return updates;
        }
        let mut entries = Self::final_messages(tournament);
        for (device, pupil) in &mut self.present {
            let message = match entries.remove(device) {
                Some(entry) => entry,
                None if self.let_in.contains(device) => OwnerMessage::Choose {
                    title: tournament.title.clone(),
                    names: tournament.free_names(),
                },
                None => OwnerMessage::Wait {
                    is_late: !tournament.admits_devices,
                },
            };
            let update = match &pupil.told {
                Some(told) if *told == message => continue,
                Some(told) if let Some(taken) = taken(told, &message) => OwnerMessage::Taken(taken),
                _ => message.clone(),
            };
            updates.insert(device.clone(), update);
            pupil.told = Some(message);
        }
        updates
    }

    /// How things stand for each device that has a name.
    pub fn final_messages(tournament: &Tournament) -> Deliveries {
        let entries = tournament.pupil_statuses().into_iter();
        entries
            .map(|(device, entry)| (device.into(), OwnerMessage::Entered(entry.into())))
            .collect()
    }
}

/// The names that have been picked, if that is all that has changed: a list may be long.
fn taken(before: &OwnerMessage, after: &OwnerMessage) -> Option<Vec<NameChoice>> {
    let OwnerMessage::Choose { title, names } = before else {
        return None;
    };
    let mut still_free = match after {
        OwnerMessage::Choose { title: new, names } if new == title => names.iter().peekable(),
        _ => return None,
    };
    let gone = names
        .iter()
        .filter(|name| still_free.next_if_eq(name).is_none());
    let gone = gone.map(|(choice, _)| *choice).collect();
    still_free.peek().is_none().then_some(gone)
}
