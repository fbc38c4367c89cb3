//! `cargo xtask fuzz`: searches for input that breaks a parser.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::command::Run;
use crate::install::{self, Need};
use crate::paths;
use crate::toolchain::Toolchain;

/// Fuzzes each of the `named` targets, or else all, for `seconds`. An input that fails is written
/// among the target's kept inputs, where the tests then fail on it too.
pub fn run(seconds: &str, named: &[&str]) -> Result<()> {
    let seconds = seconds.parse::<std::num::NonZeroU32>();
    let seconds = seconds.context("the time must be a number of seconds, from 1")?;
    let targets = paths::list(&paths::root().join("fuzz/inputs"))?;
    let targets = targets
        .iter()
        .filter_map(|path| Some((path.file_name()?.to_str()?, path)));
    let targets: Vec<_> = targets.collect();
    for name in named {
        let is_known = targets.iter().any(|(target, _)| target == name);
        ensure!(is_known, "`{name}` is not a folder of fuzz/inputs");
    }

    install::ensure(&[Need::Program("c++", "g++")])?;
    let host = Toolchain::host();
    if !host.cargo("fuzz --version").succeeds() {
        eprintln!("Installing with cargo: cargo-fuzz");
        host.cargo("install --locked --debug cargo-fuzz").run()?;
    }
    let mut failed = Vec::new();
    for (name, kept) in targets {
        if !named.is_empty() && !named.contains(&name) {
            continue;
        }
        let corpus = paths::cache().join("corpus").join(name);
        fs::create_dir_all(&corpus)?;
        // No parser has unsafe code, and without a sanitizer stable Rust will do.
        let run = (host.cargo("fuzz run --sanitizer none --debug-assertions --features libfuzzer"))
            .args(["--codegen-units", "16", name])
            .args([&corpus, kept])
            .args(["--", "-timeout=5", "-max_len=16384"])
            .arg(format!("-max_total_time={seconds}"))
            .arg(format!("-artifact_prefix={}/", kept.display()))
            .run();
        failed.extend(run.is_err().then_some(name));
    }
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}
