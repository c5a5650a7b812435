//! Integer arithmetic.

use super::{Opcode, Operation};
use crate::types::Type;

pub fn decode(opcode: &mut Opcode) -> Option<Operation> {
    let ty = opcode.ty().filter(|ty| ty.is_integer() && ty.bits >= 16)?;
    let writes_carry = opcode.flag("cc");
    if writes_carry || matches!(opcode.name, "addc" | "subc" | "madc") {
        return carry_chain(opcode, ty, writes_carry).filter(|_| !ty.is_pair);
    }
    let name = opcode.name;
    Some(match name {
        "min" | "max" => extremum(opcode, ty),
        "add" if ty.is_pair => Operation::new(move |pairs| ty.map(pairs, |[a, b]| a.wrapping_add(b))),
        _ if ty.is_pair => return None,
        "add" if opcode.flag("sat") => Operation::new(move |[a, b]| ty.saturate(ty.value(a) + ty.value(b))),
        "sub" if opcode.flag("sat") => Operation::new(move |[a, b]| ty.saturate(ty.value(a) - ty.value(b))),
        "add" => Operation::new(|[a, b]| a.wrapping_add(b)),
        "sub" => Operation::new(|[a, b]| a.wrapping_sub(b)),
        "neg" => Operation::new(|[a]| a.wrapping_neg()),
        "abs" => Operation::new(move |[a]| ty.value(a).unsigned_abs() as u64),
        "sad" => Operation::new(move |[a, b, c]| c.wrapping_add(ty.value(a).abs_diff(ty.value(b)) as u64)),
        // PTX leaves division by zero to the machine, so any value will do.
        "div" => Operation::new(move |[a, b]| ty.value(a).checked_div(ty.value(b)).unwrap_or(-1) as u64),
        "rem" => Operation::new(move |[a, b]| ty.value(a).checked_rem(ty.value(b)).unwrap_or(-1) as u64),
        "mul" | "mad" | "mul24" | "mad24" => multiply(opcode, ty)?,
        "dp2a" | "dp4a" => dot_product(opcode, ty)?,
        _ => return None,
    })
}

fn extremum(opcode: &mut Opcode, ty: Type) -> Operation {
    let (is_max, floor) = (opcode.name == "max", if opcode.flag("relu") { 0 } else { i128::MIN });
    Operation::new(move |registers| {
        ty.map(registers, |[a, b]| {
            let (a, b) = (ty.value(a), ty.value(b));
            floor.max(if is_max { a.max(b) } else { a.min(b) }) as u64
        })
    })
}

fn multiply(opcode: &mut Opcode, ty: Type) -> Option<Operation> {
    fn with_addend(adds: bool, product: impl Fn(u64, u64) -> u64 + Send + Sync + 'static) -> Operation {
        if adds {
            Operation::new(move |[a, b, c]| product(a, b).wrapping_add(c))
        } else {
            Operation::new(move |[a, b]| product(a, b))
        }
    }
    let adds = opcode.name.starts_with("mad");
    // The high half of a 48-bit product is its bits 16 to 47.
    let (factor, shift) = if opcode.name.ends_with("24") { (ty.with_bits(24), 16) } else { (ty, ty.bits) };
    if opcode.flag("hi") {
        let high = move |a, b| shifted_product(factor, a, b, shift);
        Some(if adds && opcode.flag("sat") {
            Operation::new(move |[a, b, c]| ty.saturate(ty.value(high(a, b)) + ty.value(c)))
        } else {
            with_addend(adds, high)
        })
    } else {
        let is_known = opcode.flag("lo") || ty.bits < 64 && opcode.flag("wide");
        is_known.then(|| with_addend(adds, move |a, b| factor.extend(a).wrapping_mul(factor.extend(b))))
    }
}

fn shifted_product(ty: Type, a: u64, b: u64, shift: u32) -> u64 {
    (ty.value(a).wrapping_mul(ty.value(b)) >> shift) as u64
}

/// `add.cc`, `addc`, `sub.cc`, `subc`, `mad.cc` and `madc`.
///
/// PTX speaks of a borrow, but ptxas subtracts as `a + !b + 1` and keeps that sum's carry. Compilers count on it when
/// they mix the two kinds in one chain.
fn carry_chain(opcode: &mut Opcode, ty: Type, writes_carry: bool) -> Option<Operation> {
    let (reads_carry, subtracts) = (opcode.name.ends_with('c'), opcode.name.starts_with("sub"));
    let sum = move |a: u64, b: u64, flag: u64| {
        let total = u128::from(ty.truncate(a)) + u128::from(ty.truncate(b)) + u128::from(flag & 1);
        [total as u64, (total >> ty.bits) as u64]
    };
    let inversion = if subtracts { u64::MAX } else { 0 };
    let operation = match opcode.name {
        "add" | "sub" => Operation::general(move |[a, b], _| sum(a, b ^ inversion, subtracts.into())),
        "addc" | "subc" => Operation::general(move |[a, b, flag], _| sum(a, b ^ inversion, flag)),
        "mad" | "madc" => {
            let shift = opcode.choice(&[("lo", 0), ("hi", ty.bits)])?;
            if reads_carry {
                Operation::general(move |[a, b, c, flag], _| sum(shifted_product(ty, a, b, shift), c, flag))
            } else {
                Operation::general(move |[a, b, c], _| sum(shifted_product(ty, a, b, shift), c, 0))
            }
        }
        _ => return None,
    };
    Some(operation.with_carry(reads_carry, writes_carry))
}

fn dot_product(opcode: &mut Opcode, a_type: Type) -> Option<Operation> {
    let b_type = opcode.type_among(&["u32", "s32"])?.with_bits(8);
    let (terms, b_start) = if opcode.name == "dp4a" { (4, 0) } else { (2, opcode.choice(&[("lo", 0), ("hi", 16)])?) };
    let a_type = a_type.with_bits(32 / terms);
    Some(Operation::new(move |[a, b, c]| {
        let term = |i| a_type.extend(a >> (i * a_type.bits)).wrapping_mul(b_type.extend(b >> (b_start + 8 * i)));
        (0..terms).map(term).fold(c, u64::wrapping_add)
    }))
}
