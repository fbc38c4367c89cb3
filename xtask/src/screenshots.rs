//! `cargo xtask screenshots`: pictures for the stores' listings.

use anyhow::Result;

use crate::command::Run;
use crate::toolchain::Toolchain;
use crate::web::{self, Effort};
use crate::{browser, paths};

/// Photographs the web app, which draws just what the phones' apps do. Android's pictures are
/// committed, because F-Droid reads them from the source. Apple's go to `dist/screenshots`.
pub fn run() -> Result<()> {
    browser::ensure()?;
    let host = Toolchain::host();
    let site = web::for_checks(&host, Effort::Quick)?;
    let apple = paths::dist().join("screenshots");
    paths::empty(&apple)?;
    (browser::node(&host, &site)?)
        .args(["tests/browser/store/main.js", "fastlane/metadata/android"])
        .arg(apple)
        .run()
}
