//! Conversions. Those between `f32` and a narrower format have no branch, so that loops over them vectorise.

use core::hint::select_unpredictable as select;

use super::steer::{Side, steer};
use super::{Floats, Rounding, Sixteen, odd_one, vectorised};
use crate::formats::{Float16, Format, Integral, Pair, Precision};
use crate::target::Native;

/// Each rounds once. `H` is a format that `f32` holds exactly.
pub(crate) trait Conversions {
    /// The same value.
    #[inline(always)]
    fn widen<H: Format>(x: H) -> f32 {
        let Layout { extra_digits, rebias, carrier } = Layout::of::<H>();
        if H::HAS_SINGLE_RANGE {
            return f32::from_bits((x.code() as u32) << extra_digits);
        }
        let (sign, magnitude) = ((x.code() & H::SIGN_CODE) as u32, x.magnitude_code() as u32);
        let normal = (magnitude << extra_digits) + select(magnitude < H::INFINITY_CODE as u32, rebias, 2 * rebias);
        // The sum in `nearest`, undone.
        let subnormal = Native::sub(f32::from_bits(carrier.to_bits() | magnitude), carrier).to_bits();
        f32::from_bits(sign << (32 - H::WIDTH) | select(magnitude < H::LEAST_NORMAL_CODE as u32, subnormal, normal))
    }

    /// The nearest value, ties to even.
    #[inline(always)]
    fn nearest<H: Format>(x: f32) -> H {
        let Layout { extra_digits, rebias, carrier } = Layout::of::<H>();
        if H::HAS_SINGLE_RANGE {
            // Rounding a NaN's payload could leave an infinity or a zero.
            return H::from_code(shift_to_nearest(select(x.is_nan(), f32::NAN, x).to_bits(), extra_digits).into());
        }
        let normal = shift_to_nearest(x.abs().to_bits().wrapping_sub(rebias), extra_digits);
        // This sum rounds x and counts its units.
        let subnormal = Native::add(x.abs(), carrier).to_bits().wrapping_sub(carrier.to_bits());
        let finite = select(x.abs() < power_of_two(1 - H::BIAS), subnormal, normal);
        let beyond = select(x.is_nan(), H::NAN_CODE as u32, H::INFINITY_CODE as u32);
        let magnitude = select(x.abs() < power_of_two(H::BIAS + 1), finite, beyond);
        H::from_code((x.to_bits() >> (32 - H::WIDTH) & H::SIGN_CODE as u32 | magnitude).into())
    }

    /// [`nearest`](Self::nearest) of two values.
    #[inline(always)]
    fn nearest_two<H: Float16>(low: f32, high: f32) -> Pair<H> {
        Pair::from_bits(Native::join_halves(Native::nearest::<H>(low).word(), Native::nearest::<H>(high).word()))
    }

    /// [`widen`](Self::widen) of each element. The slices are equally long.
    #[inline]
    fn widen_slice<H: Format>(input: &[H], output: &mut [f32]) {
        each(input, output, Native::widen);
    }

    /// [`nearest`](Self::nearest) of each element. The slices are equally long.
    #[inline]
    fn nearest_slice<H: Format>(input: &[f32], output: &mut [H]) {
        each(input, output, Native::nearest);
    }

    #[inline(always)]
    fn single_to_narrow<H: Format>(x: f32, rounding: Rounding) -> H {
        let nearest = Native::nearest(x);
        steer(nearest, Side::of(x, Native::widen(nearest)), rounding)
    }

    #[inline(always)]
    fn double_to_single(x: f64, rounding: Rounding) -> f32 {
        let nearest = x as f32;
        steer(nearest, Side::of(x, nearest.into()), rounding)
    }

    #[inline(always)]
    fn double_to_narrow<H: Format>(x: f64, rounding: Rounding) -> H {
        through_single(x, Native::double_to_single, rounding)
    }

    /// The result is clamped. NaN gives 0, or only the top bit if either type has 64 bits.
    #[inline(always)]
    fn float_to_integer<F: Precision, I: Integral>(x: F, rounding: Rounding) -> I {
        // The conversion itself truncates.
        let integral = if rounding == Rounding::Zero { x } else { Native::round(x, rounding) };
        let (is_above, is_below) = (integral >= nearest_float(I::MAX), !(integral > nearest_float(I::MIN)));
        // SAFETY: what is neither is within range, since `MAX` rounds to itself or to the integer after it.
        let within = unsafe { truncate_within_range(select(is_above | is_below, F::from_f64(0.0), integral)) };
        let of_nan = I::from_code(u64::from(F::WIDTH == 64 || I::BITS == 64) << (I::BITS - 1));
        select(x.to_f64().is_nan(), of_nan, select(is_above, I::MAX, select(is_below, I::MIN, within)))
    }

    #[inline(always)]
    fn narrow_to_integer<H: Format, I: Integral>(x: H, rounding: Rounding) -> I {
        Native::float_to_integer(Native::widen(x), rounding)
    }

    #[inline(always)]
    fn integer_to_float<I: Integral, F: Precision>(x: I, rounding: Rounding) -> F {
        let low = x.code() & ((1 << I::BITS.saturating_sub(f64::MANTISSA_DIGITS)) - 1);
        let (nearest, high) = (nearest_float::<I, F>(x), I::from_code(x.code() - low).to_f64());
        // `high` is exact, and so is the difference, an integer below 2^41.
        steer(nearest, Side::of(f64::from(low as i32), nearest.to_f64() - high), rounding)
    }

    #[inline(always)]
    fn integer_to_narrow<I: Integral, H: Format>(x: I, rounding: Rounding) -> H {
        if I::BITS <= f32::MANTISSA_DIGITS {
            return Native::single_to_narrow(x.to_f32(), rounding);
        }
        through_single(x, Native::integer_to_float, rounding)
    }
}

/// How a narrower format lies in `f32`.
struct Layout {
    /// The digits that it lacks.
    extra_digits: u32,
    /// The difference of the two exponent biases, in the place of the exponent.
    rebias: u32,
    /// The power of two whose last place is worth the format's least subnormal.
    carrier: f32,
}

impl Layout {
    #[inline(always)]
    fn of<H: Format>() -> Self {
        let extra_digits = f32::FRACTION_BITS - H::FRACTION_BITS;
        let rebias = ((f32::BIAS - H::BIAS) as u32) << f32::FRACTION_BITS;
        Self { extra_digits, rebias, carrier: power_of_two(1 - H::BIAS + extra_digits as i32) }
    }
}

#[inline(always)]
fn power_of_two(exponent: i32) -> f32 {
    f32::from_bits(((exponent + f32::BIAS) as u32) << f32::FRACTION_BITS)
}

/// bits / 2^count to nearest, ties to even. A carry out of a significand goes into the exponent, as it should.
#[inline(always)]
fn shift_to_nearest(bits: u32, count: u32) -> u32 {
    let (below_half, odd) = ((1 << (count - 1)) - 1, bits >> count & 1);
    bits.wrapping_add(below_half + odd) >> count
}

#[inline(always)]
fn nearest_float<I: Integral, F: Precision>(x: I) -> F {
    if F::SINGLE { F::from_f32(x.to_f32()) } else { F::from_f64(x.to_f64()) }
}

/// Unlike `as`, this vectorises.
///
/// # Safety
///
/// `I` holds the integer part of x.
#[inline(always)]
unsafe fn truncate_within_range<F: Precision, I: Integral>(x: F) -> I {
    macro_rules! by {
        ($integer:ty) => {
            // SAFETY: the caller's promise, and this type holds all of `I`.
            unsafe {
                (if F::SINGLE { x.to_f32().to_int_unchecked::<$integer>() } else { x.to_f64().to_int_unchecked() })
                    as u64
            }
        };
    }
    I::from_code(match (I::BITS, I::MIN.code() == 0) {
        (64, true) => by!(u64),
        (64, false) => by!(i64),
        (32, true) => by!(u32),
        _ => by!(i32),
    })
}

/// Rounding twice in one direction is the same as rounding once. To nearest it is not, so x first goes to odd.
#[inline(always)]
fn through_single<T: Copy, H: Format>(x: T, single: impl Fn(T, Rounding) -> f32, rounding: Rounding) -> H {
    let first = match rounding {
        Rounding::Nearest => odd_one(single(x, Rounding::Down), single(x, Rounding::Up)),
        _ => single(x, rounding),
    };
    Native::single_to_narrow(first, rounding)
}

#[inline(always)]
fn each<A: Copy, B>(input: &[A], output: &mut [B], convert: impl Fn(A) -> B) {
    vectorised(
        #[inline(always)]
        || {
            for (&x, result) in input.iter().zip(output) {
                *result = convert(x);
            }
        },
    );
}
