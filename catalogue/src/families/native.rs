/// The hardware's approximate instructions, and the intrinsics made of them.
#[doc(hidden)]
#[macro_export]
macro_rules! native_rows {
    ($to:tt) => {
        $crate::rows! { $to base;
            native::exp2(f32) -> f32 [slice] { vendor(native::exp2, of(Float::exp2)).tabulated() }
            native::log2(f32) -> f32 [slice] { vendor(native::log2, of(Float::log2)).tabulated() }
            native::recip(f32) -> f32 [slice] { vendor(native::recip, of(Float::recip)).tabulated() }
            native::rsqrt(f32) -> f32 [slice] { vendor(native::rsqrt, of(native::true_rsqrt)).tabulated() }
            native::sqrt(f32) -> f32 [slice] { vendor(native::sqrt, of(Float::sqrt)).tabulated() }
            native::sin(f32) -> f32 [slice] { vendor(native::sin_cos, of(Float::sin)).tabulated() }
            native::cos(f32) -> f32 [slice] { vendor(native::sin_cos, of(Float::cos)).erratum(native::COS_ERRATUM).tabulated() }
            native::divide(f32, f32) -> f32 [slice] { vendor(native::divide, of2(native::true_divide)).tabulated() }
            native::divide_full(f32, f32) -> f32 [slice] { vendor(native::divide_full, of2(|x, y| x / y)).tabulated() }
            native::ftz::exp2(f32) -> f32 [slice] { vendor(native::exp2, of(Float::exp2)).flushing().tabulated() }
            native::ftz::log2(f32) -> f32 [slice] { vendor(native::log2, of(Float::log2)).flushing().tabulated() }
            native::ftz::recip(f32) -> f32 [slice] { vendor(native::recip, of(Float::recip)).flushing().tabulated() }
            native::ftz::rsqrt(f32) -> f32 [slice] { vendor(native::rsqrt, of(native::true_rsqrt)).flushing().tabulated() }
            native::ftz::sqrt(f32) -> f32 [slice] { vendor(native::sqrt, of(Float::sqrt)).flushing().tabulated() }
            native::ftz::sin(f32) -> f32 [slice] { vendor(native::sin_cos, of(Float::sin)).flushing().tabulated() }
            native::ftz::cos(f32) -> f32 [slice] { vendor(native::sin_cos, of(Float::cos)).flushing().erratum(native::COS_ERRATUM).tabulated() }
            native::ftz::divide(f32, f32) -> f32 [slice] { vendor(native::divide, of2(native::true_divide)).flushing().tabulated() }
            native::ftz::divide_full(f32, f32) -> f32 [slice] { vendor(native::divide_full, of2(|x, y| x / y)).flushing().tabulated() }
            native::tanh(f32) -> f32 [slice] { vendor(native::tanh, of(Float::tanh)).tabulated() }

            fast_expf(f32) -> f32 [slice] { vendor(native::fast_exp, of(Float::exp)).cuda("__expf").tabulated() }
            fast_exp10f(f32) -> f32 [slice] { vendor(native::fast_exp10, of(Float::exp10)).cuda("__exp10f").tabulated() }
            fast_logf(f32) -> f32 [slice] { vendor(native::fast_log, of(Float::ln)).cuda("__logf").tabulated() }
            fast_log2f(f32) -> f32 [slice] { vendor(native::fast_log2, of(Float::log2)).cuda("__log2f").tabulated() }
            fast_log10f(f32) -> f32 [slice] { vendor(native::fast_log10, of(Float::log10)).cuda("__log10f").tabulated() }
            fast_powf(f32, f32) -> f32 [slice] { vendor(native::fast_pow, of2(|x, y| (y * x.log2()).exp2())).cuda("__powf").tabulated() }
            fast_sinf(f32) -> f32 [slice] { vendor(native::fast_sin, of(Float::sin)).cuda("__sinf").tabulated() }
            fast_cosf(f32) -> f32 [slice] { vendor(native::fast_cos, of(Float::cos)).cuda("__cosf").erratum(native::COS_ERRATUM).tabulated() }
            fast_sincosf(f32) -> (f32, f32) [slice] {
                vendor(native::fast_cos, of(Float::sin).and(of(Float::cos))).cuda_storing("__sincosf").erratum(native::COS_ERRATUM)
                    .tabulated()
            }
            fast_tanf(f32) -> f32 [slice] { vendor(native::fast_tan, of(Float::tan)).cuda("__tanf").tabulated() }
            fast_tanhf(f32) -> f32 [slice] { vendor(native::tanh, of(Float::tanh)).cuda("__tanhf").tabulated() }
            fast_fdividef(f32, f32) -> f32 [slice] { vendor(native::divide, of2(native::true_divide)).cuda("__fdividef").tabulated() }
            fdividef(f32, f32) -> f32 [slice] { vendor(native::divide, of2(native::true_divide)).cuda("__fdividef").tabulated() }
        }
    };
}
