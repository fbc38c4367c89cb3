//! A canvas in a web page. The page's side of every call is stated in `web/src/contract.ts`.

use std::{
    collections::BTreeMap,
    io,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;
use js_sys::{Date, JSON, Reflect};
use mangala_coach::{Numbered, Request, supply_puzzles};
use mangala_files::FileError;
use mangala_launch::{Launch, Services};
use mangala_rules::Variant;
use mangala_saves::Storage;
use mangala_text_entry::TextPrompt;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::{Clip, Haptic, Inbox, Installation, Page, Platform, Signal, Surroundings};

#[wasm_bindgen(js_namespace = mangalaShell)]
extern "C" {
    fn listen(deliver: JsValue);
    #[wasm_bindgen(catch, js_name = storageRead)]
    fn storage_read(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = storageWrite)]
    fn storage_write(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storageOffer)]
    fn storage_offer(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storageRemove)]
    fn storage_remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = storageKeys)]
    fn storage_keys() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = storageIsWriting)]
    fn storage_is_writing() -> bool;
    #[wasm_bindgen(js_name = storageIsRefusing)]
    fn storage_is_refusing() -> bool;
    #[wasm_bindgen(js_name = storageIsPersistent)]
    fn storage_is_persistent() -> bool;
    #[wasm_bindgen(js_name = tabNote)]
    fn tab_note() -> String;
    #[wasm_bindgen(js_name = setTabNote)]
    fn set_tab_note(note: &str);
    #[wasm_bindgen(js_name = takeAddress)]
    fn take_address() -> String;
    fn surroundings() -> JsValue;
    fn setting(name: &str) -> String;
    #[wasm_bindgen(js_name = canvasWidth)]
    fn canvas_width() -> u32;
    #[wasm_bindgen(js_name = canvasHeight)]
    fn canvas_height() -> u32;
    fn mirror(json: &str);
    #[wasm_bindgen(js_name = deferredFile)]
    fn ask_for_file(path: &str) -> Option<Vec<u8>>;
    fn think(question: &str);
    fn copy(text: &str);
    fn paste();
    fn share(text: &str);
    #[wasm_bindgen(js_name = exportFile)]
    fn export_file(name: &str, text: &str);
    fn print(page: &str);
    #[wasm_bindgen(js_name = importFile)]
    fn import_file(limit: usize);
    #[wasm_bindgen(js_name = askForText)]
    fn ask_for_text(prompt: &str);
    fn play(name: &str, wav: &[u8], speed: f32, volume: f32);
    fn vibrate(milliseconds: u32);
    #[wasm_bindgen(js_name = keepScreenOn)]
    fn keep_screen_on(is_wanted: bool);
    fn install();
}

/// Reads the page's address and runs the game.
pub fn start() -> AppExit {
    let inbox = Inbox::default();
    let listener = inbox.clone();
    let deliver = move |event: JsValue| match signal(&event) {
        Some(signal) => listener.post(signal),
        None => listener.wake(),
    };
    listen(Closure::<dyn Fn(JsValue)>::new(deliver).into_js_value());

    let address = take_address();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    let browser = Browser {
        address: page.trim_end_matches("index.html").into(),
    };
    // A query that sets nothing would be read as a room's code.
    if address[page.len()..].starts_with('?') && address.contains('=') {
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
        "answer" => Signal::of_reply(serde_json::from_str(&text).ok()?),
        "copied" => Signal::Copied,
        "pasted" => Signal::Pasted(text),
        "typed" => Signal::Typed(text),
        "file" => Signal::File(text),
        "bad-file" => Signal::BadFile(FileError::ALL.into_iter().find(|it| it.name() == text)?),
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
        let json = JSON::stringify(&surroundings()).map(String::from);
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
            resolution: (canvas_width(), canvas_height()).into(),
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
        copy(text);
    }

    fn paste(&self) {
        paste();
    }

    fn share(&self, text: &str) {
        share(text);
    }

    fn export_file(&self, name: &str, text: &str) {
        export_file(name, text);
    }

    fn print(&self, _: &str, page: &str) {
        print(page);
    }

    fn import_file(&self) {
        import_file(mangala_files::MAX_BYTES);
    }

    fn ask_for_text(&self, prompt: TextPrompt) {
        ask_for_text(&serde_json::to_string(&prompt).unwrap_or_default());
    }

    fn play(&self, clip: Clip) {
        play(clip.name, clip.wav, clip.speed, clip.volume);
    }

    fn haptic(&self, strength: Haptic) {
        vibrate(match strength {
            Haptic::Tick => 8,
            Haptic::Thump => 28,
        });
    }

    fn keep_screen_on(&self, is_wanted: bool) {
        keep_screen_on(is_wanted);
    }

    fn services(&self) -> Services {
        super::built_services(|name| Some(setting(name)))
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
        mirror(json);
    }

    fn note(&self) -> String {
        tab_note()
    }

    fn set_note(&self, note: &str) {
        set_tab_note(note);
    }

    fn installation(&self) -> Installation {
        PageSurroundings::read().install
    }

    fn install(&self) {
        install();
    }

    fn may_be_evicted(&self) -> bool {
        PageSurroundings::read().evicts
    }

    fn keeps_saves(&self) -> bool {
        storage_is_persistent() && !self.may_be_evicted()
    }

    fn is_writing(&self) -> bool {
        storage_is_writing()
    }

    fn is_refusing(&self) -> bool {
        storage_is_refusing()
    }
}

struct Database;

fn refusal(error: JsValue) -> io::Error {
    let name = Reflect::get(&error, &"name".into())
        .ok()
        .and_then(|name| name.as_string());
    io::Error::other(name.unwrap_or_default())
}

impl Storage for Database {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(storage_read(key).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        storage_write(key, text).map_err(refusal)
    }

    fn offer(&self, key: &str, text: &str) -> io::Result<()> {
        storage_offer(key, text).map_err(refusal)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(
            to,
            &storage_read(from).map_err(refusal)?.unwrap_or_default(),
        )?;
        self.remove(from)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        storage_remove(key).map_err(refusal)
    }

    fn keys(&self, shelf: &str) -> io::Result<Vec<String>> {
        let mut keys = storage_keys().map_err(refusal)?;
        keys.retain(|key| key.split_once('/').is_some_and(|(on, _)| on == shelf));
        Ok(keys)
    }
}

/// A file of `assets` that the game can start without. Asking for one that is not here has the
/// page fetch it, and wake the game when it has come.
pub fn deferred(path: &str) -> Option<&'static [u8]> {
    static FILES: Mutex<BTreeMap<String, &[u8]>> = Mutex::new(BTreeMap::new());
    let mut files = FILES.lock().unwrap_or_else(PoisonError::into_inner);
    if !files.contains_key(path) {
        files.insert(path.into(), ask_for_file(path)?.leak());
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
pub struct Thinker;

impl Thinker {
    pub fn new(_: Inbox) -> Self {
        Self
    }

    /// Gives up on any earlier request. The page posts the reply to this one as a [`Signal`].
    pub fn ask(&mut self, request: Numbered<Request>) {
        think(&serde_json::to_string(&request).unwrap_or_default());
    }
}

/// `engine` as it is: a browser has only WebGL, and the page reloads the game if that is lost.
pub fn with_graphics(engine: bevy::app::PluginGroupBuilder) -> bevy::app::PluginGroupBuilder {
    engine
}
