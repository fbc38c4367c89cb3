//! The way back from the device, and from other threads, into the frame.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy::prelude::*;

/// Something that the device has to tell the game.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Signal {
    /// The app was opened with this link, or was handed it while running.
    Link(String),
    /// The text is on the clipboard.
    Copied,
    /// The clipboard holds this text.
    Pasted(String),
    /// The player picked a file that begins with these bytes.
    File(Vec<u8>),
    /// The device refused a request, for this reason.
    Failed(String),
    /// The system's back button or gesture.
    Back,
    /// [`Surroundings`](super::Surroundings) should be read again.
    SurroundingsChanged,
}

/// Takes [`Signal`]s from any thread, and wakes the game, which sleeps between moves.
#[derive(Resource, Clone, Default)]
pub struct Inbox {
    signals: Arc<Mutex<Vec<Signal>>>,
    alarm: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Inbox {
    /// Hands `signal` to the next frame. Signals posted before the first frame wait for it.
    pub fn post(&self, signal: Signal) {
        (self.signals.lock().unwrap_or_else(PoisonError::into_inner)).push(signal);
        self.wake();
    }

    /// Makes sure that another frame runs.
    pub fn wake(&self) {
        if let Some(alarm) = self.alarm.get() {
            alarm();
        }
    }
}
