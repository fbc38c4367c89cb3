//! Installing what a task lacks: by itself on Debian and its kin, by advice elsewhere.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::command::{Run, command, find};

/// Something that a task needs from the system.
#[derive(Clone, Copy)]
pub enum Need {
    /// A program on the `PATH`, and the Debian package that holds it.
    Program(&'static str, &'static str),
    /// A Linux library by its pkg-config name, and the Debian package that holds its headers.
    Library(&'static str, &'static str),
    /// A Debian package. Other systems are trusted to have its like.
    Package(&'static str),
}

/// What building the game for this machine takes.
pub const GAME_BUILD: &[Need] = &[
    Need::Package("pkg-config"),
    Need::Library("alsa", "libasound2-dev"),
];

impl Need {
    fn is_met(self) -> bool {
        match self {
            Self::Program(name, _) => find(name).is_some(),
            Self::Library(name, _) => {
                !cfg!(target_os = "linux") || command("pkg-config").arg(name).succeeds()
            }
            Self::Package(package) => !is_debian() || is_installed(package),
        }
    }

    fn package(self) -> &'static str {
        let (Self::Program(_, package) | Self::Library(_, package) | Self::Package(package)) = self;
        package
    }

    fn describe(self) -> String {
        match self {
            Self::Program(name, package) => format!("the program {name} (Debian's {package})"),
            Self::Library(name, package) => {
                format!("pkg-config and the headers of {name} (Debian's {package})")
            }
            Self::Package(package) => format!("Debian's {package}"),
        }
    }
}

/// Installs those of `needs` that are missing, saying which.
pub fn ensure(needs: &[Need]) -> Result<()> {
    let missing: Vec<Need> = (needs.iter().copied().filter(|need| !need.is_met())).collect();
    if missing.is_empty() {
        return Ok(());
    }
    if !is_debian() {
        let names: Vec<String> = missing.into_iter().map(Need::describe).collect();
        bail!("please install {}", names.join(", "));
    }
    let packages: Vec<&str> = missing.into_iter().map(Need::package).collect();
    let list = packages.join(" ");
    eprintln!("Installing with apt-get: {list}");
    apt_install(&packages).with_context(|| format!("please run, as root: apt-get install {list}"))
}

/// Installs a daemon that tests start for themselves. Debian would leave it serving the network,
/// so one that was not here before is switched off again.
pub fn ensure_daemon(package: &'static str) -> Result<()> {
    let need = Need::Package(package);
    if need.is_met() {
        return Ok(());
    }
    ensure(&[need])?;
    if Path::new("/run/systemd/system").exists() {
        eprintln!("Switching off the {package} service that came with it");
        (as_root()?.args(["systemctl", "disable", "--now", package])).run()?;
    }
    Ok(())
}

fn apt_install(packages: &[&str]) -> Result<()> {
    // One dead source fails the whole update, though the others may hold all that is wanted.
    if let Err(error) = apt_get()?.arg("update").run() {
        eprintln!("warning: {error:#}");
    }
    (apt_get()?.args(["install", "--yes", "--no-install-recommends"]))
        .args(packages)
        .run()
}

fn apt_get() -> Result<Command> {
    let mut apt = as_root()?;
    apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]);
    Ok(apt)
}

/// `env`, run as root.
fn as_root() -> Result<Command> {
    if command("id").arg("-u").read()? == "0" {
        return Ok(command("env"));
    }
    ensure!(
        find("sudo").is_some(),
        "this user is not root and has no sudo"
    );
    let mut sudo = command("sudo");
    sudo.arg("env");
    Ok(sudo)
}

fn is_debian() -> bool {
    Path::new("/etc/debian_version").exists()
}

fn is_installed(package: &str) -> bool {
    (command("dpkg-query").args(["--show", "--showformat=${db:Status-Status}\n", package]))
        .read()
        .is_ok_and(|states| states.lines().any(|state| state == "installed"))
}
