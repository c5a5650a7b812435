//! The model of the special-function unit: what the `f32` `.approx` instructions return by default.
//!
//! These are an H200's exact bits. The unit interpolates in fixed point and knows no subnormals; ptxas scales them
//! into its range. Callers flush for `.ftz` and make NaNs canonical.

use std::f32::consts::FRAC_1_PI;

use imf_sfu_tables::{self as tables, Table};

use super::approximate::Function;

/// The positions in one row of a table.
const ROW: f64 = (1 << 17) as f64;
/// The positions in 64 rows, which cover a binade, a quadrant, or the fractions of an exponent.
const SPAN: f64 = 64.0 * ROW;

pub fn evaluate(function: Function, x: f32) -> f32 {
    const LIFT: f32 = 16_777_216.0;
    let unit = |x: f32| unit(function, x);
    match function {
        Function::Exp2 if x < -126.0 => unit(x / 2.0) * unit(x / 2.0),
        Function::Log2 if x.is_subnormal() => unit(x * LIFT) - LIFT.log2(),
        Function::Reciprocal if x.is_subnormal() => unit(x * LIFT) * LIFT,
        Function::Reciprocal if x.abs() > f32::MIN_POSITIVE.recip() => unit(x / 4.0) / 4.0,
        Function::ReciprocalRoot if x.is_subnormal() => unit(x * LIFT) * LIFT.sqrt(),
        Function::SquareRoot if x.is_subnormal() => unit(x * LIFT) / LIFT.sqrt(),
        _ => unit(x),
    }
}

/// One pass through the unit. Every `f64` operation on the way through a table is exact.
fn unit(function: Function, x: f32) -> f32 {
    let x = f64::from(x);
    let exponent = (x.abs().to_bits() >> 52) as i32 - 1023;
    let fraction = x.abs() / two_to(exponent.clamp(-149, 127)) - 1.0;
    // The roots have one span for even exponents and another for odd ones.
    let root_position = (fraction + f64::from(exponent.rem_euclid(2))) * SPAN;
    let root_scale = two_to(exponent.div_euclid(2));

    chop(match function {
        _ if !x.is_finite() => function.true_value(x),
        Function::Exp2 => exp2(x),
        Function::Sin => sine(turns(x), 0) * x.signum(),
        Function::Cos => sine(turns(x), 1),
        Function::Tanh => tanh(exponent, fraction).map_or(x.clamp(-1.0, 1.0), |y| y.copysign(x)),
        _ if x == 0.0 => function.true_value(x),
        Function::Reciprocal => (read(&tables::RCP, 2.0 * SPAN * fraction) / two_to(exponent)).copysign(x),
        _ if x < 0.0 => f64::NAN,
        Function::Log2 if x == 1.0 => 0.0,
        Function::Log2 => log2(exponent, fraction),
        Function::ReciprocalRoot if root_position == 0.0 => root_scale.recip(),
        Function::ReciprocalRoot => read(&tables::RSQRT, root_position) / root_scale,
        Function::SquareRoot => read(&tables::SQRT, root_position) * root_scale,
    })
}

fn exp2(x: f64) -> f64 {
    let mut steps = (x.clamp(-128.0, 128.0) * SPAN).trunc();
    if steps < 0.0 && steps % SPAN != 0.0 {
        steps -= 1.0; // The unit negates a fraction by inverting its bits.
    }
    let whole = (steps / SPAN).floor();
    let power = read(&tables::EX2, steps - whole * SPAN) * two_to(whole as i32 - 1);
    if whole < -126.0 { 0.0 } else { power }
}

fn log2(exponent: i32, fraction: f64) -> f64 {
    let step = two_to(-36);
    let logarithm = f64::from(exponent) + (read(&tables::LG2, fraction * SPAN) / step).floor() * step;
    // Inverting the bits of a negative sum leaves its magnitude one step short.
    if logarithm < 0.0 { logarithm + step } else { logarithm }
}

/// The unit counts angles in turns, so ptxas first multiplies by 1/2π, rounding toward zero.
fn turns(radians: f64) -> f64 {
    chop(radians.abs() * f64::from(FRAC_1_PI / 2.0)).into()
}

fn sine(turns: f64, extra_quadrants: u32) -> f64 {
    let quadrants = 4.0 * turns.fract();
    let rising = (quadrants.fract() * SPAN).floor();
    let falling = SPAN - 1.0 - rising;
    match (quadrants as u32 + extra_quadrants) % 4 {
        0 => read(&tables::SIN, rising),
        1 => read(&tables::SIN, falling),
        2 => -read(&tables::SIN, rising),
        _ => -read(&tables::SIN, falling),
    }
}

/// `None` outside the table, which runs from 2^-8 to 8.
fn tanh(exponent: i32, fraction: f64) -> Option<f64> {
    let mut first_row = 0.0;
    for (binade, row_bits) in (-8..).zip(tables::TANH_ROW_BITS) {
        let rows = f64::from(1 << row_bits);
        if binade == exponent {
            return Some(read(&tables::TANH, (first_row + fraction * rows) * ROW));
        }
        first_row += rows;
    }
    None
}

fn read(table: &Table, position: f64) -> f64 {
    let (constant, linear, quadratic) = table.rows[(position / ROW) as usize];
    let offset = position as u32 % ROW as u32;
    let sum = constant + i64::from(linear) * i64::from(offset) + i64::from(quadratic) * truncated_square(offset);
    sum as f64 / two_to(table.scale)
}

/// Columns 19 and up of a folded squarer: bit i alone weighs 2^2i, and with a lower bit j, 2^(i + j + 1).
fn truncated_square(x: u32) -> i64 {
    let (mut rest, mut sum) = (i64::from(x), 0);
    while let Some(i) = rest.checked_ilog2() {
        rest -= 1 << i;
        sum += ((1 << (2 * i)) >> 19) + ((rest << (i + 1)) >> 19);
    }
    sum
}

/// Drops the bits that an `f32` has no room for.
fn chop(x: f64) -> f32 {
    f64::from_bits(x.to_bits() >> 29 << 29) as f32
}

fn two_to(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}
