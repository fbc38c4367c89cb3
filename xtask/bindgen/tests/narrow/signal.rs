//! WebKit's two faults at their worst: a signal after every call.

use wasmparser::{
    FuncValidator, FunctionBody, Operator, Parser, Payload, ValType, ValidPayload, Validator,
    ValidatorResources,
};

use crate::encoding::*;

/// The bytes at the top of a frame that a signal leaves alone.
const RED_ZONE: usize = 128;
const OPERAND: usize = 16;

/// `module`, made to lose after each call whatever a signal could overwrite. Where that is not a
/// local, it traps. Its code must be its last section.
pub fn interrupted(module: &[u8]) -> Vec<u8> {
    let mut validator = Validator::new();
    let mut bodies = Vec::new();
    let mut code_start = 0;
    for payload in Parser::new(0).parse_all(module) {
        let payload = payload.unwrap();
        if let Payload::ElementSection(elements) = &payload {
            code_start = elements.range().end;
        }
        if let ValidPayload::Func(function, body) = validator.payload(&payload).unwrap() {
            let validator = function.into_validator(Default::default());
            bodies.push(sized(interrupt(module, &body, validator)));
        }
    }
    [&module[..code_start], &section(CODE, &bodies)].concat()
}

fn interrupt(
    module: &[u8],
    body: &FunctionBody,
    mut validator: FuncValidator<ValidatorResources>,
) -> Vec<u8> {
    validator
        .read_locals(&mut body.get_binary_reader())
        .unwrap();
    let mut damage = Vec::new();
    let mut size = 0_usize;
    for local in 0..validator.len_locals() {
        let (kind, width) = match validator.get_local_type(local).unwrap() {
            ValType::I32 => (I32, 4),
            ValType::F32 => (F32, 4),
            ValType::I64 => (I64, 8),
            ValType::F64 => (F64, 8),
            _ => (EXTERNREF, 8),
        };
        size = size.next_multiple_of(width) + width;
        if size > RED_ZONE {
            damage.extend(constant(kind, -1));
            damage.extend(indexed(LOCAL_SET, local as usize));
        }
    }

    let mut operators = body.get_operators_reader().unwrap();
    let mut code = module[body.range().start..operators.original_position()].to_vec();
    while !operators.eof() {
        let (operator, at) = operators.read_with_offset().unwrap();
        code.extend(&module[at..operators.original_position()]);
        let is_indirect = matches!(operator, Operator::CallIndirect { .. });
        if is_indirect || matches!(operator, Operator::Call { .. }) {
            let (inputs, results) = operator.operator_arity(&validator.visitor(at)).unwrap();
            let waiting = validator.operand_stack_height().saturating_sub(inputs) as usize;
            let loses_operand = waiting > 0 && size + waiting * OPERAND > RED_ZONE;
            let is_wide = inputs - u32::from(is_indirect) >= results + 7;
            if loses_operand || is_wide {
                code.extend([BLOCK, NO_RESULT, UNREACHABLE, END]);
            }
            code.extend(&damage);
        }
        validator.op(at, &operator).unwrap();
    }
    code
}
