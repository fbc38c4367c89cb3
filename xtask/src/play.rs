//! `cargo xtask play` and `install`: the game in a window.

use std::env;

use anyhow::{Result, ensure};

use crate::command::Run;
use crate::install::{self, Need};
use crate::toolchain::Toolchain;

/// Libraries that are only looked for once the game opens its window.
pub const WINDOW: &[Need] = &[
    Need::Package("libx11-xcb1"),
    Need::Package("libxcursor1"),
    Need::Package("libxi6"),
    Need::Package("libxkbcommon-x11-0"),
    Need::Package("libxrandr2"),
    Need::Package("libvulkan1"),
    Need::Package("mesa-vulkan-drivers"),
];

/// Builds the game and starts it with `flags`.
pub fn run(flags: &[&str]) -> Result<()> {
    // The game says so too, but only after the long build.
    let has_display = env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    let only_prints = |flag: &&str| ["--help", "-h", "--version", "-V"].contains(flag);
    ensure!(
        has_display || !cfg!(target_os = "linux") || flags.iter().any(only_prints),
        "there is no display to open a window on: DISPLAY is not set"
    );
    install::ensure(&[install::GAME_BUILD, WINDOW].concat())?;
    (Toolchain::host().cargo("run -p mangala --bin mangala --"))
        .args(flags)
        .run()
}

/// Builds the game in full, without its symbols, and puts it in cargo's `bin` folder.
pub fn install() -> Result<()> {
    install::ensure(&[install::GAME_BUILD, WINDOW].concat())?;
    (Toolchain::host().cargo("install --locked --path . --bin mangala")).run()
}
