//! The updates that `atom` and `red` apply to memory.

use super::{Logic, Opcode};
use crate::float::{Format, Rounding, exact};
use crate::types::Type;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Atomic {
    Add,
    Min,
    Max,
    Increment,
    Decrement,
    Logic(Logic),
    Exchange,
    CompareAndSwap,
}

impl Atomic {
    pub fn decode(opcode: &mut Opcode, ty: Type) -> Option<Self> {
        if ty.format().is_some() {
            // The 16-bit forms must say what is true of them anyway.
            return (opcode.flag("add") && opcode.flag("noftz") == (ty.bits == 16)).then_some(Self::Add);
        }
        let update = Logic::decode(opcode).map(Self::Logic).or_else(|| {
            opcode.choice(&[
                ("add", Self::Add),
                ("min", Self::Min),
                ("max", Self::Max),
                ("inc", Self::Increment),
                ("dec", Self::Decrement),
                ("exch", Self::Exchange),
                ("cas", Self::CompareAndSwap),
            ])
        })?;
        let exists = match update {
            Self::Add => ty.bits == 32 || ty.bits == 64 && !ty.is_signed(),
            Self::Increment | Self::Decrement => ty.bits == 32 && !ty.is_signed(),
            Self::Exchange | Self::CompareAndSwap => opcode.name == "atom",
            Self::Min | Self::Max | Self::Logic(_) => ty.bits >= 32,
        };
        exists.then_some(update)
    }

    /// The vector forms, which also have the extrema of 16-bit floats.
    pub fn decode_vector(opcode: &mut Opcode, ty: Type) -> Option<Self> {
        let update = opcode.choice(&[("add", Self::Add), ("min", Self::Min), ("max", Self::Max)])?;
        let exists = if ty.bits == 16 { opcode.flag("noftz") } else { ty.bits == 32 && update == Self::Add };
        (exists && ty.format().is_some()).then_some(update)
    }

    pub fn operands(self) -> usize {
        if self == Self::CompareAndSwap { 2 } else { 1 }
    }

    /// The value that replaces `old`. An `f32` sum flushes subnormals in global memory, but not in shared.
    pub fn apply(self, ty: Type, [old, b, c]: [u64; 3], is_global: bool) -> u64 {
        if let Some(format) = ty.format() {
            if self != Self::Add {
                return ty.map([old, b], |terms| {
                    let numbers =
                        terms.map(|bits| ty.truncate(bits)).into_iter().filter(|&bits| !format.widen(bits).is_nan());
                    let order = |&a: &u64, &b: &u64| format.widen(a).total_cmp(&format.widen(b));
                    if self == Self::Max { numbers.max_by(order) } else { numbers.min_by(order) }
                        .unwrap_or(format.nan())
                });
            }
            let ftz = is_global && format == Format::F32;
            return ty.map([old, b], |terms| {
                let [a, b] = terms.map(|bits| format.widen(format.flush(bits, ftz)).into());
                format.flush(format.round(exact::sum(a, b, Rounding::NearestEven), Rounding::NearestEven), ftz)
            });
        }
        let order = ty.value(old).cmp(&ty.value(b));
        match self {
            Self::Add => old.wrapping_add(b),
            Self::Min if order.is_gt() => b,
            Self::Max if order.is_lt() => b,
            Self::Increment if order.is_ge() => 0,
            Self::Increment => old.wrapping_add(1),
            Self::Decrement if order.is_gt() || ty.value(old) == 0 => b,
            Self::Decrement => old.wrapping_sub(1),
            Self::Logic(logic) => logic.apply(old, b),
            Self::Exchange => b,
            Self::CompareAndSwap if order.is_eq() => c,
            Self::Min | Self::Max | Self::CompareAndSwap => old,
        }
    }
}
