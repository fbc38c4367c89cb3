//! The `mangala-server` binary on loopback, as browsers and bare WebSockets see it.

mod limits;
mod seats;
mod site;
#[path = "../support/mod.rs"]
mod support;
