//! A canvas in a web page.

pub(super) mod runtime;
mod shell;
mod storage;

use bevy::prelude::*;
use js_sys::{JSON, Reflect};
use mangala_files::FileError;
use mangala_launch::{Launch, Services};
use mangala_saves::Storage;
use mangala_text_entry::TextPrompt;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use self::storage::Database;
use super::{
    device::{Clip, Haptic, Platform, Surroundings, built_services},
    inbox::{Inbox, Signal},
    page::{Installation, Page},
};

/// Reads the page's address and runs the game.
pub fn start() -> AppExit {
    let inbox = Inbox::default();
    let listener = inbox.clone();
    let deliver = move |event: JsValue| match signal(&event) {
        Some(signal) => listener.post(signal),
        None => listener.wake(),
    };
    shell::listen(Closure::<dyn Fn(JsValue)>::new(deliver).into_js_value());

    let address = shell::take_address();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    let browser = Browser {
        address: page.trim_end_matches("index.html").into(),
    };
    // A query that sets nothing would be read as a room's code.
    let rest = &address[page.len()..];
    if rest.starts_with('?') && rest.contains('=') || Launch::is_in_a_fragment(rest) {
        inbox.post(Signal::Link(address));
    }
    crate::run(browser, inbox, Launch::default())
}

fn signal(event: &JsValue) -> Option<Signal> {
    let field = |name: &str| Reflect::get(event, &name.into()).unwrap_or_default();
    let text = field("text").as_string().unwrap_or_default();
    Some(match field("type").as_string()?.as_str() {
        "activate" => Signal::Activate(text),
        "focus" => Signal::Focus(text),
        "key" => Signal::Key(text),
        "back" => Signal::Back,
        "link" if Launch::is_in_a_fragment(&text) => Signal::Link(text),
        "answer" => Signal::Done(serde_json::from_str(&text).ok()?),
        "copied" => Signal::Copied,
        "pasted" => Signal::Pasted(text),
        "typed" => Signal::Typed(text),
        "file" => Signal::File(text),
        "bad-file" => {
            let mut errors = FileError::ALL.into_iter();
            Signal::BadFile(errors.find(|error| error.name() == text)?)
        }
        "changed" => Signal::Changed(text),
        "failed" => Signal::Failed(text),
        "surroundings" => Signal::SurroundingsChanged,
        "hidden" => Signal::Hidden,
        "shown" => Signal::Shown,
        _ => return None,
    })
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageSurroundings {
    insets: [f32; 4],
    languages: Vec<String>,
    reduced_motion: bool,
    install: Installation,
    evicts: bool,
}

impl PageSurroundings {
    fn read() -> Self {
        let json = JSON::stringify(&shell::surroundings()).map(String::from);
        serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default()
    }
}

struct Browser {
    address: String,
}

impl Platform for Browser {
    fn window(&self) -> Window {
        Window {
            title: "Mangala".into(),
            canvas: Some("#canvas".into()),
            // The size is otherwise known only after a frame has been laid out and drawn.
            resolution: (shell::canvas_width(), shell::canvas_height()).into(),
            fit_canvas_to_parent: true,
            // Tab and the browser's own shortcuts must keep working.
            prevent_default_event_handling: false,
            ..default()
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Database)
    }

    fn surroundings(&self) -> Surroundings {
        let page = PageSurroundings::read();
        Surroundings {
            insets: page.insets,
            languages: page.languages,
            reduced_motion: page.reduced_motion,
        }
    }

    fn copy(&self, text: &str) {
        shell::copy(text);
    }

    fn paste(&self) {
        shell::paste();
    }

    fn share(&self, text: &str) {
        shell::share(text);
    }

    fn share_picture(&self, name: &str, png: Vec<u8>) {
        shell::share_picture(name, &png);
    }

    fn export_file(&self, name: &str, text: &str) {
        shell::export_file(name, text);
    }

    fn print(&self, _: &str, page: &str) {
        shell::print(page);
    }

    fn import_file(&self) {
        shell::import_file(mangala_files::MAX_BYTES);
    }

    fn ask_for_text(&self, prompt: TextPrompt) {
        shell::ask_for_text(&serde_json::to_string(&prompt).unwrap_or_default());
    }

    fn play(&self, clip: Clip) {
        shell::play(clip.name, clip.wav, clip.speed, clip.volume);
    }

    fn haptic(&self, strength: Haptic) {
        shell::vibrate(match strength {
            Haptic::Tick => 8,
            Haptic::Thump => 28,
        });
    }

    fn keep_screen_on(&self, is_wanted: bool) {
        shell::keep_screen_on(is_wanted);
    }

    fn services(&self) -> Services {
        built_services(|name| Some(shell::setting(name)))
    }

    fn page(&self) -> Option<&dyn Page> {
        Some(self)
    }
}

impl Page for Browser {
    fn address(&self) -> &str {
        &self.address
    }

    fn mirror(&self, json: &str) {
        shell::mirror(json);
    }

    fn note(&self) -> String {
        shell::tab_note()
    }

    fn set_note(&self, note: &str) {
        shell::set_tab_note(note);
    }

    fn installation(&self) -> Installation {
        PageSurroundings::read().install
    }

    fn install(&self) {
        shell::install();
    }

    fn may_be_evicted(&self) -> bool {
        PageSurroundings::read().evicts
    }

    fn keeps_saves(&self) -> bool {
        shell::storage_is_persistent() && !self.may_be_evicted()
    }

    fn is_writing(&self) -> bool {
        shell::storage_is_writing()
    }

    fn is_refusing(&self) -> bool {
        shell::storage_is_refusing()
    }
}
