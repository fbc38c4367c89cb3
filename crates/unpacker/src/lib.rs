//! Brotli for `web/src/workers/unpacking.ts`. Browsers unpack it only when a host labels it so.

use std::io::Write;

use brotli_decompressor::DecompressorWriter;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Unpacks one file, a piece at a time.
#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    /// One that has been given nothing yet.
    pub fn create() -> Self {
        Self(DecompressorWriter::new(Vec::new(), 1 << 16))
    }

    /// What the next `piece` of the file unpacks to.
    pub fn unpack(&mut self, piece: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(piece)?;
        Ok(std::mem::take(self.0.get_mut()))
    }
}
