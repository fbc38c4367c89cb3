//! Node.js, which bundles, checks and tests the web page.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::command::{Run, command, find};
use crate::install::{self, Need};
use crate::{paths, stamp};

/// Debian 12's. The packages in `package.json` are chosen to run on it.
const OLDEST: u32 = 18;

/// Installs Node.js and the packages of `package-lock.json`.
pub fn ensure() -> Result<()> {
    install::ensure(&[Need::Program("node", "nodejs"), Need::Program("npm", "npm")])?;
    let version = command("node").arg("--version").read()?;
    let major = version.trim_start_matches('v').split('.').next();
    ensure!(
        major.and_then(|major| major.parse().ok()) >= Some(OLDEST),
        "please install Node.js {OLDEST} or later: this is {version}"
    );
    let lock = stamp::content(&paths::root().join("package-lock.json"))?;
    stamp::refresh(&paths::root().join("node_modules"), lock, || {
        eprintln!("Installing with npm, into node_modules: the web page's build and test tools");
        npm("ci --include=dev --no-audit --no-fund").run()
    })
}

/// npm, with the space-separated `words` as its first arguments.
pub fn npm(words: &str) -> Command {
    // On Windows it is a script, which only its full name will start.
    let mut npm = command(find("npm").unwrap_or_else(|| "npm".into()));
    npm.args(words.split_whitespace());
    npm
}
