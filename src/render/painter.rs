//! Draws the scene on a texture.

use bevy::{
    color::ColorToComponents, ecs::world::World, math::UVec2, utils::default, window::Window,
};
use wgpu::*;

use super::{
    glyphs::GlyphSheet,
    gpu::Gpu,
    quad::Quad,
    scene::{Composer, Scene},
    sheets::Sheet,
    textures::{PICTURE_GROUP, Source, Textures},
};
use crate::theme::palette::NIGHT;

const GLYPH_GROUP: u32 = 0;

/// Draws a game on any texture of one format.
pub struct Painter {
    gpu: Gpu,
    pipeline: RenderPipeline,
    composer: Composer,
    textures: Textures,
    glyphs: GlyphSheet,
    /// The graphics chip's copy of those.
    glyph_texture: Option<(Texture, BindGroup)>,
    quads: Option<Buffer>,
}

impl Painter {
    /// A painter of the game in `world`. `format` has to be an sRGB one.
    pub fn new(gpu: Gpu, format: TextureFormat, world: &mut World) -> Self {
        let target = ColorTargetState {
            blend: Some(BlendState::ALPHA_BLENDING),
            ..format.into()
        };
        let pipeline = gpu.pipeline(
            include_str!("../../assets/shaders/quads.wgsl"),
            &[Quad::LAYOUT],
            target,
        );
        Self {
            composer: Composer::new(world),
            textures: Textures::new(gpu.clone(), pipeline.clone()),
            glyphs: default(),
            glyph_texture: None,
            quads: None,
            pipeline,
            gpu,
        }
    }

    /// Draws what `window` shows on `target`, which has its size.
    pub fn paint(&mut self, world: &World, window: &Window, target: &TextureView) {
        let Scene { quads, mut sources } = self.compose(world, window);
        // The quads before the first picture need some texture to be bound, and any will do.
        match sources.first_mut() {
            Some((_, start)) => *start = 0,
            None => sources.push((Source::Sheet(Sheet::Tile), 0)),
        }
        let pictures = self
            .textures
            .for_frame(sources.iter().map(|(source, _)| source));
        let glyphs = self.upload_glyphs();
        let buffer = self.upload_quads(&quads);

        let starts = sources.iter().map(|&(_, start)| start);
        let ends = starts.clone().skip(1).chain([quads.len() as u32]);
        let [r, g, b, a] = NIGHT.to_linear().to_f32_array().map(f64::from);
        self.gpu
            .draw(target, Color { r, g, b, a }, &self.pipeline, |pass| {
                pass.set_bind_group(GLYPH_GROUP, &glyphs, &[]);
                pass.set_vertex_buffer(0, buffer.slice(..));
                for ((start, end), picture) in starts.zip(ends).zip(&pictures) {
                    pass.set_bind_group(PICTURE_GROUP, picture, &[]);
                    pass.draw(0..4, start..end);
                }
            });
    }

    /// A sheet of glyphs that fills up is begun again, and then made larger until this frame's fit.
    fn compose(&mut self, world: &World, window: &Window) -> Scene {
        let largest = self.gpu.device.limits().max_texture_dimension_2d;
        let mut next_side = self.glyphs.side;
        loop {
            let scene = self.composer.compose(world, window, &mut self.glyphs);
            if !self.glyphs.is_full || next_side > largest {
                return scene;
            }
            self.glyphs = GlyphSheet::new(next_side);
            next_side *= 2;
        }
    }

    fn upload_glyphs(&mut self) -> BindGroup {
        let side = self.glyphs.side;
        self.glyph_texture
            .take_if(|(texture, _)| texture.width() != side);
        let (texture, group) = self.glyph_texture.get_or_insert_with(|| {
            let texture = self.gpu.texture(
                UVec2::splat(side),
                TextureFormat::R8Unorm,
                1,
                TextureUsages::COPY_DST,
            );
            let view = texture.create_view(&default());
            let resources = [
                BindingResource::TextureView(&view),
                BindingResource::Sampler(&self.textures.smooth),
            ];
            (
                texture,
                self.gpu.bind(&self.pipeline, GLYPH_GROUP, resources),
            )
        });
        let lines = std::mem::take(&mut self.glyphs.changed);
        if !lines.is_empty() {
            let bytes =
                &self.glyphs.pixels[(lines.start * side) as usize..(lines.end * side) as usize];
            self.gpu.write(texture, 0, lines, bytes);
        }
        group.clone()
    }

    fn upload_quads(&mut self, quads: &[Quad]) -> Buffer {
        let size = (quads.len().next_power_of_two() * size_of::<Quad>()) as u64;
        self.quads.take_if(|buffer| buffer.size() < size);
        let buffer = self.quads.get_or_insert_with(|| {
            self.gpu.device.create_buffer(&BufferDescriptor {
                label: None,
                size,
                usage: BufferUsages::VERTEX | BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        self.gpu
            .queue
            .write_buffer(buffer, 0, bytemuck::cast_slice(quads));
        buffer.clone()
    }
}
