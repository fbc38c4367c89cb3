//! The APK, put together with the tools in Debian.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::key::Key;
use super::{OLDEST_API, TARGET_API};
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

/// Packs what is in `staging` into `dist/mangala.apk`.
pub fn apk(staging: &Path, identity: &Identity, key: &Key) -> Result<()> {
    let android = paths::root().join("android");
    let main = android.join("app/src/main");
    let tool = |line: &str| -> Command {
        let mut words = line.split_whitespace();
        let mut tool = command(words.next().unwrap_or_default());
        tool.current_dir(staging).args(words);
        tool
    };

    let manifest = fs::read_to_string(main.join("AndroidManifest.xml"))?;
    fs::write(
        staging.join("AndroidManifest.xml"),
        complete(&manifest, identity),
    )?;
    tool("aapt2 compile -o icon.zip --dir res").run()?;
    (tool("aapt2 compile -o res.zip --dir").arg(main.join("res"))).run()?;
    tool("aapt2 link -o loose.apk --manifest AndroidManifest.xml icon.zip res.zip")
        .args(["-I", FRAMEWORK, "-A", "assets"])
        .args(["--min-sdk-version", OLDEST_API])
        .args(["--target-sdk-version", TARGET_API])
        .args(["--version-name", phones::VERSION])
        .args(["--version-code", &phones::build_number().to_string()])
        .run()?;
    (tool("smali assemble --output classes.dex").args(["--api", OLDEST_API]))
        .arg(android.join("without-sdk/smali"))
        .run()?;
    // Compressed, the library is less than half the download. Android unpacks it on installing.
    tool("aapt add loose.apk classes.dex lib/arm64-v8a/libmangala.so").read()?;
    tool("zipalign 4 loose.apk mangala.apk").run()?;
    key.lend_to("apksigner")
        .args(["sign", "--ks-key-alias", &key.alias])
        .args(["--ks-pass", "env:MANGALA_KEYSTORE_PASSWORD"])
        .args(["--key-pass", "env:MANGALA_KEY_PASSWORD"])
        .args([Path::new("--ks"), &key.store, &staging.join("mangala.apk")])
        .run()?;
    tool("apksigner verify mangala.apk").run()?;

    let apk = paths::dist().join("mangala.apk");
    phones::copy(&staging.join("mangala.apk"), &apk)?;
    phones::announce(&apk)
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
