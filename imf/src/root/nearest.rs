//! The roots that are correctly rounded.

use crate::target::{Approximations, Floats, Native};

/// The square root, correctly rounded. -0 gives -0, and a negative number NaN. PTX: `sqrt.rn.f32`.
#[doc(alias = "__imf_sqrtf")]
#[inline(always)]
pub fn sqrtf(x: f32) -> f32 {
    Native::sqrt(x)
}

/// The square root, correctly rounded. -0 gives -0, and a negative number NaN. PTX: `sqrt.rn.f64`.
#[doc(alias = "__imf_sqrt")]
#[inline(always)]
pub fn sqrt(x: f64) -> f64 {
    Native::sqrt(x)
}

/// 1/√x, correctly rounded: within 0.5 ulp. PTX: `rsqrt.approx.f32` and a correction.
///
/// ±0 gives ±infinity, infinity gives 0, and a negative number gives NaN.
#[doc(alias = "__frsqrt_rn")]
#[inline(always)]
pub fn frsqrt_rn(x: f32) -> f32 {
    if Native::APPROXIMATES_QUICKLY { corrected(x, Native::approx_rsqrt::<false>(x)) } else { through_f64(x) }
}

/// The sweep of every input shows that rounding three times here changes no result.
#[inline(always)]
fn through_f64(x: f32) -> f32 {
    (1.0 / Native::sqrt(f64::from(x))) as f32
}

/// With e = 1 - x y², 1/√x = y (1 + e/2 + 3e²/8 + ...). Forming x y first keeps every term in range for every x.
///
/// The error before the last rounding is below 2^-20 ulp. A few roots lie closer than that to a tie; a test tries them
/// with every estimate that PTX allows, so the result does not depend on the GPU's.
#[inline(always)]
fn corrected(x: f32, estimate: f32) -> f32 {
    let root = Native::mul(x, estimate);
    let root_tail = Native::fma(x, estimate, -root);
    let e = Native::fma(-root_tail, estimate, Native::fma(-root, estimate, 1.0));
    let series = Native::fma(Native::mul(e, 0.75), e, e);
    // At zero and infinity the estimate is exact, and e is NaN.
    if e.is_nan() { estimate } else { Native::fma(Native::mul(estimate, 0.5), series, estimate) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_allowed_estimate_is_corrected_to_the_nearest_near_a_tie() {
        const ALLOWED: f64 = 1.278e-7; // 2^-22.9
        let mut tried = 0;
        for x in (1f32.to_bits()..4f32.to_bits()).map(f32::from_bits) {
            let (exact, nearest) = (1.0 / Native::sqrt(f64::from(x)), through_f64(x));
            if (exact - f64::from(nearest)).abs() * f64::from(1 << 24) < 0.499 {
                continue;
            }
            let estimates = (nearest.to_bits() - 3..=nearest.to_bits() + 3).map(f32::from_bits);
            for estimate in estimates.filter(|&estimate| (f64::from(estimate) / exact - 1.0).abs() <= ALLOWED) {
                assert_eq!(corrected(x, estimate), nearest, "x = {x}, estimate = {estimate}");
                tried += 1;
            }
        }
        assert!(tried > 50_000, "{tried}");
    }
}
