use std::time::Duration;

use crate::{Key, message::Message};

/// How often a message is sent when there is nothing new.
pub const HEARTBEAT: Duration = Duration::from_secs(1);

/// How long a friend may be silent before they count as away.
pub const SILENCE: Duration = Duration::from_secs(5);

/// Whether the friend is there, and whether a message of theirs is fresh.
///
/// An app that restarts from an older save must not act until it has its lost deeds back, and
/// after that no message from before the restart may be believed. So a message counts only if it
/// echoes our challenge, and the challenge changes whenever the friend's visit does.
#[derive(Clone, Debug)]
pub(crate) struct Contact {
    pub(crate) visit: u64,
    pub(crate) challenge: u64,
    pub(crate) friend: Option<Visit>,
    /// When the friend was last heard, and when they will count as away.
    pub(crate) heard: Option<(Duration, Duration)>,
}

/// What the latest message of the friend's present visit said.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    id: u64,
    serial: u64,
    pub(crate) challenge: u64,
    pub(crate) greeted: bool,
    pub(crate) lengths: [usize; 2],
}

/// What a message turned out to be.
pub(crate) struct Arrival {
    /// It is the latest, and answers our challenge.
    pub(crate) fresh: bool,
    /// Its sender is waiting for an answer to a new challenge.
    pub(crate) challenges: bool,
    /// Its sender's lists have grown.
    pub(crate) advances: bool,
}

impl Contact {
    pub(crate) fn new(random: Key) -> Self {
        Self {
            visit: random.hash("visit", &[]).short(),
            challenge: random.hash("challenge", &[]).short(),
            friend: None,
            heard: None,
        }
    }

    /// Notes a message's arrival. `None` if a later one has already come.
    pub(crate) fn arrive(&mut self, message: &Message) -> Option<Arrival> {
        let before = self.friend.filter(|visit| visit.id == message.visit);
        match before {
            Some(visit) if message.serial <= visit.serial => return None,
            Some(_) => {}
            None => {
                self.challenge += 1;
                self.heard = None;
            }
        }
        let lengths = [0, 1].map(|list| message.lists[list].length);
        self.friend = Some(Visit {
            id: message.visit,
            serial: message.serial,
            challenge: message.challenge,
            greeted: message.greeted,
            lengths,
        });
        Some(Arrival {
            fresh: message.echo == Some(self.challenge),
            challenges: before.is_none_or(|visit| visit.challenge != message.challenge),
            advances: before.is_some_and(|visit| visit.lengths != lengths),
        })
    }

    /// How long ago the friend was heard, unless they count as away.
    pub(crate) fn quiet_for(&self, now: Duration) -> Option<Duration> {
        let (heard, _) = self.heard.filter(|&(_, away)| now < away)?;
        Some(now.saturating_sub(heard))
    }
}
