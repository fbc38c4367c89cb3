//! Whole games between processes, over real WebRTC, in network namespaces.

#![cfg(target_os = "linux")]

mod deployed;
mod joining;
mod resuming;
#[path = "../support/mod.rs"]
mod support;
