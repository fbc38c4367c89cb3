//! Turns what has been laid out into a picture in the window: a list of quads, drawn in one pass.
//!
//! This stands in for Bevy's renderer, which was a third of the download and of the start, and
//! most of a frame. The game has use for no more than boxes, glyphs and flat pictures.

mod glyphs;
mod gpu;
mod painter;
mod photograph;
mod quad;
mod scene;
mod sheets;
mod textures;
mod window;

pub use gpu::Gpu;
pub use painter::Painter;
pub use photograph::{Exposure, Photograph};
pub use window::{Graphics, GraphicsPlugin};
