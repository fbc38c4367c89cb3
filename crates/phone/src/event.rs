//! What the system tells the game.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// An answer to a [`Request`](crate::Request), or news from the system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SystemEvent {
    /// The app was opened with this link, or handed it while running.
    Link(String),
    /// The text is on the clipboard.
    Copied,
    /// The clipboard's text, which is empty if it holds none.
    Pasted(String),
    /// The first bytes of the file that the player picked.
    File(Vec<u8>),
    /// The system refused, for this reason.
    Failed(String),
    /// The back gesture.
    Back,
    /// The [`Conditions`](crate::Conditions) are not what they were.
    Changed,
}

enum Listener {
    /// Android delivers the opening link before the game's thread exists.
    Awaited(Vec<SystemEvent>),
    Present(Box<dyn Fn(SystemEvent) + Send>),
}

static LISTENER: Mutex<Listener> = Mutex::new(Listener::Awaited(Vec::new()));

/// Sends every event to `listener`, beginning with those that came before it. It is called on
/// any thread, and must neither block nor make a request.
pub fn listen(listener: impl Fn(SystemEvent) + Send + 'static) {
    let mut current = lock(&LISTENER);
    if let Listener::Awaited(backlog) = &mut *current {
        backlog.drain(..).for_each(&listener);
    }
    *current = Listener::Present(Box::new(listener));
}

pub(crate) fn emit(event: SystemEvent) {
    match &mut *lock(&LISTENER) {
        Listener::Awaited(backlog) => backlog.push(event),
        Listener::Present(listener) => listener(event),
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
