//! What stands in a browser for the threads, built-in files and time zone of `native.rs`.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use js_sys::Date;
use mangala_coach::{Numbered, Request, supply_puzzles};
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

/// Whether the puzzles are here. They are asked for if not.
pub fn has_puzzles() -> bool {
    let supply = |variant: Variant| {
        let file = str::from_utf8(deferred(&format!("puzzles/{variant}.tsv"))?).ok()?;
        supply_puzzles(variant, file);
        Some(())
    };
    Variant::ALL.map(supply).iter().all(Option::is_some)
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

/// The engine, in the page's Web Worker.
pub struct EngineWorker;

impl EngineWorker {
    pub fn new(_: Inbox) -> Self {
        Self
    }

    /// Gives up on any earlier request. The page posts the reply to this one as a `Signal`.
    pub fn ask(&mut self, request: Numbered<Request>) {
        shell::think(&serde_json::to_string(&request).unwrap_or_default());
    }
}
