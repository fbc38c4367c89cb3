//! The game in a real window, on Mesa's Vulkan and on its OpenGL ES 3.0, which is what Android
//! draws with.

use std::{
    env,
    io::{self, BufRead, BufReader, Lines, Write},
    process::{ChildStdout, Command, Stdio},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::RawHandleWrapper, winit::WinitPlugin};
use mangala::{Graphics, Inbox, Launch, Platform, Signal};
use wgpu::{CurrentSurfaceTexture, PollType};

use crate::support::{
    Device,
    display::{Display, Running},
    network,
};

type Variables = &'static [(&'static str, &'static str)];

const VULKAN: Variables = &[("WGPU_BACKEND", "vulkan")];
const OPENGL: Variables = &[("WGPU_BACKEND", "gles")];
const NO_VULKAN: Variables = &[("VK_ICD_FILENAMES", "/none")];
const NO_OPENGL: Variables = &[
    ("WGPU_BACKEND", "gles"),
    ("__EGL_VENDOR_LIBRARY_FILENAMES", "/none"),
];
/// With no desktop OpenGL new enough to prefer, wgpu takes OpenGL ES.
const AS_A_PHONE: Variables = &[
    ("MESA_GL_VERSION_OVERRIDE", "2.1"),
    ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
];
const ES_3: &str = "OpenGL ES 3.0";
const IN_WINDOW: &str = "MANGALA_TEST_WINDOW";

/// Whether the device has yet to be named. Bevy calls a resource added after each `resource_scope`.
static IS_UNNAMED: AtomicBool = AtomicBool::new(true);
static LOSE_DEVICE: AtomicBool = AtomicBool::new(false);
static LOSE_SURFACE: AtomicBool = AtomicBool::new(false);
static SUSPEND: AtomicBool = AtomicBool::new(false);
/// A frame latency that the game does not ask for, which marks a surface as lost.
const LOST: u32 = 1;

/// Runs `test`; or, in the process that [`Game::start`] makes, the game.
fn with_a_window(test: impl FnOnce()) {
    if env::var_os(IN_WINDOW).is_none() {
        return network::isolated(test);
    }
    let device = Device::default();
    let inbox = Inbox::default();
    let engine = mangala::engine_plugins(device.window()).set(WinitPlugin {
        run_on_any_thread: true,
    });
    let launch = Launch::from_link("?seed=1&vs=person").unwrap();
    let mut app = mangala::app(engine, device, inbox.clone(), launch);
    app.add_systems(
        Update,
        (name_driver, lose_device, lose_surface, suspend).chain(),
    );
    thread::spawn(move || {
        for order in io::stdin().lines().map_while(Result::ok) {
            match order.as_str() {
                "lose-device" => LOSE_DEVICE.store(true, SeqCst),
                "lose-surface" => LOSE_SURFACE.store(true, SeqCst),
                "suspend" => SUSPEND.store(true, SeqCst),
                _ => inbox.post(Signal::Activate(order)),
            }
            inbox.wake();
        }
    });
    app.run();
}

fn name_driver(If(graphics): If<Res<Graphics>>) {
    if IS_UNNAMED.swap(false, SeqCst) {
        let info = graphics.gpu.adapter.get_info();
        println!("driver: {} {}", info.backend, info.driver_info);
    }
}

fn lose_device(If(graphics): If<Res<Graphics>>) {
    if LOSE_DEVICE.swap(false, SeqCst) {
        graphics.gpu.device.destroy();
        // A real loss is reported at once. This kind waits for the work in hand.
        graphics.gpu.device.poll(PollType::wait_indefinitely()).ok();
        IS_UNNAMED.store(true, SeqCst);
    }
}

/// As a driver does: the surface gives no more textures, until it is made anew.
fn lose_surface(If(mut graphics): If<ResMut<Graphics>>) {
    if !LOSE_SURFACE.swap(false, SeqCst) {
        return;
    }
    let surface = graphics.surface.as_ref().unwrap();
    let mut marked = surface.get_configuration().unwrap();
    marked.desired_maximum_frame_latency = LOST;
    surface.configure(&graphics.gpu.device, &marked);
    graphics.acquire = |surface| match surface
        .get_configuration()
        .unwrap()
        .desired_maximum_frame_latency
    {
        LOST => CurrentSurfaceTexture::Lost,
        _ => surface.get_current_texture(),
    };
}

/// As Android does: the window is taken away for a frame.
fn suspend(
    window: Single<(Entity, Option<&RawHandleWrapper>), With<Window>>,
    graphics: If<Res<Graphics>>,
    inbox: Res<Inbox>,
    mut taken: Local<Option<RawHandleWrapper>>,
    mut commands: Commands,
) {
    let (window, handle) = *window;
    if let Some(handle) = taken.take() {
        assert!(graphics.surface.is_none());
        commands.entity(window).insert(handle);
    } else if SUSPEND.swap(false, SeqCst) {
        *taken = handle.cloned();
        commands.entity(window).remove::<RawHandleWrapper>();
        inbox.wake();
    }
}

/// The game, in a process and on a screen of its own.
struct Game {
    running: Running,
    said: Lines<BufReader<ChildStdout>>,
    display: Display,
}

impl Game {
    fn start(variables: Variables) -> Self {
        let mut command = network::this_test(Command::new(env::current_exe().unwrap()));
        command
            .env(IN_WINDOW, "1")
            .envs(variables.iter().chain(AS_A_PHONE).copied())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let display = Display::new();
        let (mut running, _) = display.launch(&mut command);
        Self {
            said: BufReader::new(running.0.stdout.take().unwrap()).lines(),
            running,
            display,
        }
    }

    fn order(&mut self, order: &str) -> &mut Self {
        writeln!(self.running.0.stdin.as_ref().unwrap(), "{order}").unwrap();
        self
    }

    /// Checks the next driver that the game starts.
    fn starts(&mut self, wanted: &str) -> &mut Self {
        let mut lines = self.said.by_ref().map(Result::unwrap);
        let driver = lines.find(|line| line.starts_with("driver: ")).unwrap();
        assert!(driver.contains(wanted), "{driver}");
        self
    }

    /// The screen, once it has stood still for a while and `is_it`.
    fn picture(&self, is_it: impl Fn(&[u8]) -> bool) -> Vec<u8> {
        let start = Instant::now();
        loop {
            let screen = self.display.screen();
            thread::sleep(Duration::from_secs(2));
            if screen == self.display.screen() && is_it(&screen) {
                return screen;
            }
            assert!(start.elapsed().as_secs() < 60, "not the picture expected");
        }
    }
}

/// Two drivers round differently, but in no more than a few pixels by much.
fn are_alike(one: &[u8], other: &[u8]) -> bool {
    let pairs = one.chunks(4).zip(other.chunks(4));
    let differs = |(a, b): &(&[u8], &[u8])| (0..3).any(|at| a[at].abs_diff(b[at]) > 12);
    pairs.filter(differs).count() < 100
}

/// The board on Vulkan, before and after the first pit is sown.
fn references() -> [Vec<u8>; 2] {
    let mut game = Game::start(VULKAN);
    let before = game.starts("vulkan").picture(|_| true);
    let after = game
        .order("pit-A")
        .picture(|picture| !are_alike(picture, &before));
    [before, after]
}

#[test]
#[ignore = "draws in a window"]
fn opengl_es_draws_what_vulkan_does() {
    with_a_window(|| {
        let [before, after] = references();
        let mut game = Game::start(OPENGL);
        game.starts(ES_3)
            .picture(|picture| are_alike(picture, &before));
        game.order("pit-A")
            .picture(|picture| are_alike(picture, &after));
    });
}

#[test]
#[ignore = "draws in a window"]
fn each_stands_in_where_the_other_cannot_start() {
    with_a_window(|| {
        Game::start(NO_VULKAN).starts(ES_3);
        Game::start(NO_OPENGL).starts("vulkan");
    });
}

#[test]
#[ignore = "draws in a window"]
fn play_goes_on_after_a_lost_surface_or_device() {
    with_a_window(|| {
        let [before, after] = references();
        for (variables, first, second) in [(OPENGL, ES_3, "vulkan"), (VULKAN, "vulkan", ES_3)] {
            let mut game = Game::start(variables);
            game.starts(first)
                .picture(|picture| are_alike(picture, &before));
            game.order("lose-surface")
                .order("pit-A")
                .picture(|picture| are_alike(picture, &after));
            game.order("suspend")
                .order("undo")
                .picture(|picture| are_alike(picture, &before));
            game.order("pit-A")
                .picture(|picture| are_alike(picture, &after));
            game.order("lose-device").starts(first);
            game.order("undo")
                .picture(|picture| are_alike(picture, &before));
            game.order("lose-device").starts(second);
            game.order("pit-A")
                .picture(|picture| are_alike(picture, &after));
        }
    });
}
