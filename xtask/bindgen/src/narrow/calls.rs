//! Leaves no call with many more arguments than results.
//!
//! After a call, WebKit's interpreter on x86-64 takes the arguments off the stack, and only then
//! reads two registers that it saved below them. So the last arguments of a wide call travel in
//! globals, which the callee reads before it does anything else.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    BinaryReader, BlockType, CodeSectionReader, ExportSectionReader, ExternalKind, FunctionBody,
    FunctionSectionReader, ImportSectionReader, Operator, TableSectionReader, TypeRef,
};

use crate::binary::*;

/// How many more arguments than results a call may have. Each takes 16 bytes of WebKit's stack,
/// and its saved registers take 24.
const SURPLUS: usize = (SAFE - 24) / 16;

/// A function of the glue that has lost its last parameters.
pub struct Import {
    pub module: String,
    pub name: String,
    /// The exported globals that now hold them.
    pub globals: Vec<String>,
}

/// The narrowed `module`, and what its glue has to know.
pub fn narrow(module: &[u8]) -> Result<(Vec<u8>, Vec<Import>)> {
    let sections = sections(module)?;
    let section = |wanted| {
        let found = sections.iter().find(|(id, _)| *id == wanted);
        let (_, content) = found.with_context(|| format!("the module has no section {wanted}"))?;
        anyhow::Ok(BinaryReader::new(content, 0))
    };

    let mut plan = Plan::default();
    let mut imported = Vec::new();
    for import in ImportSectionReader::new(section(IMPORTS)?)?.into_imports() {
        let import = import?;
        // A global would take the stack pointer's index, and a table could hold anything.
        let TypeRef::Func(signature) = import.ty else {
            bail!("the import `{}` is not a function", import.name);
        };
        plan.functions.push(signature);
        imported.push(import);
    }
    for signature in FunctionSectionReader::new(section(FUNCTIONS)?)? {
        plan.functions.push(signature?);
    }
    plan.first_global = section(GLOBALS)?.read_var_u32()? as usize;
    let types = plan.read_types(section(TYPES)?)?;

    // JavaScript would pass every argument as before, and the last ones would be lost.
    for export in ExportSectionReader::new(section(EXPORTS)?)? {
        let export = export?;
        let name = export.name;
        let index = export.index as usize;
        match export.kind {
            ExternalKind::Func => {
                ensure!(
                    !plan.of(index).is_wide(),
                    "`{name}` has too many parameters"
                );
            }
            ExternalKind::Table => {
                let mut tables = TableSectionReader::new(section(TABLES)?)?.into_iter();
                let table = tables.nth(index).context("no such table")??;
                let has_functions = table.ty.element_type.is_func_ref();
                ensure!(!has_functions, "`{name}` lets JavaScript call any function");
            }
            _ => {}
        }
    }

    let mut shared = BTreeSet::<usize>::new();
    let mut imports = Vec::new();
    for (function, import) in imported.iter().enumerate() {
        let signature = plan.of(function);
        if signature.is_wide() {
            // The glue has one function for a name, which can only read one set of globals.
            let name = (import.module, import.name);
            let namesakes = imported
                .iter()
                .filter(|other| (other.module, other.name) == name);
            ensure!(
                namesakes.count() == 1,
                "`{}` is imported twice",
                import.name
            );
            shared.extend(&signature.globals);
            imports.push(Import {
                module: import.module.to_owned(),
                name: import.name.to_owned(),
                globals: signature.globals.iter().copied().map(exported).collect(),
            });
        }
    }

    let mut narrowed = module[..HEADER].to_vec();
    for &(id, content) in &sections {
        narrowed.push(id);
        match id {
            TYPES => narrowed.sized(&types),
            GLOBALS => narrowed.sized(&plan.globals(content)?),
            EXPORTS => narrowed.sized(&exports(content, &shared)?),
            CODE => narrowed.sized(&plan.code(content, imported.len())?),
            _ => narrowed.sized(content),
        }
    }
    Ok((narrowed, imports))
}

fn exported(global: usize) -> String {
    format!("argument{global}")
}

fn exports(section: &[u8], globals: &BTreeSet<usize>) -> Result<Vec<u8>> {
    let mut entries = Vec::new();
    for &global in globals {
        entries.sized(exported(global).as_bytes());
        entries.indexed(EXPORTED_GLOBAL, global);
    }
    appended(section, globals.len(), &entries)
}

struct Signature<'a> {
    /// How many parameters stay.
    kept: usize,
    /// The types of the rest, and the global for each.
    moved: &'a [u8],
    globals: Vec<usize>,
}

impl Signature<'_> {
    fn is_wide(&self) -> bool {
        !self.moved.is_empty()
    }

    /// Moves the last arguments from the top of the stack.
    fn send(&self, code: &mut Vec<u8>) {
        for &global in self.globals.iter().rev() {
            code.indexed(GLOBAL_SET, global);
        }
    }
}

#[derive(Default)]
struct Plan<'a> {
    signatures: Vec<Signature<'a>>,
    /// Each function's signature.
    functions: Vec<u32>,
    /// The first of the new globals. It holds a table's index while arguments are moved from
    /// under it, and those of `places` follow it.
    first_global: usize,
    /// A position among the moved parameters and a type, for each global that carries arguments.
    places: Vec<(usize, u8)>,
}

impl<'a> Plan<'a> {
    fn of(&self, function: usize) -> &Signature<'a> {
        &self.signatures[self.functions[function] as usize]
    }

    /// Plans every signature, and returns the section that declares them anew.
    fn read_types(&mut self, mut reader: BinaryReader<'a>) -> Result<Vec<u8>> {
        let mut section = Vec::new();
        let count = reader.read_var_u32()?;
        section.number(count as usize);
        for _ in 0..count {
            ensure!(reader.read_u8()? == FUNCTION_TYPE, "not a function's type");
            let parameters = kinds(&mut reader)?;
            let results = kinds(&mut reader)?;
            let kept = parameters.len().min(results.len() + SURPLUS);
            let moved = &parameters[kept..];
            let places = moved.iter().copied().enumerate();
            let globals = places.map(|place| self.global(place)).collect();
            self.signatures.push(Signature {
                kept,
                moved,
                globals,
            });
            section.push(FUNCTION_TYPE);
            section.sized(&parameters[..kept]);
            section.sized(results);
        }
        Ok(section)
    }

    fn global(&mut self, place: (usize, u8)) -> usize {
        self.first_global + 1 + place_in(&mut self.places, place)
    }

    fn globals(&self, section: &[u8]) -> Result<Vec<u8>> {
        let mut entries = Vec::new();
        let carriers = self.places.iter().map(|&(_, kind)| kind);
        for kind in [I32].into_iter().chain(carriers) {
            entries.extend([kind, MUTABLE]);
            entries.extend(zero(kind)?);
            entries.push(END);
        }
        appended(section, 1 + self.places.len(), &entries)
    }

    fn code(&self, section: &[u8], imported: usize) -> Result<Vec<u8>> {
        let bodies = CodeSectionReader::new(BinaryReader::new(section, 0))?;
        let mut code = Vec::new();
        code.number(bodies.count() as usize);
        for (function, body) in (imported..).zip(bodies) {
            code.sized(&self.body(section, &body?, self.of(function))?);
        }
        Ok(code)
    }

    fn body(&self, section: &[u8], body: &FunctionBody, own: &Signature) -> Result<Vec<u8>> {
        let mut code = Vec::new();
        let locals = body.get_locals_reader()?;
        let mut operators = body.get_operators_reader()?;
        let mut copied = operators.original_position();

        // As the first locals, the moved parameters keep their indices, and so does every other.
        code.number(own.moved.len() + locals.get_count() as usize);
        code.extend(own.moved.iter().flat_map(|&kind| [1, kind]));
        code.extend_from_slice(&section[locals.original_position()..copied]);
        for (local, &global) in (own.kept..).zip(&own.globals) {
            code.indexed(GLOBAL_GET, global);
            code.indexed(LOCAL_SET, local);
        }

        while !operators.eof() {
            let (operator, at) = operators.read_with_offset()?;
            let (callee, is_indirect) = match operator {
                Operator::Call { function_index } => (self.of(function_index as usize), false),
                Operator::CallIndirect { type_index, .. } => {
                    (&self.signatures[type_index as usize], true)
                }
                Operator::Block { blockty }
                | Operator::Loop { blockty }
                | Operator::If { blockty } => {
                    if let BlockType::FuncType(index) = blockty {
                        let is_wide = self.signatures[index as usize].is_wide();
                        ensure!(!is_wide, "a block has too many parameters");
                    }
                    continue;
                }
                Operator::CallRef { .. }
                | Operator::ReturnCall { .. }
                | Operator::ReturnCallIndirect { .. }
                | Operator::ReturnCallRef { .. } => bail!("cannot narrow {operator:?}"),
                _ => continue,
            };
            if callee.is_wide() {
                code.extend_from_slice(&section[copied..at]);
                copied = at;
                if is_indirect {
                    code.indexed(GLOBAL_SET, self.first_global);
                    callee.send(&mut code);
                    code.indexed(GLOBAL_GET, self.first_global);
                } else {
                    callee.send(&mut code);
                }
            }
        }
        code.extend_from_slice(&section[copied..body.range().end]);
        Ok(code)
    }
}
