use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use web_time::Instant;

/// How much a search may do. It ends sooner if it has proven the result.
///
/// A limit of nodes or depth gives the same answer on every device; a limit of time does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub(crate) nodes: u64,
    pub(crate) depth: u8,
    pub(crate) time: Option<Duration>,
}

impl Limit {
    /// No limit: the search runs until it is stopped or has proven the result.
    pub const NONE: Self = Self {
        nodes: u64::MAX,
        depth: u8::MAX,
        time: None,
    };

    /// About this many positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes,
            ..Self::NONE
        }
    }

    /// This many turns ahead, and at least one.
    pub const fn depth(depth: u8) -> Self {
        Self {
            depth,
            ..Self::NONE
        }
    }

    /// This much time.
    pub const fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::NONE
        }
    }

    /// Roughly how many positions the limit allows.
    pub(crate) fn expected_nodes(self) -> u64 {
        let nodes_in = |time: Duration| (time.as_secs_f64() * 2e7) as u64;
        let in_time = self.time.map_or(u64::MAX, nodes_in);
        self.nodes.min(in_time).min(256 << self.depth.min(32))
    }

    /// Whichever of two limits is reached first.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            nodes: self.nodes.min(other.nodes),
            depth: self.depth.min(other.depth),
            time: self.time.into_iter().chain(other.time).min(),
        }
    }
}

/// Ends a search from another thread. Its clones are the same signal, and it stays raised.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Makes the search return the best it has found so far.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Stop::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A [`Limit`] that has begun to run.
pub(crate) struct Budget {
    pub(crate) limit: Limit,
    deadline: Option<Instant>,
    stop: Stop,
}

impl Budget {
    pub(crate) fn start(limit: Limit, stop: &Stop) -> Self {
        Self {
            limit,
            deadline: limit.time.and_then(|time| Instant::now().checked_add(time)),
            stop: stop.clone(),
        }
    }

    /// Whether the search was stopped or its time is up.
    pub(crate) fn is_interrupted(&self) -> bool {
        self.stop.is_stopped() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    pub(crate) fn is_spent(&self, nodes: u64) -> bool {
        nodes >= self.limit.nodes || self.is_interrupted()
    }
}
