//! `cvt` to and from pairs of floats of eight bits or fewer.

use super::float::Finish;
use super::{Opcode, Operation};
use crate::float::{Format, Rounding};

/// A signed format. Codes above `largest` are NaNs, but for an infinity just after it.
#[derive(Clone, Copy)]
struct Narrow {
    exponent_bits: u32,
    fraction_bits: u32,
    largest: u64,
    has_infinity: bool,
}

const FORMATS: [(&str, Narrow); 5] = [
    ("e4m3x2", Narrow { exponent_bits: 4, fraction_bits: 3, largest: 0x7e, has_infinity: false }),
    ("e5m2x2", Narrow { exponent_bits: 5, fraction_bits: 2, largest: 0x7b, has_infinity: true }),
    ("e2m3x2", Narrow { exponent_bits: 2, fraction_bits: 3, largest: 0x1f, has_infinity: false }),
    ("e3m2x2", Narrow { exponent_bits: 3, fraction_bits: 2, largest: 0x1f, has_infinity: false }),
    ("e2m1x2", Narrow { exponent_bits: 2, fraction_bits: 1, largest: 0x07, has_infinity: false }),
];
/// A bare exponent, with no sign and no zero.
const SCALE: &str = "ue8m0x2";

pub fn is_narrow(opcode: &Opcode) -> bool {
    opcode.has(&[SCALE]) || opcode.has(&FORMATS.map(|(name, _)| name))
}

pub fn decode(opcode: &mut Opcode) -> Option<Operation> {
    let narrows = matches!(opcode.last_type_name()?, "f32" | "f16x2" | "bf16x2");
    if opcode.flag(SCALE) {
        return if narrows { to_scale(opcode) } else { from_scale(opcode) };
    }
    let (narrow, relu) = (opcode.choice(&FORMATS)?, opcode.flag("relu"));
    let slot = (narrow.sign_bit().ilog2() + 1).next_power_of_two();
    if !opcode.flag("rn") || opcode.flag("satfinite") != narrows {
        return None;
    }
    if narrows {
        let encode = move |x: f64| narrow.round(if relu && x <= 0.0 { 0.0 } else { x });
        return narrowing(opcode, &["f32", "f16x2", "bf16x2"], slot, encode);
    }
    let (format, finish) = (opcode.type_among(&["f16x2", "bf16x2"])?.format()?, Finish { relu, ..Finish::default() });
    Some(widening(slot, move |code| finish.apply(format, format.round(narrow.value(code), Rounding::NearestEven))))
}

/// From two `f32`s, of which the first goes high, or from a pair.
fn narrowing(
    opcode: &mut Opcode,
    sources: &[&str],
    slot: u32,
    encode: impl Fn(f64) -> u64 + Send + Sync + 'static,
) -> Option<Operation> {
    let from = opcode.type_among(sources)?;
    let format = from.format()?;
    let pack = move |high, low| encode(format.widen(high)) << slot | encode(format.widen(low));
    Some(if from.is_pair {
        Operation::new(move |[pair]| pack(pair >> 16, pair))
    } else {
        Operation::new(move |[high, low]| pack(high, low))
    })
}

fn widening(slot: u32, decode: impl Fn(u64) -> u64 + Send + Sync + 'static) -> Operation {
    Operation::new(move |[pair]| decode(pair >> slot) << 16 | decode(pair))
}

fn to_scale(opcode: &mut Opcode) -> Option<Operation> {
    let rounds_up = opcode.choice(&[("rz", false), ("rp", true)])?;
    let most = if opcode.flag("satfinite") { 254 } else { 255 };
    narrowing(opcode, &["f32", "bf16x2"], 8, move |x| {
        let bits = x.abs().to_bits();
        let exponent = (bits >> 52) + u64::from(rounds_up && bits << 12 != 0);
        if x.is_nan() { 255 } else { exponent.saturating_sub(1023 - 127).min(most) }
    })
}

fn from_scale(opcode: &mut Opcode) -> Option<Operation> {
    let value = |code| if code == u8::MAX { f64::NAN } else { 2f64.powi(i32::from(code) - 127) };
    let decode = move |code| Format::BF16.round(value(code as u8), Rounding::NearestEven);
    (opcode.flag("rn") && opcode.flag("bf16x2")).then(|| widening(8, decode))
}

impl Narrow {
    fn sign_bit(self) -> u64 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// The spacing in a binade. Binade 0 holds the least normal numbers, and has the subnormals' spacing.
    fn step(self, binade: u64) -> f64 {
        2f64.powi(binade as i32 + 2 - (1 << (self.exponent_bits - 1)) - self.fraction_bits as i32)
    }

    fn value(self, code: u64) -> f64 {
        let magnitude = code & (self.sign_bit() - 1);
        let binade = (magnitude >> self.fraction_bits).saturating_sub(1);
        let size = match magnitude.checked_sub(self.largest + 1) {
            None => (magnitude - (binade << self.fraction_bits)) as f64 * self.step(binade),
            Some(0) if self.has_infinity => f64::INFINITY,
            Some(_) => f64::NAN,
        };
        if code & self.sign_bit() == 0 { size } else { -size }
    }

    /// To nearest, saturating. A NaN gives the last positive code, whether or not that is a NaN.
    fn round(self, x: f64) -> u64 {
        if x.is_nan() {
            return self.sign_bit() - 1;
        }
        let size = x.abs().min(self.value(self.largest));
        let binade = u64::from(((size / self.step(0)) as u64 >> self.fraction_bits).checked_ilog2().unwrap_or(0));
        let magnitude = (binade << self.fraction_bits) + (size / self.step(binade)).round_ties_even() as u64;
        if x.is_sign_negative() { magnitude | self.sign_bit() } else { magnitude }
    }
}
