/// The hardware's approximate instructions, and the intrinsics made of them.
#[doc(hidden)]
#[macro_export]
macro_rules! native_rows {
    ($to:tt) => {
        $crate::rows! { $to base;
            native::exp2(f32) -> f32 { vendor(native::exp2, of(Float::exp2)) }
            native::log2(f32) -> f32 { vendor(native::log2, of(Float::log2)) }
            native::recip(f32) -> f32 { vendor(native::recip, of(Float::recip)) }
            native::rsqrt(f32) -> f32 { vendor(native::rsqrt, of(native::true_rsqrt)) }
            native::sqrt(f32) -> f32 { vendor(native::sqrt, of(Float::sqrt)) }
            native::sin(f32) -> f32 { vendor(native::sin_cos, of(Float::sin)) }
            native::cos(f32) -> f32 { vendor(native::sin_cos, of(Float::cos)).erratum(native::COS_ERRATUM) }
            native::divide(f32, f32) -> f32 { vendor(native::divide, of2(native::true_divide)) }
            native::divide_full(f32, f32) -> f32 { vendor(native::divide_full, of2(|x, y| x / y)) }
            native::ftz::exp2(f32) -> f32 { vendor(native::exp2, of(Float::exp2)).flushing() }
            native::ftz::log2(f32) -> f32 { vendor(native::log2, of(Float::log2)).flushing() }
            native::ftz::recip(f32) -> f32 { vendor(native::recip, of(Float::recip)).flushing() }
            native::ftz::rsqrt(f32) -> f32 { vendor(native::rsqrt, of(native::true_rsqrt)).flushing() }
            native::ftz::sqrt(f32) -> f32 { vendor(native::sqrt, of(Float::sqrt)).flushing() }
            native::ftz::sin(f32) -> f32 { vendor(native::sin_cos, of(Float::sin)).flushing() }
            native::ftz::cos(f32) -> f32 { vendor(native::sin_cos, of(Float::cos)).flushing().erratum(native::COS_ERRATUM) }
            native::ftz::divide(f32, f32) -> f32 { vendor(native::divide, of2(native::true_divide)).flushing() }
            native::ftz::divide_full(f32, f32) -> f32 { vendor(native::divide_full, of2(|x, y| x / y)).flushing() }
            native::tanh(f32) -> f32 { vendor(native::tanh, of(Float::tanh)) }

            fast_expf(f32) -> f32 { vendor(native::fast_exp, of(Float::exp)).cuda("__expf") }
            fast_exp10f(f32) -> f32 { vendor(native::fast_exp10, of(Float::exp10)).cuda("__exp10f") }
            fast_logf(f32) -> f32 { vendor(native::fast_log, of(Float::ln)).cuda("__logf") }
            fast_log2f(f32) -> f32 { vendor(native::fast_log2, of(Float::log2)).cuda("__log2f") }
            fast_log10f(f32) -> f32 { vendor(native::fast_log10, of(Float::log10)).cuda("__log10f") }
            fast_powf(f32, f32) -> f32 { vendor(native::fast_pow, of2(|x, y| (y * x.log2()).exp2())).cuda("__powf") }
            fast_sinf(f32) -> f32 { vendor(native::fast_sin, of(Float::sin)).cuda("__sinf") }
            fast_cosf(f32) -> f32 { vendor(native::fast_cos, of(Float::cos)).cuda("__cosf").erratum(native::COS_ERRATUM) }
            fast_sincosf(f32) -> (f32, f32) {
                vendor(native::fast_cos, of(Float::sin).and(of(Float::cos))).cuda_storing("__sincosf").erratum(native::COS_ERRATUM)
            }
            fast_tanf(f32) -> f32 { vendor(native::fast_tan, of(Float::tan)).cuda("__tanf") }
            fast_tanhf(f32) -> f32 { vendor(native::tanh, of(Float::tanh)).cuda("__tanhf") }
            fast_fdividef(f32, f32) -> f32 { vendor(native::divide, of2(native::true_divide)).cuda("__fdividef") }
            fdividef(f32, f32) -> f32 { vendor(native::divide, of2(native::true_divide)).cuda("__fdividef") }
        }
    };
}
