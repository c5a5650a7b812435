//! The exponential and the logarithm.

use core::f64::consts::{LN_2, LOG2_E};

use super::{Wide, WideFloat, coefficients};
use crate::{dmul_rn, double2int_rn, fma};

impl<const N: usize> WideFloat<N> {
    /// e^self = 2^k e^r, with |r| ≤ ln 2 / 2. The relative error is 2^-182 for the series and its terms past the 34th, and
    /// 2^-187 |self| for the reduction. With four words, 45 terms make both 2^64 times less. Beyond 2^20 in magnitude
    /// the argument counts as that.
    #[inline(always)]
    pub(crate) fn exp(self) -> Self {
        self.call(|x| {
            let mut r = Self { exponent: x.exponent.min(20), ..*x };
            let k = double2int_rn(dmul_rn(r.nearest(), LOG2_E));
            let mut sum = Self::LN_2;
            sum.multiply_by(k);
            r -= &sum;
            if N == 3 {
                sum = r * r * r.factorial_series(2, 1, 34);
            } else {
                sum = r.polynomial(&coefficients::INVERSE_FACTORIALS);
                sum *= &r;
                sum *= &r;
            }
            sum += &r;
            sum += 1.0;
            sum.exponent += k;
            sum
        })
    }
}

impl Wide {
    /// e^self - 1, to 2^-179 of itself below 64 in magnitude.
    #[inline(never)]
    pub(crate) fn exp_m1(self) -> Self {
        if self.is_below(-2) { self + self * self * self.factorial_series(2, 1, 34) } else { self.exp() - 1.0 }
    }

    /// ln |self| = y + ln(1 + z), with y an `f64` near it and z = |self| e^-y - 1. The absolute error is the exponential's
    /// relative one, for an argument within 2^±4000.
    #[inline(never)]
    pub(crate) fn ln(self) -> Self {
        let near = fma(self.exponent.into(), LN_2, crate::log(Self { exponent: 0, ..self.abs() }.to_f64()));
        let mut y = Self::from(near);
        let mut z = (-y).exp();
        z *= &self;
        z.is_negative = false;
        z -= 1.0;
        // With |z| < 2^-41, 1/3 needs no more than an `f64`, and z^5 nothing.
        let mut sum = z;
        sum *= -0.25;
        sum += 1.0 / 3.0;
        sum *= &z;
        sum -= 0.5;
        sum *= &(z * z);
        sum += &z;
        y += &sum;
        y
    }
}
