//! What TalkBack and VoiceOver share. The game describes each screen as an AccessKit tree, through
//! its system's `describe`, for as long as a screen reader [`is_on`].

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, TreeUpdate};

use crate::event::{SystemEvent, emit, lock};

static IS_ON: AtomicBool = AtomicBool::new(false);
static TREE: Mutex<Option<TreeUpdate>> = Mutex::new(None);
static LISTENER: OnceLock<Box<dyn Fn(ActionRequest) + Send + Sync>> = OnceLock::new();

/// Whether a screen reader, or another service like it, is running. A change is a
/// [`SystemEvent::Changed`].
pub fn is_on() -> bool {
    IS_ON.load(Ordering::Relaxed)
}

/// Sends whatever the screen reader asks for to `listener`, on the main thread. The first stays.
pub fn listen(listener: impl Fn(ActionRequest) + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(listener));
}

pub(crate) fn switch(on: bool) {
    if IS_ON.swap(on, Ordering::Relaxed) != on {
        *lock(&TREE) = None;
        emit(SystemEvent::Changed);
    }
}

/// Keeps `tree` for an adapter that starts later, and says whether it differs from the last.
pub(crate) fn keep(tree: &TreeUpdate) -> bool {
    lock(&TREE).replace(tree.clone()).as_ref() != Some(tree)
}

/// Answers an AccessKit adapter on the game's behalf.
pub(crate) struct Handler;

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        // iOS has no other way to say so. On Android it is known by now.
        #[cfg(target_os = "ios")]
        switch(true);
        lock(&TREE).clone()
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        if let Some(listener) = LISTENER.get() {
            listener(request);
        }
    }
}

impl accesskit::DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        switch(false);
    }
}
