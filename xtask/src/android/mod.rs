//! `cargo xtask android`: a signed `dist/mangala.apk`, with Google's SDK or without it.

mod gradle;
mod key;
mod link;
mod package;

use std::path::Path;

use anyhow::{Result, bail};

use self::gradle::Sdk;
use self::key::Key;
use crate::command::Run;
use crate::install::{self, Need};
use crate::phones::{self, Identity};
use crate::{licences, paths};

/// Android 8, the first with AAudio, through which the game plays its sounds.
const OLDEST_API: &str = "26";
/// What Google Play asks of a new upload.
const TARGET_API: &str = "36";
/// Newer phones have pages of 16 KB, and load no library laid out for smaller ones.
const PAGES: &str = "-Wl,-z,max-page-size=16384,-z,common-page-size=16384";

/// Lets TalkBack's hover events past winit: see `crates/phone/src/android/talkback.rs`.
const HOVER: &str = "-Wl,--wrap=AInputQueue_finishEvent";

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
        ["--lint"] => lint(),
        _ => bail!(
            "`android` takes --without-sdk or --lint, not `{}`",
            flags.join(" ")
        ),
    }
}

/// Builds the APK that `tests/apk.rs` reads, with the tools that it reads it with.
pub fn build_for_tests() -> Result<()> {
    install::ensure(&[Need::Program("unzip", "unzip")])?;
    build(None)
}

/// Clippy as the compiler of a build, which reuses the APK's Bevy. `cargo clippy` would check
/// all of it again.
fn lint() -> Result<()> {
    link::with_c_compiler(phones::cargo("rustc", link::TARGET)?)?
        .env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver")
        .args(["--", "--deny", "warnings"])
        .run()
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
            eprintln!("Building without Google's SDK: the APK for 64-bit ARM alone.");
            install::ensure(package::NEEDS)?;
            link::library(&staging)?;
            package::apk(&staging, &identity, &key)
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
