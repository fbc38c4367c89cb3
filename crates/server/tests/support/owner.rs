//! A hall's owner in a process of its own, so that it has its own limit on open files.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use mangala_link::{Config, Hall, NetworkConfig, SavedHall};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{PATIENCE, Process, network::Host, player::abort_on_panic};

const SERVER: &str = "MANGALA_TEST_OWNER_SERVER";
const SAVE: &str = "MANGALA_TEST_OWNER_SAVE";

/// What the owner prints after each time that it has saved.
#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub saved: SavedHall,
    pub visitors: usize,
    pub descriptors: usize,
}

/// With no server, a hall is on the Wi-Fi.
pub fn config(server: Option<&str>) -> Config {
    Config {
        server: server.map(|server| server.parse().unwrap()),
        app: None,
        wake: Arc::new(|| {}),
    }
}

/// An owner is this same program, started again. It says back what each visitor says, and saves
/// all the time. A save that fails ends it.
pub fn own_if_asked() {
    let Some(save) = env::var_os(SAVE) else {
        return;
    };
    abort_on_panic();
    println!();
    let config = config(env::var(SERVER).ok().as_deref());
    let mut hall = Hall::create(config, &NetworkConfig::default()).unwrap();
    loop {
        super::echo::answer(&mut hall, "");
        fs::write(&save, serde_json::to_vec(hall.saved()).unwrap()).expect("the owner can save");
        let open = fs::read_dir("/proc/self/fd").expect("a descriptor is free");
        let report = Report {
            saved: hall.saved().clone(),
            visitors: hall.count(),
            descriptors: open.count(),
        };
        println!("{}", serde_json::to_string(&report).unwrap());
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Owner {
    reports: Receiver<Report>,
    _process: Process,
    _folder: TempDir,
}

impl Owner {
    /// Opens a hall after a shell's `ulimit` with these flags.
    pub fn start(host: &Host, server: Option<&str>, ulimit: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = host.command("sh");
        command
            .args(["-ec", &format!(r#"ulimit {ulimit}; exec "$0" "$@""#)])
            .arg(env::current_exe().unwrap())
            .args(env::args().skip(1))
            .env(SAVE, folder.path().join("hall.json"))
            .envs(server.map(|server| (SERVER, server)));
        let mut process = Process::start(&mut command);
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines();
        let mut parsed = lines
            .map_while(Result::ok)
            .flat_map(|line| serde_json::from_str(&line));
        let (sender, reports) = channel();
        thread::spawn(move || parsed.try_for_each(|report| sender.send(report).ok()));
        Self {
            reports,
            _process: process,
            _folder: folder,
        }
    }

    /// Waits for the owner to save once more.
    #[track_caller]
    pub fn next_save(&self) -> Report {
        self.reports.try_iter().for_each(drop);
        let report = self.reports.recv_timeout(PATIENCE);
        report.expect("the owner goes on saving")
    }
}
