//! What differs between a native app and a page. Both offer the same names.

#[cfg_attr(not(unix), path = "no_descriptors.rs")]
pub(crate) mod descriptors;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(not(target_family = "wasm"))]
mod native_task;
mod types;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(target_family = "wasm")]
mod web_task;
#[cfg(not(target_family = "wasm"))]
mod wifi;

pub(crate) use self::types::{ConnectError, Purpose};
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{native::*, native_task::MatchboxTask, wifi::Hosting};
#[cfg(target_family = "wasm")]
pub(crate) use self::{web::*, web_task::MatchboxTask};
