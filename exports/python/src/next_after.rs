//! `nextafter` in the formats of eight bits and fewer, where imf has none, and no rounding of an `f32` gives it.

use imf::{f4e2m1, f6e2m3, f6e3m2, f8e4m3, f8e5m2};
use imf_forms::arrays::Contiguous;

/// The loop of a row such as `nextafter<float8_e5m2>`. Its three operands are codes in `u32`s.
pub fn of_codes(row: &str) -> Option<Contiguous> {
    macro_rules! in_format {
        ($format:ident) => {
            |operands, count| {
                let (value, sign) = (|code| $format::from_bits(code as u8).to_f32(), $format::from_f32(-0.0).to_bits());
                for index in 0..count {
                    let at = |operand: usize| operands[operand].cast::<u32>().wrapping_add(index);
                    // SAFETY: the promise of `Contiguous`.
                    unsafe { *at(2) = next(*at(0), *at(1), sign.into(), value) };
                }
            }
        };
    }
    Some(match row.strip_prefix("nextafter<")?.strip_suffix('>')? {
        "float8_e4m3fn" => in_format!(f8e4m3),
        "float8_e5m2" => in_format!(f8e5m2),
        "float6_e2m3fn" => in_format!(f6e2m3),
        "float6_e3m2fn" => in_format!(f6e3m2),
        "float4_e2m1fn" => in_format!(f4e2m1),
        _ => return None,
    })
}

fn next(from: u32, toward: u32, sign: u32, value: impl Fn(u32) -> f32) -> u32 {
    match (value(from), value(toward)) {
        (x, _) if x.is_nan() => from,
        (x, y) if y.is_nan() || x == y => toward,
        (0.0, _) => toward & sign | 1,
        (x, y) if (x < y) == (x > 0.0) => from + 1,
        _ => from - 1,
    }
}
