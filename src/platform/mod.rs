//! Everything that differs between a desktop, a browser, Android and iOS: one folder a target,
//! each with one implementation of [`Platform`]. No other folder names a target.

mod device;
mod inbox;
mod page;

#[cfg(any(target_os = "android", target_os = "ios"))]
mod phone;
#[cfg(not(target_family = "wasm"))]
mod speaker;

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
use native as runtime;
#[cfg(target_family = "wasm")]
use target::runtime;

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_os = "ios", path = "ios/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[cfg_attr(
    not(any(target_os = "android", target_os = "ios", target_family = "wasm")),
    path = "desktop/mod.rs"
)]
mod target;

use bevy::prelude::*;
use web_time::UNIX_EPOCH;
use wgpu::Backends;

pub(crate) use device::Device;
pub use device::{Clip, Haptic, Platform, Surroundings};
pub use inbox::{Inbox, Signal};
pub use page::{Installation, Page};
pub(crate) use runtime::{Queue, Worker, deferred, give_up, has_network, has_puzzles, logging};
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub use target::start;

/// The graphics interfaces to draw through, in the order in which they are tried. Vulkan's drivers
/// are unreliable on Mali, the chip of most cheap Android phones.
pub const GRAPHICS: [Backends; 2] = match cfg!(any(target_os = "android", target_family = "wasm")) {
    true => [Backends::GL, Backends::VULKAN],
    false => [Backends::PRIMARY, Backends::GL],
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((inbox::plugin, device::plugin));
}

/// A number for an id. It does not follow the seed, so that a repeated run reuses none.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64)
}
