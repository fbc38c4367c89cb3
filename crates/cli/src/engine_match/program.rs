//! Another program as a player, spoken to in UCI.

use std::{
    io::{BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use mangala_rules::{Game, Pit, format_moves};

use crate::{Result, uci::read_line};

/// How long an answer may take beyond the thinking time. Some programs are slow to start.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct UciProgram {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    time: Duration,
}

impl UciProgram {
    /// Starts `command`, which is a program and its arguments. It gets `time` for each move.
    pub fn start(command: &[String], time: Duration) -> Result<Self> {
        let (name, arguments) = command.split_first().ok_or("its command line is empty")?;
        let child = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.map_err(|error| format!("cannot start {name}: {error}"))?;
        let input = child.stdin.take().ok_or("it has no pipes")?;
        let output = child.stdout.take().ok_or("it has no pipes")?;
        let (sender, lines) = mpsc::sync_channel(256);
        let listening = thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(Some(line)) = read_line(&mut output)
                && sender.send(line).is_ok()
            {}
        });
        let mut program = Self {
            child,
            input,
            lines,
            time,
        };
        listening.map_err(|error| format!("cannot start a thread: {error}"))?;
        program.ask("uci", "uciok")?;
        Ok(program)
    }

    pub fn new_game(&mut self) -> Result {
        self.get_ready()?;
        self.send("ucinewgame")
    }

    /// Waits until the program is idle. Some refuse commands for a moment after their move.
    pub fn get_ready(&mut self) -> Result {
        self.ask("isready", "readyok").map(drop)
    }

    pub fn choose(&mut self, game: &Game) -> Result<Pit> {
        let mut position = match game.start() {
            start if start == game.variant().start() => "position startpos".to_owned(),
            start => format!("position fen {start}"),
        };
        if !game.moves().is_empty() {
            position = format!("{position} moves {}", format_moves(game.moves()));
        }
        self.send(&position)?;
        let go = format!("go movetime {}", self.time.as_millis());
        Ok(self.ask(&go, "bestmove")?.parse()?)
    }

    fn send(&mut self, command: &str) -> Result {
        let sent = self.input.write_all(format!("{command}\n").as_bytes());
        Ok(sent.map_err(|_| "the program has ended")?)
    }

    /// Sends a command, waits for a line that begins with `answer`, and returns its next word.
    fn ask(&mut self, command: &str, answer: &str) -> Result<String> {
        self.send(command)?;
        let start = Instant::now();
        while let Some(left) = (self.time + PATIENCE).checked_sub(start.elapsed()) {
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err("the program has ended".into()),
            };
            let mut words = line.split_whitespace();
            if words.next() == Some(answer) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
        Err(format!("the program did not answer with {answer}").into())
    }
}

impl Drop for UciProgram {
    fn drop(&mut self) {
        let _ = self.send("quit");
        // Its output closes when it has left by itself, with any program that it started.
        let start = Instant::now();
        while let Some(left) = Duration::from_secs(2).checked_sub(start.elapsed())
            && self.lines.recv_timeout(left).is_ok()
        {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
