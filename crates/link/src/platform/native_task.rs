//! matchbox's task, on a thread of its own, so that its panic costs one call and not the game.
//!
//! Checking what a peer sends keeps it from all of matchbox's panics but one: a connection that
//! closes before its channel opens, as when the friend hangs up at that moment. A build that
//! aborts cannot catch a panic, but it runs the panic hook first, and there the thread is parked.

use std::{
    cell::Cell,
    panic,
    sync::{
        Once,
        atomic::{AtomicUsize, Ordering},
        mpsc::Receiver,
    },
    task::Context,
    thread,
    time::Duration,
};

use futures::{
    FutureExt,
    channel::oneshot,
    executor::block_on,
    future::{AbortHandle, abortable},
};
use matchbox_socket::MessageLoopFuture;

/// A parked thread keeps its stack and sockets. After this many, WebRTC is no longer tried.
const MOST_PARKED: usize = 64;

/// The longest that a task which is to end is given to make its connection.
const CREATE_WITHIN: Duration = Duration::from_secs(5);

static PARKED: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Dropped when this thread's task has ended. Other threads have none.
    static RUNNING: Cell<Option<oneshot::Sender<()>>> = const { Cell::new(None) };
}

/// The running task. Dropping this ends it, which closes the connection.
pub(crate) struct MatchboxTask {
    stop: AbortHandle,
    running: oneshot::Receiver<()>,
    creating: Receiver<()>,
}

impl MatchboxTask {
    pub(crate) fn can_start() -> bool {
        PARKED.load(Ordering::Relaxed) < MOST_PARKED
    }

    /// The sender of `creating` is dropped once the task has made its connection.
    pub(crate) fn start(task: MessageLoopFuture, creating: Receiver<()>) -> Self {
        static HOOK: Once = Once::new();
        if cfg!(panic = "abort") {
            HOOK.call_once(park_on_panic);
        }
        let (task, stop) = abortable(task);
        let (sender, running) = oneshot::channel();
        let run = || {
            RUNNING.set(Some(sender));
            block_on(task).ok();
        };
        // With no thread to be had, the task has ended at once.
        thread::Builder::new()
            .name("matchbox".into())
            .spawn(run)
            .ok();
        Self {
            stop,
            running,
            creating,
        }
    }

    pub(crate) fn has_ended(&mut self, cx: &mut Context, _age: Duration) -> bool {
        self.running.poll_unpin(cx).is_ready()
    }
}

impl Drop for MatchboxTask {
    fn drop(&mut self) {
        // A connection that is dropped while it is being made is never closed, and keeps its sockets.
        let is_running = self.running.try_recv().is_ok();
        if is_running {
            self.creating.recv_timeout(CREATE_WITHIN).ok();
        }
        self.stop.abort();
    }
}

fn park_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        if let Ok(Some(_)) = RUNNING.try_with(Cell::take) {
            PARKED.fetch_add(1, Ordering::Relaxed);
            loop {
                thread::park();
            }
        }
    }));
}
