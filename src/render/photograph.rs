//! A picture of a part of the window, to share or to look at.

use std::sync::{Arc, OnceLock};

use bevy::{
    ecs::world::World,
    math::{URect, UVec2},
    utils::default,
    window::Window,
};
use wgpu::*;

use super::{gpu::Gpu, painter::Painter};

const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

/// Pixels that have been read back from the graphics chip.
#[derive(Clone, Debug, PartialEq)]
pub struct Photograph {
    /// Its width and height.
    pub size: UVec2,
    /// Row by row, in sRGB.
    pub rgba: Vec<u8>,
}

impl Photograph {
    /// As a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.rgba));
        written.expect("it has as many pixels as its size says");
        file
    }
}

/// A [`Photograph`] that the graphics chip is still working on.
pub struct Exposure {
    gpu: Gpu,
    size: UVec2,
    buffer: Buffer,
    outcome: Arc<OnceLock<Result<(), BufferAsyncError>>>,
}

impl Exposure {
    /// Paints what `window` shows, and asks for the pixels in `part`, which must have some.
    pub fn begin(gpu: &Gpu, world: &mut World, window: &Window, part: URect) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let texture = gpu.texture(window.physical_size(), FORMAT, 1, usage);
        Painter::new(gpu.clone(), FORMAT, world).paint(
            world,
            window,
            &texture.create_view(&default()),
        );

        let size = part.size();
        let buffer = gpu.device.create_buffer(&BufferDescriptor {
            label: None,
            size: (padded_line(size) * size.y).into(),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let source = TexelCopyTextureInfo {
            origin: Origin3d {
                x: part.min.x,
                y: part.min.y,
                z: 0,
            },
            ..texture.as_image_copy()
        };
        let target = TexelCopyBufferInfo {
            buffer: &buffer,
            layout: TexelCopyBufferLayout {
                bytes_per_row: Some(padded_line(size)),
                ..default()
            },
        };
        let extent = Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        };
        let mut encoder = gpu.device.create_command_encoder(&default());
        encoder.copy_texture_to_buffer(source, target, extent);
        gpu.queue.submit([encoder.finish()]);

        let outcome = Arc::<OnceLock<_>>::default();
        let answer = outcome.clone();
        buffer.map_async(MapMode::Read, .., move |mapped| _ = answer.set(mapped));
        Self {
            gpu: gpu.clone(),
            size,
            buffer,
            outcome,
        }
    }

    /// The photograph, or why there will be none, once that is known. A browser answers only
    /// between frames.
    pub fn develop(&self) -> Option<Result<Photograph, String>> {
        if let Err(error) = self.gpu.device.poll(PollType::Poll) {
            return Some(Err(error.to_string()));
        }
        let mapped = self.outcome.get()?.clone();
        Some(mapped.map_err(|error| error.to_string()).map(|()| {
            let padded = self.buffer.get_mapped_range(..);
            let lines = padded.chunks(padded_line(self.size) as usize);
            let lines = lines.map(|line| &line[..4 * self.size.x as usize]);
            Photograph {
                size: self.size,
                rgba: Vec::from_iter(lines).concat(),
            }
        }))
    }
}

const fn padded_line(size: UVec2) -> u32 {
    (4 * size.x).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT)
}
