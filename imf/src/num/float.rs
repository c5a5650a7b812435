//! `num_traits::Float`.

use core::f64::consts::PI;
use core::num::FpCategory;

use num_traits::float::FloatCore;

use super::Num;
use crate::generic::{self, Float};

impl<T: Float> Num<T> {
    #[inline(always)]
    pub(super) fn constant(value: f64) -> Self {
        Self(generic::from_f64(value))
    }

    #[inline(always)]
    fn with_bits(bits: u64) -> Self {
        Self(T::from_code(bits))
    }
}

/// Methods that are a function of `generic`.
macro_rules! forward {
    ($($method:ident($($other:ident),*) = $function:ident),+ $(,)?) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)*) -> Self {
            Self(generic::$function(self.0 $(, $other.0)*))
        }
    )+};
}

/// Methods that are one expression.
macro_rules! methods {
    ($(fn $method:ident($($parameter:tt)*) -> $result:ty = $body:expr;)+) => {$(
        #[inline(always)]
        fn $method($($parameter)*) -> $result {
            $body
        }
    )+};
}

/// What `Float` and `FloatCore` have in common.
macro_rules! common {
    () => {
        forward! {
            floor() = floor, ceil() = ceil, round() = round, trunc() = trunc, abs() = abs, recip() = recip,
            min(other) = min, max(other) = max,
        }

        methods! {
            fn nan() -> Self = Self::with_bits(T::NAN_CODE);
            fn infinity() -> Self = Self::with_bits(T::INFINITY_CODE);
            fn neg_infinity() -> Self = Self::with_bits(T::SIGN_CODE | T::INFINITY_CODE);
            fn neg_zero() -> Self = Self::with_bits(T::SIGN_CODE);
            fn min_value() -> Self = Self::with_bits(T::SIGN_CODE | (T::INFINITY_CODE - 1));
            fn max_value() -> Self = Self::with_bits(T::INFINITY_CODE - 1);
            fn min_positive_value() -> Self = Self::with_bits(T::LEAST_NORMAL_CODE);
            fn epsilon() -> Self = Self::with_bits((T::BIAS as u64 - u64::from(T::FRACTION_BITS)) << T::FRACTION_BITS);
            fn is_nan(self) -> bool = self.0.magnitude_code() > T::INFINITY_CODE;
            fn is_infinite(self) -> bool = self.0.magnitude_code() == T::INFINITY_CODE;
            fn is_finite(self) -> bool = self.0.magnitude_code() < T::INFINITY_CODE;
            fn is_normal(self) -> bool = (T::LEAST_NORMAL_CODE..T::INFINITY_CODE).contains(&self.0.magnitude_code());
            fn is_sign_positive(self) -> bool = self.0.code() < T::SIGN_CODE;
            fn is_sign_negative(self) -> bool = self.0.code() >= T::SIGN_CODE;
            fn fract(self) -> Self = self - FloatCore::trunc(self);
            fn powi(self, n: i32) -> Self = Self(generic::pown(self.0, n));
            fn to_degrees(self) -> Self = self * Self::constant(180.0 / PI);
            fn to_radians(self) -> Self = self * Self::constant(PI / 180.0);
        }

        #[inline(always)]
        fn signum(self) -> Self {
            if FloatCore::is_nan(self) { self } else { Self(generic::copysign(generic::from_f64(1.0), self.0)) }
        }

        #[inline(always)]
        fn classify(self) -> FpCategory {
            match self.0.magnitude_code() {
                0 => FpCategory::Zero,
                bits if bits < T::LEAST_NORMAL_CODE => FpCategory::Subnormal,
                bits if bits < T::INFINITY_CODE => FpCategory::Normal,
                bits if bits == T::INFINITY_CODE => FpCategory::Infinite,
                _ => FpCategory::Nan,
            }
        }

        #[inline]
        fn integer_decode(self) -> (u64, i16, i8) {
            let (biased, fraction) =
                (self.0.magnitude_code() >> T::FRACTION_BITS, self.0.magnitude_code() % T::LEAST_NORMAL_CODE);
            let significand = if biased == 0 { fraction << 1 } else { fraction | T::LEAST_NORMAL_CODE };
            let exponent = biased as i16 - T::BIAS as i16 - T::FRACTION_BITS as i16;
            (significand, exponent, if FloatCore::is_sign_negative(self) { -1 } else { 1 })
        }
    };
}

impl<T: Float> FloatCore for Num<T> {
    common!();
}

impl<T: Float> num_traits::Float for Num<T> {
    common!();

    forward! {
        mul_add(a, b) = fma, copysign(sign) = copysign, abs_sub(other) = fdim, sqrt() = sqrt, cbrt() = cbrt,
        hypot(other) = hypot, powf(exponent) = pow, exp() = exp, exp2() = exp2, exp_m1() = expm1, ln() = log,
        log2() = log2, log10() = log10, ln_1p() = log1p, sin() = sin, cos() = cos, tan() = tan, asin() = asin,
        acos() = acos, atan() = atan, atan2(other) = atan2, sinh() = sinh, cosh() = cosh, tanh() = tanh,
        asinh() = asinh, acosh() = acosh, atanh() = atanh,
    }

    #[inline(always)]
    fn log(self, base: Self) -> Self {
        self.ln() / base.ln()
    }

    #[inline(always)]
    fn sin_cos(self) -> (Self, Self) {
        let (sine, cosine) = generic::sincos(self.0);
        (Self(sine), Self(cosine))
    }
}
