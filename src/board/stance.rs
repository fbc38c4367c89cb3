//! Who is at the board, as the screen that shows it sees them.

use bevy::prelude::*;
use mangala_rules::{Pit, Side};

/// One of the two at the board.
#[derive(Clone, Default, PartialEq)]
pub struct Player {
    /// What they are called.
    pub name: String,
    /// Whether they are spoken to rather than of.
    pub is_you: bool,
    /// Whether they may tap their pits now, when it is their turn.
    pub may_tap: bool,
}

impl Player {
    /// Someone who is spoken of, and does not tap.
    pub fn named(name: String) -> Self {
        Self { name, ..default() }
    }

    /// What a message's `$who` selects on.
    pub const fn person(&self) -> &'static str {
        if self.is_you { "you" } else { "other" }
    }
}

/// How the board is to be shown and played.
#[derive(Resource, Clone, PartialEq)]
pub struct Stance {
    /// Whose row is nearest.
    pub near: Side,
    /// The player of the near row, then of the far one.
    pub players: [Player; 2],
    /// Whether the players count the seeds themselves.
    pub hidden_counts: bool,
    /// Whether the far player's labels face them.
    pub face_to_face: bool,
    /// Whether the board is only looked at, so that its pits are not buttons.
    pub watching: bool,
    /// A pit that the coach points at.
    pub pointer: Option<Pit>,
}

impl Stance {
    /// A plain board between two players, the first of whom has the `near` row.
    pub const fn new(near: Side, players: [Player; 2]) -> Self {
        Self {
            near,
            players,
            hidden_counts: false,
            face_to_face: false,
            watching: false,
            pointer: None,
        }
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[usize::from(side != self.near)]
    }

    /// How a label that belongs to `side` is turned.
    pub fn facing(&self, side: Side) -> Rot2 {
        if self.face_to_face && side != self.near {
            Rot2::PI
        } else {
            Rot2::IDENTITY
        }
    }
}

impl Default for Stance {
    fn default() -> Self {
        Self::new(Side::South, default())
    }
}
