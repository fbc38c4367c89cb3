//! Set-up, builds and packaging: `cargo xtask …`.

mod command;
mod install;
mod paths;
mod play;
mod toolchain;

use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask <task>

  play [game flags]     build the game and start it in a window

Each task first installs what it lacks. Builds go to ~/.cache/mangala unless
CARGO_TARGET_DIR is set.";

fn main() -> ExitCode {
    let words: Vec<String> = (std::env::args_os().skip(1))
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match perform(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(words: &[&str]) -> Result<()> {
    match words {
        ["play", flags @ ..] => play::run(flags),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a task\n\n{USAGE}", words.join(" ")),
    }
}
