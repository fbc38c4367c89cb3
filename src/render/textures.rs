//! The pictures that the graphics chip holds. Each is made when a frame first shows it.

use std::sync::Arc;

use bevy::{math::UVec2, utils::default};
use wgpu::{
    util::{BufferInitDescriptor, DeviceExt},
    *,
};

use super::{
    gpu::Gpu,
    sheets::{self, MIP_LEVELS, Sheet},
};
use crate::theme::{Bitmap, Carving};

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
/// The number of the bind group that `quads.wgsl` takes its picture from.
pub const PICTURE_GROUP: u32 = 1;

/// What a texture is made from.
#[derive(Clone, PartialEq)]
pub enum Source {
    Sheet(Sheet),
    /// It is carved once, at this size in pixels, and not for each frame.
    Wood(Carving, UVec2),
    Bitmap(Arc<Bitmap>),
}

struct Held {
    source: Source,
    view: TextureView,
    group: BindGroup,
}

pub struct Textures {
    gpu: Gpu,
    /// The pipeline that draws them.
    quads: RenderPipeline,
    carver: Option<RenderPipeline>,
    pub smooth: Sampler,
    sharp: Sampler,
    /// Smooth, and joining a tile's two ends.
    repeating: Sampler,
    held: Vec<Held>,
}

impl Textures {
    pub fn new(gpu: Gpu, quads: RenderPipeline) -> Self {
        let smooth = |address_mode_u| {
            gpu.device.create_sampler(&SamplerDescriptor {
                address_mode_u,
                mag_filter: FilterMode::Linear,
                min_filter: FilterMode::Linear,
                mipmap_filter: MipmapFilterMode::Linear,
                ..default()
            })
        };
        Self {
            smooth: smooth(AddressMode::ClampToEdge),
            repeating: smooth(AddressMode::Repeat),
            sharp: gpu.device.create_sampler(&default()),
            carver: None,
            held: Vec::new(),
            quads,
            gpu,
        }
    }

    /// The bind group of each of a frame's `sources`. Any other texture but a sheet is let go.
    pub fn for_frame<'a>(
        &mut self,
        sources: impl Iterator<Item = &'a Source> + Clone,
    ) -> Vec<BindGroup> {
        self.held.retain(|Held { source, .. }| {
            matches!(source, Source::Sheet(_)) || sources.clone().any(|used| used == source)
        });
        sources
            .map(|source| self.hold(source).group.clone())
            .collect()
    }

    fn hold(&mut self, source: &Source) -> &Held {
        if let Some(index) = self.held.iter().position(|held| held.source == *source) {
            return &self.held[index];
        }
        let (view, sampler) = match source {
            Source::Sheet(sheet @ Sheet::Tile) => (self.upload_sheet(*sheet), &self.repeating),
            Source::Sheet(sheet) => (self.upload_sheet(*sheet), &self.smooth),
            Source::Wood(carving, size) => (self.carve(carving, *size), &self.smooth),
            Source::Bitmap(bitmap) => (self.upload_bitmap(bitmap), &self.sharp),
        };
        let resources = [
            BindingResource::TextureView(&view),
            BindingResource::Sampler(sampler),
        ];
        let group = self.gpu.bind(&self.quads, PICTURE_GROUP, resources);
        let source = source.clone();
        self.held.push_mut(Held {
            source,
            view,
            group,
        })
    }

    fn upload_sheet(&self, sheet: Sheet) -> TextureView {
        let (size, mut rgba) = sheet.decode();
        let texture = self
            .gpu
            .texture(size, FORMAT, MIP_LEVELS, TextureUsages::COPY_DST);
        for level in 0..MIP_LEVELS {
            let size = size >> level;
            self.gpu.write(&texture, level, 0..size.y, &rgba);
            rgba = sheets::halve(&rgba, size.x as usize);
        }
        texture.create_view(&default())
    }

    fn upload_bitmap(&self, Bitmap { side, rgba }: &Bitmap) -> TextureView {
        let texture = self
            .gpu
            .texture(UVec2::splat(*side), FORMAT, 1, TextureUsages::COPY_DST);
        self.gpu.write(&texture, 0, 0..*side, rgba);
        texture.create_view(&default())
    }

    fn carve(&mut self, carving: &Carving, size: UVec2) -> TextureView {
        let tile = self.hold(&Source::Sheet(Sheet::Tile)).view.clone();
        let gpu = &self.gpu;
        let carver = self.carver.get_or_insert_with(|| {
            gpu.pipeline(
                include_str!("../../assets/shaders/wood.wgsl"),
                &[],
                FORMAT.into(),
            )
        });
        let carving = gpu.device.create_buffer_init(&BufferInitDescriptor {
            label: None,
            contents: bytemuck::bytes_of(carving),
            usage: BufferUsages::UNIFORM,
        });
        let resources = [
            carving.as_entire_binding(),
            BindingResource::TextureView(&tile),
            BindingResource::Sampler(&self.repeating),
        ];
        let group = gpu.bind(carver, 0, resources);
        let view = gpu
            .texture(size, FORMAT, 1, TextureUsages::RENDER_ATTACHMENT)
            .create_view(&default());
        gpu.draw(&view, Color::TRANSPARENT, carver, |pass| {
            pass.set_bind_group(0, &group, &[]);
            pass.draw(0..4, 0..1);
        });
        view
    }
}
