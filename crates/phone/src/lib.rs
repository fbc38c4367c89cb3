//! The calls into Android and iOS, apart from Bevy so that they build and are tested in seconds.
//!
//! The game hands a [`Request`] to its system's `request`, which returns at once. Answers, and
//! whatever else the system has to say, come back as [`SystemEvent`]s to the one [`listen`]er.

#[cfg(not(target_os = "ios"))]
pub mod android;
mod event;
pub mod files;
#[cfg(target_os = "ios")]
pub mod ios;
pub mod screen_reader;
pub mod text_entry;

pub use event::{SystemEvent, listen};

/// Something for the system to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Read the clipboard.
    Paste,
    /// Open the share sheet with this.
    Share(String),
    /// Let the player keep a file.
    Export {
        /// The name to suggest.
        name: String,
        /// What the file holds.
        text: String,
    },
    /// Let the player pick a file, and read this many bytes of it at most.
    Import(usize),
    /// Open the system's printing.
    Print {
        /// The job's title.
        name: String,
        /// A whole HTML document.
        page: String,
    },
    /// Keep the screen from locking while the game is on it, or let it lock again.
    KeepScreenOn(bool),
    /// A light tap.
    Tick,
    /// A heavy tap.
    Thump,
    /// Show the launcher, where an app may.
    Leave,
}

/// The state of the phone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conditions {
    /// What notches and bars cover, in logical pixels: top, right, bottom, left.
    pub insets: [f32; 4],
    /// BCP 47 tags, the preferred one first.
    pub languages: Vec<String>,
    /// Whether the player asked for less motion.
    pub reduced_motion: bool,
}
