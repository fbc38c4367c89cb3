//! Whole games between processes, over real WebRTC, in network namespaces.

#![cfg(target_os = "linux")]

mod class;
mod deployed;
mod descriptors;
mod halls;
mod introduced;
mod joining;
mod outages;
mod resuming;
mod strangers;
#[path = "../support/mod.rs"]
mod support;
mod tampering;
