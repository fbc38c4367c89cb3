//! The browsers, driven by the scripts in `tests/browser`.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::command::{Run, command};
use crate::install::{self, Need};
use crate::toolchain::Toolchain;
use crate::{node, paths};

/// Firefox and WebKit, for the slow tests.
pub const OTHER_ENGINES: &[Need] = &[
    Need::Package("firefox-esr"),
    Need::Package("webkit2gtk-driver"),
];

/// Installs Chromium, and what drives and encloses it.
pub fn ensure() -> Result<()> {
    if env::var_os("CHROMIUM").is_none() {
        install::ensure(&[Need::Program("chromium", "chromium")])?;
    }
    install::ensure(&[Need::Package("iproute2")])?;
    node::ensure()
}

/// Tests the page, and the game in `site`. `all` adds the slow tests.
pub fn test(host: &Toolchain, site: &Path, all: bool) -> Result<()> {
    let mut node = node(host, site)?;
    // One file at a time: each browser draws in software, and would starve the others.
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]);
    for folder in ["tests/browser/shell", "tests/browser/game"] {
        node.args(paths::list(&paths::root().join(folder))?);
    }
    node.envs(all.then_some(("MANGALA_TEST_ALL", "1"))).run()
}

/// Node.js, told where `site`, the server and the native players are. On Linux it has a network of
/// its own; elsewhere the tests that need one are skipped.
pub fn node(host: &Toolchain, site: &Path) -> Result<Command> {
    host.build_beside_tests("--bin mangala-server --example player --example pupil")?;
    let mut node = command("node");
    if cfg!(target_os = "linux") {
        node = command("sh");
        node.args(["tests/browser/sandbox.sh", "node"]);
    }
    let program = |name| host.program("debug", name);
    (node.env("MANGALA_TEST_WEB", site))
        .env("MANGALA_TEST_SERVER", program("mangala-server"))
        .env("MANGALA_TEST_PLAYER", program("examples/player"))
        .env("MANGALA_TEST_PUPIL", program("examples/pupil"));
    Ok(node)
}
