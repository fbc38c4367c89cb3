//! What the Android and iOS builds share.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::command::Run;
use crate::paths;
use crate::toolchain::Toolchain;

/// The version that the stores show.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A name reserved never to exist, for an app that is built without a server.
const NO_HOST: &str = "mangala.invalid";

const BUILD_STD: &str = "-Zbuild-std=std,panic_abort";

/// What the app is called in the stores, and which links open it.
#[derive(Debug, PartialEq)]
pub struct Identity {
    /// Android's application id and iOS's bundle id.
    pub id: String,
    /// The host of room links.
    pub link_host: String,
    /// Their path.
    pub link_path: String,
}

impl Identity {
    /// From `MANGALA_APP_ID`, and from `MANGALA_WEB_APP` or else `MANGALA_SERVER`.
    pub fn from_environment() -> Result<Self> {
        let site = setting("MANGALA_WEB_APP").or_else(|| setting("MANGALA_SERVER"));
        Self::new(setting("MANGALA_APP_ID").as_deref(), site.as_deref())
    }

    fn new(id: Option<&str>, server: Option<&str>) -> Result<Self> {
        let id = id.unwrap_or("org.mangala.game");
        let is_word = |word: &str| word.starts_with(char::is_alphabetic) && is_plain(word, "");
        ensure!(
            id.contains('.') && id.split('.').all(is_word),
            "MANGALA_APP_ID must be like org.example.mangala, not `{id}`"
        );
        // Neither system lets an app claim links that are not https.
        let address = server
            .filter(|server| !server.to_ascii_lowercase().starts_with("peerjs:"))
            .map(|server| server.split_once("://").unwrap_or(("https", server)))
            .filter(|(scheme, _)| matches!(&*scheme.to_ascii_lowercase(), "https" | "wss"))
            .map_or(NO_HOST, |(_, address)| address);
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let host = host.split_once(':').map_or(host, |(host, _port)| host);
        ensure!(
            !host.is_empty() && is_plain(host, "-.") && is_plain(path, "-._~/"),
            "MANGALA_SERVER and MANGALA_WEB_APP must be like https://example.org, not `{address}`"
        );
        Ok(Self {
            id: id.into(),
            link_host: host.to_ascii_lowercase(),
            link_path: format!("{}/", format!("/{path}").trim_end_matches('/')),
        })
    }
}

fn is_plain(text: &str, marks: &str) -> bool {
    (text.chars()).all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
}

/// A variable of the environment. An empty one, as a missing CI secret is, counts as unset.
pub fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.trim().is_empty())
}

/// The number that the stores order versions by: 1.2.3 is 1002003.
pub fn build_number() -> u32 {
    (VERSION.split(['.', '-']).take(3)).fold(0, |number, part| {
        number * 1000 + part.parse::<u32>().unwrap_or_default()
    })
}

/// Where the phones' builds go.
pub fn target_dir() -> PathBuf {
    paths::target("target-phones")
}

/// Cargo's `subcommand` on the game's library for `target`, building the standard library too
/// where it cannot be downloaded.
pub fn cargo(subcommand: &str, target: &str) -> Result<Command> {
    let toolchain = Toolchain::cross(target)?;
    let mut cargo = toolchain.cargo_for(subcommand, target, BUILD_STD);
    cargo.env("CARGO_TARGET_DIR", target_dir());
    cargo.args(["--package", "mangala", "--lib", "--profile", "small"]);
    Ok(cargo)
}

/// Runs clippy on the game and its calls into the system, for `target`.
pub fn clippy(target: &str) -> Result<()> {
    let suffix = target.replace('-', "_");
    Toolchain::cross(target)?
        .cargo_for(
            "clippy -p mangala -p mangala-phone --lib",
            target,
            BUILD_STD,
        )
        .args(["--", "--deny", "warnings"])
        // On Android this one misses the `const` that it asks for. The host's clippy applies it.
        .args(["--allow", "clippy::missing_const_for_thread_local"])
        // Clippy links nothing, so the C that needs the system's headers can go uncompiled.
        .env(format!("CC_{suffix}"), "true")
        .env(format!("AR_{suffix}"), "true")
        .env("CRATE_CC_NO_DEFAULTS", "1")
        // There the macros and build scripts of the game's own build serve again.
        .env("CARGO_TARGET_DIR", Toolchain::host().target_dir())
        .run()
}

/// Where [`cargo`] leaves `file`.
pub fn built(target: &str, file: &str) -> PathBuf {
    target_dir().join(target).join("small").join(file)
}

/// Copies a file, making the folder that it goes into.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    (to.parent().map_or(Ok(()), std::fs::create_dir_all))
        .and_then(|()| std::fs::copy(from, to).map(drop))
        .with_context(|| format!("could not copy {} to {}", from.display(), to.display()))
}

/// Says that `package` is ready, and its size.
pub fn announce(package: &Path) -> Result<()> {
    let megabytes = package.metadata()?.len() as f64 / 1e6;
    println!("{} ({megabytes:.1} MB)", package.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(server: Option<&str>) -> String {
        let identity = Identity::new(None, server).unwrap();
        identity.link_host + &identity.link_path
    }

    #[test]
    fn the_app_claims_the_links_of_its_server() {
        assert_eq!(link(Some("https://Example.org")), "example.org/");
        assert_eq!(link(Some("example.org/")), "example.org/");
        assert_eq!(link(Some("https://a.org:8443/oyun")), "a.org/oyun/");
        assert_eq!(link(Some("wss://a.org/oyun/")), "a.org/oyun/");
    }

    #[test]
    fn without_an_https_server_it_claims_nobody_s() {
        assert_eq!(link(None), "mangala.invalid/");
        assert_eq!(link(Some("http://localhost:8080")), "mangala.invalid/");
    }

    #[test]
    fn settings_that_would_break_a_manifest_are_named() {
        let fault = |id, server| Identity::new(id, server).unwrap_err().to_string();
        for id in ["mangala", "org..game", "org.1game", "org.a\"b"] {
            assert!(fault(Some(id), None).starts_with("MANGALA_APP_ID"), "{id}");
        }
        for server in ["https://", "https://a b.org", "https://a.org/?room=1"] {
            assert!(fault(None, Some(server)).starts_with("MANGALA_SERVER"));
        }
    }
}
