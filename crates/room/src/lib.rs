//! The protocol between two friends, as a state machine with no I/O.
