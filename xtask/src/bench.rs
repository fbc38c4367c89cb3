//! `cargo xtask bench` and `cargo xtask sheet`: what the game costs, and how every screen looks.

use anyhow::{Result, ensure};

use crate::command::Run;
use crate::install::{self, Need};
use crate::toolchain::Toolchain;
use crate::web::{self, Effort};
use crate::{browser, play};

/// The ignored tests of `tests/app` that measure and that draw. They are tools, not checks.
pub const COST: &str = "cost::";
pub const SHEET: &str = "sheet::";

/// Measures the game beside a bare Bevy app, natively and then in a browser.
pub fn run() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "the benchmarks read /proc and make network namespaces, so they need Linux"
    );
    install::ensure(
        &[
            install::GAME_BUILD,
            &["xvfb", "iproute2"].map(Need::Package),
        ]
        .concat(),
    )?;
    (Toolchain::host().cargo("build -p mangala --example bare")).run()?;
    in_the_app(COST)?;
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
    in_the_app(SHEET)
}

fn in_the_app(module: &str) -> Result<()> {
    install::ensure(&[install::GAME_BUILD, play::WINDOW].concat())?;
    (Toolchain::host().cargo("test -p mangala --test app -- --ignored --nocapture"))
        .args([module, "--test-threads=1"])
        .run()
}
