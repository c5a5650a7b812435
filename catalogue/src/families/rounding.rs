/// Rounding to a whole number.
#[doc(hidden)]
#[macro_export]
macro_rules! rounding_rows {
    ($to:tt) => {
        $crate::rows! { $to base;
            ceilf(f32) -> f32 [slice] { exact(ieee::ceil).cuda("ceilf") }
            ceil(f64) -> f64 [slice] { exact(ieee::ceil).cuda("ceil") }
            floorf(f32) -> f32 [slice] { exact(ieee::floor).cuda("floorf") }
            floor(f64) -> f64 [slice] { exact(ieee::floor).cuda("floor") }
            truncf(f32) -> f32 [slice] { exact(ieee::trunc).cuda("truncf") }
            trunc(f64) -> f64 [slice] { exact(ieee::trunc).cuda("trunc") }
            rintf(f32) -> f32 [slice] { exact(ieee::rint).cuda("rintf") }
            rint(f64) -> f64 [slice] { exact(ieee::rint).cuda("rint") }
            nearbyintf(f32) -> f32 [slice] { exact(ieee::rint).cuda("nearbyintf") }
            nearbyint(f64) -> f64 [slice] { exact(ieee::rint).cuda("nearbyint") }
            roundf(f32) -> f32 [slice] { exact(ieee::round).cuda("roundf") }
            round(f64) -> f64 [slice] { exact(ieee::round).cuda("round") }
            ftz::ceilf(f32) -> f32 [slice] { exact(|x| ieee::ceil(ieee::flush(x))) }
            ftz::floorf(f32) -> f32 [slice] { exact(|x| ieee::floor(ieee::flush(x))) }
            ftz::truncf(f32) -> f32 [slice] { exact(|x| ieee::trunc(ieee::flush(x))) }
            ftz::rintf(f32) -> f32 [slice] { exact(|x| ieee::rint(ieee::flush(x))) }
            ftz::nearbyintf(f32) -> f32 [slice] { exact(|x| ieee::rint(ieee::flush(x))) }
            ftz::roundf(f32) -> f32 [slice] { exact(|x| ieee::round(ieee::flush(x))) }
        }
        $crate::rows! { $to elementary;
            llrintf(f32) -> i64 [slice] { exact(rounding::llrint).cuda("llrintf") }
            llrint(f64) -> i64 [slice] { exact(rounding::llrint).cuda("llrint") }
            lrintf(f32) -> i64 [slice] { exact(rounding::llrint).cuda("lrintf") }
            lrint(f64) -> i64 [slice] { exact(rounding::llrint).cuda("lrint") }
            llroundf(f32) -> i64 [slice] { exact(rounding::llround).cuda("llroundf") }
            llround(f64) -> i64 [slice] { exact(rounding::llround).cuda("llround") }
            lroundf(f32) -> i64 [slice] { exact(rounding::llround).cuda("lroundf") }
            lround(f64) -> i64 [slice] { exact(rounding::llround).cuda("lround") }
        }
    };
}
