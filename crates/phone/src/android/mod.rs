//! Android, through JNI. The Java classes in `android/` only declare the methods that
//! [`activity`] implements.
//!
//! Android's main thread waits for the game's at each change of the activity's state, so the
//! game's thread never waits for the main one: requests are queued for it.

pub mod activity;
mod documents;
mod java;
mod screen;
mod services;

use std::sync::{Mutex, OnceLock};

use jni::Env;
use jni::objects::JObject;
use jni::refs::Global;

use self::java::{Result, attached, attempt, call};
use crate::notice::lock;
use crate::{Conditions, Request};

/// The process ends with its activity, so there is only ever one.
static ACTIVITY: OnceLock<Global<JObject<'static>>> = OnceLock::new();
static REQUESTS: Mutex<Vec<Request>> = Mutex::new(Vec::new());

/// Has the main thread carry out `request`.
pub fn request(request: Request) {
    lock(&REQUESTS).push(request);
    attempt(|env| {
        let activity = activity()?;
        call!(env, activity, "runOnUiThread", ("java.lang.Runnable") -> void, activity)?;
        Ok(())
    });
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
    attached(|env| services::has_feature(env, activity()?, "android.hardware.vulkan.version"))
        .is_ok_and(|has_vulkan| !has_vulkan)
}

/// Whether the back key means going back. From Android 16 a press of the button can still reach
/// the window, but it is also a [`Notice::Back`](crate::Notice::Back), and must count once.
pub fn back_is_a_key() -> bool {
    !attached(activity::calls_back).unwrap_or_default()
}

fn activity() -> Result<&'static JObject<'static>> {
    let activity = ACTIVITY.get().map(|activity| &**activity);
    activity.ok_or_else(|| java::Fault::Other("the activity has not started".into()))
}

fn carry_out_requests(activity: &JObject) {
    let requests = std::mem::take(&mut *lock(&REQUESTS));
    for request in requests {
        attempt(|env| carry_out(env, activity, request));
    }
}

fn carry_out(env: &mut Env, activity: &JObject, request: Request) -> Result {
    match request {
        Request::Copy(text) => services::copy(env, activity, &text),
        Request::Paste => services::paste(env, activity),
        Request::Share(text) => services::share(env, activity, &text),
        Request::Export { name, text } => documents::ask_where_to_keep(env, activity, &name, &text),
        Request::Import(most) => documents::ask_which_to_read(env, activity, most),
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
