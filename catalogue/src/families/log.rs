/// The logarithms, the powers and the inverse hyperbolic functions.
#[doc(hidden)]
#[macro_export]
macro_rules! log_rows {
    ($to:tt) => {
        $crate::rows! { $to elementary;
            logf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::ln)).cuda("logf").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
            }
            log(f64) -> f64 [slice] {
                ulp(1.0, of(Float::ln)).cuda("log").typical(&[(0.001, 1000.0)])
                    .cases(log::logarithm_cases::<f64>).shape(log::shape_logarithm)
                    .proven().tabulated()
            }
            log2f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::log2)).cuda("log2f").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
            }
            log2(f64) -> f64 [slice] {
                ulp(1.0, of(Float::log2)).cuda("log2").typical(&[(0.001, 1000.0)])
                    .cases(log::logarithm_cases::<f64>).shape(log::shape_logarithm)
                    .proven().tabulated()
            }
            log10f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::log10)).cuda("log10f").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
            }
            log10(f64) -> f64 [slice] {
                ulp(1.0, of(Float::log10)).cuda("log10").typical(&[(0.001, 1000.0)])
                    .cases(log::logarithm_cases::<f64>).shape(log::shape_logarithm).tabulated()
            }
            log1pf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::ln_1p)).cuda("log1pf").typical(&[(0.001, 1000.0)]).cases(log::log1p_cases::<f32>)
            }
            log1p(f64) -> f64 [slice] {
                ulp(1.0, of(Float::ln_1p)).cuda("log1p").typical(&[(0.001, 1000.0)])
                    .cases(log::log1p_cases::<f64>).shape(log::shape_log1p)
            }
            powf(f32, f32) -> f32 [slice] {
                ulp(1.0, of2(log::pow)).cuda("powf").typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(log::pow_cases::<f32>).shape(log::shape_pow::<f32>).tabulated()
            }
            pow(f64, f64) -> f64 [slice] {
                ulp(1.0, of2(log::pow)).cuda("pow").typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(log::pow_cases::<f64>).shape(log::shape_pow::<f64>).tabulated()
            }
            pownf(f32, i32) -> f32 [slice] {
                ulp(1.0, of2(log::pow)).cases(log::pown_cases::<f32>).shape(log::shape_pown::<f32>).tabulated()
            }
            pown(f64, i32) -> f64 [slice] {
                ulp(1.0, of2(log::pow)).cases(log::pown_cases::<f64>).shape(log::shape_pown::<f64>).tabulated()
            }
            powif(f32, i32) -> f32 [slice] {
                ulp(1.0, of2(log::pow)).cases(log::pown_cases::<f32>).shape(log::shape_pown::<f32>).tabulated()
            }
            powi(f64, i32) -> f64 [slice] {
                ulp(1.0, of2(log::pow)).cases(log::pown_cases::<f64>).shape(log::shape_pown::<f64>).tabulated()
            }
            asinhf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::asinh)).cuda("asinhf").typical(&[(-10.0, 10.0)]).cases(log::asinh_cases::<f32>)
                    .tabulated()
            }
            asinh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::asinh)).cuda("asinh").typical(&[(-10.0, 10.0)])
                    .cases(log::asinh_cases::<f64>).shape(log::shape_asinh).tabulated()
            }
            acoshf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::acosh)).cuda("acoshf").typical(&[(1.0, 100.0)]).cases(log::acosh_cases::<f32>)
                    .range(range::POSITIVE).tabulated()
            }
            acosh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::acosh)).cuda("acosh").typical(&[(1.0, 100.0)])
                    .cases(log::acosh_cases::<f64>).shape(log::shape_acosh).range(range::POSITIVE).tabulated()
            }
            atanhf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::atanh)).cuda("atanhf").typical(&[(-0.999, 0.999)]).cases(log::atanh_cases::<f32>)
                    .tabulated()
            }
            atanh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::atanh)).cuda("atanh").typical(&[(-0.999, 0.999)])
                    .cases(log::atanh_cases::<f64>).shape(log::shape_atanh)
            }
        }
        $crate::rows! { $to la;
            la::logf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::ln)).cuda("logf").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
            }
            la::log(f64) -> f64 [slice] {
                ulp(4.0, of(Float::ln)).cuda("log").typical(&[(0.001, 1000.0)])
                    .cases(log::logarithm_cases::<f64>).shape(log::shape_logarithm).tabulated()
            }
            la::log2f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::log2)).cuda("log2f").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
            }
            la::log2(f64) -> f64 [slice] {
                ulp(4.0, of(Float::log2)).cuda("log2").typical(&[(0.001, 1000.0)])
                    .cases(log::logarithm_cases::<f64>).shape(log::shape_logarithm).tabulated()
            }
            la::log10f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::log10)).cuda("log10f").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
            }
            la::log10(f64) -> f64 [slice] {
                ulp(4.0, of(Float::log10)).cuda("log10").typical(&[(0.001, 1000.0)])
                    .cases(log::logarithm_cases::<f64>).shape(log::shape_logarithm).tabulated()
            }
            la::log1pf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::ln_1p)).cuda("log1pf").typical(&[(0.001, 1000.0)]).cases(log::log1p_cases::<f32>)
            }
            la::log1p(f64) -> f64 [slice] {
                ulp(4.0, of(Float::ln_1p)).cuda("log1p").typical(&[(0.001, 1000.0)])
                    .cases(log::log1p_cases::<f64>).shape(log::shape_log1p).tabulated()
            }
            la::powf(f32, f32) -> f32 [slice] {
                ulp(4.0, of2(log::pow)).cuda("powf").typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(log::pow_cases::<f32>).shape(log::shape_pow::<f32>).tabulated()
            }
            la::pow(f64, f64) -> f64 [slice] {
                ulp(4.0, of2(log::pow)).cuda("pow").typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(log::pow_cases::<f64>).shape(log::shape_pow::<f64>).tabulated()
            }
            la::asinhf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::asinh)).cuda("asinhf").typical(&[(-10.0, 10.0)]).cases(log::asinh_cases::<f32>)
                    .tabulated()
            }
            la::asinh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::asinh)).cuda("asinh").typical(&[(-10.0, 10.0)])
                    .cases(log::asinh_cases::<f64>).shape(log::shape_asinh).tabulated()
            }
            la::acoshf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::acosh)).cuda("acoshf").typical(&[(1.0, 100.0)]).cases(log::acosh_cases::<f32>)
                    .range(range::POSITIVE).tabulated()
            }
            la::acosh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::acosh)).cuda("acosh").typical(&[(1.0, 100.0)])
                    .cases(log::acosh_cases::<f64>).shape(log::shape_acosh).range(range::POSITIVE).tabulated()
            }
            la::atanhf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::atanh)).cuda("atanhf").typical(&[(-0.999, 0.999)]).cases(log::atanh_cases::<f32>)
                    .tabulated()
            }
            la::atanh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::atanh)).cuda("atanh").typical(&[(-0.999, 0.999)])
                    .cases(log::atanh_cases::<f64>).shape(log::shape_atanh).tabulated()
            }
        }
    };
}
