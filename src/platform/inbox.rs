//! The way back from the device, and from other threads, into the frame.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use bevy::{
    prelude::*,
    window::AppLifecycle,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use mangala_files::FileError;
use mangala_jobs::{Numbered, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Signal>()
        .add_systems(PreStartup, install_waker)
        .add_systems(First, deliver);
}

/// Something that the device has to tell the game.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Signal {
    /// The app was opened with this link, or was handed it while running.
    Link(String),
    /// The text is on the clipboard.
    Copied,
    /// The clipboard holds this text.
    Pasted(String),
    /// The player typed this, with `\n` between its lines.
    Typed(String),
    /// The player picked a file with this text. A workbook's is its rows, with tabs between the cells.
    File(String),
    /// The player picked a file that has none.
    BadFile(FileError),
    /// Another tab has changed what is stored under this key.
    Changed(String),
    /// The device refused a request, for this reason.
    Failed(String),
    /// The system's back button or gesture.
    Back,
    /// [`Surroundings`](super::Surroundings) should be read again.
    SurroundingsChanged,
    /// The game is no longer on screen, and may be killed without another frame.
    Hidden,
    /// The game is on screen again.
    Shown,
    /// The page's keyboard or screen reader pressed the control with this id.
    Activate(String),
    /// The page's focus moved to the control with this id.
    Focus(String),
    /// The page's keyboard gave this key, named as the DOM names it.
    Key(String),
    /// A phone's screen reader asks this of a node that it was given.
    ScreenReader(accesskit::ActionRequest),
    /// The worker has done a job.
    Done(Numbered<Outcome>),
}

impl Signal {
    /// What a picked file comes to. A page reads its files in a worker.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_file(bytes: &[u8]) -> Self {
        mangala_files::text_of(bytes).map_or_else(Self::BadFile, Self::File)
    }

    /// Whether this is one of the signals that are new to `reader`.
    pub(crate) fn is_among(&self, reader: &mut MessageReader<Self>) -> bool {
        reader.read().filter(|&signal| signal == self).count() > 0
    }
}

/// Takes [`Signal`]s from any thread, and wakes the game, which sleeps between moves.
#[derive(Resource, Clone, Default)]
pub struct Inbox {
    signals: Arc<Mutex<Vec<Signal>>>,
    waker: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Inbox {
    /// Hands `signal` to the next frame. Signals posted before the first frame wait for it.
    pub fn post(&self, signal: Signal) {
        self.lock().push(signal);
        self.wake();
    }

    /// Makes sure that another frame runs.
    pub fn wake(&self) {
        if let Some(waker) = self.waker.get() {
            waker();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Signal>> {
        self.signals.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn install_waker(inbox: Res<Inbox>, event_loop: Option<Res<EventLoopProxyWrapper>>) {
    if let Some(event_loop) = event_loop {
        let proxy = (**event_loop).clone();
        // Sending fails only once the loop has ended, when there is nothing left to wake.
        let wake = move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or_default();
        inbox.waker.get_or_init(|| Box::new(wake));
    }
}

pub(super) fn deliver(
    inbox: Res<Inbox>,
    mut lifecycle: MessageReader<AppLifecycle>,
    mut signals: MessageWriter<Signal>,
) {
    signals.write_batch(lifecycle.read().filter_map(|stage| match stage {
        AppLifecycle::Suspended => Some(Signal::Hidden),
        AppLifecycle::Running => Some(Signal::Shown),
        _ => None,
    }));
    signals.write_batch(inbox.lock().drain(..));
}
