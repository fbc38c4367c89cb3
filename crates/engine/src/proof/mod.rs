//! Proofs that a move brings a given share of the seeds, in Mangala and Kalah. The solver makes
//! them with all that a machine has, and the top level with what a phone can spare.

mod ease;
mod prefetch;
mod proofs;
mod prover;

pub(crate) use proofs::Proofs;
#[cfg(feature = "tools")]
pub(crate) use proofs::{Bucket, Key, Proof};
pub(crate) use prover::{Attempt, Prover};
#[cfg(feature = "tools")]
pub(crate) use prover::{known, scout_table};
