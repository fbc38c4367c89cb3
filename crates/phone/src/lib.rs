//! The calls into Android and iOS, apart from Bevy so that they build and are tested in seconds.
//!
//! The game hands a [`Request`] to its system's `request`, which returns at once. Answers, and
//! whatever else the system has to say, come back as [`SystemEvent`]s to the one [`listen`]er.
//!
//! The tests make the Android calls in a desktop Java machine, against a fake of Android and of
//! TalkBack. The iOS half is only type-checked.
//!
//! # The first run
//!
//! Only a phone can show these. If one fails, send what `adb logcat -d` or Xcode's console printed.
//!
//! 1. The icon is whole, and the game opens in the phone's language.
//! 2. No control is under a notch or a system bar, upright or on either side.
//! 3. In flight mode, seeds click, the phone vibrates, and other music plays on. The sound returns
//!    after a call or a change of headphones.
//! 4. Turned while seeds move, the phone finishes the move, and touches land where they should.
//! 5. The game is as it was after you leave the app, and after you swipe it away.
//! 6. Android's Back goes back one screen, by gesture and by button, and then to the launcher.
//! 7. A friend gets in by a link that was sent through the share sheet, and so does a turn's link
//!    and a result's picture.
//! 8. A room's link opens with the app closed, and with it running. A code can be copied and pasted.
//! 9. An exported game can be imported. Standings print, on an iPad too, and their second export
//!    ends in `(1).csv`.
//! 10. Two play on one Wi-Fi with no server, once iOS has asked about the local network. The screen
//!     stays on in the room, and locks after it.
//! 11. With TalkBack or VoiceOver, you can find a pit by touch and by swiping, sow it, and hear the
//!     reply.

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
    /// Open the share sheet with a picture.
    SharePicture {
        /// The name of its file.
        name: String,
        /// What that holds.
        png: Vec<u8>,
    },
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
