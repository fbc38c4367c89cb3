//! A function's instructions, as far as its locals are concerned, and which of those outlive a call.

use std::collections::HashMap;

use anyhow::{Context, Result};
use wasmparser::{FuncValidator, FunctionBody, Operator, ValidatorResources};

use crate::binary::{SAFE, size, value_type};

/// Each value on WebKit's operand stack takes this much of the frame, below the locals.
const OPERAND: usize = 16;

pub enum Operation {
    Get(usize),
    Set(usize),
    Tee(usize),
    Call,
    Block,
    Loop,
    If,
    Else,
    /// With the position of the loop that it ends, if it ends one.
    End(Option<usize>),
    /// To any of these labels, or else, if it may, to the next instruction.
    Branch(Vec<u32>, bool),
    Return,
    Trap,
    Other,
}

/// An instruction as it was read.
struct Instruction<'a> {
    operation: Operation,
    bytes: &'a [u8],
    /// For a call or the start of a block, the operands that are left waiting beneath its own.
    waiting: Option<Waiting>,
}

struct Waiting {
    /// How many operands the blocks around this one hold.
    base: usize,
    /// The types, from the bottom up.
    beneath: Vec<u8>,
    inputs: Vec<u8>,
    outputs: Vec<u8>,
    has_call: bool,
}

pub struct Listing<'a> {
    /// The type of each parameter and local.
    pub locals: Vec<u8>,
    pub steps: Vec<(Operation, &'a [u8])>,
    /// The locals that were added, by what they stand in for.
    added: Vec<((Purpose, u8), usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// An operand at this height, while a call runs.
    Waiting(usize),
    /// A value on its way past others.
    Passing(usize),
    /// A value on its way to memory.
    Spare,
}

impl<'a> Listing<'a> {
    /// `body` with no operand waiting during any call, or nothing if it is safe as it is.
    pub fn read(
        module: &'a [u8],
        body: &FunctionBody<'a>,
        validator: &mut FuncValidator<ValidatorResources>,
    ) -> Result<Option<Self>> {
        validator.read_locals(&mut body.get_binary_reader())?;
        let kinds =
            (0..validator.len_locals()).map(|local| value_type(validator.get_local_type(local)));
        let locals = kinds.collect::<Result<Vec<u8>>>()?;
        let (instructions, highest) = instructions(module, body, validator)?;
        let reach = match highest {
            None => 0,
            Some(0) => size(&locals),
            Some(operands) => size(&locals).next_multiple_of(OPERAND) + operands * OPERAND,
        };
        if reach <= SAFE {
            return Ok(None);
        }
        let mut listing = Self {
            locals,
            steps: Vec::new(),
            added: Vec::new(),
        };
        listing.list(instructions)?;
        Ok(Some(listing))
    }

    pub fn local(&mut self, purpose: Purpose, kind: u8) -> usize {
        let known = self.added.iter().find(|(key, _)| *key == (purpose, kind));
        known.map(|&(_, local)| local).unwrap_or_else(|| {
            self.added.push(((purpose, kind), self.locals.len()));
            self.locals.push(kind);
            self.locals.len() - 1
        })
    }

    fn list(&mut self, instructions: Vec<Instruction<'a>>) -> Result<()> {
        // For each open block, from the function's own in: where it starts if it is a loop, and
        // the operands that wait for its end.
        let mut open = vec![(None, None)];
        for instruction in instructions {
            let mut operation = instruction.operation;
            let waiting = instruction.waiting.filter(|waiting| waiting.has_call);
            if let Some(waiting) = &waiting {
                self.pop(&waiting.inputs, 0, Purpose::Passing);
                self.pop(&waiting.beneath, waiting.base, Purpose::Waiting);
                self.push(&waiting.inputs, 0, Purpose::Passing);
            }
            let over = match &mut operation {
                Operation::Block | Operation::If | Operation::Loop => {
                    let start = matches!(operation, Operation::Loop).then_some(self.steps.len());
                    open.push((start, waiting));
                    None
                }
                Operation::End(start) => {
                    let waiting;
                    (*start, waiting) = open.pop().context("a block ends twice")?;
                    waiting
                }
                _ => waiting,
            };
            self.steps.push((operation, instruction.bytes));
            if let Some(waiting) = over {
                self.pop(&waiting.outputs, 0, Purpose::Passing);
                self.push(&waiting.beneath, waiting.base, Purpose::Waiting);
                self.push(&waiting.outputs, 0, Purpose::Passing);
            }
        }
        Ok(())
    }

    fn pop(&mut self, kinds: &[u8], base: usize, purpose: fn(usize) -> Purpose) {
        for (place, &kind) in kinds.iter().enumerate().rev() {
            let local = self.local(purpose(base + place), kind);
            self.steps.push((Operation::Set(local), &[]));
        }
    }

    fn push(&mut self, kinds: &[u8], base: usize, purpose: fn(usize) -> Purpose) {
        for (place, &kind) in kinds.iter().enumerate() {
            let local = self.local(purpose(base + place), kind);
            self.steps.push((Operation::Get(local), &[]));
        }
    }

    /// How often each local is read or written.
    pub fn uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.locals.len()];
        for (operation, _) in &self.steps {
            if let Operation::Get(local) | Operation::Set(local) | Operation::Tee(local) = operation
            {
                uses[*local] += 1;
            }
        }
        uses
    }

    /// The locals whose values are needed after some call, and those needed from the start.
    pub fn liveness(&self) -> (Locals, Locals) {
        let none = Locals(vec![0; self.locals.len().div_ceil(64)]);
        let mut across = none.clone();
        let mut at_loops = HashMap::<usize, Locals>::new();
        loop {
            let mut is_settled = true;
            let mut live = none.clone();
            // What is live at each open block's label, and on the path not yet walked of an `if`.
            let mut open = Vec::<(Locals, Locals)>::new();
            for (at, (operation, _)) in self.steps.iter().enumerate().rev() {
                match operation {
                    Operation::Get(local) => live.put(*local, true),
                    Operation::Set(local) | Operation::Tee(local) => live.put(*local, false),
                    Operation::Call => across.add(&live),
                    Operation::End(start) => {
                        let label = start.map_or(&live, |at| at_loops.get(&at).unwrap_or(&none));
                        open.push((label.clone(), live.clone()));
                    }
                    Operation::Else => {
                        let (_, other) = open.last_mut().expect("validated");
                        std::mem::swap(other, &mut live);
                    }
                    Operation::If => live.add(&open.pop().expect("validated").1),
                    Operation::Block => drop(open.pop()),
                    Operation::Loop => {
                        is_settled &= open.pop().expect("validated").0 == live;
                        at_loops.insert(at, live.clone());
                    }
                    Operation::Branch(labels, may_go_on) => {
                        if !may_go_on {
                            live = none.clone();
                        }
                        for &label in labels {
                            live.add(&open[open.len() - 1 - label as usize].0);
                        }
                    }
                    Operation::Return | Operation::Trap => live = none.clone(),
                    Operation::Other => {}
                }
            }
            if is_settled {
                return (across, live);
            }
        }
    }
}

/// The instructions, and the most operands that wait during a call, if there is one.
fn instructions<'a>(
    module: &'a [u8],
    body: &FunctionBody<'a>,
    validator: &mut FuncValidator<ValidatorResources>,
) -> Result<(Vec<Instruction<'a>>, Option<usize>)> {
    let mut all = Vec::<Instruction>::new();
    let mut highest = None;
    // The position of each open block, and the height at which its own operands begin.
    let mut open = Vec::new();
    let mut operators = body.get_operators_reader()?;
    while !operators.eof() {
        let (operator, at) = operators.read_with_offset()?;
        let operation = operation(&operator)?;
        let mut waiting = None;
        match operation {
            Operation::Call | Operation::Block | Operation::Loop | Operation::If => {
                let frame = *validator.get_control_frame(0).context("no open block")?;
                let (inputs, _) = operator
                    .operator_arity(&validator.visitor(at))
                    .context("arity")?;
                let height = (validator.operand_stack_height()).saturating_sub(inputs) as usize;
                if !frame.unreachable && height > frame.height {
                    let mut beneath = operands(validator, frame.height)?;
                    waiting = Some(Waiting {
                        base: frame.height,
                        inputs: beneath.split_off(height - frame.height),
                        beneath,
                        outputs: Vec::new(),
                        has_call: false,
                    });
                }
                open.push((all.len(), height));
            }
            _ => {}
        }
        validator.op(at, &operator)?;
        let is_call = matches!(operation, Operation::Call);
        let is_end = matches!(operation, Operation::End(_));
        all.push(Instruction {
            operation,
            bytes: &module[at..operators.original_position()],
            waiting,
        });
        if is_call {
            highest = highest.max(open.last().map(|&(_, height)| height));
            for &(start, _) in &open {
                (all[start].waiting.iter_mut()).for_each(|waiting| waiting.has_call = true);
            }
        }
        if (is_call || is_end)
            && let Some((start, height)) = open.pop()
            && let Some(waiting) = &mut all[start].waiting
        {
            waiting.outputs = operands(validator, height)?;
        }
    }
    Ok((all, highest))
}

/// The types on the operand stack from height `from` up.
fn operands(validator: &FuncValidator<ValidatorResources>, from: usize) -> Result<Vec<u8>> {
    let depths = (0..validator.operand_stack_height() as usize - from).rev();
    (depths.map(|depth| value_type(validator.get_operand_type(depth).flatten()))).collect()
}

fn operation(operator: &Operator) -> Result<Operation> {
    Ok(match *operator {
        Operator::LocalGet { local_index } => Operation::Get(local_index as usize),
        Operator::LocalSet { local_index } => Operation::Set(local_index as usize),
        Operator::LocalTee { local_index } => Operation::Tee(local_index as usize),
        Operator::Call { .. } | Operator::CallIndirect { .. } => Operation::Call,
        Operator::Block { .. } => Operation::Block,
        Operator::Loop { .. } => Operation::Loop,
        Operator::If { .. } => Operation::If,
        Operator::Else => Operation::Else,
        Operator::End => Operation::End(None),
        Operator::Br { relative_depth } => Operation::Branch(vec![relative_depth], false),
        Operator::BrIf { relative_depth } => Operation::Branch(vec![relative_depth], true),
        Operator::BrTable { ref targets } => {
            let labels = targets.targets().chain([Ok(targets.default())]);
            Operation::Branch(labels.collect::<Result<_, _>>()?, false)
        }
        Operator::Return => Operation::Return,
        Operator::Unreachable => Operation::Trap,
        _ => Operation::Other,
    })
}

/// A set of locals.
#[derive(Clone, PartialEq)]
pub struct Locals(Vec<u64>);

impl Locals {
    pub fn has(&self, local: usize) -> bool {
        self.0[local / 64] >> (local % 64) & 1 == 1
    }

    fn put(&mut self, local: usize, is_in: bool) {
        let word = &mut self.0[local / 64];
        *word = *word & !(1 << (local % 64)) | u64::from(is_in) << (local % 64);
    }

    fn add(&mut self, others: &Self) {
        (self.0.iter_mut().zip(&others.0)).for_each(|(word, other)| *word |= other);
    }
}
