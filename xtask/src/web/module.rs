//! From a Rust package to a WebAssembly module and its JavaScript glue.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::binaryen;
use crate::command::{Run, command};
use crate::stamp;
use crate::toolchain::{Toolchain, WASM};

/// How much time to spend on making the download small.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// For development: the same app, several times the size.
    Quick,
    /// Whole-program optimisation, wasm-opt and the strongest compression.
    Full,
}

impl Effort {
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Full => "full",
        }
    }
}

/// A WebAssembly module, and how it is built.
pub struct Module {
    /// What `web/build/site.js` calls it.
    name: &'static str,
    selection: &'static str,
    profile: &'static str,
    file: &'static str,
    has_bevy: bool,
    optimisation: &'static str,
}

/// The game, which is most of the download.
const GAME: Module = Module {
    name: "game",
    selection: "-p mangala --bin mangala",
    profile: "small",
    file: "mangala.wasm",
    has_bevy: true,
    optimisation: "-Oz",
};

/// The computer, the coach and the pairer, which have to be quick.
const ADVISER: Module = Module {
    name: "adviser",
    selection: "-p mangala-worker --lib",
    profile: "fast",
    file: "mangala_worker.wasm",
    has_bevy: false,
    optimisation: "-O3",
};

/// The readers of workbooks and encodings, which few players need.
const FILES: Module = Module {
    name: "files",
    selection: "-p mangala-files-worker --lib",
    file: "mangala_files_worker.wasm",
    has_bevy: false,
    ..GAME
};

/// Brotli, for the hosts that do not send it.
const UNPACKER: Module = Module {
    name: "unpacker",
    selection: "-p mangala-unpacker --lib",
    file: "mangala_unpacker.wasm",
    ..ADVISER
};

/// Those that make the app.
pub const MODULES: [Module; 4] = [ADVISER, FILES, UNPACKER, GAME];

/// The benchmarks' baseline, built as the game is.
pub const BARE: Module = Module {
    name: "bare",
    selection: "-p mangala-bare --bin bare",
    file: "bare.wasm",
    ..GAME
};

impl Module {
    /// Writes `NAME/NAME.js` and `NAME/NAME_bg.wasm` under `modules`.
    pub fn build(&self, cross: &Toolchain, effort: Effort, modules: &Path) -> Result<()> {
        let linked = self.link(cross, effort)?;
        let folder = modules.join(self.name);
        let host = Toolchain::host();
        host.cargo("build -p xtask-bindgen --bin xtask-narrow")
            .run()?;
        let narrow = host.program("debug", "xtask-narrow");
        let files = [stamp::content(&linked)?, stamp::content(&narrow)?];
        let input = (files, self.optimisation);
        stamp::refresh(&folder, input, || {
            (host.cargo("run -p xtask-bindgen --bin xtask-bindgen --"))
                .args([&linked, &folder])
                .arg(self.name)
                .run()?;
            if effort == Effort::Full {
                let bound = folder.join(format!("{}_bg.wasm", self.name));
                binaryen::optimise(cross, &bound, self.optimisation)?;
            }
            // Last, because wasm-opt adds parameters when it merges similar functions.
            command(&narrow).arg(&folder).arg(self.name).run()
        })
    }

    /// Cargo's `subcommand`, aimed at this module.
    pub fn cargo(&self, cross: &Toolchain, subcommand: &str) -> Command {
        let mut cargo = cross.cargo(&format!("{subcommand} {}", self.selection));
        cargo.args(["--target", WASM, "--profile", self.profile]);
        cargo
    }

    fn link(&self, cross: &Toolchain, effort: Effort) -> Result<PathBuf> {
        let mut cargo = self.cargo(cross, "rustc");
        if effort == Effort::Full && self.has_bevy {
            let host = Toolchain::host();
            host.cargo("build -p xtask-bindgen --bin xtask-link")
                .run()?;
            let linker = host.program("debug", "xtask-link");
            // Only the last link sees these flags, so Bevy is not built again.
            cargo.args(["--", "-Clto=fat", &format!("-Clinker={}", linker.display())]);
        }
        cargo.run()?;
        Ok((cross.target_dir().join(WASM).join(self.profile)).join(self.file))
    }
}
