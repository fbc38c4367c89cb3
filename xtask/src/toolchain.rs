//! The two Rust toolchains: the user's own, and one that can build for other targets.
//!
//! They are the same wherever rustup can add a target. Where it cannot, the second comes from
//! conda-forge. Each has its own output folder, so neither waits for the other's lock.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::command::{Run, command, find};
use crate::paths;

/// The browser's target.
pub const WASM: &str = "wasm32-unknown-unknown";

/// Selects every package that has no Bevy in it. Built together with the game they would lend their
/// features to its dependencies, and Bevy would be built a second time.
pub const ALL_BUT_THE_GAME: &str = "--workspace --exclude mangala --exclude mangala-bare";

const CONDA_RUST: &str = "1.96.0";

/// A Rust toolchain, and the folder that it builds into.
pub struct Toolchain {
    /// Goes in front of the `PATH`.
    programs: Option<PathBuf>,
    target_dir: PathBuf,
}

impl Toolchain {
    /// The toolchain that is running xtask.
    pub fn host() -> Self {
        Self {
            programs: None,
            target_dir: paths::target("target"),
        }
    }

    /// A toolchain for `target`, installed if need be. It has the target's standard library, or
    /// else its source: see [`Self::has_std`].
    pub fn cross(target: &str) -> Result<Self> {
        let own = Self {
            programs: None,
            target_dir: paths::target("target-cross"),
        };
        let prefix = paths::cache().join("rust");
        let conda = Self {
            programs: Some(prefix.join("bin")),
            target_dir: own.target_dir.clone(),
        };
        // Once there, it stays in use: a change of compiler would rebuild everything.
        if prefix.join("lib/rustlib").join(WASM).is_dir() {
            return Ok(conda);
        }
        if own.has_std(target) {
            return Ok(own);
        }
        eprintln!("Installing with rustup: the {target} target");
        match command("rustup").args(["target", "add", target]).read() {
            Ok(_) if own.has_std(target) => return Ok(own),
            Ok(_) => eprintln!("The rustc on the PATH is not rustup's."),
            Err(error) => eprintln!("{error:#}"),
        }
        install_from_conda(&prefix).with_context(|| {
            format!("please install Rust's {target} target: rustup target add {target}")
        })?;
        Ok(conda)
    }

    /// Whether `target`'s standard library is ready built. If not, use `-Zbuild-std`.
    pub fn has_std(&self, target: &str) -> bool {
        (self.command("rustc"))
            .args(["--print", "target-libdir", "--target", target])
            .read()
            .is_ok_and(|folder| Path::new(&folder).is_dir())
    }

    /// `program`, with this toolchain first on its `PATH`.
    pub fn command(&self, program: &str) -> Command {
        let mut command = command(program);
        command.env("CARGO_TARGET_DIR", &self.target_dir);
        if let Some(programs) = &self.programs {
            let mut path = programs.clone().into_os_string();
            path.push(if cfg!(windows) { ";" } else { ":" });
            path.push(env::var_os("PATH").unwrap_or_default());
            // Cargo's subcommands would call the cargo that `CARGO` names.
            command.env("PATH", path).env_remove("CARGO");
        }
        command
    }

    /// This toolchain's cargo, with the space-separated `words` as its first arguments.
    pub fn cargo(&self, words: &str) -> Command {
        let mut cargo = self.command("cargo");
        cargo.args(words.split_whitespace());
        cargo
    }

    /// Its cargo aimed at `target`. Where that has no standard library ready, the flag `build_std`
    /// has it built.
    pub fn cargo_for(&self, words: &str, target: &str, build_std: &str) -> Command {
        let mut cargo = self.cargo(words);
        cargo.args(["--target", target]);
        if !self.has_std(target) {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg(build_std);
        }
        cargo
    }

    /// Builds `programs`, such as `--example player`, from the packages around the game.
    pub fn build_beside_tests(&self, programs: &str) -> Result<()> {
        // With `--tests` the features are those of the Rust tests, whose build then serves again.
        (self.cargo(&format!("build {ALL_BUT_THE_GAME} --tests {programs}"))).run()
    }

    /// The program of the crate `name` at `version`: the user's own, or one that is installed into
    /// the cache with these flags.
    pub fn tool(&self, name: &str, version: &str, flags: &[&str]) -> Result<PathBuf> {
        let prefix = paths::cache().join(name.trim_start_matches("cargo-"));
        let ours = prefix.join(format!("bin/{name}{}", env::consts::EXE_SUFFIX));
        let fits = |program: &PathBuf| {
            let line = command(program).arg("--version").read();
            line.is_ok_and(|line| line.split(' ').next_back() == Some(version))
        };
        if let Some(program) = find(name).into_iter().chain([ours.clone()]).find(fits) {
            return Ok(program);
        }
        eprintln!(
            "Installing with cargo, into {}: {name} {version}",
            prefix.display()
        );
        (self.cargo("install --locked --force").args(flags))
            .arg("--root")
            .arg(prefix)
            .arg(format!("{name}@{version}"))
            .run()?;
        Ok(ours)
    }

    /// A program for this machine, once it is built. `profile` is `debug` or `release`.
    pub fn program(&self, profile: &str, name: &str) -> PathBuf {
        (self.target_dir.join(profile)).join(format!("{name}{}", env::consts::EXE_SUFFIX))
    }

    /// Where its builds go.
    pub fn target_dir(&self) -> &Path {
        &self.target_dir
    }
}

fn install_from_conda(prefix: &Path) -> Result<()> {
    ensure!(
        find("micromamba").is_some(),
        "rustup could not, and there is no micromamba to fetch it from conda-forge"
    );
    eprintln!(
        "Installing with micromamba, into {}: Rust {CONDA_RUST} for other targets, and binaryen",
        prefix.display()
    );
    command("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(prefix)
        .args(["rust", "rust-src"].map(|package| format!("{package}={CONDA_RUST}")))
        .arg(format!("rust-std-{WASM}={CONDA_RUST}"))
        .arg("binaryen")
        .run()
}
