//! Writes `NAME.js` and `NAME_bg.wasm` for a module that rustc has built.
//!
//! wasm-bindgen's tool must match its library exactly. As a member of the workspace this one
//! cannot drift from `Cargo.lock`, and it builds without the official tool's test runner, HTTP
//! client and server.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = words.as_slice() else {
        bail!("usage: xtask-bindgen MODULE FOLDER NAME");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
