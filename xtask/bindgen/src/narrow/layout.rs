//! Where each of a function's locals goes, and the instructions that reach it there.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::binary::*;
use crate::listing::{Listing, Locals, Operation, Purpose};

/// The linker makes it the first global.
pub const STACK_POINTER: usize = 0;

/// Of Rust's stack in the module's memory.
const STACK_ALIGNMENT: usize = 16;

pub struct Layout {
    kinds: Vec<u8>,
    /// Those that stay locals, in their new order, without the parameters.
    declared: Vec<usize>,
    /// The new index of each that stays a local.
    indices: Vec<usize>,
    /// The offset of each that goes to memory.
    offsets: BTreeMap<usize, usize>,
    /// How much of Rust's stack those take.
    bytes: usize,
    /// The local that points to them.
    pointer: usize,
    /// For each type, a local that holds a value while its address is put beneath it.
    spares: BTreeMap<u8, usize>,
}

impl Layout {
    /// Puts the locals that are needed `across` a call first, or else in memory.
    pub fn new(listing: &mut Listing, parameters: usize, across: &Locals) -> Result<Self> {
        let uses = listing.uses();
        let (mut lasting, mut brief): (Vec<_>, Vec<_>) =
            (parameters..uses.len()).partition(|&local| across.has(local));

        // A reference cannot go to memory. After those, the most used stay.
        let kind = |local: usize| listing.locals[local];
        lasting.sort_by_key(|&local| (access(kind(local)).is_ok(), Reverse(uses[local])));
        let room = SAFE.checked_sub(size(&listing.locals[..parameters]) + width(I32));
        let mut room = room.context("a function has too many parameters")?;
        let mut first = Vec::new();
        let mut offsets = BTreeMap::new();
        let mut bytes = 0_usize;
        for local in lasting {
            let width = width(kind(local));
            if width <= room {
                room -= width;
                first.push(local);
            } else {
                let offset = bytes.next_multiple_of(width);
                offsets.insert(local, offset);
                bytes = offset + width;
            }
        }

        let mut spares = BTreeMap::new();
        for &local in offsets.keys() {
            let kind = listing.locals[local];
            spares.insert(kind, listing.local(Purpose::Spare, kind));
        }
        brief.extend(uses.len()..listing.locals.len());
        let pointer = listing.locals.len();
        let kinds = [&listing.locals[..], &[I32]].concat();
        first.extend((bytes > 0).then_some(pointer));

        // Narrow before wide, so that alignment wastes nothing that would fit.
        for locals in [&mut first, &mut brief] {
            locals.sort_by_key(|&local| (width(kinds[local]), Reverse(kinds[local]), local));
        }
        let declared = [first, brief].concat();
        let mut indices: Vec<usize> = (0..kinds.len()).collect();
        for (index, &local) in (parameters..).zip(&declared) {
            indices[local] = index;
        }
        Ok(Self {
            kinds,
            declared,
            indices,
            offsets,
            bytes: bytes.next_multiple_of(STACK_ALIGNMENT),
            pointer,
            spares,
        })
    }

    pub fn uses_memory(&self) -> bool {
        self.bytes > 0
    }

    pub fn declare(&self, code: &mut Vec<u8>) {
        let runs = || (self.declared).chunk_by(|&a, &b| self.kinds[a] == self.kinds[b]);
        code.number(runs().count());
        for run in runs() {
            code.number(run.len());
            code.push(self.kinds[run[0]]);
        }
    }

    /// Takes memory from the stack, and zeroes the locals there that are needed `at_start`.
    pub fn enter(&self, code: &mut Vec<u8>, at_start: &Locals) -> Result<()> {
        code.indexed(GLOBAL_GET, STACK_POINTER);
        code.push(I32_CONST);
        code.signed(self.bytes);
        code.push(I32_SUB);
        code.indexed(LOCAL_TEE, self.indices[self.pointer]);
        code.indexed(GLOBAL_SET, STACK_POINTER);
        for &local in self.offsets.keys().filter(|&&local| at_start.has(local)) {
            code.extend(zero(self.kinds[local])?);
            self.write(code, &Operation::Set(local), &[])?;
        }
        Ok(())
    }

    /// Gives the memory back. An exception from JavaScript skips this, as it skips Rust's own.
    pub fn leave(&self, code: &mut Vec<u8>) {
        code.indexed(LOCAL_GET, self.indices[self.pointer]);
        code.push(I32_CONST);
        code.signed(self.bytes);
        code.push(I32_ADD);
        code.indexed(GLOBAL_SET, STACK_POINTER);
    }

    pub fn write(&self, code: &mut Vec<u8>, operation: &Operation, original: &[u8]) -> Result<()> {
        let (instruction, local) = match *operation {
            Operation::Get(local) => (LOCAL_GET, local),
            Operation::Set(local) => (LOCAL_SET, local),
            Operation::Tee(local) => (LOCAL_TEE, local),
            _ => {
                code.extend_from_slice(original);
                return Ok(());
            }
        };
        let Some(&offset) = self.offsets.get(&local) else {
            code.indexed(instruction, self.indices[local]);
            return Ok(());
        };
        let kind = self.kinds[local];
        let (load, store) = access(kind)?;
        let pointer = self.indices[self.pointer];
        let spare = self.indices[self.spares[&kind]];
        let alignment = width(kind).ilog2() as usize;
        if instruction == LOCAL_GET {
            code.indexed(LOCAL_GET, pointer);
            code.indexed(load, alignment);
        } else {
            code.indexed(instruction, spare);
            code.indexed(LOCAL_GET, pointer);
            code.indexed(LOCAL_GET, spare);
            code.indexed(store, alignment);
        }
        code.number(offset);
        Ok(())
    }
}
