use std::time::Duration;

use super::Packet;
use crate::Key;

/// How often a packet is sent when there is nothing new.
pub const HEARTBEAT: Duration = Duration::from_secs(1);

/// How long a friend may be silent before they count as away.
pub const SILENCE: Duration = Duration::from_secs(5);

/// Whether the friend is there, and whether a packet of theirs is fresh.
///
/// An app that restarts from an older save must not act until it has its lost messages back, and
/// after that no packet from before the restart may be believed. So a packet counts only if it
/// echoes our challenge, and the challenge changes whenever the friend's visit does.
#[derive(Clone, Debug)]
pub(super) struct Contact {
    pub(super) visit: u64,
    pub(super) challenge: u64,
    pub(super) friend: Option<Visit>,
    /// When the friend was last heard, and when they will count as away.
    pub(super) heard: Option<(Duration, Duration)>,
}

/// What the latest packet of the friend's present visit said.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    id: u64,
    serial: u64,
    pub(super) challenge: u64,
    pub(super) lengths: [usize; 2],
}

/// What a packet turned out to be.
pub(super) struct Arrival {
    /// It is the latest, and answers our challenge.
    pub(super) fresh: bool,
    /// Its sender is waiting for an answer to a new challenge.
    pub(super) challenges: bool,
    /// Its sender's lists have grown.
    pub(super) advances: bool,
}

impl Contact {
    pub(super) fn new(random: Key) -> Self {
        Self {
            visit: random.hash("visit", &[]).short(),
            challenge: random.hash("challenge", &[]).short(),
            friend: None,
            heard: None,
        }
    }

    /// Notes a packet's arrival. `None` if a later one has already come.
    pub(super) fn arrive<M, A>(&mut self, packet: &Packet<M, A>) -> Option<Arrival> {
        let before = self.friend.filter(|visit| visit.id == packet.visit);
        match before {
            Some(visit) if packet.serial <= visit.serial => return None,
            Some(_) => {}
            None => {
                self.challenge += 1;
                self.heard = None;
            }
        }
        let lengths = [0, 1].map(|list| packet.lists[list].length);
        self.friend = Some(Visit {
            id: packet.visit,
            serial: packet.serial,
            challenge: packet.challenge,
            lengths,
        });
        Some(Arrival {
            fresh: packet.echo == Some(self.challenge),
            challenges: before.is_none_or(|visit| visit.challenge != packet.challenge),
            advances: before.is_some_and(|visit| visit.lengths != lengths),
        })
    }

    /// How long ago the friend was heard, unless they count as away.
    pub(super) fn quiet_for(&self, now: Duration) -> Option<Duration> {
        let (heard, _) = self.heard.filter(|&(_, away)| now < away)?;
        Some(now.saturating_sub(heard))
    }
}
