use std::{io, num::NonZeroUsize, path::PathBuf};

use mangala_rules::Variant;
use thiserror::Error;

use crate::endgames::{Endgames, MOST_SEEDS};

/// The megabytes kept back for the program and its first estimates, and for each thread.
pub(super) const OVERHEAD: usize = 16;
const OVERHEAD_A_THREAD: usize = 1;

/// What the solver may use.
#[derive(Clone, Debug)]
pub struct Resources {
    /// How many threads search, if the system has room for them all.
    pub threads: NonZeroUsize,
    /// The memory limit.
    pub megabytes: usize,
    /// A file to carry on from, and to save to every minute.
    pub checkpoint: Option<PathBuf>,
}

pub(super) struct MemoryShares {
    pub(super) proof_bytes: usize,
    /// The most seeds of the endgame tables that fit in the rest.
    pub(super) endgame_seeds: usize,
}

impl Resources {
    pub(super) fn share_memory(&self) -> Result<MemoryShares, SolveError> {
        let overhead = OVERHEAD + OVERHEAD_A_THREAD * self.threads.get();
        if self.megabytes < overhead + 2 {
            return Err(SolveError::TooLittleMemory(overhead + 2));
        }
        let bytes = (self.megabytes - overhead).saturating_mul(1 << 20);
        let proof_bytes = 1 << (bytes / 3 * 2).ilog2();
        let fits = |&seeds: &usize| Endgames::size(seeds) <= bytes - proof_bytes;
        Ok(MemoryShares {
            proof_bytes,
            endgame_seeds: (0..=MOST_SEEDS).rfind(fits).unwrap_or(0),
        })
    }
}

/// Why the solver cannot run.
#[derive(Debug, Error)]
pub enum SolveError {
    /// The game has no exact margins to find.
    #[error("{0} cannot be solved: its result depends on the positions that came before")]
    CanRecur(Variant),
    /// No game of Bestemshe comes to such a position, since every capture is even.
    #[error("bestemshe is solved only with an even number of stones in play, as in a game")]
    OddStones,
    /// The limit leaves no room for tables.
    #[error("the memory limit must be at least {0} MB for this many threads")]
    TooLittleMemory(usize),
    /// The system has less memory than the limit.
    #[error("the system cannot provide that much memory: set a lower limit")]
    OutOfMemory,
    /// The system does not start even one thread.
    #[error("cannot start a thread: {0}")]
    NoThread(io::Error),
    /// The checkpoint cannot be read or written. One that cannot be read is left as it is.
    #[error("cannot use the checkpoint {}: {}", .0.display(), .1)]
    Checkpoint(PathBuf, io::Error),
}
