//! Rewrites a finished module and its glue, so that no call has many more arguments than results.
//!
//! After a call, WebKit's interpreter on x86-64 takes the arguments off the stack, and only then
//! reads two registers that it saved below them. On Linux its background compiler interrupts it
//! with a signal, whose frame overwrites whatever lies more than 128 bytes below the stack pointer.
//! `tests/browser/webkit-fault` shows the crash. So the last arguments of such a call travel in
//! globals, which the callee reads before it does anything else.

mod binary;
mod module;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use module::Import;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [folder, name] = words.as_slice() else {
        bail!("usage: xtask-narrow FOLDER NAME");
    };
    let wasm = Path::new(folder).join(format!("{name}_bg.wasm"));
    let glue = Path::new(folder).join(format!("{name}.js"));
    let read = |path: &Path| fs::read(path).with_context(|| format!("could not read {path:?}"));

    let (module, imports) = module::narrow(&read(&wasm)?)?;
    let script = adapt(String::from_utf8(read(&glue)?)?, &imports)?;
    fs::write(wasm, module)?;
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
        let (module, name, globals) = (&import.module, &import.name, &import.globals);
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
