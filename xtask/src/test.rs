//! `cargo xtask test`: every check, the quickest first.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::command::{Run, command};
use crate::install::{self, Need};
use crate::toolchain::{ALL_BUT_THE_GAME, Toolchain, WASM};
use crate::web::{self, Effort};
use crate::{android, arm, browser, ios, node, play};

/// Runs the checks. `all` adds those that would take a cold run past an hour.
pub fn run(all: bool) -> Result<()> {
    let host = Toolchain::host();
    let mut summary = Summary::default();
    summary.phase("set-up", || set_up(&host, all));
    summary.verdict()?;

    summary.phase("rustfmt", || host.cargo("fmt --all --check").run());
    summary.phase("tsc", || node::npm("run --silent types").run());
    summary.phase("ESLint, Prettier", || node::npm("run --silent lint").run());
    if all {
        // Before the crates' tests, some of which read the APK.
        summary.phase("Android build", android::build_for_tests);
    }
    for (name, packages, tests) in [
        ("the crates", ALL_BUT_THE_GAME, ""),
        ("the game", "-p mangala", "--test app"),
    ] {
        summary.phase(&format!("clippy: {name}"), || {
            (host.cargo(&format!("clippy {packages} --all-targets -- -Dwarnings"))).run()
        });
        summary.phase(&format!("tests: {name}"), || {
            (host.cargo(&format!("test {packages} {tests} --no-fail-fast --")))
                .args(all.then_some("--include-ignored"))
                .run()
        });
    }
    if all {
        let lint = "clippy -p mangala-bare -- -Dwarnings";
        summary.phase("clippy: bare Bevy", || host.cargo(lint).run());
    }
    summary.phase("clippy: Android", || android::run(&["--lint"]));
    summary.phase("clippy: iOS", || ios::run(&["--lint"]));
    summary.phase("clippy: wasm32", lint_for_the_web);

    let effort = if all { Effort::Full } else { Effort::Quick };
    let mut site = None;
    summary.phase("web build", || {
        web::for_checks(&host, effort).map(|built| site = Some(built))
    });
    if let Some(site) = site {
        summary.phase("browser tests", || browser::test(&host, &site, all));
    }

    if all && cfg!(target_os = "linux") {
        summary.phase("tests: ARM", arm::run);
    }

    summary.print();
    summary.verdict()
}

fn set_up(host: &Toolchain, all: bool) -> Result<()> {
    install::ensure(install::GAME_BUILD)?;
    install::ensure(android::HOST_TESTS)?;
    if all {
        // For the games that are played through NATs, a relay and a proxy.
        install::ensure(&["curl", "nftables", "openssl"].map(Need::Package))?;
        install::ensure_daemon("coturn")?;
        install::ensure_daemon("nginx")?;
        // For the game in a real window, on Vulkan and on OpenGL ES.
        install::ensure(play::WINDOW)?;
        install::ensure(&["xvfb", "libegl1", "libegl-mesa0", "libgles2"].map(Need::Package))?;
        install::ensure(browser::OTHER_ENGINES)?;
        // For the desktop's text entry.
        install::ensure(&["xauth", "xdotool", "zenity"].map(Need::Package))?;
    }
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !host.cargo(subcommand).arg("--version").succeeds() {
            eprintln!("Installing with rustup: {component}");
            (command("rustup").args(["component", "add", component])).run()?;
        }
    }
    Toolchain::cross(WASM)?;
    browser::ensure()
}

/// With the profiles of the web build, so that the two share their macros and build scripts.
fn lint_for_the_web() -> Result<()> {
    let cross = Toolchain::cross(WASM)?;
    for module in web::MODULES {
        module
            .cargo(&cross, "clippy")
            .args(["--", "-Dwarnings"])
            .run()?;
    }
    Ok(())
}

/// The phases so far. A failure does not stop the run, which is too long to repeat for each.
#[derive(Default)]
struct Summary(Vec<CheckResult>);

struct CheckResult {
    name: String,
    time: Duration,
    passed: bool,
}

impl Summary {
    fn phase(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        eprintln!("\n== {name}");
        let start = Instant::now();
        let outcome = check().inspect_err(|error| eprintln!("error: {error:#}"));
        let time = start.elapsed();
        let passed = outcome.is_ok();
        eprintln!("== {name}: {}", minutes_and_seconds(time));
        let name = name.to_owned();
        self.0.push(CheckResult { name, time, passed });
    }

    fn print(&self) {
        println!();
        for CheckResult { name, time, passed } in &self.0 {
            let outcome = if *passed { "ok" } else { "FAILED" };
            println!("{name:<20}{:>7}  {outcome}", minutes_and_seconds(*time));
        }
        let total = self.0.iter().map(|phase| phase.time).sum();
        println!("{:<20}{:>7}", "in all", minutes_and_seconds(total));
    }

    fn verdict(&self) -> Result<()> {
        let failed = self.0.iter().filter(|phase| !phase.passed);
        let names: Vec<&str> = failed.map(|phase| phase.name.as_str()).collect();
        ensure!(names.is_empty(), "failed: {}", names.join("; "));
        Ok(())
    }
}

fn minutes_and_seconds(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}
