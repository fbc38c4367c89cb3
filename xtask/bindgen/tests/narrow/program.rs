//! Random modules that always finish, and fold what they compute into a hash.

use crate::encoding::*;

const IMPORTED: usize = 3;
const DEFINED: usize = 9;
const PAGES: u8 = 16;

// Globals.
const STACK_POINTER: u8 = 0;
const FUEL: u8 = 1;
const HASH: u8 = 2;

#[derive(Clone)]
struct Signature {
    parameters: Vec<u8>,
    results: Vec<u8>,
}

#[derive(Default)]
struct Writer {
    random: u64,
    /// Each function's own signature, at its index, and then those of blocks.
    types: Vec<Signature>,
    locals: Vec<u8>,
    /// The types that each open label takes, from the outermost in.
    labels: Vec<Vec<u8>>,
    /// Whether the function has memory on the stack, which it must not leave without freeing.
    has_frame: bool,
    code: Vec<u8>,
}

/// The module of `seed`, with `imports` and `exports` besides its own.
pub fn module(seed: u64, imports: &[Vec<u8>], exports: &[Vec<u8>]) -> Vec<u8> {
    let mut writer = Writer {
        random: seed,
        ..Writer::default()
    };
    let all = 0..IMPORTED + DEFINED;
    let entries = (IMPORTED..all.end).step_by(3);
    for function in all.clone() {
        let is_entry = entries.clone().any(|entry| entry == function);
        let parameters = match function {
            0 => [vec![I32; 7], writer.kinds(5), vec![EXTERNREF]].concat(),
            _ if is_entry => vec![I32, EXTERNREF],
            _ => writer.kinds(14),
        };
        let results = match function {
            ..IMPORTED => vec![I32],
            _ => writer.kinds(3),
        };
        writer.types.push(Signature {
            parameters,
            results,
        });
    }
    let defined = IMPORTED..all.end;
    let bodies = defined.clone().map(|function| writer.body(function));
    let bodies: Vec<_> = bodies.collect();

    let types = (writer.types.iter()).map(|own| {
        [
            vec![FUNCTION_TYPE],
            sized(&own.parameters),
            sized(&own.results),
        ]
        .concat()
    });
    let own_imports = (0..IMPORTED)
        .map(|function| import(&format!("import{function}"), &indexed(FUNCTION, function)));
    let functions = defined.map(|function| vec![function as u8]);
    let globals = [(I32, i64::from(PAGES) << 16), (I32, 0), (I64, 0)]
        .map(|(kind, start)| [vec![kind, MUTABLE], constant(kind, start), vec![END]].concat());
    let state = vec![
        export("memory", MEMORY, 0),
        export("stack", GLOBAL, STACK_POINTER),
        export("fuel", GLOBAL, FUEL),
        export("hash", GLOBAL, HASH),
    ];
    let entries = entries.map(|entry| export(&format!("entry{entry}"), FUNCTION, entry as u8));
    let table: Vec<u8> = all.map(|function| function as u8).collect();
    [
        HEADER.to_vec(),
        section(TYPES, &types.collect::<Vec<_>>()),
        section(IMPORTS, &[own_imports.collect(), imports.to_vec()].concat()),
        section(FUNCTIONS, &functions.collect::<Vec<_>>()),
        section(TABLES, &[vec![FUNCREF, 0, table.len() as u8]]),
        section(MEMORIES, &[vec![0, PAGES]]),
        section(GLOBALS, &globals),
        section(
            EXPORTS,
            &[state, entries.collect(), exports.to_vec()].concat(),
        ),
        section(
            ELEMENTS,
            &[[vec![0, I32_CONST, 0, END], sized(table)].concat()],
        ),
        section(CODE, &bodies),
    ]
    .concat()
}

pub fn import(name: &str, description: &[u8]) -> Vec<u8> {
    [&sized("host"), &sized(name), description].concat()
}

pub fn export(name: &str, kind: u8, index: u8) -> Vec<u8> {
    [sized(name), vec![kind, index]].concat()
}

impl Writer {
    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.random ^ self.random >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, end: usize) -> usize {
        (self.next() % end as u64) as usize
    }

    /// References are rare, because only so many can outlive a call.
    fn kind(&mut self) -> u8 {
        match self.below(32) {
            0 => EXTERNREF,
            other => [I32, I64, F32, F64][other % 4],
        }
    }

    fn kinds(&mut self, most: usize) -> Vec<u8> {
        (0..self.below(most + 1)).map(|_| self.kind()).collect()
    }

    fn local(&mut self, kind: u8) -> usize {
        let fitting = (0..self.locals.len()).filter(|&local| self.locals[local] == kind);
        let fitting: Vec<usize> = fitting.collect();
        fitting[self.below(fitting.len())]
    }

    fn put(&mut self, code: impl AsRef<[u8]>) {
        self.code.extend(code.as_ref());
    }

    fn body(&mut self, function: usize) -> Vec<u8> {
        let own = self.types[function].clone();
        let most = [0, 20, 70][self.below(3)];
        let declared = [vec![I32, I64, F32, F64, EXTERNREF], self.kinds(most)].concat();
        self.locals = [own.parameters, declared.clone()].concat();
        self.put(number(declared.len() as i64 + 1));
        for kind in declared.into_iter().chain([I32]) {
            self.put([1, kind]);
        }

        self.burn_fuel();
        self.put([I32_EQZ, IF, NO_RESULT]);
        self.values(&own.results, 0);
        self.put([RETURN, END]);

        // As Rust's functions do, some keep a value on the stack. Its address is the last local.
        let frame = self.locals.len();
        self.has_frame = self.below(3) == 0;
        if self.has_frame {
            self.put([GLOBAL_GET, STACK_POINTER, I32_CONST, 16, I32_SUB]);
            self.put(indexed(LOCAL_TEE, frame));
            self.put([GLOBAL_SET, STACK_POINTER]);
            self.put(indexed(LOCAL_GET, frame));
            self.put([GLOBAL_GET, HASH, I64_STORE, 3, 8]);
            self.open(BLOCK, &[], &own.results);
        }
        self.labels = vec![own.results.clone()];
        for _ in 0..5 {
            self.statement(3);
        }
        for local in 0..self.locals.len() {
            if self.below(4) > 0 {
                self.put(indexed(LOCAL_GET, local));
                self.fold(self.locals[local]);
            }
        }
        self.values(&own.results, 2);
        if self.has_frame {
            self.put([END]);
            self.put(indexed(LOCAL_GET, frame));
            self.put([I64_LOAD, 3, 8]);
            self.fold(I64);
            self.put(indexed(LOCAL_GET, frame));
            self.put([I32_CONST, 16, I32_ADD, GLOBAL_SET, STACK_POINTER]);
        }
        self.put([END]);
        sized(std::mem::take(&mut self.code))
    }

    /// Gives whether any was left.
    fn burn_fuel(&mut self) {
        self.put([GLOBAL_GET, FUEL, I32_CONST, 1, I32_SUB, GLOBAL_SET, FUEL]);
        self.put([GLOBAL_GET, FUEL, I32_CONST, 0, I32_GT_S]);
    }

    /// Takes the top operand into the hash.
    fn fold(&mut self, kind: u8) {
        self.put(match kind {
            I32 => &[I64_EXTEND_I32][..],
            I64 => &[],
            F32 => &[I32_REINTERPRET_F32, I64_EXTEND_I32],
            F64 => &[I64_REINTERPRET_F64],
            _ => &[REF_IS_NULL, I64_EXTEND_I32],
        });
        self.put([GLOBAL_GET, HASH, I64_ADD]);
        self.put(constant(I64, 0x5851_f42d_4c95_7f2d));
        self.put([I64_MUL, GLOBAL_SET, HASH]);
    }

    /// Takes the top operands into the hash or into locals.
    fn consume(&mut self, kinds: &[u8]) {
        for &kind in kinds.iter().rev() {
            if self.below(2) == 0 {
                self.fold(kind);
            } else {
                let local = self.local(kind);
                self.put(indexed(LOCAL_SET, local));
            }
        }
    }

    /// Gives true about half of the time, until the fuel is gone.
    fn condition(&mut self) {
        self.value(I32, 0);
        self.fold(I32);
        self.put([GLOBAL_GET, HASH, I64_CONST, 0, I64_LT_S]);
        self.burn_fuel();
        self.put([I32_AND]);
    }

    fn values(&mut self, kinds: &[u8], depth: usize) {
        for &kind in kinds {
            self.value(kind, depth);
        }
    }

    fn value(&mut self, kind: u8, depth: usize) {
        let local = self.local(kind);
        match self.below(if depth == 0 { 5 } else { 8 }) {
            0 | 1 => {
                let value = self.next() as i64;
                self.put(constant(kind, value));
            }
            2..5 => self.put(indexed(LOCAL_GET, local)),
            5 => {
                self.value(kind, depth - 1);
                self.put(indexed(LOCAL_TEE, local));
            }
            6 => {
                // The value waits on the operand stack meanwhile.
                self.value(kind, depth - 1);
                self.statement(depth - 1);
            }
            _ => self.block(&[kind], depth - 1),
        }
    }

    fn statement(&mut self, depth: usize) {
        let inner = depth.saturating_sub(1);
        match self.below(if depth == 0 { 6 } else { 11 }) {
            0 | 1 => {
                let kinds = self.kinds(4);
                self.values(&kinds, inner);
                self.consume(&kinds);
            }
            2..5 => self.call(inner),
            5 => self.use_red_zone(),
            6 => {
                let label = self.below(self.labels.len());
                self.branch_if(label, inner);
            }
            7 => self.leave(inner),
            _ => {
                let results = self.kinds(2);
                self.block(&results, inner);
                self.consume(&results);
            }
        }
    }

    fn call(&mut self, depth: usize) {
        let function = self.below(IMPORTED + DEFINED);
        let callee = self.types[function].clone();
        self.values(&callee.parameters, depth);
        let function = function as u8;
        match self.below(2) {
            0 => self.put([CALL, function]),
            _ => self.put([I32_CONST, function, CALL_INDIRECT, function, 0]),
        }
        self.consume(&callee.results);
    }

    /// As a leaf does once it is inlined: writes below the stack pointer without moving it.
    fn use_red_zone(&mut self) {
        let address = [GLOBAL_GET, STACK_POINTER, I32_CONST, 8, I32_SUB];
        self.put(address);
        self.value(I64, 0);
        self.put([I64_STORE, 3, 0]);
        self.put(address);
        self.put([I64_LOAD, 3, 0]);
        self.fold(I64);
    }

    fn open(&mut self, code: u8, parameters: &[u8], results: &[u8]) {
        self.put(indexed(code, self.types.len()));
        self.types.push(Signature {
            parameters: parameters.to_vec(),
            results: results.to_vec(),
        });
    }

    fn block(&mut self, results: &[u8], depth: usize) {
        let parameters = self.kinds(2);
        self.values(&parameters, depth);
        let code = [BLOCK, LOOP, IF][self.below(3)];
        if code == IF {
            self.condition();
        }
        self.open(code, &parameters, results);
        let is_loop = code == LOOP;
        let kinds = if is_loop { &parameters } else { results }.to_vec();
        self.labels.push(kinds);
        self.arm(&parameters, results, depth);
        if is_loop {
            self.branch_if(0, 0);
        }
        if code == IF && parameters != results {
            self.put([ELSE]);
            self.arm(&parameters, results, depth);
        }
        self.labels.pop();
        self.put([END]);
    }

    fn arm(&mut self, parameters: &[u8], results: &[u8], depth: usize) {
        self.statement(depth);
        self.consume(parameters);
        self.statement(depth);
        self.values(results, depth);
    }

    fn label(&self, label: usize) -> Vec<u8> {
        self.labels[self.labels.len() - 1 - label].clone()
    }

    fn branch_if(&mut self, label: usize, depth: usize) {
        let kinds = self.label(label);
        self.values(&kinds, depth);
        self.condition();
        self.put(indexed(BR_IF, label));
        self.consume(&kinds);
    }

    /// Sometimes jumps away, over code that can never run.
    fn leave(&mut self, depth: usize) {
        self.condition();
        self.put([IF, NO_RESULT]);
        self.labels.push(Vec::new());
        let outermost = self.labels.len() - 1;
        let label = self.below(self.labels.len());
        let kinds = self.label(label);
        self.values(&kinds, depth);
        match self.below(16) {
            0 => self.put([UNREACHABLE]),
            _ if label == outermost && !self.has_frame && self.below(2) == 0 => self.put([RETURN]),
            1..8 => self.put(indexed(BR, label)),
            _ => {
                let other = (0..=outermost).rfind(|&other| self.label(other) == kinds);
                self.condition();
                self.put([BR_TABLE, 1, label as u8, other.unwrap() as u8]);
            }
        }
        self.statement(depth);
        self.labels.pop();
        self.put([END]);
    }
}
