//! Which graphics interface draws the game outside a browser, and what happens when it fails.
//!
//! Bevy takes the first adapter that it finds, panics if that cannot start, and quits at any error.
//! Here the next one is tried. `WGPU_BACKEND` names the one to try first.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::{
        Render, RenderApp, RenderPlugin, RenderSystems,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
        view::{ExtractedWindows, WindowSurfaces, prepare_windows},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backends, DeviceDescriptor, Instance, InstanceDescriptor, Limits, PowerPreference,
    RequestAdapterOptions,
};

use super::{device::Repaint, inbox::Inbox};

/// On Vulkan, Bevy's interface flickers on Mali, the chip of most cheap Android phones.
const ORDER: [Backends; 2] = match cfg!(target_os = "android") {
    true => [Backends::GL, Backends::VULKAN],
    false => [Backends::PRIMARY, Backends::GL],
};

/// After this many failures in quick succession, the game closes. It is saved.
const MOST_FAILURES: u32 = 4;
const FORGET_AFTER: Duration = Duration::from_secs(60);
/// How many frames are asked for while the window's surface gives nothing to draw on.
const MOST_RETRIES: u32 = 6;

/// `engine`, drawing through whichever interface works, and starting again when that is lost.
pub fn with_graphics(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(Graphics)
}

struct Graphics;

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let mut order = ORDER;
        if Backends::from_env().is_some_and(|wanted| !wanted.intersects(order[0])) {
            order.reverse();
        }
        app.insert_resource(Attempts {
            order,
            failures: 0,
            last_failure: Instant::now(),
        });
        let render_creation = start(app.world_mut()).expect("no graphics driver could start");
        app.insert_resource(RenderErrorHandler(recover))
            .add_plugins(RenderPlugin {
                render_creation,
                ..default()
            });
    }

    fn finish(&self, app: &mut App) {
        let inbox = app.world().resource::<Inbox>().clone();
        let watch = watch_surface
            .after(prepare_windows)
            .in_set(RenderSystems::PrepareResources);
        app.sub_app_mut(RenderApp)
            .insert_resource(inbox)
            .add_systems(Render, watch);
    }
}

#[derive(Resource)]
struct Attempts {
    /// The one in use comes first.
    order: [Backends; 2],
    failures: u32,
    last_failure: Instant,
}

/// Opens the first interface that works.
fn start(world: &mut World) -> Option<RenderCreation> {
    for _ in ORDER {
        let [backends, _] = world.resource::<Attempts>().order;
        match open(backends, world.get_resource()) {
            Ok(creation) => return Some(creation),
            Err(cause) => warn!("cannot draw with {backends:?}: {cause}"),
        }
        world.resource_mut::<Attempts>().order.reverse();
    }
    None
}

/// An instance has one interface alone: a Vulkan surface, even unused, keeps OpenGL off the window.
fn open(
    backends: Backends,
    display: Option<&DisplayHandleWrapper>,
) -> Result<RenderCreation, Box<dyn Error>> {
    let mut descriptor = InstanceDescriptor::new_without_display_handle();
    descriptor.backends = backends;
    descriptor.flags = wgpu::InstanceFlags::empty().with_env();
    if let Some(display) = display {
        descriptor = descriptor.with_display_handle(Box::new(display.0.clone()));
    }
    let instance = Instance::new(descriptor);
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
        power_preference: PowerPreference::LowPower,
        ..default()
    }))?;
    // What OpenGL ES 3.0 guarantees, except that the window may be as large as the screen.
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_limits,
        ..default()
    }))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// A device that is lost once is opened again. At any other failure the other interface is tried.
fn recover(error: &RenderError, game: &mut World, renderer: &mut World) -> RenderErrorPolicy {
    let mut attempts = game.resource_mut::<Attempts>();
    if attempts.last_failure.elapsed() > FORGET_AFTER {
        attempts.failures = 0;
    }
    attempts.failures += 1;
    attempts.last_failure = Instant::now();
    if error.ty != ErrorType::DeviceLost || attempts.failures > 1 {
        attempts.order.reverse();
    }
    let may_try = attempts.failures <= MOST_FAILURES;
    release_window(renderer);
    game.trigger(Repaint);
    game.resource::<Inbox>().wake();
    match may_try.then(|| start(game)).flatten() {
        Some(creation) => RenderErrorPolicy::Recover(creation),
        None => {
            error!("the graphics keep failing: {}", error.description);
            game.write_message(AppExit::error());
            RenderErrorPolicy::StopRendering
        }
    }
}

/// Bevy only logs a lost surface, and goes on asking it for textures.
fn watch_surface(
    windows: Res<ExtractedWindows>,
    inbox: Res<Inbox>,
    mut misses: Local<u32>,
    mut commands: Commands,
) {
    if windows
        .values()
        .all(|window| window.swap_chain_texture.is_some())
    {
        *misses = 0;
        return;
    }
    *misses += 1;
    // One miss may be no more than a slow frame.
    if misses.is_multiple_of(2) {
        commands.queue(release_window);
    }
    if *misses <= MOST_RETRIES {
        inbox.wake();
    }
}

/// Drops the window's surface. The next frame makes another.
fn release_window(renderer: &mut World) {
    renderer.insert_resource(ExtractedWindows::default());
    renderer.insert_resource(WindowSurfaces::default());
}
