//! What Android and iOS have in common: both are reached through `mangala-phone`.

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use mangala_launch::Services;
use mangala_phone::{Conditions, Request, SystemEvent, screen_reader, text_entry};
use mangala_saves::Storage;
use mangala_text_entry::TextPrompt;

use super::{
    device::{Clip, Haptic, Platform, Surroundings, built_services},
    inbox::{Inbox, Signal},
    speaker,
};

/// A phone or tablet.
pub struct Phone {
    /// Opens the app's own folder.
    pub storage: fn() -> Box<dyn Storage>,
    /// Passes a request to the system.
    pub request: fn(Request),
    /// Tells the screen reader what is on the screen.
    pub describe: fn(accesskit::TreeUpdate),
    /// Opens a text field and the keyboard.
    pub ask_for_text: fn(TextPrompt),
    /// Asks the system for its state.
    pub conditions: fn() -> Conditions,
}

impl Phone {
    /// The game on this phone, ready to run.
    pub fn game(self) -> App {
        let inbox = Inbox::default();
        let listener = inbox.clone();
        mangala_phone::listen(move |event| listener.post(signal(event)));
        let listener = inbox.clone();
        screen_reader::listen(move |request| listener.post(Signal::ScreenReader(request)));
        let listener = inbox.clone();
        text_entry::listen(move |text| listener.post(Signal::Typed(text)));
        crate::app(crate::engine_plugins(self.window()), self, inbox, default())
    }
}

fn signal(event: SystemEvent) -> Signal {
    match event {
        SystemEvent::Link(link) => Signal::Link(link),
        SystemEvent::Copied => Signal::Copied,
        SystemEvent::Pasted(text) => Signal::Pasted(text),
        SystemEvent::File(bytes) => Signal::of_file(&bytes),
        SystemEvent::Failed(reason) => Signal::Failed(reason),
        SystemEvent::Back => Signal::Back,
        SystemEvent::Changed => Signal::SurroundingsChanged,
    }
}

impl Platform for Phone {
    fn window(&self) -> Window {
        Window {
            // In any other mode, iOS would make the window the size of a desktop's.
            mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
            title: "Mangala".into(),
            resizable: false,
            prefers_status_bar_hidden: true,
            ..default()
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        (self.storage)()
    }

    fn surroundings(&self) -> Surroundings {
        let conditions = (self.conditions)();
        Surroundings {
            insets: conditions.insets,
            languages: conditions.languages,
            reduced_motion: conditions.reduced_motion,
        }
    }

    fn copy(&self, text: &str) {
        (self.request)(Request::Copy(text.into()));
    }

    fn paste(&self) {
        (self.request)(Request::Paste);
    }

    fn share(&self, text: &str) {
        (self.request)(Request::Share(text.into()));
    }

    fn share_picture(&self, name: &str, png: Vec<u8>) {
        (self.request)(Request::SharePicture {
            name: name.into(),
            png,
        });
    }

    fn export_file(&self, name: &str, text: &str) {
        (self.request)(Request::Export {
            name: name.into(),
            text: text.into(),
        });
    }

    fn print(&self, name: &str, page: &str) {
        (self.request)(Request::Print {
            name: name.into(),
            page: page.into(),
        });
    }

    fn keep_screen_on(&self, is_wanted: bool) {
        (self.request)(Request::KeepScreenOn(is_wanted));
    }

    fn import_file(&self) {
        (self.request)(Request::Import(mangala_files::MAX_BYTES + 1));
    }

    fn ask_for_text(&self, prompt: TextPrompt) {
        (self.ask_for_text)(prompt);
    }

    fn play(&self, clip: Clip) {
        speaker::play(clip);
    }

    fn haptic(&self, strength: Haptic) {
        (self.request)(match strength {
            Haptic::Tick => Request::Tick,
            Haptic::Thump => Request::Thump,
        });
    }

    fn has_screen_reader(&self) -> bool {
        screen_reader::is_on()
    }

    fn describe(&self, tree: accesskit::TreeUpdate) {
        (self.describe)(tree);
    }

    fn services(&self) -> Services {
        built_services(|_| None)
    }

    fn leave(&self) {
        (self.request)(Request::Leave);
    }
}
