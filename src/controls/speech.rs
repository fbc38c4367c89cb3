//! What a screen reader is to say of things that happen by themselves.

use bevy::prelude::*;
use serde::Serialize;

const KEPT: usize = 4;

/// The latest announcements, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Speech(Vec<Utterance>);

/// One announcement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Utterance {
    /// Grows with each one, so that the same words can be said twice.
    pub serial: u32,
    /// The words, in the player's language.
    pub text: String,
}

impl Speech {
    pub fn say(&mut self, text: String) {
        let serial = self.0.last().map_or(1, |last| last.serial + 1);
        self.0.push(Utterance { serial, text });
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }
}
