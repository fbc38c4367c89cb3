//! Checkouts share one build folder, so a program may outlive the checkout that built it.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => (entries.flat_map(|entry| sources(&entry.unwrap().path()))).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => vec![path.into()],
        Err(_) => vec![],
    }
}

#[test]
fn no_source_compiles_in_the_path_of_its_checkout() {
    let compiled_in = concat!("env!(", "\"CARGO_MANIFEST_");
    for folder in ["crates", "examples", "fuzz", "src", "tests", "xtask"] {
        let files = sources(&Path::new("..").join(folder));
        assert!(!files.is_empty(), "{folder} has no Rust");
        for file in files {
            assert!(
                !fs::read_to_string(&file).unwrap().contains(compiled_in),
                "{}: use a path from the package's folder, or read the variable at run time",
                file.display()
            );
        }
    }
}
