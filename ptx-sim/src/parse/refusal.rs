//! Why an opcode and its operands make no instruction.

use super::operand::Operand;
use crate::ErrorKind;

/// The caller has the opcode's text for the message.
pub enum Refusal {
    UnknownOpcode,
    OperandCount,
    Operand(ErrorKind),
}

impl From<ErrorKind> for Refusal {
    fn from(kind: ErrorKind) -> Self {
        Self::Operand(kind)
    }
}

pub fn known<T>(decoded: Option<T>) -> Result<T, Refusal> {
    decoded.ok_or(Refusal::UnknownOpcode)
}

pub fn exactly<'o, 'a, const N: usize>(operands: &'o [Operand<'a>]) -> Result<&'o [Operand<'a>; N], Refusal> {
    operands.try_into().map_err(|_| Refusal::OperandCount)
}

pub fn first_and_rest<'o, 'a>(operands: &'o [Operand<'a>]) -> Result<(&'o Operand<'a>, &'o [Operand<'a>]), Refusal> {
    operands.split_first().ok_or(Refusal::OperandCount)
}

pub fn require_count(is_right: bool) -> Result<(), Refusal> {
    if is_right { Ok(()) } else { Err(Refusal::OperandCount) }
}
