//! `./run`, on a `PATH` where cargo, apt-get and the linker are stand-ins that log their calls.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

const CARGO: (&str, &str) = ("cargo", r#"echo "cargo $*""#);
const APT: (&str, &str) = ("apt-get", r#"echo "apt-get $*""#);
const ROOT: (&str, &str) = ("id", "echo 0");

/// Whether `./run play --level 3` succeeds among `programs`, its calls, and what it says.
fn run_among(programs: &[(&str, &str)]) -> (bool, String, String) {
    let path = tempfile::tempdir().unwrap();
    for real in ["dirname", "env"] {
        symlink(format!("/usr/bin/{real}"), path.path().join(real)).unwrap();
    }
    for (name, script) in programs {
        let file = path.path().join(name);
        fs::write(&file, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut run = Command::new("../run");
    run.args(["play", "--level", "3"]).env("PATH", path.path());
    let output = run.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.success(),
        text(output.stdout),
        text(output.stderr),
    )
}

// One test, because a script cannot be run while another thread's child holds it open for writing.
#[test]
fn it_installs_a_linker_only_where_one_is_lacking() {
    let handed_over = "cargo xtask play --level 3\n";
    let linker = ("cc", "echo /bin/sh");
    assert_eq!(run_among(&[CARGO, APT, linker]).1, handed_over);
    assert_eq!(run_among(&[CARGO]).1, handed_over);

    let without_libc = ("cc", "echo crt1.o");
    for programs in [&[CARGO, APT, ROOT][..], &[CARGO, APT, ROOT, without_libc]] {
        let (succeeded, calls, _) = run_among(programs);
        assert!(succeeded);
        assert!(calls.ends_with(&format!("gcc libc6-dev\n{handed_over}")));
    }

    let (succeeded, _, said) = run_among(&[CARGO, APT, ("id", "echo 1000")]);
    assert!(!succeeded && said.ends_with("as root: apt-get install gcc libc6-dev\n"));
    let (succeeded, _, said) = run_among(&[APT, ROOT]);
    assert!(!succeeded && said.contains("install Rust"));
}
