//! File descriptors, of which a hall needs hundreds. iOS and macOS allow 256 until asked for more.

use std::{fs::File, net::IpAddr, os::fd::AsRawFd, sync::Mutex};

use rustix::{
    io::fcntl_dupfd_cloexec,
    process::{Resource, getrlimit, setrlimit},
};

/// Ample for a full hall, and below Apple's `OPEN_MAX` of 10,240, above which a limit is refused.
const WANTED: u64 = 4096;

/// Left free for saving, and for the rest of the app.
const RESERVE: usize = 24;

/// Raises the process's soft limit, as far as its hard limit allows.
pub(crate) fn raise_limit() {
    let mut limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < WANTED) {
        limit.current = Some(limit.maximum.unwrap_or(WANTED).min(WANTED));
        if let Err(error) = setrlimit(Resource::Nofile, limit) {
            log::warn!("the limit on open files stays as it is: {error}");
        }
    }
}

/// Whether `count` more can be opened, with the reserve still free.
///
/// The free ones are taken one at a time, so that counting them never makes a save fail.
pub(crate) fn can_spare(count: usize) -> bool {
    static COUNTING: Mutex<()> = Mutex::new(());
    let _alone = COUNTING.lock();
    let Ok(file) = File::open("/dev/null") else {
        return false;
    };
    let next_free = |from| fcntl_dupfd_cloexec(&file, from).map(|copy| copy.as_raw_fd());
    (0..count + RESERVE)
        .try_fold(0, |from, _| next_free(from).map(|free| free + 1))
        .is_ok()
}

/// WebRTC opens a socket for mDNS, and one for each address, or for a family that has none.
pub(crate) fn per_call() -> usize {
    let addresses = super::native::addresses().into_iter();
    let (v4, v6): (Vec<_>, Vec<_>) = addresses.partition(IpAddr::is_ipv4);
    1 + v4.len().max(1) + v6.len().max(1)
}
