//! iOS's way in.

#![expect(unsafe_code, reason = "the app finds the game by a symbol's name")]

use std::ffi::c_void;
use std::ptr::NonNull;

use bevy::{log::warn, winit::WINIT_WINDOWS};
use mangala_phone::ios;
use mangala_saves::{Folder, Split, Storage};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::phone::Phone;

/// Called by `ios/Mangala/main.c`. It never returns.
#[unsafe(no_mangle)]
extern "C" fn mangala_main() {
    // SAFETY: winit's view lives as long as its window, which is never closed.
    unsafe { ios::prepare(view) };
    Phone {
        storage,
        describe: ios::describe,
        request: ios::request,
        ask_for_text: ios::ask_for_text,
        conditions: ios::conditions,
    }
    .game()
    .run();
}

/// iCloud's backup takes the app's files, and leaves the second folder out.
fn storage() -> Box<dyn Storage> {
    let home = std::env::home_dir().expect("iOS gives every app a folder");
    let private = home.join("Library/Application Support/private");
    if let Err(error) = ios::exclude_from_backup(&private) {
        warn!("cannot keep the private saves out of backups: {error}");
    }
    let public = Folder::new(home.join("Library/Application Support/saves"));
    Box::new(Split::new(public, Folder::new(private.join("saves"))))
}

fn view() -> Option<NonNull<c_void>> {
    WINIT_WINDOWS.with_borrow(|winit| {
        let window = winit.windows.values().next()?;
        match window.window_handle().ok()?.as_raw() {
            RawWindowHandle::UiKit(handle) => Some(handle.ui_view),
            _ => None,
        }
    })
}
