//! Keeps the picture in the window, through whichever graphics interface works.
//!
//! A device that is lost once is opened again. At any other failure the other interface is tried.
//! `WGPU_BACKEND` names the one to try first.

use std::{
    error::Error,
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    window::{PrimaryWindow, RawHandleWrapper},
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backends, CompositeAlphaMode, CreateSurfaceError, CurrentSurfaceTexture, Instance,
    InstanceDescriptor, InstanceFlags, PresentMode, Surface, SurfaceConfiguration, TextureFormat,
    TextureUsages, TextureViewDescriptor,
};

use super::{gpu::Gpu, painter::Painter};
use crate::{
    pace::{Pace, Phase},
    platform::{GRAPHICS, Inbox, give_up},
};

/// After this many failures in quick succession, the game ends. It is saved.
const MOST_FAILURES: u32 = 4;
const FORGET_AFTER: Duration = Duration::from_secs(60);
/// How many times another frame is asked for while the window's surface gives nothing to draw on.
const MOST_RETRIES: u32 = 6;

/// Draws the game in its window.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let mut order = GRAPHICS;
        if Backends::from_env().is_some_and(|wanted| !wanted.intersects(order[0])) {
            order.reverse();
        }
        app.insert_resource(Attempts {
            order,
            failures: 0,
            last_failure: Instant::now(),
        })
        .add_systems(Phase::Paint, paint);
    }
}

#[derive(Resource)]
struct Attempts {
    /// The one in use comes first.
    order: [Backends; 2],
    failures: u32,
    last_failure: Instant,
}

#[derive(Clone)]
struct Failure {
    is_lost_device: bool,
    cause: String,
}

impl Attempts {
    /// Chooses the interface to try after `failure`, and tells whether to try at all.
    fn may_follow(&mut self, failure: &Failure) -> bool {
        if self.last_failure.elapsed() > FORGET_AFTER {
            self.failures = 0;
        }
        self.failures += 1;
        self.last_failure = Instant::now();
        if !failure.is_lost_device || self.failures > 1 {
            self.order.reverse();
        }
        self.failures <= MOST_FAILURES
    }
}

/// The graphics device that is drawing the game, once there is one.
#[derive(Resource)]
pub struct Graphics {
    /// The window's surface. Android takes it away while the game is out of sight.
    pub surface: Option<Surface<'static>>,
    /// Asks the surface for a texture to draw on. A test stands in for a driver that refuses.
    pub acquire: fn(&Surface) -> CurrentSurfaceTexture,
    /// The device.
    pub gpu: Gpu,
    painter: Painter,
    instance: Instance,
    format: TextureFormat,
    misses: u32,
    failure: Arc<OnceLock<Failure>>,
}

type Windows = QueryState<(&'static Window, &'static RawHandleWrapper), With<PrimaryWindow>>;

fn paint(world: &mut World, windows: &mut Windows) {
    let Ok((window, handle)) = windows.single(world) else {
        if let Some(mut graphics) = world.get_resource_mut::<Graphics>() {
            graphics.surface = None;
        }
        return;
    };
    let (window, handle) = (window.clone(), handle.clone());
    if window.physical_size().min_element() == 0 {
        return;
    }
    if let Err(cause) = keep_working(world, &handle) {
        return give_up(world, &format!("cannot draw: {cause}"));
    }
    world.resource_scope(|world, mut graphics: Mut<Graphics>| {
        if graphics.present(world, &window, &handle).is_some() {
            graphics.misses = 0;
            return;
        }
        graphics.misses += 1;
        // One miss may be no more than a slow frame.
        if graphics.misses.is_multiple_of(2) {
            graphics.surface = None;
        }
        if graphics.misses <= MOST_RETRIES {
            world.resource_mut::<Pace>().settle();
        }
    });
}

/// Makes sure of [`Graphics`] that have not failed.
fn keep_working(world: &mut World, handle: &RawHandleWrapper) -> Result<(), Box<dyn Error>> {
    if let Some(graphics) = world.get_resource::<Graphics>() {
        let Some(failure) = graphics.failure.get().cloned() else {
            return Ok(());
        };
        warn!("the graphics failed: {}", failure.cause);
        world.remove_resource::<Graphics>();
        if !world.resource_mut::<Attempts>().may_follow(&failure) {
            return Err(failure.cause.into());
        }
    }
    let graphics = Graphics::open(world, handle).or_else(|cause| {
        world.resource_mut::<Attempts>().order.reverse();
        Graphics::open(world, handle).map_err(|other| format!("{cause}; {other}"))
    })?;
    world.insert_resource(graphics);
    // A window that has just been mapped may not show its first picture.
    world.resource_mut::<Pace>().settle();
    Ok(())
}

impl Graphics {
    /// An instance has one interface alone: a Vulkan surface, even unused, keeps OpenGL off the window.
    fn open(world: &mut World, handle: &RawHandleWrapper) -> Result<Self, Box<dyn Error>> {
        let display = world.resource::<DisplayHandleWrapper>().0.clone();
        let instance = Instance::new(InstanceDescriptor {
            backends: world.resource::<Attempts>().order[0],
            flags: InstanceFlags::empty().with_env(),
            ..InstanceDescriptor::new_with_display_handle(Box::new(display))
        });
        let surface = surface_of(&instance, handle)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let format = formats.iter().find(|format| format.is_srgb());
        let format = *format.ok_or("the window takes no sRGB pictures")?;
        Ok(Self {
            failure: watch_for_failure(&gpu, world.resource::<Inbox>().clone()),
            painter: Painter::new(gpu.clone(), format, world),
            surface: Some(surface),
            acquire: |surface| surface.get_current_texture(),
            misses: 0,
            instance,
            format,
            gpu,
        })
    }

    /// Paints and shows a frame, unless the surface gives nothing to draw on.
    fn present(&mut self, world: &World, window: &Window, handle: &RawHandleWrapper) -> Option<()> {
        if self.surface.is_none() {
            self.surface = surface_of(&self.instance, handle).ok();
        }
        let surface = self.surface.as_ref()?;
        let size = window.physical_size();
        let configured = surface.get_configuration();
        if self.misses > 0 || configured.is_none_or(|old| uvec2(old.width, old.height) != size) {
            surface.configure(&self.gpu.device, &self.configuration(size));
        }
        if self.failure.get().is_some() {
            return None;
        }
        let (CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame)) =
            (self.acquire)(surface)
        else {
            return None;
        };
        let view = frame.texture.create_view(&TextureViewDescriptor::default());
        self.painter.paint(world, window, &view);
        frame.present();
        Some(())
    }

    fn configuration(&self, size: UVec2) -> SurfaceConfiguration {
        SurfaceConfiguration {
            usage: TextureUsages::RENDER_ATTACHMENT,
            format: self.format,
            width: size.x,
            height: size.y,
            present_mode: PresentMode::Fifo,
            desired_maximum_frame_latency: 2,
            alpha_mode: CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        }
    }
}

#[expect(
    unsafe_code,
    reason = "a window's handle may be used only on its own thread"
)]
fn surface_of(
    instance: &Instance,
    handle: &RawHandleWrapper,
) -> Result<Surface<'static>, CreateSurfaceError> {
    // SAFETY: `paint` takes the whole world, so it runs on the thread of the event loop.
    instance.create_surface(unsafe { handle.get_handle() })
}

/// Holds the device's first failure, from whichever thread that is reported on.
fn watch_for_failure(gpu: &Gpu, inbox: Inbox) -> Arc<OnceLock<Failure>> {
    let failure = Arc::<OnceLock<Failure>>::default();
    let first = failure.clone();
    let report = move |is_lost_device, cause| {
        first.get_or_init(|| Failure {
            is_lost_device,
            cause,
        });
        inbox.wake();
    };
    let report_loss = report.clone();
    gpu.device
        .set_device_lost_callback(move |_, cause| report_loss(true, cause));
    gpu.device
        .on_uncaptured_error(Arc::new(move |error| report(false, error.to_string())));
    failure
}
