//! What every target but the browser shares: threads for slow work, and the system's time zone.

use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
};
use chrono::{DateTime, Local};
use mangala_coach::Adviser;
use mangala_engine::Stop;
use mangala_jobs::{Job, Numbered};
use mangala_rules::Variant;

use super::inbox::{Inbox, Signal};

/// Warnings and errors go to the terminal, or to the system's log.
pub fn logging() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>().add(LogPlugin {
        level: Level::WARN,
        ..default()
    })
}

/// Ends a game that cannot go on, once its saves are written.
pub fn give_up(world: &mut World, cause: &str) {
    error!("{cause}");
    world.write_message(AppExit::error());
}

pub fn utc_offset(at: Duration) -> i32 {
    let moment = i64::try_from(at.as_secs()).ok();
    let moment = moment.and_then(|seconds| DateTime::from_timestamp(seconds, 0));
    moment.map_or(0, |utc| {
        utc.with_timezone(&Local).offset().local_minus_utc()
    })
}

type Task<T> = Box<dyn FnOnce(&mut T) + Send>;

/// Does jobs on a `T` in order, off the frame. Dropping it waits for those still queued.
pub struct Queue<T> {
    sender: Option<Sender<Task<T>>>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Queue<T> {
    pub fn new(mut subject: T) -> Self {
        let (sender, jobs) = mpsc::channel::<Task<T>>();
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

/// Does slow jobs, on a thread of its own.
pub struct Worker {
    queue: Queue<Adviser>,
    stop: Stop,
    inbox: Inbox,
}

impl Worker {
    pub fn new(inbox: Inbox) -> Self {
        Self {
            queue: Queue::new(Adviser::new()),
            stop: Stop::default(),
            inbox,
        }
    }

    /// Gives up on any earlier job, and posts the outcome of this one as a [`Signal`].
    pub fn start(&mut self, job: Numbered<Job>) {
        std::mem::take(&mut self.stop).stop();
        let stop = self.stop.clone();
        let inbox = self.inbox.clone();
        self.queue
            .push(move |adviser| inbox.post(Signal::Done(job.run(adviser, &stop))));
    }
}

impl Drop for Worker {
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

/// Whether the computer can think about a game.
pub const fn has_network(_: Variant) -> bool {
    true
}

/// Whether a game's puzzles are here.
pub const fn has_puzzles(_: Variant) -> bool {
    true
}
