//! What the system tells the game.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// An answer to a [`Request`](crate::Request), or news from the system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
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

enum Audience {
    /// Android delivers the opening link before the game's thread exists.
    Awaited(Vec<Notice>),
    Present(Box<dyn Fn(Notice) + Send>),
}

static AUDIENCE: Mutex<Audience> = Mutex::new(Audience::Awaited(Vec::new()));

/// Sends every notice to `listener`, beginning with those that came before it. It is called on
/// any thread, and must neither block nor make a request.
pub fn listen(listener: impl Fn(Notice) + Send + 'static) {
    let mut audience = lock(&AUDIENCE);
    if let Audience::Awaited(backlog) = &mut *audience {
        backlog.drain(..).for_each(&listener);
    }
    *audience = Audience::Present(Box::new(listener));
}

pub(crate) fn tell(notice: Notice) {
    match &mut *lock(&AUDIENCE) {
        Audience::Awaited(backlog) => backlog.push(notice),
        Audience::Present(listener) => listener(notice),
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
