//! A hall: one device and many visitors under one code, for a tournament or for watching a game.
//!
//! Each visitor has a room of their own with the owner, in which nothing is played and each end
//! shows the other a note. Such a room is never gone back to: a visitor who loses it comes in by
//! another, and is known by their key.

pub(crate) mod budget;
mod owner;
mod sealing;
mod visit;

use std::time::Duration;

use mangala_room::Presence;
pub use owner::Hall;
pub use sealing::Identity;
use sealing::Seal;
use serde::{Deserialize, Serialize};
pub use visit::{Visit, VisitStatus};
use web_time::Instant;

use crate::{Action, Link};

/// The most visitors at once, on any of the three ways.
pub const MAX_VISITORS: usize = 48;

/// How many seats wait for visitors at any time.
const DOORS: u8 = 8;

/// A room is given up when its other end has counted as away for this long.
const PATIENCE: Duration = Duration::from_secs(3);

/// What is sealed in a note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Word {
    Text(String),
    /// From the owner: there is no room for another visitor.
    Full,
}

/// One end of the room between the owner and a visitor.
struct Line {
    link: Link,
    /// There is one once the other end has shown its key.
    seal: Option<Seal>,
    said: Option<Word>,
    heard: Option<Word>,
    /// How many notes have been read.
    read: usize,
    /// When the other end was last there.
    seen: Option<Instant>,
}

impl Line {
    fn new(link: Link, identity: &Identity) -> Self {
        let line = Self {
            link,
            seal: None,
            said: None,
            heard: None,
            read: 0,
            seen: None,
        };
        line.show(&identity.name());
        line
    }

    fn show(&self, note: &str) {
        let mut state = self.link.0.lock();
        state.room.set_note(note);
        state.waker.wake_by_ref();
    }

    /// Takes in the other end's note.
    fn listen(&mut self, identity: &Identity) {
        let state = self.link.0.lock();
        if state.room.presence(state.now()) == Presence::Here {
            self.seen = Some(Instant::now());
        }
        let (Some(note), count) = state.room.note() else {
            return;
        };
        if std::mem::replace(&mut self.read, count) != count {
            let (name, sealed) = note.split_once('.').unwrap_or((note, ""));
            if self.seal.is_none() {
                self.seal = identity.seal_for(name);
            }
            let opened = self.seal.as_ref().and_then(|seal| seal.open(sealed));
            self.heard = opened.or(self.heard.take());
        }
    }

    /// Says `word` from now on, once there is a seal.
    fn say(&mut self, word: Word) {
        if let Some(seal) = self
            .seal
            .as_ref()
            .filter(|_| self.said.as_ref() != Some(&word))
        {
            self.show(&seal.note(&word));
            self.said = Some(word);
        }
    }

    /// The other end's name, once it has proved to have the key behind that.
    fn proven_name(&self) -> Option<&str> {
        self.heard.as_ref().and(self.seal.as_ref()).map(Seal::other)
    }

    fn has_met(&self) -> bool {
        self.link.0.lock().room.record().friend().is_some()
    }

    fn is_lost(&self) -> bool {
        let state = self.link.0.lock();
        match state.room.presence(state.now()) {
            Presence::Unmet | Presence::Here => false,
            Presence::Away => self.seen.is_none_or(|seen| seen.elapsed() > PATIENCE),
            Presence::Over | Presence::Fouled(_) => true,
        }
    }
}

impl Drop for Line {
    /// The other end need not wait to learn that it has gone. A door that nobody has come to must
    /// not linger, or somebody would.
    fn drop(&mut self) {
        if self.seen.is_some() {
            self.link.act(Action::Leave).ok();
        }
    }
}
