//! A window on Linux, macOS or Windows.

mod flags;
mod printing;

use std::{
    env,
    error::Error,
    fs,
    io::{self, Read, Write},
    path::PathBuf,
    process::Command,
    sync::{Arc, OnceLock},
    thread,
};

use arboard::Clipboard;
use bevy::{prelude::*, window::WindowResizeConstraints};
use mangala_launch::Services;
use mangala_saves::{Folder, Storage};
use mangala_text_entry::{TextPrompt, desktop};
use rfd::FileDialog;
use tempfile::NamedTempFile;

use self::{flags::Flags, printing::Printer};
use super::{
    device::{Clip, Platform, Surroundings},
    inbox::{Inbox, Signal},
    native::Queue,
    speaker,
};

/// Reads the command line and runs the game.
pub fn start() -> AppExit {
    try_start().unwrap_or_else(|cause| {
        eprintln!("mangala: {cause}");
        AppExit::from_code(2)
    })
}

fn try_start() -> Result<AppExit, Box<dyn Error>> {
    let flags = Flags::read()?;
    let launch = flags.launch()?;
    let services = Services::read(|name| env::var(name).ok())?;
    // Without a display, the window library would panic.
    if cfg!(target_os = "linux") && env::var("DISPLAY").unwrap_or_default().is_empty() {
        return Err("there is no display to open a window on: DISPLAY is not set".into());
    }
    let inbox = Inbox::default();
    let usual_data = || dirs::data_dir().unwrap_or_default().join("mangala");
    let desktop = Desktop {
        data: flags.data.unwrap_or_else(usual_data),
        services,
        reduced_motion: ask_about_motion(inbox.clone()),
        clipboard: Queue::new(None),
        printer: Arc::default(),
        inbox: inbox.clone(),
    };
    Ok(crate::run(desktop, inbox, launch))
}

/// The answer takes a process, so the game starts without it.
fn ask_about_motion(inbox: Inbox) -> Arc<OnceLock<bool>> {
    let reduced_motion = Arc::new(OnceLock::new());
    let answer = reduced_motion.clone();
    thread::spawn(move || {
        answer.get_or_init(wants_less_motion);
        inbox.post(Signal::SurroundingsChanged);
    });
    reduced_motion
}

/// Asks the desktop's own settings tool.
fn wants_less_motion() -> bool {
    let answers = |program: &str, arguments: &[&str], ending: &[u8]| {
        let output = Command::new(program).args(arguments).output();
        output.is_ok_and(|output| output.stdout.trim_ascii().ends_with(ending))
    };
    match env::consts::OS {
        "macos" => {
            let domain = "com.apple.universalaccess";
            answers("defaults", &["read", domain, "reduceMotion"], b"1")
        }
        "windows" => {
            let key = r"HKCU\Control Panel\Desktop\WindowMetrics";
            answers("reg", &["query", key, "/v", "MinAnimate"], b"0")
        }
        _ => {
            let schema = "org.gnome.desktop.interface";
            answers("gsettings", &["get", schema, "enable-animations"], b"false")
        }
    }
}

struct Desktop {
    data: PathBuf,
    services: Services,
    reduced_motion: Arc<OnceLock<bool>>,
    /// Opened at its first use and then kept: on X11, what we copy lasts only as long as it does.
    clipboard: Queue<Option<Clipboard>>,
    printer: Arc<Printer>,
    inbox: Inbox,
}

impl Desktop {
    fn with_clipboard(
        &self,
        work: impl FnOnce(&mut Clipboard) -> Result<Signal, arboard::Error> + Send + 'static,
    ) {
        let inbox = self.inbox.clone();
        self.clipboard.push(move |slot| {
            let clipboard = slot.take().map_or_else(Clipboard::new, Ok);
            let signal = clipboard.and_then(|clipboard| work(slot.insert(clipboard)));
            inbox.post(signal.unwrap_or_else(|error| Signal::Failed(error.to_string())));
        });
    }

    fn save_as(&self, name: &str, content: Vec<u8>) {
        let dialog = FileDialog::new().set_file_name(name);
        self.with_dialog(move || {
            if let Some(path) = dialog.save_file() {
                // An earlier export under the same name stays whole until this one is.
                let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
                draft.write_all(&content)?;
                draft.persist(path)?;
            }
            Ok(None)
        });
    }

    /// Runs a dialog, which blocks, on a thread of its own.
    fn with_dialog(&self, work: impl FnOnce() -> io::Result<Option<Signal>> + Send + 'static) {
        let inbox = self.inbox.clone();
        thread::spawn(move || match work() {
            Ok(Some(signal)) => inbox.post(signal),
            Ok(None) => {}
            Err(error) => inbox.post(Signal::Failed(error.to_string())),
        });
    }
}

impl Platform for Desktop {
    fn window(&self) -> Window {
        Window {
            title: "Mangala".into(),
            name: Some("mangala".into()),
            resolution: (390, 844).into(),
            resize_constraints: WindowResizeConstraints {
                min_width: 320.0,
                min_height: 320.0,
                ..default()
            },
            ..default()
        }
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder::new(self.data.clone()))
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            languages: sys_locale::get_locales().collect(),
            reduced_motion: self.reduced_motion.get() == Some(&true),
            ..default()
        }
    }

    fn copy(&self, text: &str) {
        let text = text.to_owned();
        self.with_clipboard(|clipboard| clipboard.set_text(text).map(|()| Signal::Copied));
    }

    fn paste(&self) {
        self.with_clipboard(|clipboard| clipboard.get_text().map(Signal::Pasted));
    }

    fn share_picture(&self, name: &str, png: Vec<u8>) {
        self.save_as(name, png);
    }

    fn export_file(&self, name: &str, text: &str) {
        self.save_as(name, text.into());
    }

    fn print(&self, name: &str, page: &str) {
        let printer = self.printer.clone();
        let name = name.to_owned();
        let page = page.to_owned();
        self.with_dialog(move || printer.print(&name, &page).map(|()| None));
    }

    fn import_file(&self) {
        self.with_dialog(move || {
            let Some(path) = FileDialog::new().pick_file() else {
                return Ok(None);
            };
            let mut bytes = Vec::new();
            fs::File::open(path)?
                .take(mangala_files::MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)?;
            Ok(Some(Signal::of_file(&bytes)))
        });
    }

    fn ask_for_text(&self, prompt: TextPrompt) {
        self.with_dialog(move || Ok(desktop::ask(&prompt)?.map(Signal::Typed)));
    }

    fn play(&self, clip: Clip) {
        speaker::play(clip);
    }

    fn services(&self) -> Services {
        self.services.clone()
    }
}
