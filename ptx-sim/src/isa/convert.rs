//! `cvt` in all its forms. Each rounds once.

use super::float::Finish;
use super::{Opcode, Operation};
use crate::float::{Format, Rounding};
use crate::types::Type;

pub fn decode(opcode: &mut Opcode) -> Option<Operation> {
    if opcode.flag("tf32") {
        return to_tensor_float(opcode);
    }
    let (to, from) = (opcode.ty()?, opcode.ty().filter(|from| !from.is_pair)?);
    if opcode.flag("pack") {
        return pack_integers(opcode, to, from);
    }
    match (to.format(), from.format()) {
        (Some(target), Some(source)) => float_to_float(opcode, to, target, source),
        _ if to.is_pair => None,
        (Some(target), None) if from.is_integer() => {
            let (rounding, finish) = (opcode.rounding()?, Finish::decode(opcode));
            Some(Operation::new(move |[a]| finish.apply(target, target.round(from.value(a), rounding))))
        }
        (None, Some(source)) if to.is_integer() => float_to_integer(opcode, to, source),
        _ if !to.is_integer() || !from.is_integer() => None,
        _ if opcode.flag("sat") => Some(Operation::new(move |[a]| to.saturate(from.value(a)))),
        _ => Some(Operation::new(move |[a]| to.extend(from.extend(a)))),
    }
}

fn integer_rounding(opcode: &mut Opcode) -> Option<Rounding> {
    use Rounding::{Down, NearestEven, TowardZero, Up};
    opcode.choice(&[("rni", NearestEven), ("rzi", TowardZero), ("rmi", Down), ("rpi", Up)])
}

fn float_to_integer(opcode: &mut Opcode, to: Type, source: Format) -> Option<Operation> {
    // It clamps with or without `.sat`.
    let (rounding, ftz, _) = (integer_rounding(opcode)?, opcode.flag("ftz"), opcode.flag("sat"));
    let for_nan = if source == Format::F64 || to.bits == 64 { to.extend(1 << (to.bits - 1)) } else { 0 };
    Some(Operation::new(move |[a]| match source.widen(source.flush(a, ftz && source == Format::F32)) {
        x if x.is_nan() => for_nan,
        x => to.saturate(rounding.to_integer(x) as i128),
    }))
}

fn float_to_float(opcode: &mut Opcode, to: Type, target: Format, source: Format) -> Option<Operation> {
    let (to_integer, finish) = (integer_rounding(opcode), Finish::decode(opcode));
    let is_exact = source == target || source.sign_bit() <= target.sign_bit();
    let rounding = opcode.rounding().or(is_exact.then_some(Rounding::NearestEven))?;
    let stays_finite = opcode.flag("satfinite");
    // Here `.ftz` applies to `f32` alone.
    let flushes_source = finish.ftz && source == Format::F32;
    let finish = Finish { ftz: finish.ftz && target == Format::F32, ..finish };
    let convert = move |a| {
        let x = source.widen(source.flush(a, flushes_source));
        let result = target.round(to_integer.map_or(x, |rounding| rounding.to_integer(x)), rounding);
        finish.apply(target, keep_finite(target, result, stays_finite))
    };
    Some(if to.is_pair {
        Operation::new(move |[high, low]| convert(high) << 16 | convert(low))
    } else {
        Operation::new(move |[a]| convert(a))
    })
}

fn keep_finite(format: Format, bits: u64, is_wanted: bool) -> u64 {
    bits - u64::from(is_wanted && format.magnitude(bits) == format.infinity())
}

/// The result is laid out as an `f32` with 13 low zeros.
fn to_tensor_float(opcode: &mut Opcode) -> Option<Operation> {
    opcode.type_among(&["f32"])?;
    let stays_finite = opcode.flag("satfinite");
    if opcode.flag("rna") {
        // ptxas does this in integers, so a NaN keeps its upper payload, and with none there becomes infinite.
        let is_finite = |bits| Format::F32.magnitude(bits) < Format::F32.infinity();
        return Some(Operation::new(move |[a]| {
            let result = if is_finite(a) { a.wrapping_add(1 << 12) } else { a } & 0xffff_e000;
            if stays_finite && !is_finite(result) { result - (1 << 13) } else { result }
        }));
    }
    let rounding = opcode.choice(&[("rn", Rounding::NearestEven), ("rz", Rounding::TowardZero)])?;
    let finish = Finish { relu: opcode.flag("relu"), ..Finish::default() };
    Some(Operation::new(move |[a]| {
        let result = Format::TF32.round(Format::F32.widen(a), rounding);
        finish.apply(Format::TF32, keep_finite(Format::TF32, result, stays_finite)) << 13
    }))
}

fn pack_integers(opcode: &mut Opcode, to: Type, from: Type) -> Option<Operation> {
    if !opcode.flag("sat") || !to.is_integer() || to.is_pair {
        return None;
    }
    let narrow = move |a| to.truncate(to.saturate(from.value(a)));
    match to.bits {
        16 => Some(Operation::new(move |[a, b]| narrow(a) << 16 | narrow(b))),
        8 if opcode.flag("b32") => Some(Operation::new(move |[a, b, c]| c << 16 | narrow(a) << 8 | narrow(b))),
        _ => None,
    }
}
