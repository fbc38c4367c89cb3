//! Lists the folders of `assets/locales`, so that adding a language takes no code.

use std::{
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the folder is in the repository");
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn main() {
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    println!("cargo::rerun-if-changed=../../assets/locales");
    let mut folders = list(&variable("CARGO_MANIFEST_DIR").join("../../assets/locales"));
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| folder.ends_with("en"));
    let mut code = String::new();
    for folder in folders {
        let name = |path: &Path| path.file_name().unwrap_or_default().to_owned();
        let tag = name(&folder);
        let _ = write!(code, "Locale::new({tag:?}, &[");
        for file in list(&folder) {
            let extension = file.extension().unwrap_or_default();
            if extension == "ftl" || extension == "txt" {
                // Relative, so that the list holds for every checkout that shares this build.
                let path = format!(
                    "/../../assets/locales/{}/{}",
                    tag.display(),
                    name(&file).display()
                );
                let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
                let _ = write!(code, "({:?}, {text}),", name(&file));
            }
        }
        code += "]),";
    }
    let output = variable("OUT_DIR").join("locales.rs");
    fs::write(output, format!("&[{code}]")).expect("cargo made the folder");
}
