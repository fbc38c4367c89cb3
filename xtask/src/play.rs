//! `cargo xtask play`: the game in a window.

use anyhow::Result;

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
    install::ensure(&[install::GAME_BUILD, WINDOW].concat())?;
    (Toolchain::host().cargo("run -p mangala --bin mangala --"))
        .args(flags)
        .run()
}
