//! Floating-point arithmetic.

use super::{Opcode, Operation};
use crate::float::approximate::{self, Function};
use crate::float::exact::{self, Unrounded};
use crate::float::{Format, Rounding};
use crate::types::Type;

/// The modifiers that act on a result after it is rounded.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Finish {
    pub ftz: bool,
    pub saturates: bool,
    pub relu: bool,
}

impl Finish {
    pub fn decode(opcode: &mut Opcode) -> Self {
        Self { ftz: opcode.flag("ftz"), saturates: opcode.flag("sat"), relu: opcode.flag("relu") }
    }

    pub fn apply(self, format: Format, bits: u64) -> u64 {
        let (bits, is_nan) = (format.flush(bits, self.ftz), format.is_nan(bits));
        let is_negative = bits & format.sign_bit() != 0;
        if is_nan {
            if self.saturates { 0 } else { bits }
        } else if is_negative && (self.saturates || self.relu) {
            0
        } else if self.saturates {
            bits.min(format.one())
        } else {
            bits
        }
    }
}

pub fn decode(opcode: &mut Opcode) -> Option<Operation> {
    let ty = opcode.ty()?;
    let format = ty.format()?;
    let name = opcode.name;
    match name {
        "abs" | "neg" => Some(change_sign(opcode, ty, format)),
        "min" | "max" => Some(extremum(opcode, ty, format)),
        "copysign" if ty.bits >= 32 => Some(Operation::new(move |[a, b]| a & format.sign_bit() | format.magnitude(b))),
        "div" if format == Format::F32 && opcode.flag("approx") => Some(approximate_division(opcode, false)),
        "div" if format == Format::F32 && opcode.flag("full") => Some(approximate_division(opcode, true)),
        _ if opcode.flag("approx") => approximation(opcode, ty, format),
        _ => arithmetic(opcode, ty, format),
    }
}

/// The correctly rounded operations.
fn arithmetic(opcode: &mut Opcode, ty: Type, format: Format) -> Option<Operation> {
    let default = matches!(opcode.name, "add" | "sub" | "mul").then_some(Rounding::NearestEven);
    let rounding = opcode.rounding().or(default)?;
    let mode = Mode { ty, format, rounding, finish: Finish::decode(opcode) };
    Some(match opcode.name {
        "add" => mode.build(|[a, b]| a + b, |[a, b]| a + b, move |[a, b]| exact::sum(a.into(), b.into(), rounding)),
        "sub" => mode.build(|[a, b]| a - b, |[a, b]| a - b, move |[a, b]| exact::sum(a.into(), (-b).into(), rounding)),
        "mul" => mode.build(|[a, b]| a * b, |[a, b]| a * b, |[a, b]| exact::product(a, b)),
        "fma" | "mad" => mode.build(
            |[a, b, c]| a.mul_add(b, c),
            |[a, b, c]| a.mul_add(b, c),
            move |[a, b, c]| exact::sum(exact::product(a, b), c.into(), rounding),
        ),
        _ if ty.bits < 32 => return None,
        "div" => mode.build(|[a, b]| a / b, |[a, b]| a / b, |[a, b]| exact::quotient(a, b)),
        "rcp" => mode.build(|[a]| a.recip(), |[a]| a.recip(), |[a]| exact::quotient(1.0, a)),
        "sqrt" => mode.build(|[a]| a.sqrt(), |[a]| a.sqrt(), |[a]| exact::square_root(a)),
        _ => return None,
    })
}

struct Mode {
    ty: Type,
    format: Format,
    rounding: Rounding,
    finish: Finish,
}

impl Mode {
    /// Uses the CPU's own `single` or `double` operation where it has the right mode, and `exact` elsewhere.
    fn build<const N: usize>(
        self,
        single: impl Fn([f32; N]) -> f32 + Send + Sync + 'static,
        double: impl Fn([f64; N]) -> f64 + Send + Sync + 'static,
        exact: impl Fn([f64; N]) -> Unrounded + Send + Sync + 'static,
    ) -> Operation {
        let Self { ty, format, rounding, finish } = self;
        let is_native = rounding == Rounding::NearestEven && finish == Finish::default();
        match format {
            Format::F32 if is_native => Operation::new(move |operands| {
                let result = single(operands.map(|bits| f32::from_bits(bits as u32)));
                if result.is_nan() { Format::F32.nan() } else { result.to_bits().into() }
            }),
            Format::F64 if is_native => Operation::new(move |operands| {
                let result = double(operands.map(f64::from_bits));
                if result.is_nan() { nan_from(Format::F64, &operands) } else { result.to_bits() }
            }),
            _ => Operation::new(move |registers| {
                ty.map(registers, |operands| {
                    let values = operands.map(|bits| format.widen(format.flush(bits, finish.ftz)));
                    let result = format.round_and_flush(exact(values), rounding, finish.ftz);
                    finish.apply(format, if format.is_nan(result) { nan_from(format, &operands) } else { result })
                })
            }),
        }
    }
}

/// Only `f64` instructions pass an operand's payload on.
fn nan_from(format: Format, operands: &[u64]) -> u64 {
    const QUIET: u64 = 1 << 51;
    let payload = operands.iter().find(|&&bits| format == Format::F64 && format.is_nan(bits));
    payload.map_or(format.nan(), |bits| bits | QUIET)
}

/// PTX does not promise to touch the sign of a NaN, so code that relies on it should fail here too.
fn change_sign(opcode: &mut Opcode, ty: Type, format: Format) -> Operation {
    let (is_abs, ftz) = (opcode.name == "abs", opcode.flag("ftz"));
    Operation::new(move |registers| {
        ty.map(registers, |[a]| match format.flush(a, ftz) {
            a if format.is_nan(a) && format == Format::F64 => a,
            a if format.is_nan(a) => format.nan(),
            a if is_abs => format.magnitude(a),
            a => a ^ format.sign_bit(),
        })
    })
}

fn extremum(opcode: &mut Opcode, ty: Type, format: Format) -> Operation {
    let (is_max, ftz, keeps_nan) = (opcode.name == "max", opcode.flag("ftz"), opcode.flag("NaN"));
    let xors_signs = opcode.flag("xorsign") && opcode.flag("abs");
    Operation::new(move |registers| {
        ty.map(registers, |[a, b]| {
            let sign = if xors_signs { (a ^ b) & format.sign_bit() } else { 0 };
            let [a, b] = [a, b].map(|bits| format.flush(if xors_signs { format.magnitude(bits) } else { bits }, ftz));
            match (format.is_nan(a), format.is_nan(b)) {
                (false, false) if format.widen(a).total_cmp(&format.widen(b)).is_gt() == is_max => a | sign,
                (false, false) => b | sign,
                (false, true) if !keeps_nan => a | sign,
                (true, false) if !keeps_nan => b | sign,
                _ => nan_from(format, &[a, b]),
            }
        })
    })
}

fn approximation(opcode: &mut Opcode, ty: Type, format: Format) -> Option<Operation> {
    let ftz = opcode.flag("ftz");
    let function = match (opcode.name, ty.bits) {
        ("ex2", 16) if ftz != (format == Format::BF16) => return None,
        ("ex2", 16 | 32) => Function::Exp2,
        ("tanh", 16 | 32) => Function::Tanh,
        ("lg2", 32) => Function::Log2,
        ("sin", 32) => Function::Sin,
        ("cos", 32) => Function::Cos,
        ("sqrt", 32) => Function::SquareRoot,
        ("rsqrt", 32 | 64) => Function::ReciprocalRoot,
        ("rcp", 32) => Function::Reciprocal,
        ("rcp", 64) if ftz => Function::Reciprocal,
        _ => return None,
    };
    let (format, shift) = if format == Format::F64 && ftz { (Format::F64_UPPER, 32) } else { (format, 0) };
    Some(Operation::general(move |registers, approximations| {
        let evaluate = |a| format.flush(function.evaluate(format, format.flush(a, ftz), approximations), ftz);
        [ty.map(registers, |[a]| evaluate(a >> shift) << shift)]
    }))
}

fn approximate_division(opcode: &mut Opcode, is_full: bool) -> Operation {
    let ftz = opcode.flag("ftz");
    Operation::general(move |operands: [u64; 2], approximations| {
        let [a, b] = operands.map(|bits| f32::from_bits(Format::F32.flush(bits, ftz) as u32));
        [Format::F32.flush(approximate::divide(a, b, is_full, ftz, approximations), ftz)]
    })
}
