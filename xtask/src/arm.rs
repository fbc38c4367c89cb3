//! `cargo xtask arm`: the phones' processors, emulated by qemu.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::command::Run;
use crate::install::{self, Need};
use crate::toolchain::Toolchain;

const CRATES: &str = "-p mangala-rules -p mangala-engine -p mangala-saves -p mangala-room";
const LEVELS: &str = "same_everywhere";
/// Emulated and unoptimised, the simulations would take hours.
const OPTIMISED: [&str; 2] = [
    "--config=profile.dev.opt-level=2",
    r#"--config=profile.dev.package."*".opt-level=2"#,
];

struct Processor {
    target: &'static str,
    /// What Debian's cross compiler and libraries are called.
    system: &'static str,
    qemu: &'static str,
    packages: [&'static str; 2],
}

const PROCESSORS: [Processor; 2] = [
    Processor {
        target: "aarch64-unknown-linux-gnu",
        system: "aarch64-linux-gnu",
        qemu: "qemu-aarch64",
        packages: ["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"],
    },
    Processor {
        target: "armv7-unknown-linux-gnueabihf",
        system: "arm-linux-gnueabihf",
        qemu: "qemu-arm",
        packages: ["gcc-arm-linux-gnueabihf", "libc6-dev-armhf-cross"],
    },
];

/// Runs the quick tests on each processor, and compares the levels' moves with this machine's.
pub fn run() -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "qemu-user runs only on Linux");
    install::ensure(&[Need::Package("qemu-user")])?;
    let expected = moves_on_this_machine()?;
    for processor in PROCESSORS {
        install::ensure(&processor.packages.map(Need::Package))?;
        processor.cargo(&format!("test {CRATES} --tests"))?.run()?;
        let moves =
            (processor.cargo(&format!("run -p mangala-engine --example {LEVELS}"))?).read()?;
        ensure!(
            moves == expected,
            "on {} the levels played\n{moves}\nand not\n{expected}",
            processor.target
        );
    }
    Ok(())
}

fn moves_on_this_machine() -> Result<String> {
    let host = Toolchain::host();
    host.build_beside_tests(&format!("--example {LEVELS}"))?;
    Command::new(host.program("debug", &format!("examples/{LEVELS}"))).read()
}

impl Processor {
    fn cargo(&self, words: &str) -> Result<Command> {
        let Self {
            target,
            system,
            qemu,
            ..
        } = self;
        let toolchain = Toolchain::cross(target)?;
        let mut cargo = toolchain.cargo_for(words, target, "-Zbuild-std");
        cargo.args(OPTIMISED);
        let prefix = format!("CARGO_TARGET_{}", target.to_uppercase().replace('-', "_"));
        cargo.env(format!("{prefix}_LINKER"), format!("{system}-gcc"));
        cargo.env(
            format!("{prefix}_RUNNER"),
            format!("{qemu} -L /usr/{system}"),
        );
        Ok(cargo)
    }
}
