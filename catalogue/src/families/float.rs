/// Exact operations on floats: IEEE 754's basic ones, remainders, exponents and classes.
#[doc(hidden)]
#[macro_export]
macro_rules! float_rows {
    ($to:tt) => {
        $crate::rows! { $to base;
            fabsf(f32) -> f32 [slice] { exact(ieee::abs).cuda("fabsf") }
            fabs(f64) -> f64 [slice] { exact(ieee::abs).cuda("fabs") }
            fminf(f32, f32) -> f32 [slice] { exact(ieee::min).cuda("fminf") }
            fmin(f64, f64) -> f64 [slice] { exact(ieee::min).cuda("fmin") }
            fmaxf(f32, f32) -> f32 [slice] { exact(ieee::max).cuda("fmaxf") }
            fmax(f64, f64) -> f64 [slice] { exact(ieee::max).cuda("fmax") }
            sqrtf(f32) -> f32 [slice] { exact(ieee::sqrt).cuda("sqrtf") }
            sqrt(f64) -> f64 [slice] { exact(ieee::sqrt).cuda("sqrt") }
            fmaf(f32, f32, f32) -> f32 [slice] { exact(ieee::fma).cuda("fmaf") }
            fma(f64, f64, f64) -> f64 [slice] { exact(ieee::fma).cuda("fma") }
            frcp_rn(f32) -> f32 [slice] { exact(ieee::recip).cuda("__frcp_rn") }

            ftz::fabsf(f32) -> f32 [slice] { exact(|x| ieee::abs(ieee::flush(x))) }
            ftz::fminf(f32, f32) -> f32 [slice] { exact(|x, y| ieee::min(ieee::flush(x), ieee::flush(y))) }
            ftz::fmaxf(f32, f32) -> f32 [slice] { exact(|x, y| ieee::max(ieee::flush(x), ieee::flush(y))) }
            ftz::sqrtf(f32) -> f32 [slice] { exact(|x| ieee::sqrt(ieee::flush(x))) }
            ftz::fmaf(f32, f32, f32) -> f32 [slice] { exact(ieee::fma_ftz).cases(ieee::fma_underflow_cases) }
        }
        $crate::rows! { $to float;
            copysignf(f32, f32) -> f32 [slice] { exact(float::copysign).cuda("copysignf") }
            copysign(f64, f64) -> f64 [slice] { exact(float::copysign).cuda("copysign") }
            invf(f32) -> f32 [slice] { exact(ieee::recip) }
            inv(f64) -> f64 [slice] { exact(ieee::recip) }
            rcp64h(f64) -> f64 [slice] { exact(float::rcp64h).cases(float::rcp64h_cases) }
            fminimumf(f32, f32) -> f32 [slice] { exact(float::minimum) }
            fminimum(f64, f64) -> f64 [slice] { exact(float::minimum) }
            fmaximumf(f32, f32) -> f32 [slice] { exact(float::maximum) }
            fmaximum(f64, f64) -> f64 [slice] { exact(float::maximum) }
            saturatef(f32) -> f32 [slice] { exact(float::saturate).cuda("__saturatef") }
        }
        $crate::rows! { $to elementary;
            fmodf(f32, f32) -> f32 [slice] {
                exact(float::fmod).cuda("fmodf")
                    .typical(&[(-100.0, 100.0), (1.0, 10.0)]).shape(float::remainder_shape::<f32>)
            }
            fmod(f64, f64) -> f64 [slice] {
                exact(float::fmod).cuda("fmod")
                    .typical(&[(-100.0, 100.0), (1.0, 10.0)]).shape(float::remainder_shape::<f64>)
            }
            remainderf(f32, f32) -> f32 [slice] {
                exact(float::remainder).cuda("remainderf")
                    .typical(&[(-100.0, 100.0), (1.0, 10.0)]).shape(float::remainder_shape::<f32>)
            }
            remainder(f64, f64) -> f64 [slice] {
                exact(float::remainder).cuda("remainder")
                    .typical(&[(-100.0, 100.0), (1.0, 10.0)]).shape(float::remainder_shape::<f64>)
            }
            remquof(f32, f32) -> (f32, i32) [slice] {
                exact(float::remquo).cuda("remquof").shape(float::remainder_shape::<f32>)
            }
            remquo(f64, f64) -> (f64, i32) [slice] { exact(float::remquo).cuda("remquo").shape(float::remainder_shape::<f64>) }

            fdimf(f32, f32) -> f32 [slice] { exact(float::fdim).cuda("fdimf") }
            fdim(f64, f64) -> f64 [slice] { exact(float::fdim).cuda("fdim") }
            modff(f32) -> (f32, f32) [slice] as Returning { exact(float::modf).cuda("modff") }
            modf(f64) -> (f64, f64) [slice] as Returning { exact(float::modf).cuda("modf") }
            nextafterf(f32, f32) -> f32 [slice] { exact(float::nextafter).cuda("nextafterf") }
            nextafter(f64, f64) -> f64 [slice] { exact(float::nextafter).cuda("nextafter") }

            frexpf(f32) -> (f32, i32) [slice] { exact(float::frexp).cuda("frexpf") }
            frexp(f64) -> (f64, i32) [slice] { exact(float::frexp).cuda("frexp") }
            ilogbf(f32) -> i32 [slice] { exact(float::ilogb).cuda("ilogbf") }
            ilogb(f64) -> i32 [slice] { exact(float::ilogb).cuda("ilogb") }
            logbf(f32) -> f32 [slice] { exact(float::logb).cuda("logbf") }
            logb(f64) -> f64 [slice] { exact(float::logb).cuda("logb") }
            ldexpf(f32, i32) -> f32 [slice] { exact(float::ldexp).cuda("ldexpf").shape(float::ldexp_shape::<f32>) }
            ldexp(f64, i32) -> f64 [slice] { exact(float::ldexp).cuda("ldexp").shape(float::ldexp_shape::<f64>) }
            scalbnf(f32, i32) -> f32 [slice] { exact(float::ldexp).cuda("scalbnf").shape(float::ldexp_shape::<f32>) }
            scalbn(f64, i32) -> f64 [slice] { exact(float::ldexp).cuda("scalbn").shape(float::ldexp_shape::<f64>) }
            scalblnf(f32, i64) -> f32 [slice] {
                exact(float::scalbln).cuda("scalblnf").shape(float::scalbln_shape::<f32>)
            }
            scalbln(f64, i64) -> f64 [slice] {
                exact(float::scalbln).cuda("scalbln").shape(float::scalbln_shape::<f64>)
            }

            nanf() -> f32 { exact(float::nan).cuda("nanf") }
            nan() -> f64 { exact(float::nan).cuda("nan") }
            isnanf(f32) -> bool [slice] { exact(float::is_nan).cuda("isnan") }
            isnan(f64) -> bool [slice] { exact(float::is_nan).cuda("isnan") }
            isnand(f64) -> bool [slice] { exact(float::is_nan).cuda("isnan") }
            isinff(f32) -> bool [slice] { exact(float::is_infinite).cuda("isinf") }
            isinf(f64) -> bool [slice] { exact(float::is_infinite).cuda("isinf") }
            isinfd(f64) -> bool [slice] { exact(float::is_infinite).cuda("isinf") }
            isfinitef(f32) -> bool [slice] { exact(float::is_finite).cuda("isfinite") }
            finitef(f32) -> bool [slice] { exact(float::is_finite).cuda("isfinite") }
            isfinite(f64) -> bool [slice] { exact(float::is_finite).cuda("isfinite") }
            isfinited(f64) -> bool [slice] { exact(float::is_finite).cuda("isfinite") }
            signbitf(f32) -> bool [slice] { exact(float::signbit).cuda("signbit") }
            signbit(f64) -> bool [slice] { exact(float::signbit).cuda("signbit") }
            signbitd(f64) -> bool [slice] { exact(float::signbit).cuda("signbit") }
        }
    };
}
