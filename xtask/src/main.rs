//! Set-up, builds and packaging: `cargo xtask …`.

mod android;
mod arm;
mod bench;
mod browser;
mod command;
mod dist;
mod fuzz;
mod install;
mod ios;
mod licences;
mod node;
mod paths;
mod phones;
mod play;
mod screenshots;
mod serve;
mod stamp;
mod test;
mod toolchain;
mod web;

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::web::Effort;

const USAGE: &str = "\
Usage: cargo xtask <task>

  play [game flags]     build the game and start it in a window
  install               build the game in full and install it, as `mangala`
  test [--all]          run the checks; --all adds the slow ones
  web [--quick]         write the web app to dist/web; --quick leaves it large
  serve [--quick] [server flags]
                        build the web app and serve it, with rooms
  bench                 measure the game beside a bare Bevy app, natively and in a browser
  sheet                 draw contact sheets of every screen
  screenshots           photograph the game for the stores, into fastlane/ and dist/
  fuzz [seconds [targets]]
                        fuzz each parser, for 300 seconds unless told
  arm                   run the rules, engine, saves and room tests on emulated ARM
  licences              gather the dependencies' notices into assets/licences.txt
  dist                  write release archives and a .deb to dist/
  android               build the APKs into dist/ (flags: --without-sdk, --lint)
  ios                   build the iOS app on a Mac; elsewhere, or with --lint, check it

Each task first installs what it lacks. Builds go to ~/.cache/mangala unless
CARGO_TARGET_DIR is set.";

fn main() -> ExitCode {
    let words: Vec<String> = (std::env::args_os().skip(1))
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match run_task(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run_task(words: &[&str]) -> Result<()> {
    match words {
        ["play", flags @ ..] => play::run(flags),
        ["install"] => play::install(),
        ["test"] => test::run(false),
        ["test", "--all"] => test::run(true),
        ["web"] => web::run(Effort::Full).map(drop),
        ["web", "--quick"] => web::run(Effort::Quick).map(drop),
        ["serve", "--quick", flags @ ..] => serve::run(Effort::Quick, flags),
        ["serve", flags @ ..] => serve::run(Effort::Full, flags),
        ["bench"] => bench::run(),
        ["sheet"] => bench::sheet(),
        ["screenshots"] => screenshots::run(),
        ["fuzz"] => fuzz::run("300", &[]),
        ["fuzz", seconds, targets @ ..] => fuzz::run(seconds, targets),
        ["arm"] => arm::run(),
        ["licences"] => licences::run(),
        ["dist"] => dist::run(),
        ["android", flags @ ..] => android::run(flags),
        ["ios", flags @ ..] => ios::run(flags),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a task\n\n{USAGE}", words.join(" ")),
    }
}
