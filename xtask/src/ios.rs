//! `cargo xtask ios`: the app on a Mac, and elsewhere a check of its Rust.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::command::{Run, command};
use crate::paths;
use crate::phones::{self, Identity};

const DEVICE: &str = "aarch64-apple-ios";
const SIMULATOR: &str = "aarch64-apple-ios-sim";

/// Builds what this machine can. The Xcode project calls back with `--library`.
pub fn run(flags: &[&str]) -> Result<()> {
    match flags {
        [] if cfg!(target_os = "macos") => build(),
        [] => {
            phones::clippy(DEVICE)?;
            println!(
                "The game's Rust is type-checked for {DEVICE}. Compiling the C in ring, blake3 \
                 and tracing-oslog, linking and packaging need a Mac with Xcode."
            );
            Ok(())
        }
        ["--lint"] => phones::clippy(DEVICE),
        ["--library", "iphoneos", folder] => library(DEVICE, Path::new(folder)),
        ["--library", "iphonesimulator", folder] => library(SIMULATOR, Path::new(folder)),
        _ => bail!("`ios` takes --lint, not `{}`", flags.join(" ")),
    }
}

/// Puts the game's library in `folder`, with the linker's flags for it in `mangala.flags`.
fn library(target: &str, folder: &Path) -> Result<()> {
    // rustc knows which of Apple's frameworks the dependencies call.
    let flags = phones::built(target, "mangala.flags");
    phones::cargo("rustc --crate-type staticlib", target)?
        .args(["--", "--print"])
        .arg(format!("native-static-libs={}", flags.display()))
        .run()?;
    phones::copy(&flags, &folder.join("mangala.flags"))?;
    let library = phones::built(target, "libmangala.a");
    phones::copy(&library, &folder.join("libmangala.a"))
}

/// Writes the app for the simulator, and an unsigned one for a device, into `dist`.
fn build() -> Result<()> {
    let identity = Identity::from_environment()?;
    let products = phones::target_dir().join("ios");
    fs::create_dir_all(paths::dist())?;
    for (sdk, folder, package) in [
        ("iphonesimulator", "Simulator", "mangala-simulator.zip"),
        ("iphoneos", "Payload", "mangala-unsigned.ipa"),
    ] {
        let folder = products.join(folder);
        paths::empty(&folder)?;
        command("xcodebuild")
            .args(["-project", "ios/Mangala.xcodeproj", "-target", "Mangala"])
            .args(["-configuration", "Release", "-sdk", sdk, "build"])
            .arg(format!("SYMROOT={}", products.display()))
            .arg(format!("OBJROOT={}", products.display()))
            .arg(format!("MANGALA_APP_ID={}", identity.id))
            .arg(format!("MANGALA_LINK_HOST={}", identity.link_host))
            .arg(format!("MARKETING_VERSION={}", phones::VERSION))
            .arg(format!(
                "CURRENT_PROJECT_VERSION={}",
                phones::build_number()
            ))
            .arg("CODE_SIGNING_ALLOWED=NO")
            .run()?;
        let app = products.join(format!("Release-{sdk}/Mangala.app"));
        (command("ditto").args([app, folder.join("Mangala.app")])).run()?;
        let package = paths::dist().join(package);
        (command("ditto").args(["-c", "-k", "--norsrc", "--keepParent"]))
            .args([&folder, &package])
            .run()?;
        phones::announce(&package)?;
    }
    Ok(())
}
