//! What differs between a native app and a page. Both offer the same names.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod tether;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(not(target_family = "wasm"))]
mod wifi;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{native::*, wifi::Hosting};
#[cfg(target_family = "wasm")]
pub(crate) use self::{tether::Tether, web::*};
