//! Words as numbers and as text.

use anyhow::{Result, anyhow, bail, ensure};
use rug::Float;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float as SoftFloat, FloatConvert};

use crate::reference::PRECISION;
use crate::{Kind, Word};

/// The Rust name of a type.
pub fn type_name(kind: Kind) -> String {
    format!("{kind:?}").to_lowercase()
}

fn is_signed(kind: Kind) -> bool {
    matches!(kind, Kind::I16 | Kind::I32 | Kind::I64)
}

fn to_integer(kind: Kind, word: u64) -> i128 {
    i128::from(word) - if is_signed(kind) { 2 * i128::from(word & kind.sign_bit()) } else { 0 }
}

/// The value of a float or an integer; exact but for the widest integers.
#[inline]
pub fn to_f64(kind: Kind, word: u64) -> f64 {
    match kind {
        Kind::F64 => f64::from_bits(word),
        Kind::F32 => f32::from_bits(word as u32).into(),
        Kind::F16 => half::f16::from_bits(word as u16).into(),
        Kind::Bf16 => half::bf16::from_bits(word as u16).into(),
        _ => to_integer(kind, word) as f64,
    }
}

/// The value of a float or an integer, for MPFR.
pub fn to_mpfr(kind: Kind, word: u64) -> Float {
    match kind {
        Kind::I64 => Float::with_val(PRECISION, word.cast_signed()),
        Kind::U64 => Float::with_val(PRECISION, word),
        _ => Float::with_val(PRECISION, to_f64(kind, word)),
    }
}

/// The word nearest to `value`; both lanes of a pair.
pub fn from_f64(kind: Kind, value: f64) -> u64 {
    let soft = || Double::from_bits(value.to_bits().into());
    match kind {
        Kind::F64 => value.to_bits(),
        Kind::F32 => (value as f32).to_bits().into(),
        Kind::F16 => Half::to_bits(soft().convert(&mut false).value) as u64,
        Kind::Bf16 => BFloat::to_bits(soft().convert(&mut false).value) as u64,
        Kind::F16x2 | Kind::Bf16x2 => from_f64(kind.lane(), value) * 0x1_0001,
        Kind::U64 if value > 0.0 => value.round() as u64,
        _ => value.round() as i64 as u64 & kind.mask(),
    }
}

/// The bit pattern, as [`parse`] reads it.
pub fn show_bits(kind: Kind, word: u64) -> String {
    format!("0x{word:00$x}", kind.width().div_ceil(4) as usize)
}

/// The value in decimal, with enough digits to read it back.
pub fn show_decimal(kind: Kind, word: u64) -> String {
    match kind {
        Kind::Bool => (word != 0).to_string(),
        Kind::F64 => format!("{:?}", f64::from_bits(word)),
        Kind::F16 | Kind::Bf16 | Kind::F32 => format!("{:?}", to_f64(kind, word) as f32),
        Kind::F16x2 | Kind::Bf16x2 => {
            kind.lanes(word).map(|lane| show_decimal(kind.lane(), lane)).collect::<Vec<_>>().join(":")
        }
        _ => to_integer(kind, word).to_string(),
    }
}

/// A row's values in decimal and in bits.
pub fn show_row(kinds: &[Kind], words: &[u64]) -> String {
    let show = |(&kind, &word)| format!("{} [{}]", show_decimal(kind, word), show_bits(kind, word));
    kinds.iter().zip(words).map(show).collect::<Vec<_>>().join(", ")
}

/// Reads a decimal number, a hex float (`0x1.8p3`), a bit pattern (`0x41400000`), `inf`, `nan` or `snan`. A pair is
/// a bit pattern or `LOW:HIGH`.
pub fn parse(kind: Kind, text: &str) -> Result<u64> {
    let name = || type_name(kind);
    let lower = text.to_ascii_lowercase();
    if let Some(digits) = lower.strip_prefix("0x").filter(|digits| digits.bytes().all(|d| d.is_ascii_hexdigit())) {
        let word = u64::from_str_radix(digits, 16).ok().filter(|&word| word <= kind.mask());
        return word
            .ok_or_else(|| anyhow!("`{text}` is not a bit pattern of {}, which has {} bits", name(), kind.width()));
    }
    let word = match kind {
        Kind::F16 => parse_float::<Half>(&lower),
        Kind::Bf16 => parse_float::<BFloat>(&lower),
        Kind::F32 => lower.parse().ok().map(f32::to_word).or_else(|| parse_float::<Single>(&lower)),
        Kind::F64 => lower.parse().ok().map(f64::to_word).or_else(|| parse_float::<Double>(&lower)),
        Kind::F16x2 | Kind::Bf16x2 => {
            let Some((low, high)) = text.split_once(':') else {
                bail!("`{text}` is not a pair: write LOW:HIGH or a 32-bit pattern");
            };
            Some(parse(kind.lane(), low)? | parse(kind.lane(), high)? << 16)
        }
        Kind::Bool if lower == "true" || lower == "false" => Some(u64::from(lower == "true")),
        _ => {
            // A table of floats has its orders and exponents as `2.0` or `2.000e+00`.
            let whole = || text.parse::<f64>().ok().filter(|x| x.fract() == 0.0 && x.abs() < 2f64.powi(53));
            let integer: Option<i128> = text.parse().ok().or_else(|| Some(whole()? as i128));
            let integer = integer.ok_or_else(|| anyhow!("`{text}` is not an integer"))?;
            let word = integer as u64 & kind.mask();
            ensure!(to_integer(kind, word) == integer, "{text} is outside the range of {}", name());
            Some(word)
        }
    };
    word.ok_or_else(|| match text {
        "" => anyhow!("it is empty"),
        _ if text.len() > 2 && text.bytes().all(|digit| digit.is_ascii_hexdigit()) => anyhow!("`{text}` needs `0x` before it, if it is a bit pattern"),
        _ if lower.contains("0x") && !lower.contains('p') => anyhow!("`{text}` is neither a bit pattern, which has no sign, nor a hex float, which ends in an exponent such as `p0`"),
        _ => anyhow!("`{text}` is not a decimal number, a hex float or a bit pattern"),
    })
}

fn parse_float<S: SoftFloat>(text: &str) -> Option<u64> {
    // glibc's tests spell the signs.
    let negated = text.strip_prefix('-').or(text.strip_prefix("minus_"));
    let magnitude = negated.or(text.strip_prefix('+')).or(text.strip_prefix("plus_")).unwrap_or(text);
    let hex_digits = magnitude.strip_prefix("0x").filter(|digits| !digits.is_empty() && !digits.contains('p'));
    let value = match magnitude {
        "inf" | "infinity" | "infty" => S::INFINITY,
        "nan" | "qnan" => S::NAN,
        "snan" => S::snan(None),
        _ if hex_digits.is_some_and(|digits| digits.bytes().all(|digit| digit == b'0')) => S::ZERO,
        _ if hex_digits.is_some_and(|digits| digits.contains('.')) => return parse_float::<S>(&format!("{text}p0")),
        // C's printf may add a payload or a kind.
        _ if magnitude.starts_with("nan(") && magnitude.ends_with(')') => S::NAN,
        _ if magnitude.starts_with("0x") || magnitude.parse::<f64>().is_ok() && !magnitude.starts_with(['-', '+']) => {
            S::from_str_r(magnitude, rustc_apfloat::Round::NearestTiesToEven).ok()?.value
        }
        _ => return None,
    };
    Some(if negated.is_some() { -value } else { value }.to_bits() as u64)
}
