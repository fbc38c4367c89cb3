//! Where things are read from and written to.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Asked at run time, because several checkouts may share one build of xtask.
    let mut folder = setting("CARGO_MANIFEST_DIR").expect("xtask is run by cargo");
    folder.pop();
    folder
}

/// Where finished packages go.
pub fn dist() -> PathBuf {
    root().join("dist")
}

/// Tools and builds that outlive a checkout: a cold build of Bevy takes many minutes.
pub fn cache() -> PathBuf {
    setting("XDG_CACHE_HOME")
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .unwrap_or_else(|| root().join("target"))
        .join("mangala")
}

/// Cargo's output folder: the user's choice, or `name` in the [`cache`].
pub fn target(name: &str) -> PathBuf {
    setting("CARGO_TARGET_DIR").unwrap_or_else(|| cache().join(name))
}

/// Makes `folder` exist and be empty.
pub fn empty(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => fs::create_dir_all(folder),
    }
    .with_context(|| format!("could not empty {}", folder.display()))
}

/// What `folder` holds, in order.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| format!("could not list {}", folder.display()))?;
    paths.sort();
    Ok(paths)
}

/// An absolute path from the environment. An empty variable counts as unset.
fn setting(name: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(name)?).ok()
}
