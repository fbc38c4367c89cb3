//! The teacher's side of a tournament's hall.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use mangala_tournament::{
    TableId, Tournament,
    devices::{Choice, Live, Report},
};

use crate::{Briefing, News, Sign};

/// Who is let in, and what each device has been told. After any change to it or to the tournament,
/// send what [`Teacher::brief`] gives.
#[derive(Default)]
pub struct Teacher {
    present: BTreeMap<String, Pupil>,
    /// The devices that are let in and have no name yet. One with a name is in by that.
    let_in: BTreeSet<String>,
    live: HashMap<TableId, Live>,
    arrivals: u32,
}

/// A device that is there.
struct Pupil {
    /// How many came before it.
    arrival: u32,
    sign: Sign,
    report: Report,
    told: Option<Briefing>,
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

    /// The devices that wait to be let in, with their signs, in the order in which they came.
    pub fn waiting(&self, tournament: &Tournament) -> Vec<(&str, Sign)> {
        let all = self.present.iter();
        let mut waiting = Vec::from_iter(all.filter(|(device, _)| !self.knows(device, tournament)));
        waiting.sort_by_key(|(_, pupil)| pupil.arrival);
        let signs = waiting.into_iter();
        signs
            .map(|(device, pupil)| (device.as_str(), pupil.sign))
            .collect()
    }

    /// The signs of those that are let in and have no name yet.
    pub fn choosing(&self) -> Vec<Sign> {
        let present = self
            .let_in
            .iter()
            .filter_map(|device| self.present.get(device));
        present.map(|pupil| pupil.sign).collect()
    }

    /// A match that is being played on devices, as it stands.
    pub fn live(&self, table: TableId) -> Option<&Live> {
        self.live.get(&table)
    }

    /// Takes in what has happened, and tells whether that changed the tournament.
    pub fn hear(&mut self, news: News, tournament: &mut Tournament) -> bool {
        match news {
            News::Came(device, sign) => {
                self.arrivals += 1;
                let pupil = Pupil {
                    arrival: self.arrivals,
                    sign,
                    report: Report::default(),
                    told: None,
                };
                self.present.insert(device, pupil);
                false
            }
            News::Said(device, report) => {
                if let Some(pupil) = self.present.get_mut(&device) {
                    pupil.report = *report;
                }
                self.heed(&device, tournament)
            }
            News::Went(device) => {
                self.present.remove(&device);
                false
            }
        }
    }

    /// Lets a device in, and tells whether that changed the tournament.
    pub fn let_in(&mut self, device: &str, tournament: &mut Tournament) -> bool {
        self.let_in.insert(device.into());
        self.heed(device, tournament)
    }

    /// Acts on the latest report of a device, if it has been let in.
    fn heed(&mut self, device: &str, tournament: &mut Tournament) -> bool {
        let pupil = self.present.get(device);
        let Some(Pupil { report, .. }) = pupil.filter(|_| self.knows(device, tournament)) else {
            return false;
        };
        let has_changed = tournament.hear(device, report);
        if let (Some((table, _)), Some(live)) = (tournament.seat(device, report), &report.live) {
            self.live.insert(table, live.clone());
        }
        // So that a device whose name is unlinked has to ask again.
        if tournament.owner_of(device).is_some() {
            self.let_in.remove(device);
        }
        has_changed
    }

    /// What the devices that are there have not been told yet.
    pub fn brief(&mut self, tournament: &Tournament) -> Vec<(String, Briefing)> {
        if self.present.is_empty() {
            return Vec::new();
        }
        let (mut entries, mut briefings) = (Self::last_words(tournament), Vec::new());
        for (device, pupil) in &mut self.present {
            let briefing = match entries.remove(device) {
                Some(entry) => entry,
                None if self.let_in.contains(device) => Briefing::Choose {
                    title: tournament.title.clone(),
                    names: tournament.free_names(),
                },
                None => Briefing::Wait {
                    is_late: !tournament.admits_devices,
                },
            };
            if pupil.told.as_ref() != Some(&briefing) {
                let taken = pupil.told.as_ref().and_then(|told| taken(told, &briefing));
                let news = taken.map_or_else(|| briefing.clone(), Briefing::Taken);
                briefings.push((device.clone(), news));
                pupil.told = Some(briefing);
            }
        }
        briefings
    }

    /// How things stand for each device that has a name.
    pub fn last_words(tournament: &Tournament) -> BTreeMap<String, Briefing> {
        let entries = tournament.entries().into_iter();
        (entries.map(|(device, entry)| (device.into(), Briefing::Entered(entry.into())))).collect()
    }
}

/// The names that have been picked, if that is all that has changed: a list may be long.
fn taken(before: &Briefing, after: &Briefing) -> Option<Vec<Choice>> {
    let (
        Briefing::Choose { title, names },
        Briefing::Choose {
            title: new_title,
            names: left,
        },
    ) = (before, after)
    else {
        return None;
    };
    let mut left = left.iter().peekable();
    let gone = names.iter().filter(|name| left.next_if_eq(name).is_none());
    let gone = Vec::from_iter(gone.map(|(choice, _)| *choice));
    (title == new_title && left.peek().is_none()).then_some(gone)
}
