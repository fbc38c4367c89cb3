use serde::{Deserialize, Serialize};

use crate::Key;

/// Something a player did that both must remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Act {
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

/// An entry in one player's list. Lists only grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deed {
    pub(crate) act: Act,
    /// How many of the other player's deeds its author knew.
    pub(crate) seen: u32,
    /// Lets an author who has lost the deed recognise it when the friend hands it back.
    pub(crate) seal: u64,
}

impl Deed {
    /// The deed at `index` in the list of the player who holds `secret`.
    pub(crate) fn sealed(secret: Key, index: usize, seen: u32, act: Act) -> Self {
        let (kind, letter, millis) = match act {
            Act::Play(letter, millis) => (0, letter.into(), millis),
            Act::Resign => (1, 0, 0),
            Act::Flag => (2, 0, 0),
            Act::Ask => (3, 0, 0),
            Act::Grant => (4, 0, 0),
            Act::Decline => (5, 0, 0),
            Act::Ready => (6, 0, 0),
            Act::Agree => (7, 0, 0),
            Act::PlayOn => (8, 0, 0),
            Act::Rewind => (9, 0, 0),
        };
        let fields = [index as u32, seen, kind, letter, millis].map(u32::to_be_bytes);
        let seal = secret.hash("seal", fields.as_flattened()).short();
        Self { act, seen, seal }
    }
}
