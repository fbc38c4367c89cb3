//! A real X server, for the few tests and benchmarks that need a window.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

const WIDTH: usize = 390;
const HEIGHT: usize = 844;

/// A process that ends with its owner.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// An X server whose screen is a file.
pub struct Display {
    _server: Running,
    number: String,
    folder: tempfile::TempDir,
}

impl Display {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nocursor", "-noreset", "-screen", "0"])
            .args([&format!("{WIDTH}x{HEIGHT}x24"), "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(server.stdout.take().unwrap()).lines();
        Self {
            number: said.next().unwrap().unwrap(),
            _server: Running(server),
            folder,
        }
    }

    /// Four bytes a pixel, row by row.
    pub fn screen(&self) -> Vec<u8> {
        let mut file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        file.split_off(file.len() - WIDTH * HEIGHT * 4)
    }

    /// Starts a program, and waits until the middle of the screen has something on its background.
    pub fn launch(&self, command: &mut Command) -> (Running, Duration) {
        command
            .env("DISPLAY", format!(":{}", self.number))
            .env("MANGALA_DATA", self.folder.path());
        let start = Instant::now();
        let running = Running(command.spawn().unwrap());
        loop {
            let screen = self.screen();
            let row = &screen[screen.len() / 2..][..WIDTH * 4];
            if row.chunks(4).any(|pixel| pixel[..3] != row[..3]) {
                return (running, start.elapsed());
            }
            let is_patient = start.elapsed() < Duration::from_secs(60);
            assert!(is_patient, "{command:?} drew nothing");
            sleep(Duration::from_millis(10));
        }
    }
}
