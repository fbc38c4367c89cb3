//! `cargo xtask semver`: checks that each library still offers what its release did.
//!
//! cargo-semver-checks compares two descriptions in rustdoc's JSON. Left to make them, it would
//! compile every library's dependencies afresh, Bevy among them. So they are made here, in the
//! folder where clippy has checked those dependencies already.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::command::{Run, command};
use crate::toolchain::{AROUND_THE_GAME, Toolchain};
use crate::{install, paths, release};

/// It must read the JSON of the Rust in use, whose format changes every few months.
const CHECKER_VERSION: &str = "0.51.0";
const CHECKER: &str = "cargo-semver-checks";

const GAME: &str = "mangala";

/// Set when cargo is to run xtask in place of rustdoc.
const AS_RUSTDOC: &str = "MANGALA_XTASK_AS_RUSTDOC";

/// Checks each of the `named` libraries, or else all that were released.
pub fn run(named: &[&str]) -> Result<()> {
    let host = Toolchain::host();
    let folder = host.target_dir().join("semver");
    let [source, old, new] = ["source", "release", "checkout"].map(|name| folder.join(name));
    paths::empty(&folder)?;
    release::unpack(&source)?;

    let mut libraries = libraries(&source)?;
    for name in named {
        let is_known = libraries.iter().any(|library| library == name);
        ensure!(is_known, "`{name}` is not one of {}", libraries.join(", "));
    }
    libraries.retain(|library| named.is_empty() || named.contains(&library.as_str()));

    // Optimising it would take far longer than it ever runs.
    let unoptimised = [
        "--debug",
        "--config=profile.dev.debug=false",
        r#"--config=profile.dev.package."*".opt-level=0"#,
    ];
    let checker = host.tool(CHECKER, CHECKER_VERSION, &unoptimised)?;
    let mut selections = Vec::new();
    if libraries.iter().any(|library| library != GAME) {
        selections.push(AROUND_THE_GAME);
    }
    if libraries.iter().any(|library| library == GAME) {
        install::ensure(install::GAME_BUILD)?;
        selections.push("-p mangala");
    }
    describe(&host, &source, &selections, &old)?;
    describe(&host, &paths::root(), &selections, &new)?;

    // The checker does not follow `pub use` into another crate, which is all that this one is.
    let moved = fs::read_to_string(new.join("mangala_signalling.json"));
    if let Ok(description) = moved {
        let renamed = description.replace("mangala_signalling", "mangala_server");
        fs::write(new.join("mangala_server.json"), renamed)?;
    }

    let is_kept = |library: &String| {
        let file = format!("{}.json", library.replace('-', "_"));
        // Told nothing, it would go by the version numbers, and allow a 0.x release any change.
        let mut check = command(&checker);
        (check.args([
            "semver-checks",
            "--release-type=minor",
            "--package",
            library,
        ]))
        .arg("--baseline-rustdoc")
        .arg(old.join(&file))
        .arg("--current-rustdoc")
        .arg(new.join(&file));
        check.run().is_ok()
    };
    libraries.retain(|library| !is_kept(library));
    ensure!(libraries.is_empty(), "failed: {}", libraries.join(", "));
    Ok(())
}

/// The packages of the workspace at `root` that are libraries.
fn libraries(root: &Path) -> Result<Vec<String>> {
    let crates = paths::list(&root.join("crates"))?.into_iter();
    let names = crates
        .filter(|folder| folder.join("src/lib.rs").is_file())
        .filter_map(|folder| Some(format!("{GAME}-{}", folder.file_name()?.to_str()?)));
    Ok(names.chain([GAME.to_owned()]).collect())
}

/// Makes the folder `into`, with the JSON of the libraries selected from the workspace at `root`.
fn describe(host: &Toolchain, root: &Path, selections: &[&str], into: &Path) -> Result<()> {
    let written = host.target_dir().join("doc");
    paths::empty(&written)?;
    for packages in selections {
        // `--examples` brings in the features that dev-dependencies ask for, as clippy's
        // `--all-targets` does. With other features, the dependencies would be checked again.
        (host.cargo(&format!("doc {packages} --no-deps --lib --examples")))
            .arg("--manifest-path")
            .arg(root.join("Cargo.toml"))
            .env("RUSTDOC", env::current_exe()?)
            .env(AS_RUSTDOC, "1")
            .run()?;
    }
    fs::rename(&written, into).with_context(|| format!("could not move {}", written.display()))
}

/// Whether cargo has started xtask in place of rustdoc, for [`rustdoc`].
pub fn is_rustdoc() -> bool {
    env::var_os(AS_RUSTDOC).is_some()
}

/// Runs rustdoc with cargo's `arguments`, but for JSON. That takes `RUSTC_BOOTSTRAP`, which cargo
/// itself must not see: build scripts watch it, and everything would be compiled again.
pub fn rustdoc(arguments: &[&str]) -> Result<()> {
    Command::new("rustdoc")
        .args(arguments)
        .args(["-Zunstable-options", "--output-format=json"])
        .args(["--document-private-items", "--document-hidden-items"])
        .arg("--cap-lints=allow")
        .env("RUSTC_BOOTSTRAP", "1")
        .run()
}
