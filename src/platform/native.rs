//! What every target but the browser shares: threads for slow work, and the system's time zone.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use chrono::{DateTime, Local};
use mangala_coach::{Adviser, Numbered, Request};
use mangala_engine::Stop;

use super::inbox::{Inbox, Signal};

pub fn utc_offset(at: Duration) -> i32 {
    let moment = i64::try_from(at.as_secs()).ok();
    let moment = moment.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    moment.map_or(0, |utc| {
        utc.with_timezone(&Local).offset().local_minus_utc()
    })
}

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

/// Does jobs on a `T` in order, off the frame. Dropping it waits for those still queued.
pub struct Queue<T> {
    sender: Option<Sender<Job<T>>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Queue<T> {
    pub fn new(mut subject: T) -> Self {
        let (sender, jobs) = mpsc::channel::<Job<T>>();
        let thread = thread::spawn(move || jobs.into_iter().for_each(|job| job(&mut subject)));
        Self {
            sender: Some(sender),
            thread: Some(thread),
        }
    }

    pub fn push(&self, job: impl FnOnce(&mut T) + Send + 'static) {
        if let Some(sender) = &self.sender {
            let sent = sender.send(Box::new(job));
            sent.expect("the worker outlives its queue");
        }
    }
}

impl<T> Drop for Queue<T> {
    fn drop(&mut self) {
        // The thread ends once no more jobs can come.
        self.sender = None;
        if let Some(thread) = self.thread.take() {
            // A panic there has already been printed.
            let _ = thread.join();
        }
    }
}

/// The engine, on a thread of its own.
pub struct EngineWorker {
    queue: Queue<Adviser>,
    stop: Stop,
    inbox: Inbox,
}

impl EngineWorker {
    pub fn new(inbox: Inbox) -> Self {
        Self {
            queue: Queue::new(Adviser::new()),
            stop: Stop::default(),
            inbox,
        }
    }

    /// Gives up on any earlier request, and posts the reply to this one as a [`Signal`].
    pub fn ask(&mut self, request: Numbered<Request>) {
        std::mem::take(&mut self.stop).stop();
        let stop = self.stop.clone();
        let inbox = self.inbox.clone();
        self.queue.push(move |adviser| {
            let id = request.id;
            let body = adviser.reply(&request.body, &stop);
            inbox.post(Signal::of_reply(Numbered { id, body }));
        });
    }
}

impl Drop for EngineWorker {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

/// A file of `assets` that the game can start without. An installed game has them all built in.
pub fn deferred(path: &str) -> Option<&'static [u8]> {
    macro_rules! built_in {
        ($($path:literal),*) => {
            match path {
                $($path => Some(include_bytes!(concat!("../../assets/", $path))),)*
                _ => None,
            }
        };
    }
    built_in!(
        "fonts/arabic.ttf",
        "licences.txt",
        "sounds/again.wav",
        "sounds/capture.wav",
        "sounds/lift.wav",
        "sounds/lose.wav",
        "sounds/refuse.wav",
        "sounds/stone.wav",
        "sounds/win.wav",
        "sounds/wood.wav"
    )
}

/// Whether the puzzles are here.
pub const fn has_puzzles() -> bool {
    true
}
