//! What the `mangala-server` binary serves rooms with: all of [`mangala_signalling`].

pub use mangala_signalling::*;
