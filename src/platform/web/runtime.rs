//! What stands in a browser for the threads, built-in files and time zone of `native.rs`.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use bevy::{app::PluginGroupBuilder, prelude::*};
use js_sys::Date;
use mangala_coach::{puzzles, supply_puzzles};
use mangala_jobs::{Job, Numbered};
use mangala_rules::Variant;

use super::shell;
use crate::platform::inbox::Inbox;

/// A file of `assets` that the game can start without. Asking for one that is not here has the
/// page fetch it, and wake the game when it has come.
pub fn deferred(path: &str) -> Option<&'static [u8]> {
    static FILES: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    if !files.contains_key(path) {
        files.insert(path.into(), shell::deferred_file(path)?.leak());
    }
    files.get(path).copied()
}

/// Whether a game's puzzles are here. They are asked for if not.
pub fn has_puzzles(variant: Variant) -> bool {
    if puzzles(variant).is_empty() {
        // The computer answers a wrong try, and by then the device may be offline.
        has_network(variant);
        if let Some(Ok(file)) = deferred(&format!("puzzles/{variant}.tsv")).map(str::from_utf8) {
            supply_puzzles(variant, file);
        }
    }
    !puzzles(variant).is_empty()
}

/// Whether the computer can think about a game. Its network is asked for if not.
pub fn has_network(variant: Variant) -> bool {
    shell::can_think_about(variant.name())
}

/// Logging is compiled out of the web app. A panic still reaches the console.
pub fn logging() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
}

/// Ends a game that cannot go on. The page tells the player, and offers to start it again.
pub fn give_up(_: &mut World, cause: &str) {
    panic!("{cause}");
}

pub fn utc_offset(at: Duration) -> i32 {
    let moment = Date::new(&(at.as_millis() as f64).into());
    (-60.0 * moment.get_timezone_offset()) as i32
}

/// Does each job at once: a page has one thread, and its storage answers from memory.
pub struct Queue<T>(Mutex<T>);

impl<T> Queue<T> {
    pub const fn new(subject: T) -> Self {
        Self(Mutex::new(subject))
    }

    pub fn push(&self, job: impl FnOnce(&mut T)) {
        job(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner));
    }
}

/// Does slow jobs, in the page's Web Worker.
pub struct Worker;

impl Worker {
    pub fn new(_: Inbox) -> Self {
        Self
    }

    /// Gives up on any earlier job. The page posts the outcome of this one as a `Signal`.
    pub fn start(&mut self, job: Numbered<Job>) {
        let game = job.body.variant().map_or("", Variant::name);
        shell::think(&serde_json::to_string(&job).unwrap_or_default(), game);
    }
}
