//! A window on Linux, macOS or Windows.

mod flags;
mod printing;

use std::{
    env, fs,
    io::{self, Read, Write},
    path::PathBuf,
    process::Command,
    sync::{Arc, OnceLock},
    thread,
};

use arboard::Clipboard;
use bevy::{prelude::*, window::WindowResizeConstraints};
use mangala_launch::{Launch, Services};
use mangala_saves::{Folder, Storage};
use mangala_text_entry::{TextPrompt, desktop};
use rfd::FileDialog;
use tempfile::NamedTempFile;

use self::{flags::Flags, printing::Printer};
use super::{Clip, Inbox, Platform, Queue, Signal, Surroundings, speaker};

/// Reads the command line and runs the game.
pub fn start() -> AppExit {
    let (flags, launch, services) = match read_surroundings() {
        Ok(read) => read,
        Err(cause) => {
            eprintln!("mangala: {cause}");
            return AppExit::from_code(2);
        }
    };
    let inbox = Inbox::default();
    let reduced_motion = Arc::new(OnceLock::new());
    let (answer, asker) = (reduced_motion.clone(), inbox.clone());
    thread::spawn(move || {
        answer.get_or_init(wants_less_motion);
        asker.post(Signal::SurroundingsChanged);
    });
    let desktop = Desktop {
        reduced_motion,
        services,
        data: flags
            .data
            .unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("mangala")),
        clipboard: Queue::new(None),
        printer: Arc::default(),
        inbox: inbox.clone(),
    };
    crate::run(desktop, inbox, launch)
}

/// The command line and the environment, or one line on what is wrong with them.
fn read_surroundings() -> Result<(Flags, Launch, Services), String> {
    let (flags, launch) = Flags::read()?;
    let services = Services::read(|name| env::var(name).ok()).map_err(|it| it.to_string())?;
    check_display().and(Ok((flags, launch, services)))
}

/// Asks the desktop's own settings tool whether the player wants less motion.
fn wants_less_motion() -> bool {
    let (program, arguments, answer): (_, &[_], _) = match env::consts::OS {
        "macos" => (
            "defaults",
            &["read", "com.apple.universalaccess", "reduceMotion"],
            "1",
        ),
        "windows" => (
            "reg",
            &[
                "query",
                r"HKCU\Control Panel\Desktop\WindowMetrics",
                "/v",
                "MinAnimate",
            ],
            "0",
        ),
        _ => (
            "gsettings",
            &["get", "org.gnome.desktop.interface", "enable-animations"],
            "false",
        ),
    };
    let output = Command::new(program).args(arguments).output();
    output.is_ok_and(|output| output.stdout.trim_ascii().ends_with(answer.as_bytes()))
}

/// Without a display, the window library would panic.
fn check_display() -> Result<(), String> {
    let missing = cfg!(target_os = "linux") && env::var("DISPLAY").unwrap_or_default().is_empty();
    if missing {
        return Err("there is no display to open a window on: DISPLAY is not set".into());
    }
    Ok(())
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

    /// Runs a dialog, which blocks, on a thread of its own.
    fn with_dialog(&self, work: impl FnOnce() -> io::Result<Option<Signal>> + Send + 'static) {
        let inbox = self.inbox.clone();
        thread::spawn(move || {
            if let Some(signal) = work().unwrap_or_else(|e| Some(Signal::Failed(e.to_string()))) {
                inbox.post(signal);
            }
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

    fn export_file(&self, name: &str, text: &str) {
        let (dialog, text) = (FileDialog::new().set_file_name(name), text.to_owned());
        self.with_dialog(move || {
            if let Some(path) = dialog.save_file() {
                // An earlier export under the same name stays whole until this one is.
                let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
                draft.write_all(text.as_bytes())?;
                draft.persist(path)?;
            }
            Ok(None)
        });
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
