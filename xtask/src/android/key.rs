//! The key that signs the packages.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::command::{Run, command};
use crate::phones::setting;

/// The key that Android's own tools make and use for development.
const DEBUG_ALIAS: &str = "androiddebugkey";
const DEBUG_PASSWORD: &str = "android";

/// A key in a Java keystore.
pub struct Key {
    pub store: PathBuf,
    pub alias: String,
    store_password: String,
    password: String,
}

impl Key {
    /// The key that `MANGALA_KEYSTORE` and its kin name, or else the user's debug key.
    pub fn from_environment() -> Result<Self> {
        let Some(store) = setting("MANGALA_KEYSTORE") else {
            return Self::debug();
        };
        let store = std::path::absolute(store)?;
        ensure!(
            store.is_file(),
            "MANGALA_KEYSTORE: {} is not a file",
            store.display()
        );
        let needed = |name| setting(name).with_context(|| format!("MANGALA_KEYSTORE needs {name}"));
        let store_password = needed("MANGALA_KEYSTORE_PASSWORD")?;
        Ok(Self {
            store,
            alias: needed("MANGALA_KEY_ALIAS")?,
            password: setting("MANGALA_KEY_PASSWORD").unwrap_or_else(|| store_password.clone()),
            store_password,
        })
    }

    fn debug() -> Result<Self> {
        let home = env::home_dir().context("there is no home folder to keep a debug key in")?;
        let store = home.join(".android/debug.keystore");
        eprintln!(
            "MANGALA_KEYSTORE is not set: signing with {}",
            store.display()
        );
        if !store.exists() {
            fs::create_dir_all(home.join(".android"))?;
            command("keytool")
                .args(["-genkeypair", "-keyalg", "RSA", "-validity", "10950"])
                .args(["-dname", "CN=Android Debug,O=Android,C=US"])
                .args(["-alias", DEBUG_ALIAS, "-storepass", DEBUG_PASSWORD])
                .arg("-keystore")
                .arg(&store)
                .read()?;
        }
        Ok(Self {
            store,
            alias: DEBUG_ALIAS.into(),
            store_password: DEBUG_PASSWORD.into(),
            password: DEBUG_PASSWORD.into(),
        })
    }

    /// `program`, with this key in its environment, where no list of processes shows a password.
    pub fn signing_command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = command(program);
        command
            .env("MANGALA_KEYSTORE", &self.store)
            .env("MANGALA_KEYSTORE_PASSWORD", &self.store_password)
            .env("MANGALA_KEY_ALIAS", &self.alias)
            .env("MANGALA_KEY_PASSWORD", &self.password);
        command
    }
}
