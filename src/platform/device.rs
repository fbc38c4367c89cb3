//! What the game asks of the device that it runs on.

use std::time::Duration;

use bevy::{prelude::*, window::WindowResized};
use mangala_launch::Services;
use mangala_saves::Storage;
use mangala_text_entry::TextPrompt;
use web_time::{SystemTime, UNIX_EPOCH};

use super::{
    inbox::{self, Signal},
    page::Page,
    runtime,
};

pub(super) fn plugin(app: &mut App) {
    let surroundings = app.world().resource::<Device>().surroundings();
    app.insert_resource(surroundings)
        .add_systems(First, refresh_surroundings.after(inbox::deliver));
}

/// The [`Platform`] that the game runs on.
#[derive(Resource, Deref)]
pub struct Device(pub Box<dyn Platform>);

impl Device {
    /// Clears the tab's note if it begins with `prefix`, so that a reload does not return there.
    pub fn clear_note(&self, prefix: &str) {
        if let Some(page) = self.page().filter(|page| page.note().starts_with(prefix)) {
            page.set_note("");
        }
    }
}

/// What the game asks of the device. No call may block: an answer that takes time is posted
/// to the [`Inbox`](inbox::Inbox) that the platform was made with.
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

    /// Opens the share sheet with a picture, or else lets the player keep it under this `name`.
    fn share_picture(&self, name: &str, png: Vec<u8>);

    /// Lets the player keep `text` as a file, suggesting `name` for it.
    fn export_file(&self, name: &str, text: &str);

    /// Opens the system's printing for a web page, as a job called `name`.
    fn print(&self, name: &str, page: &str);

    /// Lets the player pick a file, then posts [`Signal::File`] or [`Signal::BadFile`].
    fn import_file(&self);

    /// Opens the system's own field and keyboard, then posts [`Signal::Typed`] unless the player
    /// cancels. While one is open, another is ignored.
    fn ask_for_text(&self, prompt: TextPrompt);

    /// Plays a sound, over any that are playing.
    fn play(&self, clip: Clip);

    /// Taps the player's hand, where the device can.
    fn haptic(&self, _strength: Haptic) {}

    /// Stops the screen from locking by itself, or lets it again.
    fn keep_screen_on(&self, _is_wanted: bool) {}

    /// Whether a screen reader is running that the window does not reach by itself.
    fn has_screen_reader(&self) -> bool {
        false
    }

    /// Gives that screen reader the whole screen. It answers with [`Signal::ScreenReader`].
    fn describe(&self, _tree: accesskit::TreeUpdate) {}

    /// The player went back from the home screen: Android then shows the launcher.
    fn leave(&self) {}

    /// The time since 1970.
    fn now(&self) -> Duration {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
    }

    /// How many seconds the player's clock is ahead of UTC, at this time since 1970.
    fn utc_offset(&self, at: Duration) -> i32 {
        runtime::utc_offset(at)
    }

    /// The hosts to use for rooms. Without this there is no introducer, and the only server is
    /// the one that the game was built for, or the page's.
    fn services(&self) -> Services {
        let page = self.page().map(Page::address);
        let mut named = option_env!("MANGALA_SERVER").into_iter().chain(page);
        Services {
            server: named.find_map(|address| address.parse().ok()),
            ..default()
        }
    }

    /// The web page around the game, if there is one.
    fn page(&self) -> Option<&dyn Page> {
        None
    }
}

/// The services of a build that cannot refuse to start. One that names a bad one has none.
#[cfg(any(target_os = "android", target_os = "ios", target_family = "wasm"))]
pub(super) fn built_services(lookup: impl Fn(&str) -> Option<String>) -> Services {
    Services::read(lookup)
        .inspect_err(|error| error_once!("{error}"))
        .unwrap_or_default()
}

/// A short sound, and how to play it.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    /// What tells it from the game's other sounds.
    pub name: &'static str,
    /// A WAV file.
    pub wav: &'static [u8],
    /// 1.0 is as recorded. Faster is higher.
    pub speed: f32,
    /// From 0.0 to 1.0.
    pub volume: f32,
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

fn refresh_surroundings(
    mut signals: MessageReader<Signal>,
    mut resizes: MessageReader<WindowResized>,
    device: Res<Device>,
    mut surroundings: ResMut<Surroundings>,
) {
    let is_change =
        |signal: &&Signal| matches!(signal, Signal::SurroundingsChanged | Signal::Shown);
    // Counting reads them all, so that none is left for the next frame.
    if signals.read().filter(is_change).count() + resizes.read().count() > 0 {
        surroundings.set_if_neq(device.surroundings());
    }
}
