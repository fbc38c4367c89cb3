//! `cargo xtask android`: signed packages in `dist`, with Google's SDK or without it.

mod gradle;
mod key;
mod link;
mod package;
mod processor;
mod settings;

use std::path::Path;

use anyhow::{Result, bail};

use self::gradle::Sdk;
use self::key::Key;
use self::processor::{ARM32, ARM64};
use crate::install::{self, Need};
use crate::phones::{self, Identity};
use crate::{licences, paths};

/// What the tests of `crates/phone` need. They run on Linux alone.
pub const HOST_TESTS: &[Need] = if cfg!(target_os = "linux") {
    &[Need::Program("javac", "default-jdk-headless")]
} else {
    &[]
};

/// Builds the packages, or with `--lint` only runs clippy for Android.
pub fn run(flags: &[&str]) -> Result<()> {
    match flags {
        [] => build(Sdk::find()),
        ["--without-sdk"] => build(None),
        // What passes with 32-bit pointers and offsets seldom fails with wider ones.
        ["--lint"] => phones::clippy(ARM32.target),
        _ => bail!(
            "`android` takes --without-sdk or --lint, not `{}`",
            flags.join(" ")
        ),
    }
}

/// Builds the APKs that `tests/apk.rs` reads, with the tools that it reads them with.
pub fn build_for_tests() -> Result<()> {
    install::ensure(&[Need::Program("unzip", "unzip")])?;
    build(None)
}

fn build(sdk: Option<Sdk>) -> Result<()> {
    let identity = Identity::from_environment()?;
    install::ensure(&[Need::Program("keytool", "default-jre-headless")])?;
    let key = Key::from_environment()?;
    let staging = phones::target_dir().join("android");
    paths::empty(&staging)?;
    stage_icon(&staging)?;
    phones::copy(&licences::file(), &staging.join("assets/licences.txt"))?;
    match sdk {
        Some(sdk) => sdk.build(&staging, &identity, &key),
        None => {
            eprintln!("Building without Google's SDK: the APKs for ARM alone.");
            install::ensure(package::NEEDS)?;
            package::common_part(&staging, &identity)?;
            [ARM64, ARM32].iter().try_for_each(|processor| {
                link::library(&staging, processor)?;
                package::apk(&staging, processor, &key)
            })
        }
    }
}

fn stage_icon(staging: &Path) -> Result<()> {
    (["background", "foreground", "monochrome"].iter()).try_for_each(|layer| {
        phones::copy(
            &paths::root().join(format!("assets/icon/android-{layer}-432.png")),
            &staging.join(format!("res/mipmap-xxxhdpi/{layer}.png")),
        )
    })
}
