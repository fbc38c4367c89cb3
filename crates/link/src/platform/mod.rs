//! What differs between a native app and a page. Both offer the same names.

#[cfg_attr(not(unix), path = "no_descriptors.rs")]
pub(crate) mod descriptors;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod native_task;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(target_family = "wasm")]
mod web_task;
#[cfg(not(target_family = "wasm"))]
mod wifi;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{native::*, native_task::Task, wifi::Hosting};
#[cfg(target_family = "wasm")]
pub(crate) use self::{web::*, web_task::Task};

/// What an app serves on its Wi-Fi.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Room,
    Hall,
}
