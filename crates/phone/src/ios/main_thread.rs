//! Puts work off until the main thread is between two events.

use dispatch2::DispatchQueue;
use objc2::MainThreadMarker;

/// UIKit sends winit events from inside many calls, so none is made while winit runs a frame.
pub(super) fn after_this_event(work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    // SAFETY: the main queue runs on the main thread.
    DispatchQueue::main().exec_async(|| work(unsafe { MainThreadMarker::new_unchecked() }));
}
