use std::{
    env,
    io::{BufRead, BufReader, Write},
    panic,
    path::PathBuf,
    process,
    sync::mpsc::{Receiver, channel},
    thread,
    time::Instant,
};

use serde::Deserialize;
use tempfile::TempDir;

use super::{PATIENCE, Process, network::Host};

#[path = "../../../link/examples/player.rs"]
mod example;

const ARGUMENTS: &str = "MANGALA_TEST_PLAYER";

/// A player is this same program, started again on another host.
pub fn play_if_asked() {
    if let Ok(arguments) = env::var(ARGUMENTS) {
        abort_on_panic();
        println!();
        example::play(arguments.lines().map(String::from)).unwrap();
        unreachable!("a player runs until it is killed");
    }
}

/// As in the shipped profile, a panic on any thread but matchbox's is the end.
pub fn abort_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        if thread::current().name() != Some("matchbox") {
            process::abort();
        }
    }));
}

/// A headless game, which plays only when it is told to.
pub struct Player<'a> {
    host: &'a Host,
    /// The example as a program of its own, in place of this one.
    program: Option<PathBuf>,
    arguments: String,
    folder: TempDir,
    running: Option<(Process, Receiver<Report>)>,
    pub report: Report,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Report {
    pub status: String,
    pub outage: String,
    pub link: String,
    pub route: String,
    pub moves: String,
    pub position: String,
    pub over: bool,
}

impl<'a> Player<'a> {
    pub fn start(host: &'a Host, arguments: &[&str]) -> Self {
        Self::start_as(None, host, arguments)
    }

    pub fn start_as(program: Option<PathBuf>, host: &'a Host, arguments: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        let save = folder.path().join("room.json");
        let mut player = Self {
            host,
            program,
            arguments: [&["--hold", "--save", save.to_str().unwrap()], arguments]
                .concat()
                .join("\n"),
            folder,
            running: None,
            report: Report::default(),
        };
        player.restart();
        player
    }

    pub fn save(&self) -> PathBuf {
        self.folder.path().join("room.json")
    }

    pub fn process_id(&self) -> u32 {
        self.running.as_ref().unwrap().0.0.id()
    }

    pub fn kill(&mut self) {
        self.running = None;
        self.report = Report::default();
    }

    /// Starts the game again from its save.
    pub fn restart(&mut self) {
        self.kill();
        let own = env::current_exe().unwrap();
        let mut command = self.host.command(self.program.as_ref().unwrap_or(&own));
        match self.program {
            Some(_) => command.args(self.arguments.lines()),
            None => (command.args(env::args().skip(1))).env(ARGUMENTS, &self.arguments),
        };
        let mut process = Process::start(&mut command);
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let (sender, reports) = channel();
        let mut parsed = lines
            .map_while(Result::ok)
            .flat_map(|line| serde_json::from_str(&line));
        thread::spawn(move || parsed.try_for_each(|report| sender.send(report).ok()));
        self.running = Some((process, reports));
    }

    /// Starts the game again, and types `code` instead of going back to its save.
    pub fn rejoin(&mut self, code: &str) {
        let usual = self.arguments.clone();
        self.arguments += &format!("\n--join\n{code}");
        self.restart();
        self.arguments = usual;
    }

    pub fn order(&mut self, order: impl std::fmt::Display) {
        let (process, _) = self.running.as_mut().unwrap();
        writeln!(process.0.stdin.as_mut().unwrap(), "{order}").unwrap();
    }

    /// Reads on until a report passes.
    #[track_caller]
    pub fn until(&mut self, passes: impl Fn(&Report) -> bool) -> Report {
        let deadline = Instant::now() + PATIENCE;
        let (_, reports) = self.running.as_ref().unwrap();
        while !passes(&self.report) {
            match reports.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(report) => self.report = report,
                Err(error) => panic!("{error}; the player stayed at {:?}", self.report),
            }
        }
        self.report.clone()
    }

    #[track_caller]
    pub fn becomes(&mut self, status: &str) -> Report {
        self.until(|report| report.status == status)
    }

    #[track_caller]
    pub fn blames(&mut self, outage: &str) -> Report {
        self.until(|report| report.outage == outage)
    }
}

/// A host and a guest who have met through the server at `url`.
pub fn meet<'a>(url: &str, [first, second]: &'a [Host; 2]) -> [Player<'a>; 2] {
    let mut host = Player::start(first, &["--server", url]);
    let guest = Player::start(second, &[&host.becomes("WaitingForGuest").link]);
    let mut players = [host, guest];
    play_to(&mut players, 0);
    players
}

/// Plays until the game has this many moves or is over, and checks that both see the same.
#[track_caller]
pub fn play_to(players: &mut [Player; 2], moves: usize) -> Report {
    players.iter_mut().for_each(|player| player.order(moves));
    let is_there = |r: &Report| r.status == "Playing" && (r.over || r.moves.len() == moves);
    let host = players[0].until(is_there);
    let guest = players[1].until(is_there);
    assert_eq!(
        (&host.moves, &host.position),
        (&guest.moves, &guest.position)
    );
    host
}

#[track_caller]
pub fn finish(players: &mut [Player; 2], route: &str) {
    let report = play_to(players, usize::MAX);
    assert!(report.position.starts_with("over "), "{report:?}");
    assert_eq!(report.route, route);
}
