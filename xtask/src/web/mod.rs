//! `cargo xtask web`: the web app, as a folder that any static host can serve.

mod binaryen;
mod module;

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::command::{Run, command};
use crate::toolchain::{Toolchain, WASM};
use crate::{node, paths};

pub use module::{Effort, MODULES};

/// Builds the app into `dist/web`, and returns that folder.
pub fn run(effort: Effort) -> Result<PathBuf> {
    let site = paths::dist().join("web");
    build(effort, &site, &[])?;
    eprintln!("The web app is in {}", site.display());
    Ok(site)
}

/// Builds the app for tests and benchmarks, naming no public host, and returns its folder.
pub fn for_checks(host: &Toolchain, effort: Effort) -> Result<PathBuf> {
    // Not in dist/, where it would replace a build that is ready to publish.
    let site = host.target_dir().join("web-under-test");
    build(effort, &site, &["MANGALA_INTRODUCER", "MANGALA_STUN"])?;
    Ok(site)
}

/// Builds `benches/bare` in full, and returns the folder with its module and glue.
pub fn bare() -> Result<PathBuf> {
    let cross = Toolchain::cross(WASM)?;
    let modules = modules(&cross, Effort::Full);
    module::BARE.build(&cross, Effort::Full, &modules)?;
    Ok(modules.join("bare"))
}

fn modules(cross: &Toolchain, effort: Effort) -> PathBuf {
    cross.target_dir().join("web").join(effort.name())
}

/// Builds the app into `site`, with the settings in `without` turned off.
fn build(effort: Effort, site: &Path, without: &[&str]) -> Result<()> {
    node::ensure()?;
    let cross = Toolchain::cross(WASM)?;
    let modules = modules(&cross, effort);
    for module in MODULES {
        module.build(&cross, effort, &modules)?;
    }
    (command("node").arg("web/build/main.js"))
        .envs(without.iter().map(|name| (name, "none")))
        .args([&modules, site])
        .arg(effort.name())
        .run()
}
