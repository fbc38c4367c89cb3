mod device;
pub mod display;
pub mod network;
mod phone;
pub mod scenes;
pub mod school;

pub use device::{Device, Sent, Shelf};
pub use phone::Phone;
