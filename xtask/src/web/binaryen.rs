//! wasm-opt: the machine's if it is recent, else the slower build that npm has for every system.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::command::{Run, command};
use crate::toolchain::Toolchain;
use crate::{node, paths, stamp};

/// The oldest that we have run on wasm-bindgen's output. Debian 12's is far older.
const OLDEST: u32 = 121;

/// What rustc's target may use, and so what the browser must have anyway.
const FEATURES: [&str; 6] = [
    "bulk-memory",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
];

/// Rewrites `module` in place at `level`, such as `-Oz`.
pub fn optimise(cross: &Toolchain, module: &Path, level: &str) -> Result<()> {
    let mut wasm_opt = wasm_opt(cross)?;
    eprintln!("Optimising {}", module.display());
    (wasm_opt.args(FEATURES.map(|feature| format!("--enable-{feature}"))))
        .arg(level)
        .arg(module)
        .arg("--output")
        .arg(module)
        .run()
}

fn wasm_opt(cross: &Toolchain) -> Result<Command> {
    let banner = (cross.command("wasm-opt").arg("--version").read()).unwrap_or_default();
    if banner.split(' ').find_map(|word| word.parse().ok()) >= Some(OLDEST) {
        return Ok(cross.command("wasm-opt"));
    }
    let folder = paths::cache().join("binaryen");
    let package = format!("binaryen@{OLDEST}.0.0");
    stamp::refresh(&folder, &package, || {
        eprintln!("Installing with npm, into {}: {package}", folder.display());
        (node::npm("install --no-audit --no-fund --prefix").arg(&folder))
            .arg(&package)
            .run()
    })?;
    let mut node = command("node");
    node.arg(folder.join("node_modules/binaryen/bin/wasm-opt"));
    Ok(node)
}
