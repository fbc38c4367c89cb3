//! WebAssembly's binary format, written apart from the rewrites so that they share no mistake.

pub const I32: u8 = 0x7f;
pub const I64: u8 = 0x7e;
pub const F32: u8 = 0x7d;
pub const F64: u8 = 0x7c;
pub const FUNCREF: u8 = 0x70;
pub const EXTERNREF: u8 = 0x6f;

pub const UNREACHABLE: u8 = 0x00;
pub const BLOCK: u8 = 0x02;
pub const LOOP: u8 = 0x03;
pub const IF: u8 = 0x04;
pub const ELSE: u8 = 0x05;
pub const END: u8 = 0x0b;
pub const BR: u8 = 0x0c;
pub const BR_IF: u8 = 0x0d;
pub const BR_TABLE: u8 = 0x0e;
pub const RETURN: u8 = 0x0f;
pub const CALL: u8 = 0x10;
pub const CALL_INDIRECT: u8 = 0x11;
pub const LOCAL_GET: u8 = 0x20;
pub const LOCAL_SET: u8 = 0x21;
pub const LOCAL_TEE: u8 = 0x22;
pub const GLOBAL_GET: u8 = 0x23;
pub const GLOBAL_SET: u8 = 0x24;
pub const I64_LOAD: u8 = 0x29;
pub const I64_STORE: u8 = 0x37;
pub const I32_CONST: u8 = 0x41;
pub const I64_CONST: u8 = 0x42;
pub const F32_CONST: u8 = 0x43;
pub const F64_CONST: u8 = 0x44;
pub const I32_EQZ: u8 = 0x45;
pub const I32_GT_S: u8 = 0x4a;
pub const I64_LT_S: u8 = 0x53;
pub const I32_ADD: u8 = 0x6a;
pub const I32_SUB: u8 = 0x6b;
pub const I32_AND: u8 = 0x71;
pub const I64_ADD: u8 = 0x7c;
pub const I64_MUL: u8 = 0x7e;
pub const I64_EXTEND_I32: u8 = 0xad;
pub const I32_REINTERPRET_F32: u8 = 0xbc;
pub const I64_REINTERPRET_F64: u8 = 0xbd;
pub const REF_NULL: u8 = 0xd0;
pub const REF_IS_NULL: u8 = 0xd1;

pub const NO_RESULT: u8 = 0x40;
pub const FUNCTION_TYPE: u8 = 0x60;
pub const MUTABLE: u8 = 1;

/// What is imported or exported.
pub const FUNCTION: u8 = 0;
pub const TABLE: u8 = 1;
pub const MEMORY: u8 = 2;
pub const GLOBAL: u8 = 3;

pub const HEADER: &[u8] = b"\0asm\x01\0\0\0";
pub const TYPES: u8 = 1;
pub const IMPORTS: u8 = 2;
pub const FUNCTIONS: u8 = 3;
pub const TABLES: u8 = 4;
pub const MEMORIES: u8 = 5;
pub const GLOBALS: u8 = 6;
pub const EXPORTS: u8 = 7;
pub const ELEMENTS: u8 = 9;
pub const CODE: u8 = 10;

/// A number in LEB128, signed. An index may be written so too.
pub fn number(value: i64) -> Vec<u8> {
    let low = value as u8 & 0x7f;
    match value {
        -64..64 => vec![low],
        _ => [vec![low | 0x80], number(value >> 7)].concat(),
    }
}

pub fn indexed(code: u8, index: usize) -> Vec<u8> {
    [vec![code], number(index as i64)].concat()
}

pub fn sized(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    [&number(bytes.as_ref().len() as i64), bytes.as_ref()].concat()
}

pub fn section(id: u8, entries: &[Vec<u8>]) -> Vec<u8> {
    let content = [number(entries.len() as i64), entries.concat()].concat();
    [vec![id], sized(content)].concat()
}

/// The instruction that gives something like `value`, of type `kind`.
pub fn constant(kind: u8, value: i64) -> Vec<u8> {
    match kind {
        I32 => [vec![I32_CONST], number((value as i32).into())].concat(),
        I64 => [vec![I64_CONST], number(value)].concat(),
        F32 => [&[F32_CONST], &(value as f32).to_le_bytes()[..]].concat(),
        F64 => [&[F64_CONST], &(value as f64).to_le_bytes()[..]].concat(),
        _ => vec![REF_NULL, kind],
    }
}
