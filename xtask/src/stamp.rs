//! Skipping a slow step whose input has not changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};

use crate::paths;

/// Empties `folder` and has `fill` fill it, unless it was last filled from the same `input`.
pub fn refresh(folder: &Path, input: impl Hash, fill: impl FnOnce() -> Result<()>) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let digest = hasher.finish().to_string();
    let stamp = folder.join(".stamp");
    if fs::read_to_string(&stamp).is_ok_and(|last| last == digest) {
        return Ok(());
    }
    paths::empty(folder)?;
    fill()?;
    fs::write(&stamp, digest).with_context(|| format!("could not write {}", stamp.display()))
}

/// A file's bytes, as an input.
pub fn content(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("could not read {}", file.display()))
}
