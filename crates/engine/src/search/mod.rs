//! Principal-variation search, with iterative deepening and a transposition table. An extra turn
//! costs no depth.
//!
//! A value is the mover's margin in the seeds still in play, in hundredths; the stores are added
//! at the root. One that lies outside the window it was searched with is only a bound.

mod pvs;
mod root;
mod transpositions;

pub(crate) use pvs::{Evaluator, Search};
pub(crate) use root::Spread;
pub(crate) use transpositions::Transpositions;
