//! The game's library, built with a plain clang and no NDK.
//!
//! The linker needs Android's libraries only for the names in them. `android/without-sdk/system`
//! lists those that the game may use, and each list becomes a stand-in that is never packaged.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::processor::Processor;
use super::settings::{HOVER, OLDEST_API, PAGES};
use crate::command::{Run, command};
use crate::install::{self, Need};
use crate::{paths, phones};

const SYSTEM_LIBRARIES: [&str; 6] = ["libaaudio", "libandroid", "libc", "libdl", "liblog", "libm"];

/// The names in those lists that are not functions.
const VARIABLES: [&str; 1] = ["environ"];

/// Builds the library for `processor` in `staging`.
pub fn library(staging: &Path, processor: &Processor) -> Result<()> {
    install::ensure(&[
        Need::Program("clang", "clang"),
        Need::Program("ld.lld", "lld"),
        Need::Program("llvm-ar", "llvm"),
    ])?;
    let stand_ins = staging.join("stand-ins").join(processor.abi);
    make_stand_ins(&stand_ins, processor)?;
    let mut cargo = phones::cargo("rustc --crate-type cdylib", processor.target)?;
    use_clang(&mut cargo, processor);
    // Given here and not in RUSTFLAGS, they can change without a rebuild of Bevy.
    cargo.arg("--");
    for flag in link_flags(processor) {
        cargo.arg(format!("-Clink-arg={flag}"));
    }
    (cargo.arg("-Cstrip=symbols").arg("-L").arg(stand_ins))
        .run()
        .context("if a symbol is undefined, see android/without-sdk/README.md")?;
    phones::copy(
        &phones::built(processor.target, "libmangala.so"),
        &staging.join(processor.library()),
    )
}

/// Gives `cargo` a linker, and a compiler for the C in the game's dependencies.
fn use_clang(cargo: &mut Command, processor: &Processor) {
    let target = processor.target.replace('-', "_");
    // ring's C can do without the C library's headers.
    let flags = format!(
        "{} -nostdlibinc -DRING_CORE_NOSTDLIBINC",
        target_flag(processor)
    );
    cargo
        .env(format!("CC_{target}"), "clang")
        .env(format!("AR_{target}"), "llvm-ar")
        .env(format!("CFLAGS_{target}"), flags)
        .env(
            format!("CARGO_TARGET_{}_LINKER", target.to_uppercase()),
            "clang",
        );
}

fn target_flag(processor: &Processor) -> String {
    format!("--target={}{OLDEST_API}", processor.clang_target)
}

fn link_flags(processor: &Processor) -> Vec<String> {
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
    [target_flag(processor)]
        .into_iter()
        .chain(flags.map(String::from))
        .collect()
}

fn make_stand_ins(folder: &Path, processor: &Processor) -> Result<()> {
    paths::empty(folder)?;
    let sources = paths::root().join("android/without-sdk");
    for library in SYSTEM_LIBRARIES {
        let names = fs::read_to_string(sources.join(format!("system/{library}.txt")))?;
        let labels: String = names.split_whitespace().map(label).collect();
        let assembly = folder.join(format!("{library}.s"));
        fs::write(&assembly, labels)?;
        (command("clang").arg(target_flag(processor)))
            .args(["-fuse-ld=lld", "-nostdlib", "-shared"])
            .arg(format!("-Wl,-soname,{library}.so"))
            .args([&assembly, Path::new("-o"), &assembly.with_extension("so")])
            .run()?;
    }
    let object = folder.join("unwind.o");
    (command("clang").arg(target_flag(processor)))
        .args(["-c", "-O2", "-fvisibility=hidden"])
        .args([&sources.join("unwind.c"), Path::new("-o"), &object])
        .run()?;
    (command("llvm-ar").arg("rcs"))
        .args([folder.join("libunwind.a"), object])
        .run()
}

/// Defines `name` in assembly. On 32-bit ARM the linker switches a call between the ARM and Thumb
/// instruction sets only if it knows the callee for a function.
fn label(name: &str) -> String {
    let kind = if VARIABLES.contains(&name) {
        "object"
    } else {
        "function"
    };
    format!(".globl {name}\n.type {name}, %{kind}\n{name}:\n")
}
