//! The little of WebAssembly's binary format that is written here.

use anyhow::{Result, bail};
use wasmparser::BinaryReader;

// Sections.
pub const TYPES: u8 = 1;
pub const IMPORTS: u8 = 2;
pub const FUNCTIONS: u8 = 3;
pub const GLOBALS: u8 = 6;
pub const EXPORTS: u8 = 7;
pub const CODE: u8 = 10;

// Instructions.
pub const END: u8 = 0x0b;
pub const LOCAL_SET: u8 = 0x21;
pub const GLOBAL_GET: u8 = 0x23;
pub const GLOBAL_SET: u8 = 0x24;

pub const FUNCTION_TYPE: u8 = 0x60;
pub const I32: u8 = 0x7f;
pub const MUTABLE: u8 = 1;
pub const EXPORTED_GLOBAL: u8 = 3;

/// The instruction that gives a zero of type `kind`.
pub fn zero(kind: u8) -> Result<&'static [u8]> {
    Ok(match kind {
        I32 => &[0x41, 0],
        0x7e => &[0x42, 0],
        0x7d => &[0x43, 0, 0, 0, 0],
        0x7c => &[0x44, 0, 0, 0, 0, 0, 0, 0, 0],
        0x70 => &[0xd0, 0x70],
        0x6f => &[0xd0, 0x6f],
        _ => bail!("a value has the unknown type {kind:#x}"),
    })
}

/// A list of value types, each of which is one byte.
pub fn kinds<'a>(reader: &mut BinaryReader<'a>) -> Result<&'a [u8]> {
    let count = reader.read_var_u32()?;
    let kinds = reader.read_bytes(count as usize)?;
    kinds.iter().try_for_each(|&kind| zero(kind).map(drop))?;
    Ok(kinds)
}

/// The counted `list` with `count` more entries at its end, which are `entries`.
pub fn appended(list: &[u8], count: usize, entries: &[u8]) -> Result<Vec<u8>> {
    let mut reader = BinaryReader::new(list, 0);
    let mut longer = Vec::new();
    longer.number(reader.read_var_u32()? as usize + count);
    longer.extend(&list[reader.current_position()..]);
    longer.extend(entries);
    Ok(longer)
}

pub trait Write {
    fn number(&mut self, number: usize);
    /// `bytes`, after their length.
    fn sized(&mut self, bytes: &[u8]);
    fn indexed(&mut self, code: u8, index: usize);
}

impl Write for Vec<u8> {
    fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.push(number as u8);
    }

    fn sized(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        self.extend_from_slice(bytes);
    }

    fn indexed(&mut self, code: u8, index: usize) {
        self.push(code);
        self.number(index);
    }
}
