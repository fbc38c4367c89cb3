//! Android, through JNI. The Java classes in `android/` only declare the methods that
//! [`activity`] implements.

pub mod activity;
mod documents;
mod java;
mod main_thread;
mod pictures;
mod printing;
mod screen;
mod services;
mod talkback;
mod text_dialog;

use std::path::PathBuf;

use accesskit::TreeUpdate;
use jni::Env;
use jni::objects::JObject;
use mangala_text_entry::TextPrompt;

use self::java::{Result, attached, call, text};
use self::main_thread::the_activity;
use crate::{Conditions, Request, screen_reader};

/// Has the main thread carry out `request`.
pub fn request(request: Request) {
    main_thread::post(|env, activity| carry_out(env, activity, request));
}

/// Tells TalkBack what is on the screen. `tree` is whole, with bounds in pixels.
pub fn describe(tree: TreeUpdate) {
    if screen_reader::keep(&tree) {
        main_thread::post(|env, activity| talkback::update(env, activity, tree));
    }
}

/// Opens a dialog with a field and the keyboard. The text goes to [`crate::text_entry::listen`].
pub fn ask_for_text(prompt: TextPrompt) {
    main_thread::post(move |env, activity| text_dialog::show(env, activity, &prompt));
}

/// The app's folder that Android's own backup leaves out.
pub fn folder_without_backup() -> Option<PathBuf> {
    let path = attached(|env| {
        let folder = call!(env, the_activity()?, "getNoBackupFilesDir", () -> "java.io.File")?;
        text(env, &folder.l()?)
    });
    path.ok().map(PathBuf::from)
}

/// The state of the phone now.
pub fn conditions() -> Conditions {
    Conditions {
        insets: screen::insets(),
        languages: attached(services::languages).unwrap_or_default(),
        reduced_motion: attached(services::animations_are_off).unwrap_or_default(),
    }
}

/// Whether the phone says that it has no Vulkan driver.
pub fn lacks_vulkan() -> bool {
    attached(|env| services::has_feature(env, the_activity()?, "android.hardware.vulkan.version"))
        .is_ok_and(|has_vulkan| !has_vulkan)
}

/// Whether the back key means going back. From Android 16 a press of the button can still reach
/// the window, but it is also a [`SystemEvent::Back`](crate::SystemEvent::Back), and must count once.
pub fn back_is_a_key() -> bool {
    !attached(activity::calls_back).unwrap_or_default()
}

fn carry_out(env: &mut Env, activity: &JObject, request: Request) -> Result {
    match request {
        Request::Copy(text) => services::copy(env, activity, &text),
        Request::Paste => services::paste(env, activity),
        Request::Share(text) => services::share(env, activity, &text),
        Request::SharePicture { name, png } => pictures::share(env, activity, &name, &png),
        Request::Export { name, text } => {
            documents::ask_where_to_keep(env, activity, &name, text.as_bytes())
        }
        Request::Import(most) => documents::ask_which_to_read(env, activity, most),
        Request::Print { name, page } => printing::load(env, activity, name, &page),
        Request::KeepScreenOn(on) => screen::keep_on(env, activity, on),
        Request::Tick | Request::Thump => {
            // A phone without a motor must not complain at every seed.
            attached(|env| services::vibrate(env, activity, request == Request::Thump)).ok();
            Ok(())
        }
        Request::Leave => {
            call!(env, activity, "moveTaskToBack", (bool) -> bool, true)?;
            Ok(())
        }
    }
}
