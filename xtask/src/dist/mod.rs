//! `cargo xtask dist`: release archives and packages for this system, in `dist/`.

mod deb;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::command::{Run, command};
use crate::install::{self, Need};
use crate::phones::VERSION;
use crate::toolchain::{ALL_BUT_THE_GAME, Toolchain};
use crate::web::{self, Effort};
use crate::{licences, paths};

/// Writes an archive each for the game, the CLI, the server with the web app, and the web app.
/// On Debian and its kin, also the game's `.deb`.
pub fn run() -> Result<()> {
    install::ensure(&[install::GAME_BUILD, &[Need::Program("tar", "tar")]].concat())?;
    let site = web::run(Effort::Full)?;
    let host = Toolchain::host();
    host.cargo("build --release -p mangala").run()?;
    (host.cargo(&format!("build --release {ALL_BUT_THE_GAME}")))
        .args(["--bin", "mangala-cli", "--bin", "mangala-server"])
        .run()?;

    let system = host.command("rustc").arg("--print=host-tuple").read()?;
    let deploy = paths::root().join("deploy");
    for (name, mut contents) in [
        ("mangala", vec![]),
        ("mangala-cli", vec![]),
        ("mangala-server", vec![site.clone(), deploy]),
    ] {
        contents.push(host.program("release", name));
        archive(&format!("{name}-{VERSION}-{system}"), contents)?;
    }
    archive(&format!("mangala-web-{VERSION}"), vec![site])?;
    if deb::is_possible() {
        let package = deb::build(&host.program("release", "mangala"), &paths::dist())?;
        eprintln!("Wrote {}", package.display());
    }
    Ok(())
}

/// Packs `contents`, the READMEs and the licences, all in one folder called `name`.
fn archive(name: &str, mut contents: Vec<PathBuf>) -> Result<()> {
    contents.push(licences::file());
    for part in ["README", "LICENSE"] {
        contents.extend(named(&paths::root(), part)?);
    }
    let folder = paths::dist().join(name);
    paths::empty(&folder)?;
    for path in &contents {
        copy_into(&folder, path).with_context(|| format!("could not copy {}", path.display()))?;
    }
    let file = format!("{name}.tar.gz");
    (command("tar").current_dir(paths::dist()))
        .args(["-czf", &file, name])
        .run()?;
    fs::remove_dir_all(&folder)?;
    eprintln!("Wrote {}", paths::dist().join(file).display());
    Ok(())
}

/// What `folder` holds with `part` in its name.
fn named(folder: &Path, part: &str) -> Result<Vec<PathBuf>> {
    let mut found = paths::list(folder)?;
    found.retain(|path| {
        path.file_name()
            .is_some_and(|name| name.to_string_lossy().contains(part))
    });
    Ok(found)
}

fn copy_into(folder: &Path, source: &Path) -> Result<()> {
    let copy = folder.join(source.file_name().context("it has no name")?);
    if source.is_dir() {
        fs::create_dir(&copy)?;
        (paths::list(source)?.iter()).try_for_each(|path| copy_into(&copy, path))
    } else {
        fs::copy(source, copy)?;
        Ok(())
    }
}
