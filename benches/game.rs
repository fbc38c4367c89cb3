//! `cargo xtask bench`: what the native game costs, beside a baseline in the same run.
//! These print figures, and assert nothing about time.

#[allow(dead_code, unused_imports, reason = "it serves the tests too")]
#[path = "../tests/app/support/mod.rs"]
mod support;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{
    app::MainScheduleOrder, ecs::schedule::ScheduleLabel, input::touch::TouchPhase, prelude::*,
};
use mangala_rules::Side;
use mangala_saves::{Finished, Opponent, Speed};

use rustix::time::{ClockId, clock_gettime};

use crate::support::{
    Device, Phone,
    display::{Display, Running},
    network,
    scenes::seasoned,
};

fn main() {
    network::enter();
    frames_of_the_longest_sowing();
    two_hundred_games();
    ten_thousand_stored_games();
    a_real_window_beside_a_bare_app();
}

fn percentile(times: &mut [Duration], percent: usize) -> String {
    times.sort();
    format!(
        "{:.2} ms",
        times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
    )
}

fn spread(times: &mut [Duration]) -> String {
    format!(
        "median {}, 99th percentile {}",
        percentile(times, 50),
        percentile(times, 99)
    )
}

/// This thread's time on a core, which other programs' load does not add to.
fn thread_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap()
}

fn frame_cost(phone: &mut Phone) -> Duration {
    let start = thread_time();
    phone.app.update();
    thread_time() - start
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn resident_megabytes(process: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status
        .lines()
        .find(|line| line.starts_with("VmRSS"))
        .unwrap();
    line.split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

/// The time that all of a process's threads have spent on a core.
fn cpu_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let stats =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    Duration::from_nanos(
        stats
            .map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap())
            .sum(),
    )
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Around {
    Before,
    After,
}

#[derive(Resource, Default)]
struct Stopwatch(Duration, Vec<Duration>);

fn frames_of_the_longest_sowing() {
    let mut phone = Phone::open("variant=oware&vs=person&position=61-1-1-1-1-1-1-1-1-1-1-1-0-0-S");
    // The game's own systems are all of `Update`, but for reading input and listing controls.
    let app = phone
        .frame_length(Duration::from_millis(16))
        .app
        .init_resource::<Stopwatch>();
    app.add_systems(Around::Before, |mut watch: ResMut<Stopwatch>| {
        watch.0 = thread_time()
    });
    app.add_systems(Around::After, |mut watch: ResMut<Stopwatch>| {
        let lap = thread_time() - watch.0;
        watch.1.push(lap);
    });
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Around::Before);
    order.insert_after(Update, Around::After);

    phone.tap("pit-A");
    let mut whole = Vec::new();
    while phone.mirror().busy {
        whole.push(frame_cost(&mut phone));
    }
    let own = &mut phone.app.world_mut().resource_mut::<Stopwatch>().1;
    println!(
        "Sowing 61 seeds, {} frames: the game's systems {}",
        whole.len(),
        spread(own)
    );
    println!(
        "  with Bevy's layout and text, and no drawing: {}",
        spread(&mut whole)
    );
}

fn two_hundred_games() {
    let device = Device::default().with(|it| it.speed = Speed::Fast);
    let mut phone = Phone::start(device, "level=1&position=1-1-1-1-1-1-1-1-1-1-1-1-18-18-S");
    let mut fewest = u32::MAX;
    for game in 1..=200 {
        phone.play_out().taps("rematch").device.take_sent();
        if [10, 50, 100, 200].contains(&game) {
            // Until the last seed of confetti is gone.
            let entities = phone.frames(20).app.world().entities().count_spawned();
            println!(
                "After {game} games: {entities} entities, {:.1} MB",
                resident_megabytes("self")
            );
            // The marks on the board differ by a few widgets from game to game.
            fewest = fewest.min(entities);
            assert!(entities <= fewest + 10, "entities are left behind");
        }
    }
}

fn ten_thousand_stored_games() {
    let samples = seasoned(Device::default()).library().history();
    let mut runs = [10, 10_000].map(|count| {
        let folder = tempfile::tempdir().unwrap();
        let device = Device {
            folder: Some(folder.path().into()),
            ..default()
        };
        let played = Some((Side::South, Opponent::Person));
        let games = (0..count).zip(samples.iter().cycle());
        device.import(games.map(|(ended_at, game)| Finished {
            ended_at,
            played,
            ..game.clone()
        }));
        (count, folder, device, Vec::new(), Vec::new())
    });
    for _ in 0..9 {
        for (_, _, device, starts, saves) in &mut runs {
            starts.push(timed(|| drop(Phone::start(device.clone(), ""))));
            Phone::start(device.clone(), "vs=person").taps("pit-A");
            let mut library = device.library();
            let game = library.games().remove(0);
            saves.extend((0..10).map(|_| timed(|| library.save(&game, Some(&game)))));
            library.discard(&game);
        }
    }
    for (count, _, device, starts, saves) in &mut runs {
        let mut phone = Phone::start(device.clone(), "");
        let opening = timed(|| assert_eq!(phone.tap("history").screen(), "history"));
        phone.touch(0, TouchPhase::Started, vec2(195.0, 800.0));
        let mut frames: Vec<_> = (0..300_u16)
            .map(|frame| {
                phone.touch(
                    0,
                    TouchPhase::Moved,
                    vec2(195.0, 780.0 - 40.0 * f32::from(frame)),
                );
                frame_cost(&mut phone)
            })
            .collect();
        println!(
            "{count} stored games: start {}, saving a move {}",
            percentile(starts, 50),
            percentile(saves, 50)
        );
        println!(
            "  opening the list {opening:.0?}, a frame of scrolling: {}",
            spread(&mut frames)
        );
    }
}

fn quietly(program: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(flags).stderr(Stdio::null());
    command
}

/// The share of a core that a process uses, once it has had time to come to rest.
fn idle_percent(running: &Running) -> f64 {
    sleep(Duration::from_secs(6));
    let (before, window) = (cpu_time(running.0.id()), Duration::from_secs(10));
    sleep(window);
    100.0
        * cpu_time(running.0.id())
            .saturating_sub(before)
            .as_secs_f64()
        / window.as_secs_f64()
}

fn a_real_window_beside_a_bare_app() {
    let game = PathBuf::from(env!("CARGO_BIN_EXE_mangala"));
    let programs = [
        ("bare app", game.with_file_name("examples/bare"), &[][..]),
        ("game", game.clone(), &["--vs", "computer"]),
    ];
    let mut starts = [Vec::new(), Vec::new()];
    for _ in 0..5 {
        for ((_, program, flags), starts) in programs.iter().zip(&mut starts) {
            starts.push(Display::new().launch(&mut quietly(program, flags)).1);
        }
    }
    for ((name, program, flags), starts) in programs.iter().zip(&mut starts) {
        let display = Display::new();
        let (running, _) = display.launch(&mut quietly(program, flags));
        let (idle, memory) = (
            idle_percent(&running),
            resident_megabytes(&running.0.id().to_string()),
        );
        println!(
            "{name}: first frame {}, {memory:.0} MB, {idle:.2}% of a core at rest",
            percentile(starts, 50)
        );
    }

    let (mut host, display) = (
        network::host(Device::default(), &network::serve()),
        Display::new(),
    );
    let (guest, _) = display.launch(&mut quietly(&game, &[&host.label("room-link")]));
    host.until("the guest", |mirror| mirror.screen == "play");
    println!(
        "game in a room: {:.2}% of a core at rest",
        idle_percent(&guest)
    );
}
