//! The friends whom the player has played at other devices. The history is all that is kept of them.

use mangala_room::Persona;
use mangala_rules::{Tally, Variant};

use crate::{HistoryEntry, Library};

/// A friend, and the running score against them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Friend {
    /// As in their latest game.
    pub persona: Persona,
    /// What that game was.
    pub variant: Variant,
    /// The player's results against them. A match counts once.
    pub tally: Tally,
}

impl Library {
    /// Everybody in the history who has said who they are, the latest first.
    pub fn friends(&mut self) -> Vec<Friend> {
        let mut games = self.history();
        games.retain(|game| game.friend().is_some());
        let mut friends = Vec::<Friend>::new();
        for entry in HistoryEntry::gather(games) {
            let Some(persona) = entry.last().friend() else {
                continue;
            };
            let friend = match friends
                .iter()
                .position(|known| known.persona.id == persona.id)
            {
                Some(place) => &mut friends[place],
                None => friends.push_mut(Friend {
                    persona,
                    variant: entry.last().set.game.variant(),
                    tally: Tally::default(),
                }),
            };
            if let Some(verdict) = entry.result() {
                friend.tally.add(verdict);
            }
        }
        friends
    }
}
