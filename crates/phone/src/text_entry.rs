//! The answer to a system's `ask_for_text`.

use std::sync::OnceLock;

static LISTENER: OnceLock<Box<dyn Fn(String) + Send + Sync>> = OnceLock::new();

/// Sends each text that the player accepts to `listener`, on the main thread. The first stays.
pub fn listen(listener: impl Fn(String) + Send + Sync + 'static) {
    LISTENER.get_or_init(|| Box::new(listener));
}

pub(crate) fn deliver(text: String) {
    if let Some(listener) = LISTENER.get() {
        listener(text);
    }
}
