//! TalkBack, through AccessKit's adapter. Nothing here runs until an accessibility service does.

#![expect(
    unsafe_code,
    reason = "the adapter is built on another version of `jni`"
)]

use std::cell::RefCell;

use accesskit::{Live, TreeUpdate};
use accesskit_android::{InjectingAdapter, jni as their_jni};
use jni::Env;
use jni::objects::JObject;

use super::java::{Fault, Result, call, service};
use crate::screen_reader::{self, Handler};

/// `android.R.id.content`, the view that fills the window.
const CONTENT: i32 = 0x0102_0002;

thread_local! {
    static ADAPTER: RefCell<Option<InjectingAdapter>> = const { RefCell::new(None) };
    static ANNOUNCED: RefCell<Option<accesskit::NodeId>> = const { RefCell::new(None) };
}

/// Learns whether a service is on, now and whenever that changes.
pub fn watch(env: &mut Env, activity: &JObject) -> Result {
    let manager = service(env, activity, "accessibility")?;
    call!(env, manager, "addAccessibilityStateChangeListener",
        ("android.view.accessibility.AccessibilityManager$AccessibilityStateChangeListener")
            -> bool, activity)?;
    screen_reader::switch(call!(env, manager, "isEnabled", () -> bool)?.z()?);
    Ok(())
}

/// Shows `tree` to the service. This runs on the main thread.
pub fn update(env: &mut Env, activity: &JObject, tree: TreeUpdate) -> Result {
    // Android throws at an event that is sent with no service on, and the adapter would panic.
    let manager = service(env, activity, "accessibility")?;
    if !call!(env, manager, "isEnabled", () -> bool)?.z()? {
        return Ok(());
    }
    let view = call!(env, activity, "findViewById", (int) -> "android.view.View", CONTENT)?.l()?;
    announce(env, &view, &tree)?;
    ADAPTER.with_borrow_mut(|slot| {
        let adapter = slot.take().map_or_else(|| inject(env, &view), Ok)?;
        slot.insert(adapter).update_if_active(|| tree);
        Ok(())
    })
}

fn inject(env: &mut Env, view: &JObject) -> Result<InjectingAdapter> {
    // SAFETY: both pointers are this thread's, and outlive the call.
    let (env, view) = unsafe {
        (
            their_jni::JNIEnv::from_raw(env.get_raw().cast()),
            their_jni::objects::JObject::from_raw(view.as_raw().cast()),
        )
    };
    let mut env = env.map_err(|error| Fault::Other(error.to_string()))?;
    Ok(InjectingAdapter::new(&mut env, &view, Handler, Handler))
}

/// Speaks a live node that is new, which the adapter does not do.
fn announce(env: &mut Env, view: &JObject, tree: &TreeUpdate) -> Result {
    let mut nodes = tree.nodes.iter();
    if let Some((id, node)) = nodes.rfind(|(_, node)| node.live() == Some(Live::Polite))
        && ANNOUNCED.replace(Some(*id)) != Some(*id)
    {
        let words = env.new_string(node.value().unwrap_or_default())?;
        call!(env, view, "announceForAccessibility", ("java.lang.CharSequence") -> void, &words)?;
    }
    Ok(())
}

/// With TalkBack on, a finger that explores the screen makes hover events. winit reports every
/// event as handled, which would keep them from the adapter's view. So the library is linked with
/// `--wrap=AInputQueue_finishEvent`, and winit's call comes here.
#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_AInputQueue_finishEvent(queue: Pointer, event: Pointer, handled: i32) {
    const MOTION: i32 = 2;
    /// Move, enter and exit.
    const HOVER: [i32; 3] = [7, 9, 10];
    unsafe extern "C" {
        fn __real_AInputQueue_finishEvent(queue: Pointer, event: Pointer, handled: i32);
        fn AInputEvent_getType(event: Pointer) -> i32;
        fn AMotionEvent_getAction(event: Pointer) -> i32;
    }
    // SAFETY: the caller holds the queue and the event, as the real function requires.
    unsafe {
        let is_hover = AInputEvent_getType(event) == MOTION
            && HOVER.contains(&(AMotionEvent_getAction(event) & 0xff));
        __real_AInputQueue_finishEvent(queue, event, if is_hover { 0 } else { handled });
    }
}

#[cfg(target_os = "android")]
type Pointer = *mut std::ffi::c_void;
