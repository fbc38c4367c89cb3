use serde::{Deserialize, Serialize};

use crate::Key;

/// The most entries that one seat's log may have: well over a hundred games.
pub(crate) const MAX_ENTRIES: usize = 10_000;

/// The host's log, then the guest's. Each only grows.
pub(crate) type Logs = [Vec<LogEntry>; 2];

/// Something a player did that both must remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Operation {
    /// The pit's letter, and the milliseconds that the move took.
    Play(char, u32),
    Resign,
    /// The player's own clock ran out.
    Flag,
    /// Asks to take a move back.
    Ask,
    /// Grants that, and leaves the clocks as they are, as any app can.
    Grant,
    /// Grants it, and puts the clocks back too.
    Rewind,
    Decline,
    /// Wants the next set.
    Ready,
    /// Offers to end the game by agreement, or accepts.
    Agree,
    /// Declines that offer.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LogEntry {
    #[serde(rename = "act")]
    pub(crate) operation: Operation,
    /// How many of the other player's entries its author knew.
    pub(crate) seen: u32,
    /// Lets an author who has lost the entry recognise it when the friend hands it back.
    #[serde(rename = "seal")]
    mac: u64,
}

impl LogEntry {
    /// The entry at `index` in the log of the player who holds `secret`.
    pub(crate) fn new(secret: Key, index: usize, seen: u32, operation: Operation) -> Self {
        let (kind, letter, millis) = match operation {
            Operation::Play(letter, millis) => (0, letter.into(), millis),
            Operation::Resign => (1, 0, 0),
            Operation::Flag => (2, 0, 0),
            Operation::Ask => (3, 0, 0),
            Operation::Grant => (4, 0, 0),
            Operation::Decline => (5, 0, 0),
            Operation::Ready => (6, 0, 0),
            Operation::Agree => (7, 0, 0),
            Operation::PlayOn => (8, 0, 0),
            Operation::Rewind => (9, 0, 0),
        };
        let fields = [index as u32, seen, kind, letter, millis].map(u32::to_be_bytes);
        let mac = secret.hash("seal", fields.as_flattened()).short();
        Self {
            operation,
            seen,
            mac,
        }
    }
}
