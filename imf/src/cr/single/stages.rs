//! The rounding tests between the stages, and the first stage's quotients and roots.

use crate::arithmetic::{Cx, Real, fma};
use crate::dmul_rn;
use crate::target::Floats;
use crate::wide::Wide;

pub(super) type Single<C> = Real<f32, C>;
pub(super) type Double<C> = Real<f64, C>;

/// Whether a relative error of 2^-bits could take y across a tie of normal `f32`s. Each caller sums its errors to find
/// its bits. Their peaks seldom meet, so a sum may be a little over; the sweeps show that no tie is then missed.
#[inline(always)]
pub(super) fn is_near_tie<C: Cx>(y: Double<C>, bits: u32) -> bool {
    const DROPPED: u32 = 1 << (f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS);
    let margin = 1u32 << (f64::MANTISSA_DIGITS - bits);
    (y.to_bits() as u32).wrapping_add(margin.wrapping_sub(DROPPED / 2)) & (DROPPED - 2 * margin) == 0
}

/// The second and third stages. Both are function items, so each function has one copy of this.
#[inline(always)]
pub(super) fn carefully<C: Cx>(x: Single<C>, double: impl Fn(f64) -> f64, wide: impl Fn(Wide) -> Wide) -> Single<C> {
    #[cold]
    #[inline(never)]
    fn apart(x: f32, double: impl Fn(f64) -> f64, wide: impl Fn(Wide) -> Wide) -> f32 {
        settle(double(x.into()), || wide(f64::from(x).into()))
    }
    Real::new(apart(x.get(), double, wide))
}

/// [`carefully`] for two arguments.
#[inline(always)]
pub(super) fn carefully_of_two<C: Cx>(
    [x, y]: [Single<C>; 2],
    double: impl Fn(f64, f64) -> f64,
    wide: impl Fn(Wide, Wide) -> Wide,
) -> Single<C> {
    #[cold]
    #[inline(never)]
    fn apart(x: f32, y: f32, double: impl Fn(f64, f64) -> f64, wide: impl Fn(Wide, Wide) -> Wide) -> f32 {
        settle(double(x.into(), y.into()), || wide(f64::from(x).into(), f64::from(y).into()))
    }
    Real::new(apart(x.get(), y.get(), double, wide))
}

/// Rounds a value that is within 2 ulp of `f64`, or else takes the magnitude from the last stage. What that finds within
/// 2^-160 of a tie is one.
#[inline(always)]
fn settle(near: f64, wide: impl FnOnce() -> Wide) -> f32 {
    const MARGIN: f64 = 4.0 * f64::EPSILON;
    let (lower, upper) = (dmul_rn(near, 1.0 - MARGIN) as f32, dmul_rn(near, 1.0 + MARGIN) as f32);
    if lower.abs() < upper.abs() { wide().snap_to(f32::MANTISSA_DIGITS + 1).to_f32().copysign(upper) } else { lower }
}

/// a / b for a moderate b, to 2^-44.7, or to 2^-52 if `PRECISE`.
#[inline(always)]
pub(super) fn quotient<const PRECISE: bool, C: Cx>(a: Double<C>, b: Double<C>) -> Double<C> {
    if !C::Hardware::APPROXIMATES_QUICKLY {
        return a / b;
    }
    let estimate = b.approx_recip();
    let e = fma(-b, estimate, 1.0);
    // The product comes last, so that a zero keeps its sign.
    a * fma(estimate, if PRECISE { fma(e, e, e) } else { e }, estimate)
}

/// √x for a positive x within the normal range of `f32`, to 2^-44.5, or to 2^-52 if `PRECISE`.
#[inline(always)]
pub(super) fn root<const PRECISE: bool, C: Cx>(x: Double<C>) -> Double<C> {
    if !C::Hardware::APPROXIMATES_QUICKLY {
        return x.sqrt();
    }
    let estimate = x.approx_rsqrt();
    let rough = x * estimate;
    let e = fma(-rough, estimate, 1.0);
    fma(rough * e, if PRECISE { fma(e, 0.375, 0.5) } else { Real::constant(0.5) }, rough)
}
