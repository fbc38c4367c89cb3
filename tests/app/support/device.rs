//! A pretend device, which keeps what the game hands it.

use std::{
    io,
    sync::{
        Arc, LazyLock, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use accesskit::{NodeId, TreeUpdate};
use bevy::prelude::*;
use mangala::{Clip, Haptic, Platform, Services, Surroundings, TextPrompt};
use mangala_saves::{Backup, Finished, Folder, Library, Memory, Settings, Storage};

pub type Nodes = Vec<(NodeId, accesskit::Node)>;

/// What the game asked of the device.
#[derive(Clone, Debug, PartialEq)]
pub enum Sent {
    Copy(String),
    Share(String),
    Picture(Vec<u8>),
    File(String),
    Page(String),
    Sound(&'static str),
    Haptic(Haptic),
    Prompt(TextPrompt),
    Leave,
}

/// Storage that can be made to refuse or to stall.
#[derive(Clone, Default)]
pub struct Shelf {
    pub memory: Memory,
    pub full: Arc<Mutex<bool>>,
}

impl Storage for Shelf {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        self.memory.read(key)
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        match *self.full.lock().unwrap() {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.memory.write(key, text),
        }
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.memory.rename(from, to)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.memory.remove(key)
    }

    fn keys(&self, shelf: &str) -> io::Result<Vec<String>> {
        self.memory.keys(shelf)
    }
}

/// Clones share their storage, so a clone is the same device after a restart.
#[derive(Clone, Default)]
pub struct Device {
    pub shelf: Shelf,
    /// Real files, instead of the shelf.
    pub folder: Option<std::path::PathBuf>,
    pub surroundings: Arc<Mutex<Surroundings>>,
    pub sent: Arc<Mutex<Vec<Sent>>>,
    pub keeps_screen_on: Arc<AtomicBool>,
    pub services: Services,
    /// The seconds since 1970 and those east of UTC, if the clock has been set. It then stands.
    pub clock: Arc<Mutex<Option<(u64, i32)>>>,
    /// What a screen reader was last given, if one is on.
    pub screen_reader: Option<Arc<Mutex<Nodes>>>,
}

impl Device {
    pub fn library(&self) -> Library {
        Library::new(self.storage())
    }

    pub fn with(self, change: impl FnOnce(&mut Settings)) -> Self {
        self.library().update(change);
        self
    }

    pub fn import(&self, games: impl IntoIterator<Item = Finished>) {
        let mut library = self.library();
        let merging = library.merge(&Backup::of_games(games), 0);
        assert!(library.finish_merge(merging).is_whole);
    }

    pub fn set_clock(&self, seconds: u64, zone: i32) {
        *self.clock.lock().unwrap() = Some((seconds, zone));
    }

    pub fn take_sent(&self) -> Vec<Sent> {
        std::mem::take(&mut self.sent.lock().unwrap())
    }

    fn send(&self, sent: Sent) {
        self.sent.lock().unwrap().push(sent);
    }
}

impl Platform for Device {
    fn window(&self) -> Window {
        Window {
            resolution: (390, 844).into(),
            ..default()
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        match &self.folder {
            Some(path) => Box::new(Folder::new(path.clone())),
            None => Box::new(self.shelf.clone()),
        }
    }

    fn surroundings(&self) -> Surroundings {
        self.surroundings.lock().unwrap().clone()
    }

    fn copy(&self, text: &str) {
        self.send(Sent::Copy(text.into()));
    }

    fn paste(&self) {}

    fn share(&self, text: &str) {
        self.send(Sent::Share(text.into()));
    }

    fn share_picture(&self, _: &str, png: Vec<u8>) {
        self.send(Sent::Picture(png));
    }

    fn export_file(&self, _: &str, text: &str) {
        self.send(Sent::File(text.into()));
    }

    fn print(&self, _: &str, page: &str) {
        self.send(Sent::Page(page.into()));
    }

    fn keep_screen_on(&self, is_wanted: bool) {
        self.keeps_screen_on.store(is_wanted, Ordering::SeqCst);
    }

    fn import_file(&self) {}

    fn ask_for_text(&self, prompt: TextPrompt) {
        self.send(Sent::Prompt(prompt));
    }

    fn play(&self, clip: Clip) {
        self.send(Sent::Sound(clip.name));
    }

    fn haptic(&self, strength: Haptic) {
        self.send(Sent::Haptic(strength));
    }

    fn has_screen_reader(&self) -> bool {
        self.screen_reader.is_some()
    }

    fn describe(&self, tree: TreeUpdate) {
        *self.screen_reader.as_ref().unwrap().lock().unwrap() = tree.nodes;
    }

    fn now(&self) -> Duration {
        // Noon on 15 January 2027, so that no test meets midnight.
        const NOON: Duration = Duration::from_secs(1_800_014_400);
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        let set = self
            .clock
            .lock()
            .unwrap()
            .map(|(seconds, _)| Duration::from_secs(seconds));
        set.unwrap_or_else(|| NOON + START.elapsed())
    }

    fn utc_offset(&self, _: Duration) -> i32 {
        self.clock.lock().unwrap().map_or(0, |(_, zone)| zone)
    }

    fn services(&self) -> Services {
        self.services.clone()
    }

    fn leave(&self) {
        self.send(Sent::Leave);
    }
}
