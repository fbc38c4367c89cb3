//! The APKs, put together with the tools in Debian.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::key::Key;
use super::processor::Processor;
use super::settings::{OLDEST_API, TARGET_API};
use crate::command::{Run, command};
use crate::install::Need;
use crate::paths;
use crate::phones::{self, Identity};

pub const NEEDS: &[Need] = &[
    Need::Program("aapt2", "aapt"),
    Need::Program("apksigner", "apksigner"),
    Need::Program("smali", "libsmali-java"),
    Need::Program("zipalign", "zipalign"),
    Need::Package("android-framework-res"),
];

const FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";

/// Packs all but the library, which is all that differs between processors, for [`apk`].
pub fn common_part(staging: &Path, identity: &Identity) -> Result<()> {
    let android = paths::root().join("android");
    let main = android.join("app/src/main");
    let tool = |line| tool_in(staging, line);

    let manifest = fs::read_to_string(main.join("AndroidManifest.xml"))?;
    fs::write(
        staging.join("AndroidManifest.xml"),
        complete(&manifest, identity),
    )?;
    tool("aapt2 compile -o icon.zip --dir res").run()?;
    (tool("aapt2 compile -o res.zip --dir").arg(main.join("res"))).run()?;
    tool("aapt2 link -o common.apk --manifest AndroidManifest.xml icon.zip res.zip")
        .args(["-I", FRAMEWORK, "-A", "assets"])
        .args(["--min-sdk-version", OLDEST_API])
        .args(["--target-sdk-version", TARGET_API])
        .args(["--version-name", phones::VERSION])
        .args(["--version-code", &phones::build_number().to_string()])
        .run()?;
    (tool("smali assemble --output classes.dex").args(["--api", OLDEST_API]))
        .arg(android.join("without-sdk/smali"))
        .run()?;
    tool("aapt add common.apk classes.dex").read()?;
    Ok(())
}

/// Adds the library for `processor` to the [`common_part`], and signs the result into `dist`.
pub fn apk(staging: &Path, processor: &Processor, key: &Key) -> Result<()> {
    let tool = |line| tool_in(staging, line);
    let aligned = staging.join(processor.apk);
    phones::copy(&staging.join("common.apk"), &staging.join("loose.apk"))?;
    // Compressed, the library is less than half the download. Android unpacks it on installing.
    tool("aapt add loose.apk").arg(processor.library()).read()?;
    tool("zipalign 4 loose.apk").arg(&aligned).run()?;
    key.signing_command("apksigner")
        .args(["sign", "--ks-key-alias", &key.alias])
        .args(["--ks-pass", "env:MANGALA_KEYSTORE_PASSWORD"])
        .args(["--key-pass", "env:MANGALA_KEY_PASSWORD"])
        .args([Path::new("--ks"), &key.store, &aligned])
        .run()?;
    tool("apksigner verify").arg(&aligned).run()?;

    let apk = paths::dist().join(processor.apk);
    phones::copy(&aligned, &apk)?;
    phones::announce(&apk)
}

/// The command that `line` spells, to be run in `folder`.
fn tool_in(folder: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut tool = command(words.next().unwrap_or_default());
    tool.current_dir(folder).args(words);
    tool
}

/// Fills in what Gradle would.
fn complete(manifest: &str, identity: &Identity) -> String {
    manifest
        .replace(
            "<manifest ",
            &format!("<manifest package=\"{}\" ", identity.id),
        )
        .replace("${linkHost}", &identity.link_host)
        .replace("${linkPath}", &identity.link_path)
}
