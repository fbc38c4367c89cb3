//! The side of a player who lets others watch. What a watcher says is never read.

use std::collections::BTreeSet;

use mangala_tournament::devices::LiveMatch;

use crate::{Deliveries, HallEvent, MAX_VISITORS, OwnerMessage};

/// How many watchers are remembered, to be told the end.
const MOST_REMEMBERED: usize = 4 * MAX_VISITORS;

/// The match as the watchers have it. Send whatever its calls give.
pub struct Broadcast {
    live: LiveMatch,
    present: BTreeSet<String>,
    /// Those who have watched, and have gone or fallen asleep.
    away: BTreeSet<String>,
}

impl Broadcast {
    /// One that nobody watches yet.
    pub const fn new(live: LiveMatch) -> Self {
        Self {
            live,
            present: BTreeSet::new(),
            away: BTreeSet::new(),
        }
    }

    /// Takes in what has happened.
    pub fn handle(&mut self, event: HallEvent) -> Deliveries {
        match event {
            HallEvent::Joined(peer) => {
                self.away.remove(&peer.key);
                self.present.insert(peer.key.clone());
                return self.match_for([&peer.key]);
            }
            HallEvent::Left(device) => {
                self.present.remove(&device);
                if self.away.len() < MOST_REMEMBERED {
                    self.away.insert(device);
                }
            }
            HallEvent::Reported(..) => {}
        }
        Deliveries::new()
    }

    /// Takes the match as it now stands.
    pub fn show(&mut self, live: LiveMatch) -> Deliveries {
        if live == self.live {
            return Deliveries::new();
        }
        self.live = live;
        self.match_for(&self.present)
    }

    /// The match as it stands, for everybody who has watched it.
    pub fn final_messages(&self) -> Deliveries {
        self.match_for(self.present.union(&self.away))
    }

    fn match_for<'a>(&self, devices: impl IntoIterator<Item = &'a String>) -> Deliveries {
        let delivery = |device: &String| {
            (
                device.clone(),
                OwnerMessage::Watch(self.live.clone().into()),
            )
        };
        devices.into_iter().map(delivery).collect()
    }
}
