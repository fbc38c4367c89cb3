//! Keeps whatever a function needs after a call within the first 128 bytes of its frame.
//!
//! After every call, WebKit's baseline compiler on x86-64 sets the stack pointer to the top of the
//! frame, and lowers it with a second instruction. The frame holds the locals in order, and then
//! the operands. So here waiting operands become locals, the locals that outlive a call come first,
//! and those that still do not fit live on Rust's own stack, in the module's memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use wasmparser::{
    FuncType, GlobalSectionReader, Operator, Parser, Payload, ValType, ValidPayload, Validator,
    WasmFeatures, WasmModuleResources,
};

use crate::binary::*;
use crate::listing::{Listing, Purpose, Step};

/// No later feature's control flow is followed here.
const FEATURES: WasmFeatures = WasmFeatures::WASM2;

/// The linker makes it the first global.
const STACK_POINTER: usize = 0;

pub fn narrow(module: &[u8]) -> Result<Vec<u8>> {
    let mut validator = Validator::new_with_features(FEATURES);
    let (mut code, mut blocks) = (Vec::new(), Blocks::default());
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload?;
        match &payload {
            Payload::TypeSection(types) => blocks.first = types.count() as usize,
            Payload::GlobalSection(globals) => check_stack_pointer(globals.clone())?,
            Payload::CodeSectionStart { count, .. } => code.number(*count as usize),
            _ => {}
        }
        if let ValidPayload::Func(function, body) = validator.payload(&payload)? {
            let signature = function.resources.sub_type_at(function.ty);
            let signature = signature.context("no such type")?.unwrap_func().clone();
            let mut validator = function.into_validator(Default::default());
            match Listing::read(module, &body, &mut validator)? {
                Some(listing) => code.sized(&rewrite(listing, &signature, &mut blocks)?),
                None => code.sized(body.as_bytes()),
            }
        }
    }
    let mut narrowed = module[..HEADER].to_vec();
    for (id, content) in sections(module)? {
        narrowed.push(id);
        match id {
            TYPES => narrowed.sized(&appended(
                content,
                blocks.types.len(),
                &blocks.types.concat(),
            )?),
            CODE => narrowed.sized(&code),
            _ => narrowed.sized(content),
        }
    }
    Ok(narrowed)
}

/// Only the stack pointer is mutable and starts above zero.
fn check_stack_pointer(globals: GlobalSectionReader) -> Result<()> {
    let mut found = Vec::new();
    for (index, global) in globals.into_iter().enumerate() {
        let global = global?;
        let start = global.init_expr.get_operators_reader().read()?;
        if global.ty.mutable && matches!(start, Operator::I32Const { value: 1.. }) {
            found.push(index);
        }
    }
    ensure!(found == [STACK_POINTER], "no stack pointer among {found:?}");
    Ok(())
}

/// The types that are added for blocks around whole functions.
#[derive(Default)]
struct Blocks {
    first: usize,
    types: Vec<Vec<u8>>,
}

impl Blocks {
    fn giving(&mut self, results: &[ValType]) -> Result<usize> {
        let kinds = results.iter().map(|&result| value_type(Some(result)));
        let mut wanted = vec![FUNCTION_TYPE, 0];
        wanted.sized(&kinds.collect::<Result<Vec<u8>>>()?);
        Ok(self.first + place_in(&mut self.types, wanted))
    }
}

/// Where each local goes.
struct Layout {
    kinds: Vec<u8>,
    /// The new index of each that stays a local.
    indices: Vec<usize>,
    /// The offset of each that goes to memory.
    offsets: BTreeMap<usize, usize>,
    /// The local that points to those.
    pointer: usize,
    /// For each type, a local that holds a value while its address is put beneath it.
    spares: BTreeMap<u8, usize>,
}

fn rewrite(mut listing: Listing, signature: &FuncType, blocks: &mut Blocks) -> Result<Vec<u8>> {
    let parameters = signature.params().len();
    let (across, at_start) = listing.liveness();
    let mut uses = vec![0; listing.locals.len()];
    for (step, _) in &listing.steps {
        if let Step::Get(local) | Step::Set(local) | Step::Tee(local) = step {
            uses[*local] += 1;
        }
    }
    let (mut lasting, mut brief): (Vec<_>, Vec<_>) =
        (parameters..uses.len()).partition(|&local| across.has(local));

    // A reference cannot go to memory. After those, the most used stay.
    let kind = |local: usize| listing.locals[local];
    lasting.sort_by_key(|&local| (access(kind(local)).is_ok(), Reverse(uses[local])));
    let room = SAFE.checked_sub(size(&listing.locals[..parameters]) + width(I32));
    let mut room = room.context("a function has too many parameters")?;
    let (mut first, mut offsets, mut bytes) = (Vec::new(), BTreeMap::new(), 0_usize);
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
    listing.locals.push(I32);
    first.extend((bytes > 0).then_some(pointer));

    // Narrow before wide, so that alignment wastes nothing that would fit.
    for locals in [&mut first, &mut brief] {
        let kind = |local: usize| listing.locals[local];
        locals.sort_by_key(|&local| (width(kind(local)), Reverse(kind(local)), local));
    }
    let declared = [first, brief].concat();
    let mut indices: Vec<usize> = (0..listing.locals.len()).collect();
    for (index, &local) in (parameters..).zip(&declared) {
        indices[local] = index;
    }
    let layout = Layout {
        kinds: listing.locals,
        indices,
        offsets,
        pointer,
        spares,
    };

    let mut code = Vec::new();
    let runs = || declared.chunk_by(|&a, &b| layout.kinds[a] == layout.kinds[b]);
    code.number(runs().count());
    for run in runs() {
        code.number(run.len());
        code.push(layout.kinds[run[0]]);
    }

    let bytes = bytes.next_multiple_of(STACK_ALIGNMENT);
    if bytes > 0 {
        layout.enter(&mut code, bytes);
        for &local in layout.offsets.keys().filter(|&&local| at_start.has(local)) {
            code.extend(zero(layout.kinds[local])?);
            layout.write(&mut code, &Step::Set(local), &[])?;
        }
        // A branch to the function's own label now leaves this block instead.
        code.push(BLOCK);
        match signature.results() {
            [] => code.push(NO_RESULT),
            [result] => code.push(value_type(Some(*result))?),
            results => code.signed(blocks.giving(results)?),
        }
    }
    for (step, original) in &listing.steps {
        if bytes > 0 && matches!(step, Step::Return) {
            layout.leave(&mut code, bytes);
        }
        layout.write(&mut code, step, original)?;
    }
    if bytes > 0 {
        layout.leave(&mut code, bytes);
        code.push(END);
    }
    Ok(code)
}

impl Layout {
    fn enter(&self, code: &mut Vec<u8>, bytes: usize) {
        code.indexed(GLOBAL_GET, STACK_POINTER);
        code.push(I32_CONST);
        code.signed(bytes);
        code.push(I32_SUB);
        code.indexed(LOCAL_TEE, self.indices[self.pointer]);
        code.indexed(GLOBAL_SET, STACK_POINTER);
    }

    fn leave(&self, code: &mut Vec<u8>, bytes: usize) {
        code.indexed(LOCAL_GET, self.indices[self.pointer]);
        code.push(I32_CONST);
        code.signed(bytes);
        code.push(I32_ADD);
        code.indexed(GLOBAL_SET, STACK_POINTER);
    }

    fn write(&self, code: &mut Vec<u8>, step: &Step, original: &[u8]) -> Result<()> {
        let (instruction, local) = match *step {
            Step::Get(local) => (LOCAL_GET, local),
            Step::Set(local) => (LOCAL_SET, local),
            Step::Tee(local) => (LOCAL_TEE, local),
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
        let (pointer, spare) = (self.indices[self.pointer], self.indices[self.spares[&kind]]);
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
