//! `cargo xtask licences`: the notices that the game shows, and that every package carries.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::command::{Run, command};
use crate::toolchain::Toolchain;
use crate::{node, paths};

/// What cargo does not know of: a name, its licence, and where the notice lies.
const OTHERS: [(&str, &str, &str); 4] = [
    (
        "Nunito",
        "SIL Open Font License",
        "assets/fonts/OFL-Nunito.txt",
    ),
    (
        "Fraunces",
        "SIL Open Font License",
        "assets/fonts/OFL-Fraunces.txt",
    ),
    (
        "Noto Sans, Noto Sans Arabic, Noto Serif",
        "SIL Open Font License",
        "assets/fonts/OFL-Noto.txt",
    ),
    ("idb", "ISC License", "node_modules/idb/LICENSE"),
];

/// The file that [`run`] writes.
pub fn file() -> PathBuf {
    paths::root().join("assets/licences.txt")
}

/// Writes the notices, each after a form feed and a line with its title.
pub fn run() -> Result<()> {
    node::ensure()?;
    let host = Toolchain::host();
    let about = host.tool("cargo-about", "0.9.3", &["--features", "cli"])?;
    host.cargo("fetch --locked").run()?;
    let crates = command(about)
        .args(["generate", "--workspace", "--frozen", "--fail"])
        .args(["--config", "xtask/about.toml", "xtask/about.hbs"])
        .read()?;
    let mut text = heading()?;
    let own = ("Mangala", "MIT License", "LICENSE-MIT");
    for (name, licence, path) in [own].into_iter().chain(OTHERS) {
        let notice = fs::read_to_string(paths::root().join(path))?;
        text += &format!("\n\u{c}{licence}\nUsed by: {name}\n\n{notice}");
    }
    text += &format!("\n\u{c}{crates}\n");
    Ok(fs::write(
        file(),
        text.replace('\r', "").replace('\t', "    "),
    )?)
}

/// Names the locked dependencies, by the sum of their checksums.
fn heading() -> Result<String> {
    let lock = fs::read_to_string(paths::root().join("Cargo.lock"))?;
    let sums = lock
        .lines()
        .filter_map(|line| line.strip_prefix("checksum = \""));
    let sums = sums.filter_map(|sum| u32::from_str_radix(sum.get(..8)?, 16).ok());
    let sum = sums.fold(0, u32::wrapping_add);
    Ok(format!(
        "The licences of Mangala and of all that it is made with ({sum:08x}).\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_notices_are_those_of_the_locked_dependencies() {
        let text = fs::read_to_string(file()).unwrap();
        assert!(
            text.starts_with(&heading().unwrap()),
            "run `cargo xtask licences`"
        );
        for name in [
            "bevy_ui",
            "matchbox_socket",
            "ring",
            "accesskit_ios",
            "axum",
            "Nunito",
        ] {
            assert!(text.contains(&format!(" {name}")), "{name}");
        }
    }
}
