//! The operations on floats: tables of each one's function for `f64`, for `f32` and for the 16-bit formats.

use half::{bf16, f16};

use super::by_format::{by_algorithm, each, each_pair, rounded, shared, shared_twice, widened};
use super::format::Double;
use super::{Floats, Number};
use crate::formats::{Encoded, Format};
use crate::fp16;

/// `f16`, `bf16`, `f32` or `f64`. No other type can implement it.
#[allow(private_bounds)]
pub trait Float: Number + Format + Double {}

/// As [`by_algorithm!`], for functions that have no rare path to share. One of 16 bits comes with its twin for a pair.
/// Those that are `dispatched` need more than a host's baseline, and the lanes share the choice of instruction set.
macro_rules! by_function {
    ($way:ident; $($name:ident($($x:ident),+) = $double:ident, $single:ident $(, $narrow:ident, $pair:ident)?;)+) => {$(
        #[doc = concat!(
            "[`", stringify!($double), "`](crate::", stringify!($double), "()) or [`",
            stringify!($single), "`](crate::", stringify!($single), "()), ",
            $("or [`fp16::", stringify!($narrow), "`], ",)?
            "by the type."
        )]
        #[inline(always)]
        pub fn $name<T: Floats>($($x: T),+) -> T {
            by_function!(@narrow f16 false ($($x),+) $($narrow $pair)?);
            by_function!(@narrow bf16 true ($($x),+) $($narrow $pair)?);
            if const { T::Lane::WIDTH == 64 } {
                by_function!(@wide $way $double f64 ($($x),+))
            } else {
                by_function!(@wide $way $single f32 ($($x),+))
            }
        }
    )+};
    (@wide plain $function:ident $format:ident ($($x:ident),+)) => {
        each::<$format, _, _>([$($x),+], #[inline(always)] |[$($x),+]| crate::$function($($x),+))
    };
    (@wide dispatched $function:ident $format:ident ($($x:ident),+)) => {
        shared::<crate::slice::exact::declared::$function, $format, _, _>([$($x),+])
    };
    (@narrow $format:ident $has_single_range:literal $arguments:tt) => {};
    (@narrow $format:ident $has_single_range:literal ($($x:ident),+) $narrow:ident $pair:ident) => {
        if const { T::Lane::WIDTH == 16 && T::Lane::HAS_SINGLE_RANGE == $has_single_range } {
            return if const { T::COUNT == 1 } {
                each([$($x),+], #[inline(always)] |[$($x),+]| fp16::$narrow::<$format>($($x),+))
            } else {
                each_pair([$($x),+], #[inline(always)] |[$($x),+]| fp16::$pair::<$format>($($x),+))
            };
        }
    };
}

by_function! {
    plain;
    add(x, y) = dadd_rn, fadd_rn, hadd, hadd2;
    sub(x, y) = dsub_rn, fsub_rn, hsub, hsub2;
    mul(x, y) = dmul_rn, fmul_rn, hmul, hmul2;
    div(x, y) = ddiv_rn, fdiv_rn, hdiv, h2div;
    recip(x) = drcp_rn, frcp_rn, hrcp, h2rcp;
    sqrt(x) = sqrt, sqrtf, hsqrt, h2sqrt;
}

by_function! {
    dispatched;
    fma(x, y, z) = fma, fmaf, hfma, hfma2;
    ceil(x) = ceil, ceilf, hceil, h2ceil;
    floor(x) = floor, floorf, hfloor, h2floor;
    trunc(x) = trunc, truncf, htrunc, h2trunc;
    rint(x) = rint, rintf, hrint, h2rint;
    round(x) = round, roundf;
}

mod tier {
    pub(super) use crate::bessel::declared::*;
    pub(super) use crate::erf::declared::*;
    pub(super) use crate::exp::declared::*;
    pub(super) use crate::exp::sixteen::any_format::*;
    pub(super) use crate::gamma::declared::*;
    pub(super) use crate::ieee::declared::*;
    pub(super) use crate::log::declared::*;
    pub(super) use crate::log::sixteen::any_format::*;
    pub(super) use crate::root::declared::*;
    pub(super) use crate::root::sixteen::any_format::*;
    pub(super) use crate::stats::declared::*;
    pub(super) use crate::trig::declared::*;
    pub(super) use crate::trig::sixteen::any_format::*;
}

by_algorithm! {
    Floats, "crate::";
    rsqrt(x) = rsqrt, rsqrtf, hrsqrt;
    cbrt(x) = cbrt, cbrtf;
    rcbrt(x) = rcbrt, rcbrtf;
    hypot(x, y) = hypot, hypotf;
    rhypot(x, y) = rhypot, rhypotf;
    fdim(x, y) = fdim, fdimf;
    fmod(x, y) = fmod, fmodf;
    remainder(x, y) = remainder, remainderf;

    exp(x) = exp, expf, hexp;
    exp2(x) = exp2, exp2f, hexp2;
    exp10(x) = exp10, exp10f, hexp10;
    expm1(x) = expm1, expm1f;
    exp2m1(x) = exp2m1, exp2m1f;
    exp10m1(x) = exp10m1, exp10m1f;
    log(x) = log, logf, hlog;
    log2(x) = log2, log2f, hlog2;
    log10(x) = log10, log10f, hlog10;
    log1p(x) = log1p, log1pf;
    log2p1(x) = log2p1, log2p1f;
    log10p1(x) = log10p1, log10p1f;
    pow(x, y) = pow, powf;
    powr(x, y) = powr, powrf;

    sin(x) = sin, sinf, hsin;
    cos(x) = cos, cosf, hcos;
    tan(x) = tan, tanf;
    sinpi(x) = sinpi, sinpif;
    cospi(x) = cospi, cospif;
    tanpi(x) = tanpi, tanpif;
    asin(x) = asin, asinf;
    acos(x) = acos, acosf;
    atan(x) = atan, atanf;
    atan2(y, x) = atan2, atan2f;
    asinpi(x) = asinpi, asinpif;
    acospi(x) = acospi, acospif;
    atanpi(x) = atanpi, atanpif;
    atan2pi(y, x) = atan2pi, atan2pif;
    sinh(x) = sinh, sinhf;
    cosh(x) = cosh, coshf;
    tanh(x) = tanh, tanhf;
    asinh(x) = asinh, asinhf;
    acosh(x) = acosh, acoshf;
    atanh(x) = atanh, atanhf;

    erf(x) = erf, erff;
    erfc(x) = erfc, erfcf;
    erfcx(x) = erfcx, erfcxf;
    erfinv(x) = erfinv, erfinvf;
    erfcinv(x) = erfcinv, erfcinvf;
    cdfnorm(x) = cdfnorm, cdfnormf;
    cdfnorminv(x) = cdfnorminv, cdfnorminvf;
    tgamma(x) = tgamma, tgammaf;
    lgamma(x) = lgamma, lgammaf;
    j0(x) = j0, j0f;
    j1(x) = j1, j1f;
    y0(x) = y0, y0f;
    y1(x) = y1, y1f;
    i0(x) = i0, i0f;
    i1(x) = i1, i1f;

    logaddexp(x, y) = logaddexp, logaddexpf;
    logit(x) = logit, logitf;
    xlogy(x, y) = xlogy, xlogyf;
    xlog1py(x, y) = xlog1py, xlog1pyf;
    logcdfnorm(x) = logcdfnorm, logcdfnormf;
}

/// The magnitude of x with the sign of y. Only the sign bit changes, and y's counts even if it is a NaN.
#[inline(always)]
pub fn copysign<T: Floats>(x: T, y: T) -> T {
    // Not through `f32`: a GPU drops a NaN's sign when it widens.
    T::from_fn(|index| Encoded::from_code(x.lane(index).magnitude_code() | y.lane(index).code() & T::Lane::SIGN_CODE))
}

/// As [`by_algorithm!`], for functions of a float and an integer.
macro_rules! with_integer {
    ($($name:ident, $single:ident;)+) => {$(
        #[doc = concat!(
            "[`", stringify!($name), "`](crate::", stringify!($name), "()) or [`",
            stringify!($single), "`](crate::", stringify!($single), "()), by the type."
        )]
        #[inline(always)]
        pub fn $name<T: Floats>(x: T, n: T::Each<i32>) -> T {
            if const { T::Lane::WIDTH == 64 } {
                rounded(T::evaluate::<tier::$name>(T::COUNT, |index| (widened(x.lane(index)), T::lane_of_each(&n, index))))
            } else {
                rounded(T::evaluate::<tier::$single>(T::COUNT, |index| (widened(x.lane(index)), T::lane_of_each(&n, index))))
            }
        }
    )+};
}

with_integer! {
    pown, pownf;
    rootn, rootnf;
}

/// [`sincos`](crate::sincos()) or [`sincosf`](crate::sincosf()), or else [`sin`] and [`cos`].
#[inline(always)]
pub fn sincos<T: Floats>(x: T) -> (T, T) {
    if const { T::Lane::WIDTH == 64 } {
        shared_twice::<tier::sincos, f64, _>(x)
    } else if const { T::Lane::WIDTH == 32 } {
        shared_twice::<tier::sincosf, f32, _>(x)
    } else {
        (sin(x), cos(x))
    }
}

/// [`sincospi`](crate::sincospi()) or [`sincospif`](crate::sincospif()), by the type.
#[inline(always)]
pub fn sincospi<T: Floats>(x: T) -> (T, T) {
    if const { T::Lane::WIDTH == 64 } {
        shared_twice::<tier::sincospi, f64, _>(x)
    } else {
        shared_twice::<tier::sincospif, f32, _>(x)
    }
}
