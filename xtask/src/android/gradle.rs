//! Every package, built with Google's SDK: cargo-ndk for the libraries, then Gradle.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::key::Key;
use super::processor::{ARM32, ARM64, Processor, X86_64};
use super::settings::{HOVER, OLDEST_API, PAGES, TARGET_API};
use crate::command::{Run, find};
use crate::paths;
use crate::phones::{self, Identity, setting};
use crate::toolchain::Toolchain;

const PROCESSORS: [Processor; 3] = [ARM64, ARM32, X86_64];

/// Google's tools on this machine.
pub struct Sdk {
    gradle: PathBuf,
    ndk: PathBuf,
}

impl Sdk {
    /// There is one if `ANDROID_HOME` and `ANDROID_NDK_HOME` are set and Gradle is on the `PATH`.
    pub fn find() -> Option<Self> {
        setting("ANDROID_HOME")?;
        Some(Self {
            ndk: setting("ANDROID_NDK_HOME")?.into(),
            gradle: find("gradle").or_else(|| find("gradle.bat"))?,
        })
    }

    /// Writes an APK for each processor, and the bundle for Google Play, into `dist`.
    pub fn build(&self, staging: &Path, identity: &Identity, key: &Key) -> Result<()> {
        let settings = [
            format!("-Pstaging={}", staging.display()),
            format!("-Pndk={}", self.ndk.display()),
            format!("-PndkVersion={}", self.ndk_version()?),
            format!("-PappId={}", identity.id),
            format!("-PlinkHost={}", identity.link_host),
            format!("-PlinkPath={}", identity.link_path),
            format!("-PoldestApi={OLDEST_API}"),
            format!("-PtargetApi={TARGET_API}"),
            format!("-PversionName={}", phones::VERSION),
            format!("-PversionCode={}", phones::build_number()),
        ];
        let project = paths::root().join("android");
        let package = |task: &str, abis: &str, output: &str, name: &str| {
            (key.signing_command(&self.gradle).current_dir(&project))
                .args(["--no-daemon", task, &format!("-Pabis={abis}")])
                .args(&settings)
                .run()?;
            let package = paths::dist().join(name);
            phones::copy(&project.join("app/build/outputs").join(output), &package)?;
            phones::announce(&package)
        };

        if find("cargo-ndk").is_none() {
            eprintln!("Installing with cargo: cargo-ndk");
            (Toolchain::host().cargo("install --locked cargo-ndk@4.1.2")).run()?;
        }
        for processor in PROCESSORS {
            library(processor.target, &staging.join(processor.library()))?;
            let output = "apk/release/app-release.apk";
            package("assembleRelease", processor.abi, output, processor.apk)?;
        }
        let abis = PROCESSORS.map(|processor| processor.abi).join(",");
        package(
            "bundleRelease",
            &abis,
            "bundle/release/app-release.aab",
            "mangala.aab",
        )
    }

    /// Gradle refuses an NDK whose version it was not told.
    fn ndk_version(&self) -> Result<String> {
        let properties = fs::read_to_string(self.ndk.join("source.properties")).unwrap_or_default();
        (properties.lines().filter_map(|line| line.split_once('=')))
            .find(|(name, _)| name.trim() == "Pkg.Revision")
            .map(|(_, version)| version.trim().to_owned())
            .with_context(|| format!("ANDROID_NDK_HOME: {} is no NDK", self.ndk.display()))
    }
}

fn library(target: &str, destination: &Path) -> Result<()> {
    let subcommand = format!("ndk --platform {OLDEST_API} rustc");
    phones::cargo(&subcommand, target)?
        .args(["--crate-type", "cdylib", "--"])
        .args([PAGES, HOVER].map(|flag| format!("-Clink-arg={flag}")))
        .run()?;
    phones::copy(&phones::built(target, "libmangala.so"), destination)
}
