//! The classes of the build without the SDK are those of the build with it.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::machine;

#[test]
fn the_smali_declares_what_the_java_does() {
    let folder = tempfile::tempdir().unwrap();
    machine::compile(folder.path());
    for class in ["GameActivity", "BackGesture", "PrintClient"] {
        let compiled = folder
            .path()
            .join(format!("org/mangala/game/{class}.class"));
        let listing = machine::run(Command::new("javap").args(["-p", "-s"]).arg(compiled));
        let smali = machine::project().join(format!("without-sdk/smali/{class}.smali"));
        let smali = fs::read_to_string(smali).unwrap();
        assert_eq!(smali_methods(&smali), java_methods(&listing));

        let heading = listing.lines().nth(1).unwrap().split([' ', ',']);
        let java_types = (heading.filter(|word| word.contains('.')))
            .map(|name| format!("L{};", name.replace('.', "/")));
        let smali_types = (smali.lines().take_while(|line| !line.is_empty()))
            .filter_map(|line| line.split(' ').next_back())
            .filter(|name| name.ends_with(';') && *name != "Ljava/lang/Object;");
        assert!(java_types.eq(smali_types), "{class} has other supertypes");
    }
}

fn smali_methods(smali: &str) -> BTreeSet<String> {
    (smali
        .lines()
        .filter_map(|line| line.strip_prefix(".method ")))
    .map(|method| method.replace("constructor ", ""))
    .collect()
}

/// The methods in a listing of `javap`, as smali spells them.
fn java_methods(listing: &str) -> BTreeSet<String> {
    let lines: Vec<&str> = listing.lines().map(str::trim).collect();
    let method = |pair: &[&str]| {
        let descriptor = pair[1].strip_prefix("descriptor: ")?;
        let words: Vec<&str> = pair[0].split('(').next()?.split(' ').collect();
        let spelt = match words[..] {
            ["static", "{};"] => "static <clinit>".into(),
            [ref marks @ .., name] if name.contains('.') => [marks, &["<init>"]].concat().join(" "),
            [ref marks @ .., _returns, name] => [marks, &[name]].concat().join(" "),
            _ => return None,
        };
        Some(spelt + descriptor)
    };
    lines.windows(2).filter_map(method).collect()
}
