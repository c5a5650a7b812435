/// The exponentials, the hyperbolic functions and the sigmoid.
#[doc(hidden)]
#[macro_export]
macro_rules! exp_rows {
    ($to:tt) => {
        $crate::rows! { $to elementary;
            expf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp)).cuda("expf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            exp(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp)).cuda("exp").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .proven().range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            exp2f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp2)).cuda("exp2f").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f32>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            exp2(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp2)).cuda("exp2").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f64>)
                    .proven().range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            exp10f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp10)).cuda("exp10f").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f32>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            exp10(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp10)).cuda("exp10").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f64>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            expm1f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp_m1)).cuda("expm1f").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(&[(-1.0, f64::INFINITY)]).wide(exp::SOFTMAX)
            }
            expm1(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp_m1)).cuda("expm1").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(&[(-1.0, f64::INFINITY)]).wide(exp::SOFTMAX)
            }
            sinhf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::sinh)).cuda("sinhf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            sinh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::sinh)).cuda("sinh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .wide(exp::SOFTMAX)
            }
            coshf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::cosh)).cuda("coshf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::FROM_ONE).wide(exp::SOFTMAX)
            }
            cosh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::cosh)).cuda("cosh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::FROM_ONE).wide(exp::SOFTMAX)
            }
            tanhf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::tanh)).cuda("tanhf").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::UNIT).wide(exp::SOFTMAX).tabulated()
            }
            tanh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::tanh)).cuda("tanh").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::UNIT).wide(exp::SOFTMAX)
            }
            fsigmf(f32) -> f32 [slice] {
                ulp(1.0, of(exp::sigmoid)).typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::SHARE).wide(exp::SOFTMAX)
            }
        }
        $crate::rows! { $to la;
            la::expf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp)).cuda("expf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX).tabulated()
            }
            la::exp(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp)).cuda("exp").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            la::exp2f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp2)).cuda("exp2f").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f32>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX).on_recorded_estimates().tabulated()
            }
            la::exp2(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp2)).cuda("exp2").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f64>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            la::exp10f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp10)).cuda("exp10f").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f32>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX).tabulated()
            }
            la::exp10(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp10)).cuda("exp10").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f64>)
                    .range(range::POSITIVE).wide(exp::SOFTMAX)
            }
            la::expm1f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp_m1)).cuda("expm1f").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(&[(-1.0, f64::INFINITY)]).wide(exp::SOFTMAX)
            }
            la::expm1(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp_m1)).cuda("expm1").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(&[(-1.0, f64::INFINITY)]).wide(exp::SOFTMAX)
            }
            la::sinhf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::sinh)).cuda("sinhf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            la::sinh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::sinh)).cuda("sinh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .wide(exp::SOFTMAX)
            }
            la::coshf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::cosh)).cuda("coshf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::FROM_ONE).wide(exp::SOFTMAX).on_recorded_estimates().tabulated()
            }
            la::cosh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::cosh)).cuda("cosh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::FROM_ONE).wide(exp::SOFTMAX)
            }
            la::tanhf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::tanh)).cuda("tanhf").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::UNIT).wide(exp::SOFTMAX).tabulated()
            }
            la::tanh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::tanh)).cuda("tanh").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::UNIT).wide(exp::SOFTMAX)
            }
        }
    };
}
