//! Proofs that a move brings a given share of the seeds, in Mangala and Kalah. The solver makes
//! them with all that a machine has, and the top level with what a phone can spare.

mod ease;
mod prefetch;
mod proofs;
mod prover;

#[cfg(feature = "tools")]
pub(crate) use proofs::{Bucket, Proof};
pub(crate) use proofs::{Key, Proofs};
pub(crate) use prover::{Attempt, Prover};
#[cfg(feature = "tools")]
pub(crate) use prover::{known, scout_table};
