//! A graphics chip, and the few things that are asked of it.

use std::{error::Error, ops::Range};

use bevy::{math::UVec2, tasks::block_on, utils::default};
use wgpu::*;

/// An open graphics device.
#[derive(Clone)]
pub struct Gpu {
    /// The chip and its driver.
    pub adapter: Adapter,
    /// Makes textures, buffers and pipelines.
    pub device: Device,
    /// Takes work.
    pub queue: Queue,
}

impl Gpu {
    /// Opens the one of `instance` that takes the least power, and can draw on `surface`.
    pub fn open(instance: &Instance, surface: Option<&Surface>) -> Result<Self, Box<dyn Error>> {
        let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
            power_preference: PowerPreference::LowPower,
            compatible_surface: surface,
            ..default()
        }))?;
        // What OpenGL ES 3.0 guarantees, except that the window may be as large as the screen.
        let required_limits =
            Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
            required_limits,
            memory_hints: MemoryHints::MemoryUsage,
            ..default()
        }))?;
        Ok(Self {
            adapter,
            device,
            queue,
        })
    }

    /// A flat texture. `usage` is what it is for, besides being read by a shader.
    pub fn texture(
        &self,
        size: UVec2,
        format: TextureFormat,
        mip_level_count: u32,
        usage: TextureUsages,
    ) -> Texture {
        self.device.create_texture(&TextureDescriptor {
            label: None,
            size: Extent3d {
                width: size.x,
                height: size.y,
                depth_or_array_layers: 1,
            },
            mip_level_count,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    /// Replaces whole `lines` of one level of `texture`.
    pub(super) fn write(&self, texture: &Texture, mip_level: u32, lines: Range<u32>, bytes: &[u8]) {
        let height = lines.end - lines.start;
        let target = TexelCopyTextureInfo {
            mip_level,
            origin: Origin3d {
                y: lines.start,
                ..Origin3d::ZERO
            },
            ..texture.as_image_copy()
        };
        let layout = TexelCopyBufferLayout {
            bytes_per_row: Some(bytes.len() as u32 / height),
            ..default()
        };
        let size = Extent3d {
            width: texture.width() >> mip_level,
            height,
            depth_or_array_layers: 1,
        };
        self.queue.write_texture(target, bytes, layout, size);
    }

    /// A pipeline that draws strips of four corners with the `vertex` and `fragment` of `wgsl`.
    pub(super) fn pipeline(
        &self,
        wgsl: &str,
        buffers: &[VertexBufferLayout],
        target: ColorTargetState,
    ) -> RenderPipeline {
        let module = &self.device.create_shader_module(ShaderModuleDescriptor {
            label: None,
            source: ShaderSource::Wgsl(wgsl.into()),
        });
        self.device
            .create_render_pipeline(&RenderPipelineDescriptor {
                label: None,
                layout: None,
                vertex: VertexState {
                    module,
                    entry_point: None,
                    compilation_options: default(),
                    buffers,
                },
                fragment: Some(FragmentState {
                    module,
                    entry_point: None,
                    compilation_options: default(),
                    targets: &[Some(target)],
                }),
                primitive: PrimitiveState {
                    topology: PrimitiveTopology::TriangleStrip,
                    ..default()
                },
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
    }

    /// Gives `resources` to the bindings of a `group` of `pipeline`, in order.
    pub(super) fn bind<const N: usize>(
        &self,
        pipeline: &RenderPipeline,
        group: u32,
        resources: [BindingResource; N],
    ) -> BindGroup {
        let entries = (0..).zip(resources);
        self.device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(group),
            entries: &Vec::from_iter(
                entries.map(|(binding, resource)| BindGroupEntry { binding, resource }),
            ),
        })
    }

    /// Clears `view` to a `colour`, and has `draw` draw on it with `pipeline`.
    pub(super) fn draw(
        &self,
        view: &TextureView,
        colour: Color,
        pipeline: &RenderPipeline,
        draw: impl FnOnce(&mut RenderPass),
    ) {
        let target = RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: Operations {
                load: LoadOp::Clear(colour),
                store: StoreOp::Store,
            },
        };
        let mut encoder = self.device.create_command_encoder(&default());
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..default()
        });
        pass.set_pipeline(pipeline);
        draw(&mut pass);
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }
}
