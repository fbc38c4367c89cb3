//! Starts as many threads as the system has room for.

use std::{
    io,
    sync::{Arc, Barrier, RwLock},
    thread::{Builder, Scope, ScopedJoinHandle},
};

use crate::tools::memory;

/// What is left free for the program and for the threads already started, beside the 64 MB that
/// glibc may reserve for the next one. Allocators take a block of this size straight from the
/// system, so asking for it is a true test.
const HEADROOM: usize = (40 + 64) << 20;

/// Starts up to `wanted` threads. Each calls `prepare`, which should take
/// all the memory it needs, and once all have done so, `work`.
///
/// They start one at a time because a thread that finds no memory aborts the process.
///
/// # Errors
/// If not even one starts.
pub(super) fn start<'scope, T>(
    scope: &'scope Scope<'scope, '_>,
    gate: &'scope RwLock<()>,
    wanted: usize,
    prepare: fn() -> T,
    work: impl FnOnce(T) + Clone + Send + 'scope,
) -> io::Result<Vec<ScopedJoinHandle<'scope, ()>>>
where
    T: 'scope,
{
    let _shut = gate.write();
    let mut started = Vec::with_capacity(wanted);
    while started.len() < wanted && (started.is_empty() || memory::has_room(HEADROOM)) {
        let work = work.clone();
        // Waiting on this takes no memory, of which a starting thread may briefly have it all.
        let prepared = Arc::new(Barrier::new(2));
        let preparing = prepared.clone();
        let spawned = Builder::new().spawn_scoped(scope, move || {
            let state = prepare();
            preparing.wait();
            drop(gate.read());
            work(state);
        });
        match spawned {
            Ok(thread) => started.push(thread),
            Err(error) if started.is_empty() => return Err(error),
            Err(_) => break,
        }
        prepared.wait();
    }
    Ok(started)
}

/// Waits until the system has the threads' memory back. A scope waits only for their work, and
/// the next threads might find no room.
pub(super) fn finish(threads: Vec<ScopedJoinHandle<()>>) {
    for thread in threads {
        if let Err(panic) = thread.join() {
            std::panic::resume_unwind(panic);
        }
    }
}
