//! The little of WebAssembly's binary format that is written here.

use anyhow::{Result, bail};
use wasmparser::{BinaryReader, ValType};

/// The bytes below the processor's stack pointer that a signal leaves alone.
pub const SAFE: usize = 128;

/// The magic number and the version.
pub const HEADER: usize = 8;

// Sections.
pub const TYPES: u8 = 1;
pub const IMPORTS: u8 = 2;
pub const FUNCTIONS: u8 = 3;
pub const TABLES: u8 = 4;
pub const GLOBALS: u8 = 6;
pub const EXPORTS: u8 = 7;
pub const CODE: u8 = 10;

// Instructions.
pub const BLOCK: u8 = 0x02;
pub const END: u8 = 0x0b;
pub const LOCAL_GET: u8 = 0x20;
pub const LOCAL_SET: u8 = 0x21;
pub const LOCAL_TEE: u8 = 0x22;
pub const GLOBAL_GET: u8 = 0x23;
pub const GLOBAL_SET: u8 = 0x24;
pub const I32_CONST: u8 = 0x41;
pub const I32_ADD: u8 = 0x6a;
pub const I32_SUB: u8 = 0x6b;

// Types.
pub const I32: u8 = 0x7f;
const I64: u8 = 0x7e;
const F32: u8 = 0x7d;
const F64: u8 = 0x7c;
const FUNCREF: u8 = 0x70;
const EXTERNREF: u8 = 0x6f;
pub const FUNCTION_TYPE: u8 = 0x60;
pub const NO_RESULT: u8 = 0x40;

pub const MUTABLE: u8 = 1;
pub const EXPORTED_GLOBAL: u8 = 3;

/// The instruction that gives a zero of type `kind`.
pub fn zero(kind: u8) -> Result<&'static [u8]> {
    Ok(match kind {
        I32 => &[I32_CONST, 0],
        I64 => &[0x42, 0],
        F32 => &[0x43, 0, 0, 0, 0],
        F64 => &[0x44, 0, 0, 0, 0, 0, 0, 0, 0],
        FUNCREF => &[0xd0, FUNCREF],
        EXTERNREF => &[0xd0, EXTERNREF],
        _ => bail!("a value has the unknown type {kind:#x}"),
    })
}

/// The instructions that load and store a value of type `kind`.
pub fn access(kind: u8) -> Result<(u8, u8)> {
    Ok(match kind {
        I32 => (0x28, 0x36),
        I64 => (0x29, 0x37),
        F32 => (0x2a, 0x38),
        F64 => (0x2b, 0x39),
        _ => bail!("a reference cannot be kept in memory"),
    })
}

pub fn value_type(known: Option<ValType>) -> Result<u8> {
    Ok(match known {
        Some(ValType::I32) => I32,
        Some(ValType::I64) => I64,
        Some(ValType::F32) => F32,
        Some(ValType::F64) => F64,
        Some(ValType::FUNCREF) => FUNCREF,
        Some(ValType::EXTERNREF) => EXTERNREF,
        _ => bail!("a value has the type {known:?}"),
    })
}

pub fn width(kind: u8) -> usize {
    if matches!(kind, I32 | F32) { 4 } else { 8 }
}

/// The bytes that values of types `kinds` take when each is aligned.
pub fn size(kinds: &[u8]) -> usize {
    let widths = kinds.iter().map(|&kind| width(kind));
    widths.fold(0, |size, width| size.next_multiple_of(width) + width)
}

/// Each section's id and content.
pub fn sections(module: &[u8]) -> Result<Vec<(u8, &[u8])>> {
    let mut reader = BinaryReader::new(module, 0);
    reader.read_bytes(HEADER)?;
    let mut sections = Vec::new();
    while !reader.eof() {
        let id = reader.read_u8()?;
        let length = reader.read_var_u32()?;
        sections.push((id, reader.read_bytes(length as usize)?));
    }
    Ok(sections)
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

/// The position of `entry` in `list`, which gains it if need be.
pub fn place_in<T: PartialEq>(list: &mut Vec<T>, entry: T) -> usize {
    let known = list.iter().position(|other| *other == entry);
    known.unwrap_or_else(|| {
        list.push(entry);
        list.len() - 1
    })
}

pub trait Write {
    fn number(&mut self, number: usize);
    /// `bytes`, after their length.
    fn sized(&mut self, bytes: &[u8]);
    fn indexed(&mut self, code: u8, index: usize);
    /// `number`, in the encoding that has a sign.
    fn signed(&mut self, number: usize);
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

    fn signed(&mut self, number: usize) {
        self.number(number);
        // A last byte with its top digit set would make it negative.
        if let Some(last @ 0x40..) = self.last_mut() {
            *last |= 0x80;
            self.push(0);
        }
    }
}
