//! `xtask-narrow` on random modules, which Node.js runs before and after.

mod encoding;
mod program;
mod signal;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use encoding::{FUNCTION, GLOBAL, I32, MUTABLE, TABLE};
use program::{export, import, module};
use signal::interrupted;

const SEEDS: u64 = 40;

/// Modules with their glue, by name.
struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("narrow")
            .join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn wasm(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}_bg.wasm"))
    }

    fn add(&self, name: &str, module: &[u8]) {
        fs::write(self.wasm(name), module).unwrap();
        fs::write(self.0.join(format!("{name}.js")), include_str!("glue.mjs")).unwrap();
    }

    fn narrow(&self, name: &str) -> Result<(), String> {
        let mut narrow = Command::new(env!("CARGO_BIN_EXE_xtask-narrow"));
        let output = narrow.arg(&self.0).arg(name).output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
        output.status.success().then_some(()).ok_or(complaint)
    }

    fn interrupt(&self, name: &str) {
        let path = self.wasm(name);
        fs::write(&path, interrupted(&fs::read(&path).unwrap())).unwrap();
    }

    /// What each seed's module does, once `change` has been made to it.
    fn traces(&self, change: impl Fn(&Self, &str)) -> Vec<String> {
        let names: Vec<String> = (0..SEEDS).map(|seed| seed.to_string()).collect();
        for (seed, name) in (0..).zip(&names) {
            self.add(name, &module(seed, &[], &[]));
            change(self, name);
        }
        let script = "tests/narrow/run.mjs";
        let status = Command::new("node")
            .arg(script)
            .arg(&self.0)
            .args(&names)
            .status();
        assert!(status.expect("could not start Node.js").success());
        let read = |name| fs::read_to_string(self.0.join(format!("{name}.txt"))).unwrap();
        names.iter().map(read).collect()
    }
}

fn assert_same(before: &[String], after: &[String]) {
    for (seed, (before, after)) in before.iter().zip(after).enumerate() {
        for (line, (before, after)) in before.lines().zip(after.lines()).enumerate() {
            assert_eq!(before, after, "seed {seed}, line {line}");
        }
        assert_eq!(before.len(), after.len(), "seed {seed}");
    }
}

#[test]
fn a_narrowed_module_does_what_it_did() {
    let before = Folder::new("original").traces(|_, _| {});
    for event in [
        "gave",
        "took",
        "threw an exception",
        "threw unreachable",
        "stack",
    ] {
        let seeds = before.iter().filter(|trace| trace.contains(event));
        assert!(seeds.count() >= 5, "few modules show `{event}`");
    }
    let after = Folder::new("narrowed").traces(|folder, name| folder.narrow(name).unwrap());
    assert_same(&before, &after);
}

#[test]
fn only_a_narrowed_module_survives_signals() {
    let calm = Folder::new("calm").traces(|_, _| {});
    let harmed = Folder::new("harmed").traces(Folder::interrupt);
    assert!(
        calm.iter()
            .zip(&harmed)
            .all(|(calm, harmed)| calm != harmed)
    );
    let protected = Folder::new("protected").traces(|folder, name| {
        folder.narrow(name).unwrap();
        folder.interrupt(name);
    });
    assert_same(&calm, &protected);
}

#[test]
fn what_cannot_be_narrowed_is_refused_and_left_alone() {
    let folder = Folder::new("refused");
    let importing = |name, description: &[u8]| module(0, &[import(name, description)], &[]);
    let exporting = |name, kind| module(0, &[], &[export(name, kind, 0)]);
    for (module, reason) in [
        (
            exporting("wide", FUNCTION),
            "`wide` has too many parameters",
        ),
        (
            exporting("table", TABLE),
            "`table` lets JavaScript call any function",
        ),
        (
            importing("global", &[GLOBAL, I32, MUTABLE]),
            "`global` is not a function",
        ),
        (
            importing("import0", &[FUNCTION, 1]),
            "`import0` is imported twice",
        ),
    ] {
        folder.add("module", &module);
        let complaint = folder.narrow("module").expect_err(reason);
        assert!(complaint.contains(reason), "{complaint}");
        assert_eq!(fs::read(folder.wasm("module")).unwrap(), module);
    }
}
