//! The pairers. Each takes the entrants, in the order of seeding, and the rounds that have been
//! played, and always pairs those the same way.

pub(crate) mod knockout;
mod matching;
pub(crate) mod round_robin;
mod schedule;
pub(crate) mod swiss;

use serde::{Deserialize, Serialize};

use crate::{
    limits::{MAX_IN_ROUND_ROBIN, MAX_PLAYERS},
    player::PlayerError,
};

/// How the players are paired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// Players with equal scores meet, and nobody is out.
    #[default]
    Swiss,
    /// Everybody meets everybody.
    RoundRobin,
    /// The loser of a match is out.
    Knockout,
}

impl System {
    /// Every system.
    pub const ALL: &[Self] = &[Self::Swiss, Self::RoundRobin, Self::Knockout];

    /// Its name in flags and messages.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Swiss => "swiss",
            Self::RoundRobin => "round-robin",
            Self::Knockout => "knockout",
        }
    }

    pub(crate) const fn check_size(self, players: usize) -> Result<(), PlayerError> {
        let most = match self {
            Self::RoundRobin => MAX_IN_ROUND_ROBIN,
            _ => MAX_PLAYERS,
        };
        if players > most {
            return Err(PlayerError::TooMany(most));
        }
        Ok(())
    }
}
