//! Proofs that a move brings a given share of the seeds, in Mangala and Kalah. The solver makes
//! them with all that a machine has, and the top level with what a phone can spare.

mod ease;
mod prefetch;
mod prover;
mod table;

pub(crate) use prover::{ProofAttempt, Prover, verdict};
#[cfg(feature = "tools")]
pub(crate) use prover::{known_share, ordering_table};
pub(crate) use table::ProofTable;
#[cfg(feature = "tools")]
pub(crate) use table::{BoardKey, Proof, ProofBucket};
