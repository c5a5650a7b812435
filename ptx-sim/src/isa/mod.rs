//! What each instruction computes.
//!
//! A decoder takes the modifiers that it knows from an [`Opcode`] and returns a closure for one lane, or `None`.
//! Any modifier left over makes the instruction unknown, so nothing is ever silently ignored.

mod atomic;
mod bits;
mod collective;
mod compare;
mod convert;
mod float;
mod integer;
mod movement;
mod narrow;
mod opcode;
mod operation;
pub mod video;

pub use atomic::Atomic;
pub use collective::Collective;
pub use compare::Logic;
pub use movement::{copy, pack, unpack};
pub use opcode::Opcode;
pub use operation::{Dependence, Inputs, MAX_INPUTS, Operation, Outputs};

/// Decodes an instruction that only reads and writes its own lane's registers.
pub fn decode(opcode: &mut Opcode) -> Option<Operation> {
    let is_float = opcode.last_type().is_some_and(|ty| ty.format().is_some());
    let dependence = match (opcode.name, opcode.last_type()) {
        ("selp", _) => Dependence::Select,
        ("and" | "mul", Some(ty)) if !is_float => Dependence::DecidedBy(ty, 0),
        ("or", Some(ty)) => Dependence::DecidedBy(ty, u64::MAX),
        ("div" | "rem", Some(ty)) if !is_float => Dependence::Quotient(ty),
        _ => Dependence::OnAll,
    };
    let operation = match opcode.name {
        "mov" | "selp" | "slct" | "cvta" | "isspacep" => movement::decode(opcode),
        "set" | "setp" | "testp" => compare::decode(opcode),
        "cvt" if narrow::is_narrow(opcode) => narrow::decode(opcode),
        "cvt" => convert::decode(opcode),
        "and" | "or" | "xor" | "not" | "cnot" | "lop3" | "shl" | "shr" | "shf" | "prmt" | "popc" | "clz" | "brev"
        | "bfind" | "bfe" | "bfi" | "bmsk" | "szext" => bits::decode(opcode),
        _ if is_float => float::decode(opcode),
        _ => integer::decode(opcode),
    };
    Some(operation?.with_dependence(dependence))
}
