//! Rewrites a finished module and its glue, so that WebKit on x86-64 Linux cannot corrupt it.
//!
//! Each time WebKit has compiled a function in the background, it interrupts the running code with a
//! signal, whose frame overwrites whatever lies more than 128 bytes below the stack pointer. At two
//! moments WebKit has live values there, and [`calls`] and [`frames`] each avoid one.
//! `tests/browser/webkit-fault` shows both. Nothing is reordered, so wasm-opt's work stays.
//!
//! The fault is in WebKitGTK 2.50, and by WebKit's source not on iPhones. This program can go once
//! WebKit passes `tests/browser/webkit-fault/run.sh`.

mod binary;
mod calls;
mod frames;
mod layout;
mod listing;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use calls::Import;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [folder, name] = words.as_slice() else {
        bail!("usage: xtask-narrow FOLDER NAME");
    };
    let wasm = Path::new(folder).join(format!("{name}_bg.wasm"));
    let glue = Path::new(folder).join(format!("{name}.js"));
    let read = |path: &Path| fs::read(path).with_context(|| format!("could not read {path:?}"));

    let (module, imports) = calls::narrow(&read(&wasm)?)?;
    let script = adapt(String::from_utf8(read(&glue)?)?, &imports)?;
    fs::write(wasm, frames::narrow(&module)?)?;
    Ok(fs::write(glue, script)?)
}

/// Has the glue read the last arguments of `imports` from the globals.
fn adapt(glue: String, imports: &[Import]) -> Result<String> {
    if imports.is_empty() {
        return Ok(glue);
    }
    for needed in ["function __wbg_get_imports()", "wasm = instance.exports"] {
        ensure!(glue.contains(needed), "the glue no longer has `{needed}`");
    }
    let adapters = imports.iter().map(|import| {
        let module = &import.module;
        let name = &import.name;
        let globals = &import.globals;
        format!("    narrow({module:?}, {name:?}, {globals:?});\n")
    });
    let adapters: String = adapters.collect();
    Ok(format!(
        "{glue}
const wideImports = __wbg_get_imports;
__wbg_get_imports = () => {{
    const imports = wideImports();
    const narrow = (module, name, globals) => {{
        const wide = imports[module][name];
        const call = (...first) => wide(...first, ...globals.map((global) => wasm[global].value));
        imports[module] = {{ ...imports[module], [name]: call }};
    }};
{adapters}    return imports;
}};
"
    ))
}
