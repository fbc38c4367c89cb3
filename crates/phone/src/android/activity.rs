//! The native methods of the app's Java classes. Android calls them on its main thread.

use jni::errors::{Error, LogErrorAndDefault};
use jni::objects::{JObject, JString};
use jni::{Env, NativeMethod, jni_sig, jni_str, native_method};

use super::java::{Result, api_level, attempt, call, text};
use super::{documents, main_thread, printing, screen, talkback, text_dialog};
use crate::event::{SystemEvent, emit};
use crate::screen_reader;

const FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY: i32 = 0x0010_0000;
const RESULT_OK: i32 = -1;
const STREAM_MUSIC: i32 = 3;
const PRIORITY_DEFAULT: i32 = 0;

/// Declares the native methods of a class, and exports each under the name that Java looks for.
macro_rules! natives {
    ($class:tt: $($name:ident $takes:tt -> $gives:tt),+ $(,)?) => {
        &[$(native_method! {
            java_type = $class,
            error_policy = LogErrorAndDefault,
            extern fn $name $takes -> $gives,
        }),+]
    };
}

/// The native methods of `GameActivity`.
pub const GAME_ACTIVITY: &[NativeMethod] = natives!("org.mangala.game.GameActivity":
    prepare(state: android.os.Bundle) -> void,
    on_new_intent(intent: android.content.Intent) -> void,
    on_activity_result(request: int, result: int, data: android.content.Intent) -> void,
    on_apply_window_insets(view: android.view.View, insets: android.view.WindowInsets)
        -> "android.view.WindowInsets",
    on_accessibility_state_changed(enabled: bool) -> void,
    on_click(dialog: android.content.DialogInterface, button: int) -> void,
    on_destroy() -> void,
    run() -> void,
);

/// The native method of `BackGesture`.
pub const BACK_GESTURE: &[NativeMethod] =
    natives!("org.mangala.game.BackGesture": on_back_invoked() -> void);

/// The native methods of `PrintClient`.
pub const PRINT_CLIENT: &[NativeMethod] = natives!("org.mangala.game.PrintClient":
    on_page_finished(view: android.webkit.WebView, address: JString) -> void,
    on_render_process_gone(view: android.webkit.WebView,
        detail: android.webkit.RenderProcessGoneDetail) -> bool,
);

/// What a native method returns. Failures go to the game as events: thrown, they would end it.
type Answer<T = ()> = std::result::Result<T, Error>;

/// Runs before the game's thread starts.
fn prepare(env: &mut Env, this: JObject, state: JObject) -> Answer {
    let global = env.new_global_ref(&this)?;
    main_thread::ACTIVITY.get_or_init(|| global);
    attempt(|env| screen::fill(env, &this));
    attempt(|env| talkback::watch(env, &this));
    attempt(|env| catch_back_gesture(env, &this));
    attempt(|env| {
        call!(env, this, "setVolumeControlStream", (int) -> void, STREAM_MUSIC)?;
        // An activity that is restored is handed its first intent again, with a room long over.
        if state.is_null() {
            let intent = call!(env, this, "getIntent", () -> "android.content.Intent")?.l()?;
            follow_link(env, &intent)?;
        }
        Ok(())
    });
    Ok(())
}

/// Android 16 tells of going back through a callback, and without one it hides the app.
pub(super) fn calls_back(env: &mut Env) -> Result<bool> {
    Ok(api_level(env)? >= 36)
}

fn catch_back_gesture(env: &mut Env, activity: &JObject) -> Result {
    if calls_back(env)? {
        let class = jni_str!("org/mangala/game/BackGesture");
        let gesture = env.new_object(class, jni_sig!(() -> void), &[])?;
        let dispatcher = call!(env, activity, "getOnBackInvokedDispatcher",
            () -> "android.window.OnBackInvokedDispatcher")?;
        call!(env, dispatcher.l()?, "registerOnBackInvokedCallback",
            (int, "android.window.OnBackInvokedCallback") -> void, PRIORITY_DEFAULT, &gesture)?;
    }
    Ok(())
}

fn follow_link(env: &mut Env, intent: &JObject) -> Result {
    let flags = call!(env, intent, "getFlags", () -> int)?.i()?;
    let link = call!(env, intent, "getDataString", () -> JString)?.l()?;
    // The list of recent apps also replays the intent that the app was first opened with.
    if !link.is_null() && flags & FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0 {
        emit(SystemEvent::Link(text(env, &link)?));
    }
    Ok(())
}

fn on_new_intent(_: &mut Env, _: JObject, intent: JObject) -> Answer {
    attempt(|env| follow_link(env, &intent));
    Ok(())
}

fn on_activity_result(_: &mut Env, _: JObject, request: i32, result: i32, data: JObject) -> Answer {
    if result == RESULT_OK {
        attempt(|env| documents::picked(env, request, &data));
    }
    Ok(())
}

fn on_apply_window_insets<'a>(
    env: &mut Env<'a>,
    this: JObject,
    view: JObject,
    insets: JObject,
) -> Answer<JObject<'a>> {
    attempt(|env| screen::measure(env, &this, &insets));
    // A listener stands in for the view's own method, which the window still depends on.
    call!(env, view, "onApplyWindowInsets",
        ("android.view.WindowInsets") -> "android.view.WindowInsets", &insets)?
    .l()
}

fn on_accessibility_state_changed(_: &mut Env, _: JObject, enabled: bool) -> Answer {
    screen_reader::switch(enabled);
    Ok(())
}

fn on_click(_: &mut Env, _: JObject, dialog: JObject, _button: i32) -> Answer {
    attempt(|env| text_dialog::accept(env, &dialog));
    Ok(())
}

/// `NativeActivity` would wait here for ever for winit's loop to end, and winit cannot start a
/// second loop for a second activity. The game saved when it lost its window, just before.
fn on_destroy(env: &mut Env, _: JObject) -> Answer {
    let id = call!(env, static "android/os/Process", "myPid", () -> int)?.i()?;
    call!(env, static "android/os/Process", "killProcess", (int) -> void, id)?.v()
}

fn run(_: &mut Env, this: JObject) -> Answer {
    main_thread::run(&this);
    Ok(())
}

fn on_back_invoked(_: &mut Env, _: JObject) -> Answer {
    emit(SystemEvent::Back);
    Ok(())
}

fn on_page_finished(_: &mut Env, _: JObject, view: JObject, _address: JString) -> Answer {
    attempt(|env| printing::open_dialog(env, &view));
    Ok(())
}

/// A phone short of memory ends a `WebView`'s renderer, and the game too unless this says true.
fn on_render_process_gone(_: &mut Env, _: JObject, view: JObject, _: JObject) -> Answer<bool> {
    attempt(|env| printing::discard(env, &view));
    Ok(true)
}
