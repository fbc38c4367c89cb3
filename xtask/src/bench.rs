//! `cargo xtask bench` and `cargo xtask sheet`: what the game costs, and how every screen looks.

use anyhow::{Result, ensure};

use crate::command::Run;
use crate::install::{self, Need};
use crate::toolchain::Toolchain;
use crate::web::{self, Effort};
use crate::{browser, play};

/// Measures the game beside a bare Bevy app, natively and then in a browser.
pub fn run() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the benchmarks read /proc and make network namespaces, so they need Linux"
    );
    install::ensure(
        &[
            install::GAME_BUILD,
            play::WINDOW,
            &["xvfb", "iproute2"].map(Need::Package),
        ]
        .concat(),
    )?;
    (Toolchain::host().cargo("build --release -p mangala-bare")).run()?;
    (Toolchain::host().cargo("bench -p mangala --bench game")).run()?;
    browser::ensure()?;
    install::ensure(&[Need::Package("nftables")])?;
    let host = Toolchain::host();
    let site = web::for_checks(&host, Effort::Full)?;
    let bare = web::bare()?;
    (browser::node(&host, &site)?)
        .arg("tests/browser/bench/main.js")
        .arg(bare)
        .run()
}

/// Draws the contact sheets.
pub fn sheet() -> Result<()> {
    install::ensure(&[install::GAME_BUILD, play::WINDOW].concat())?;
    browser::ensure()?;
    (Toolchain::host().cargo("run -p mangala --example sheet")).run()
}
