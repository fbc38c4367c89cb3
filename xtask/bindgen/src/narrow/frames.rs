//! Keeps whatever a function needs after a call within the first 128 bytes of its frame.
//!
//! After every call, WebKit's baseline compiler on x86-64 sets the stack pointer to the top of the
//! frame, and lowers it with a second instruction. The frame holds the locals in order, and then
//! the operands. So here waiting operands become locals, the locals that outlive a call come first,
//! and those that still do not fit live on Rust's own stack, in the module's memory.
//!
//! That moves the stack pointer in functions that left it alone. Only code without calls keeps
//! values below it, so nothing is there to overwrite.

use anyhow::{Context, Result, ensure};
use wasmparser::{
    FuncType, GlobalSectionReader, Operator, Parser, Payload, ValType, ValidPayload, Validator,
    WasmFeatures, WasmModuleResources,
};

use crate::binary::*;
use crate::layout::{Layout, STACK_POINTER};
use crate::listing::{Listing, Operation};

/// No later feature's control flow is followed here.
const FEATURES: WasmFeatures = WasmFeatures::WASM2;

pub fn narrow(module: &[u8]) -> Result<Vec<u8>> {
    let mut validator = Validator::new_with_features(FEATURES);
    let mut code = Vec::new();
    let mut blocks = Blocks::default();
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

/// Only the stack pointer is mutable and starts above zero. No global is imported.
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

fn rewrite(mut listing: Listing, signature: &FuncType, blocks: &mut Blocks) -> Result<Vec<u8>> {
    let (across, at_start) = listing.liveness();
    let layout = Layout::new(&mut listing, signature.params().len(), &across)?;
    let mut code = Vec::new();
    layout.declare(&mut code);
    if layout.uses_memory() {
        layout.enter(&mut code, &at_start)?;
        // A branch to the function's own label now leaves this block instead.
        code.push(BLOCK);
        match signature.results() {
            [] => code.push(NO_RESULT),
            [result] => code.push(value_type(Some(*result))?),
            results => code.signed(blocks.giving(results)?),
        }
    }
    for (operation, original) in &listing.steps {
        if layout.uses_memory() && matches!(operation, Operation::Return) {
            layout.leave(&mut code);
        }
        layout.write(&mut code, operation, original)?;
    }
    if layout.uses_memory() {
        layout.leave(&mut code);
        code.push(END);
    }
    Ok(code)
}
