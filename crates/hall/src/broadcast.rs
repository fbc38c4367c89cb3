//! The side of a player who lets others watch. What a watcher says is never read.

use std::collections::{BTreeMap, BTreeSet};

use mangala_tournament::devices::Live;

use crate::{Briefing, MAX_VISITORS, News};

/// How many watchers are remembered, to be told the end.
const MOST_REMEMBERED: usize = 4 * MAX_VISITORS;

/// The match as the watchers have it. Send whatever its calls give.
pub struct Broadcast {
    live: Live,
    present: BTreeSet<String>,
    /// Those who have watched, and have gone or fallen asleep.
    away: BTreeSet<String>,
}

impl Broadcast {
    /// One that nobody watches yet.
    pub const fn new(live: Live) -> Self {
        Self {
            live,
            present: BTreeSet::new(),
            away: BTreeSet::new(),
        }
    }

    /// Takes in what has happened.
    pub fn hear(&mut self, news: News) -> Option<(String, Briefing)> {
        match news {
            News::Came(device, _) => {
                self.away.remove(&device);
                self.present.insert(device.clone());
                return Some(self.briefing(&device));
            }
            News::Went(device) => {
                self.present.remove(&device);
                self.away
                    .extend((self.away.len() < MOST_REMEMBERED).then_some(device));
            }
            News::Said(..) => {}
        }
        None
    }

    /// Takes the match as it now stands.
    pub fn show(&mut self, live: Live) -> Vec<(String, Briefing)> {
        if std::mem::replace(&mut self.live, live) == self.live {
            return Vec::new();
        }
        self.present
            .iter()
            .map(|device| self.briefing(device))
            .collect()
    }

    /// The match as it stands, for everybody who has watched it.
    pub fn last_words(&self) -> BTreeMap<String, Briefing> {
        let all = self.present.union(&self.away);
        all.map(|device| self.briefing(device)).collect()
    }

    fn briefing(&self, device: &str) -> (String, Briefing) {
        (device.into(), Briefing::Watch(self.live.clone().into()))
    }
}
