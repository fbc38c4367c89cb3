//! Everything that differs between a desktop, a browser, Android and iOS: one file a target,
//! each with one implementation of [`Platform`]. No other folder names a target.

mod inbox;

#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
#[cfg_attr(
    not(any(target_os = "android", target_os = "ios", target_family = "wasm")),
    path = "desktop.rs"
)]
mod target;

use bevy::prelude::*;
use mangala_saves::Storage;

pub use inbox::{Inbox, Signal};

/// What the game asks of the device. No call may block: an answer that takes time is posted
/// to the [`Inbox`] that the platform was made with.
pub trait Platform: Send + Sync + 'static {
    /// The window to ask for.
    fn window(&self) -> Window;

    /// Where saves go. Asked once.
    fn storage(&self) -> Box<dyn Storage>;

    /// The present state of the device. Read at the start, after a resize or a resume, and on
    /// [`Signal::SurroundingsChanged`].
    fn surroundings(&self) -> Surroundings;

    /// Puts `text` on the clipboard, then posts [`Signal::Copied`] or [`Signal::Failed`].
    fn copy(&self, text: &str);

    /// Reads the clipboard, then posts [`Signal::Pasted`] or [`Signal::Failed`].
    fn paste(&self);

    /// Opens the system's share sheet with `text`.
    fn share(&self, text: &str) {
        self.copy(text);
    }

    /// Lets the player keep `text` as a file, suggesting `name` for it.
    fn export_file(&self, name: &str, text: &str);

    /// Lets the player pick a file, then posts [`Signal::File`] with its first `limit + 1` bytes.
    fn import_file(&self, limit: usize);

    /// Taps the player's hand, where the device can.
    fn haptic(&self, _strength: Haptic) {}

    /// The player went back from the home screen: Android then shows the launcher.
    fn leave(&self) {}
}

/// How hard a haptic tap is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    /// A seed drops.
    Tick,
    /// A capture, or the end of a game.
    Thump,
}

/// The state of the device, as far as the game adapts to it.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// What notches and system bars cover of each edge of the window, in logical pixels:
    /// top, right, bottom, left.
    pub insets: [f32; 4],
    /// The player's languages as BCP 47 tags, the preferred one first.
    pub languages: Vec<String>,
    /// Whether the player asked the system for less motion.
    pub reduced_motion: bool,
}
