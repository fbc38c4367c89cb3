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

use bevy::{input::touch::TouchPhase, prelude::*};
use mangala::Signal;
use mangala_rules::Side;
use mangala_saves::{Finished, Opponent, Speed};
use rustix::time::{ClockId, clock_gettime};
use tempfile::TempDir;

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
    let time = times[(times.len() - 1) * percent / 100];
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

fn spread(times: &mut [Duration]) -> String {
    let median = percentile(times, 50);
    format!("median {median}, 99th percentile {}", percentile(times, 99))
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
    let line = status.lines().find(|line| line.starts_with("VmRSS"));
    let kilobytes = line.unwrap().split_whitespace().nth(1).unwrap();
    kilobytes.parse::<f64>().unwrap() / 1024.0
}

/// The time that all of a process's threads have spent on a core.
fn cpu_time(process: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap();
    let times = threads.flatten().filter_map(|thread| {
        let stats = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        let nanoseconds = stats.split(' ').next().unwrap();
        Some(Duration::from_nanos(nanoseconds.parse().unwrap()))
    });
    times.sum()
}

/// Beside the same frames with a signal in each, which has the screen described and laid out.
fn frames_of_the_longest_sowing() {
    let query = "variant=oware&vs=person&position=61-1-1-1-1-1-1-1-1-1-1-1-0-0-S";
    for (name, is_described) in [("as it runs", false), ("with every frame described", true)] {
        let mut phone = Phone::open(query);
        phone.frame_length(Duration::from_millis(16)).tap("pit-A");
        let mut frames = Vec::new();
        while phone.mirror().busy {
            if is_described {
                phone
                    .app
                    .world_mut()
                    .write_message(Signal::SurroundingsChanged);
            }
            frames.push(frame_cost(&mut phone));
        }
        println!(
            "Sowing 61 seeds with no painting, {name}: {}",
            spread(&mut frames)
        );
    }
}

fn two_hundred_games() {
    let device = Device::default().with(|settings| settings.speed = Speed::Fast);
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

/// A device with `count` games in its history, and what was timed on it.
struct HistoryRun {
    count: u64,
    device: Device,
    _folder: TempDir,
    starts: Vec<Duration>,
    saves: Vec<Duration>,
}

impl HistoryRun {
    fn new(count: u64, samples: &[Finished]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let device = Device {
            folder: Some(folder.path().into()),
            ..default()
        };
        let played = Some(mangala_saves::Matchup {
            side: Side::South,
            opponent: Opponent::Person,
        });
        let games = (0..count).zip(samples.iter().cycle());
        device.import(games.map(|(ended_at, game)| Finished {
            ended_at,
            played,
            ..game.clone()
        }));
        Self {
            count,
            device,
            _folder: folder,
            starts: Vec::new(),
            saves: Vec::new(),
        }
    }

    fn time_start_and_saves(&mut self) {
        let start = timed(|| drop(Phone::start(self.device.clone(), "")));
        self.starts.push(start);
        Phone::start(self.device.clone(), "vs=person").taps("pit-A");
        let mut library = self.device.library();
        let game = library.games().remove(0);
        for _ in 0..10 {
            self.saves.push(timed(|| library.save(&game, Some(&game))));
        }
        library.discard(&game);
    }
}

fn ten_thousand_stored_games() {
    let samples = seasoned(Device::default()).library().history();
    let mut runs = [10, 10_000].map(|count| HistoryRun::new(count, &samples));
    for _ in 0..9 {
        runs.iter_mut().for_each(HistoryRun::time_start_and_saves);
    }
    for run in &mut runs {
        let mut phone = Phone::start(run.device.clone(), "");
        let opening = timed(|| assert_eq!(phone.tap("history").screen(), "history"));
        phone.touch(0, TouchPhase::Started, vec2(195.0, 800.0));
        let mut frames = Vec::new();
        for frame in 0..300_u16 {
            let finger = vec2(195.0, 780.0 - 40.0 * f32::from(frame));
            phone.touch(0, TouchPhase::Moved, finger);
            frames.push(frame_cost(&mut phone));
        }
        let count = run.count;
        let start = percentile(&mut run.starts, 50);
        let save = percentile(&mut run.saves, 50);
        let frame = spread(&mut frames);
        println!("{count} stored games: start {start}, saving a move {save}");
        println!("  opening the list {opening:.0?}, a frame of scrolling: {frame}");
    }
}

fn quietly(program: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(flags).stderr(Stdio::null());
    command
}

/// The share of a core that a process uses, once it has had time to come to rest.
fn idle_percent(running: &Running) -> f64 {
    const PERIOD: Duration = Duration::from_secs(10);
    sleep(Duration::from_secs(6));
    let before = cpu_time(running.0.id());
    sleep(PERIOD);
    let used = cpu_time(running.0.id()).saturating_sub(before);
    100.0 * used.div_duration_f64(PERIOD)
}

fn a_real_window_beside_a_bare_app() {
    let game = PathBuf::from(env!("CARGO_BIN_EXE_mangala"));
    let bare = game.with_file_name("bare");
    let mut programs = [
        ("bare app", quietly(&bare, &[]), Vec::new()),
        ("game", quietly(&game, &["--vs", "computer"]), Vec::new()),
    ];
    for _ in 0..5 {
        for (_, command, starts) in &mut programs {
            starts.push(Display::new().launch(command).1);
        }
    }
    for (name, command, starts) in &mut programs {
        let display = Display::new();
        let (running, _) = display.launch(command);
        let idle = idle_percent(&running);
        let memory = resident_megabytes(&running.0.id().to_string());
        let start = percentile(starts, 50);
        println!("{name}: first frame {start}, {memory:.0} MB, {idle:.2}% of a core at rest");
    }

    let mut host = network::host(Device::default(), &network::serve());
    let display = Display::new();
    let (guest, _) = display.launch(&mut quietly(&game, &[&host.label("room-link")]));
    host.until("the guest", |mirror| mirror.screen == "play");
    let idle = idle_percent(&guest);
    println!("game in a room: {idle:.2}% of a core at rest");
}
