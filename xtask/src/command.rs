//! Running other programs, with errors that say which one failed.

use std::env;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::paths;

/// A command that runs at the top of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root());
    // `cargo run` describes xtask in these. Some build scripts watch them, so a nested cargo
    // that inherited them would rebuild what a plain one has just built.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// Where `program` is on the `PATH`.
pub fn find(program: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd"]
    } else {
        &[""]
    };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| (endings.iter()).map(move |end| folder.join(format!("{program}{end}"))))
        .find(|path| path.is_file())
}

/// Ways to run a [`Command`] to its end.
pub trait Run {
    /// Lets it print, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// What it prints, trimmed. A failure carries its standard error.
    fn read(&mut self) -> Result<String>;

    /// Whether it starts and succeeds. It prints nothing.
    fn succeeds(&mut self) -> bool {
        self.read().is_ok()
    }
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = command_line(self);
        let status = (self.status()).with_context(|| format!("could not start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = command_line(self);
        let output = (self.stdin(Stdio::null()).output())
            .with_context(|| format!("could not start `{line}`"))?;
        ensure!(
            output.status.success(),
            "`{line}` failed ({}): {}",
            output.status,
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn command_line(command: &Command) -> String {
    let mut words = vec![command.get_program()];
    words.extend(command.get_args());
    words.join(OsStr::new(" ")).to_string_lossy().into_owned()
}
