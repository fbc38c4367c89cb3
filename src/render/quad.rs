//! The one shape that is drawn, as `quads.wgsl` reads it.

use bevy::{math::Affine2, prelude::*};
use bytemuck::{Pod, Zeroable};
use wgpu::{VertexAttribute, VertexBufferLayout, VertexStepMode};

/// What a quad's colour is multiplied by.
#[derive(Clone, Copy)]
pub enum Ink {
    Glyph = 1,
    Picture = 2,
}

/// A box, in the window's pixels.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Quad {
    centre: [f32; 2],
    half_size: [f32; 2],
    /// Where its own x axis points. The length of this is its scale.
    axis: [f32; 2],
    radius: f32,
    /// Only a band this wide inside its edge is drawn, or all of it if this is 0.
    ring: f32,
    /// The corners of the part of the window that it may draw in.
    clip: [f32; 4],
    /// The corners of its part of a texture.
    texels: [f32; 4],
    window: [f32; 2],
    /// In sRGB.
    colour: [u8; 4],
    /// An [`Ink`], or 0 for the colour alone.
    ink: u32,
}

const ATTRIBUTES: [VertexAttribute; 7] = wgpu::vertex_attr_array![
    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4,
    4 => Float32x2, 5 => Unorm8x4, 6 => Uint32,
];

fn corners(Rect { min, max }: Rect) -> [f32; 4] {
    [min.x, min.y, max.x, max.y]
}

impl Quad {
    pub const LAYOUT: VertexBufferLayout<'static> = VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &ATTRIBUTES,
    };

    /// A quad of no size, at the origin of `transform`, which may turn it and scale it evenly.
    pub fn new(transform: Affine2, colour: Color, clip: Rect, window: Vec2) -> Self {
        Self {
            centre: transform.translation.into(),
            axis: transform.matrix2.x_axis.into(),
            clip: corners(clip),
            window: window.into(),
            colour: colour.to_srgba().to_u8_array(),
            ..Self::zeroed()
        }
    }

    /// Covers `rect`, which is measured from its origin and along its own axes.
    pub fn over(self, rect: Rect) -> Self {
        let centre = Vec2::from(self.centre) + Vec2::from(self.axis).rotate(rect.center());
        Self {
            centre: centre.into(),
            half_size: rect.half_size().into(),
            ..self
        }
    }

    pub const fn rounded(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    pub const fn ring(self, ring: f32) -> Self {
        Self { ring, ..self }
    }

    pub fn showing(self, ink: Ink, texels: Rect) -> Self {
        Self {
            ink: ink as u32,
            texels: corners(texels),
            ..self
        }
    }
}
