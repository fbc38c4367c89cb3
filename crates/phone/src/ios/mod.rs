//! iOS, through UIKit.

#![expect(unsafe_code, reason = "Objective-C is a foreign language")]

mod main_thread;
mod printing;
mod private_folder;
mod scene;
mod sheets;
mod text_dialog;
mod voiceover;

use accesskit::TreeUpdate;
use mangala_text_entry::TextPrompt;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{NSLocale, NSString};
use objc2_ui_kit::{
    UIAccessibilityIsReduceMotionEnabled, UIApplication, UIImpactFeedbackGenerator,
    UIImpactFeedbackStyle, UIPasteboard,
};

use self::main_thread::after_this_event;
pub use self::private_folder::exclude_from_backup;
pub use self::scene::FindView;
use crate::event::{SystemEvent, emit};
use crate::{Conditions, Request, screen_reader};

/// Readies the app for UIKit. Call it on the main thread, before the event loop starts.
///
/// # Safety
///
/// What `find_view` gives must point to a live `UIView`.
pub unsafe fn prepare(find_view: FindView) {
    scene::register(find_view);
    // SAFETY: the category is one of the framework's constants.
    unsafe {
        // The default category would stop the player's own music. Failing, it only does that.
        if let Some(ambient) = AVAudioSessionCategoryAmbient {
            (AVAudioSession::sharedInstance().setCategory_error(ambient)).ok();
        }
    }
}

/// Has the main thread carry out `request`, after the frame.
pub fn request(request: Request) {
    attempt(|main| carry_out(main, request));
}

/// Opens a dialog with a field and the keyboard. The text goes to [`crate::text_entry::listen`].
pub fn ask_for_text(prompt: TextPrompt) {
    attempt(move |main| text_dialog::show(main, &prompt));
}

/// Tells VoiceOver what is on the screen. `tree` is whole, with bounds in pixels.
pub fn describe(tree: TreeUpdate) {
    if screen_reader::keep(&tree) {
        after_this_event(|_| voiceover::update(tree));
    }
}

/// The state of the phone now. Only the main thread, which runs the game, sees the insets.
pub fn conditions() -> Conditions {
    let insets = scene::window().map(|window| window.safeAreaInsets());
    Conditions {
        insets: insets.map_or([0.0; 4], |edges| {
            [edges.top, edges.right, edges.bottom, edges.left].map(|points| points as f32)
        }),
        languages: (NSLocale::preferredLanguages().iter())
            .map(|tag| tag.to_string())
            .collect(),
        reduced_motion: UIAccessibilityIsReduceMotionEnabled(),
    }
}

/// Does `work` after this event, and tells the game if it fails.
fn attempt(work: impl FnOnce(MainThreadMarker) -> Result<(), String> + Send + 'static) {
    after_this_event(|main| {
        if let Err(reason) = work(main) {
            emit(SystemEvent::Failed(reason));
        }
    });
}

fn carry_out(main: MainThreadMarker, request: Request) -> Result<(), String> {
    match request {
        Request::Copy(text) => {
            // SAFETY: only this thread uses the pasteboard.
            unsafe {
                UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(&text)))
            };
            emit(SystemEvent::Copied);
        }
        Request::Paste => {
            let board = UIPasteboard::generalPasteboard();
            // SAFETY: only this thread uses the pasteboard.
            let text = unsafe { board.string().or_else(|| board.URL()?.absoluteString()) };
            let text = text.map(|text| text.to_string());
            emit(SystemEvent::Pasted(text.unwrap_or_default()));
        }
        Request::Share(text) => sheets::share(main, &text)?,
        Request::SharePicture { name, png } => sheets::share_file(main, &name, &png)?,
        Request::Export { name, text } => sheets::export(main, &name, &text)?,
        Request::Import(most) => sheets::import(main, most)?,
        Request::Print { name, page } => printing::open_dialog(main, &name, &page)?,
        Request::KeepScreenOn(on) => {
            UIApplication::sharedApplication(main).setIdleTimerDisabled(on)
        }
        Request::Tick => tap(main, UIImpactFeedbackStyle::Light),
        Request::Thump => tap(main, UIImpactFeedbackStyle::Heavy),
        // An iOS app may not send itself to the background.
        Request::Leave => {}
    }
    Ok(())
}

#[expect(deprecated, reason = "its successor needs iOS 17.5")]
fn tap(main: MainThreadMarker, style: UIImpactFeedbackStyle) {
    UIImpactFeedbackGenerator::initWithStyle(UIImpactFeedbackGenerator::alloc(main), style)
        .impactOccurred();
}
