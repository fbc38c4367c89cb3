//! The readers of files as a WebAssembly module of their own, which the web app starts without.
//! `web/src/workers/files.ts` runs it.

use wasm_bindgen::prelude::wasm_bindgen;

/// The text of a file.
///
/// # Errors
/// With the [name](mangala_files::FileError::name) of the reason why it has none.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> Result<String, String> {
    mangala_files::text_of(bytes).map_err(|error| error.name().into())
}
