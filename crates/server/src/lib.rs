//! What the `mangala-server` binary serves rooms with: all of [`mangala_signalling`].

pub use mangala_signalling::*;

#[cfg(feature = "rehearsal")]
#[doc(hidden)]
pub mod rehearsal {
    /// The first name of `Simulation`.
    #[deprecated = "use `mangala_signalling::simulation::Simulation`"]
    pub type Rehearsal = mangala_signalling::simulation::Simulation;
}
