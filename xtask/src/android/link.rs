//! The game's library, built with a plain clang and no NDK.
//!
//! The linker needs Android's libraries only for the names in them. `android/without-sdk/system`
//! lists those that the game may use, and each list becomes a stand-in that is never packaged.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{HOVER, OLDEST_API, PAGES};
use crate::command::{Run, command};
use crate::install::{self, Need};
use crate::{paths, phones};

pub const TARGET: &str = "aarch64-linux-android";

const SYSTEM_LIBRARIES: [&str; 6] = ["libaaudio", "libandroid", "libc", "libdl", "liblog", "libm"];

/// Gives `cargo` a compiler for the C in the game's dependencies.
pub fn with_c_compiler(mut cargo: Command) -> Result<Command> {
    install::ensure(&[
        Need::Program("clang", "clang"),
        Need::Program("ld.lld", "lld"),
        Need::Program("llvm-ar", "llvm"),
    ])?;
    // ring has the only C, and can do without the C library's headers.
    let flags = format!("{} -nostdlibinc -DRING_CORE_NOSTDLIBINC", clang_target());
    cargo
        .env("CC_aarch64_linux_android", "clang")
        .env("AR_aarch64_linux_android", "llvm-ar")
        .env("CFLAGS_aarch64_linux_android", flags)
        .env("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER", "clang");
    Ok(cargo)
}

/// Builds `lib/arm64-v8a/libmangala.so` in `staging`.
pub fn library(staging: &Path) -> Result<()> {
    let mut cargo = with_c_compiler(phones::cargo("rustc --crate-type cdylib", TARGET)?)?;
    let stand_ins = staging.join("stand-ins");
    make_stand_ins(&stand_ins)?;
    // Given here and not in RUSTFLAGS, they can change without a rebuild of Bevy.
    cargo.arg("--");
    for flag in link_flags() {
        cargo.arg(format!("-Clink-arg={flag}"));
    }
    (cargo.arg("-Cstrip=symbols").arg("-L").arg(stand_ins))
        .run()
        .context("if a symbol is undefined, see android/without-sdk/README.md")?;
    phones::copy(
        &phones::built(TARGET, "libmangala.so"),
        &staging.join("lib/arm64-v8a/libmangala.so"),
    )
}

fn clang_target() -> String {
    format!("--target={TARGET}{OLDEST_API}")
}

fn link_flags() -> Vec<String> {
    let flags = [
        "-fuse-ld=lld",
        "-nostdlib",
        // Or a missing name would only show on a phone, as a library that does not load.
        "-Wl,--no-undefined",
        PAGES,
        HOVER,
        "-Wl,--pack-dyn-relocs=android",
        "-Wl,-soname,libmangala.so",
        "-Wl,--icf=safe",
    ];
    [clang_target()]
        .into_iter()
        .chain(flags.map(String::from))
        .collect()
}

fn make_stand_ins(folder: &Path) -> Result<()> {
    paths::empty(folder)?;
    let sources = paths::root().join("android/without-sdk");
    for library in SYSTEM_LIBRARIES {
        let names = fs::read_to_string(sources.join(format!("system/{library}.txt")))?;
        let labels: String = (names.split_whitespace())
            .map(|name| format!(".globl {name}\n{name}:\n"))
            .collect();
        let assembly = folder.join(format!("{library}.s"));
        fs::write(&assembly, labels)?;
        (command("clang").arg(clang_target()))
            .args(["-fuse-ld=lld", "-nostdlib", "-shared"])
            .arg(format!("-Wl,-soname,{library}.so"))
            .args([&assembly, Path::new("-o"), &assembly.with_extension("so")])
            .run()?;
    }
    let object = folder.join("unwind.o");
    (command("clang").arg(clang_target()))
        .args(["-c", "-O2", "-fvisibility=hidden"])
        .args([&sources.join("unwind.c"), Path::new("-o"), &object])
        .run()?;
    (command("llvm-ar").arg("rcs"))
        .args([folder.join("libunwind.a"), object])
        .run()
}
