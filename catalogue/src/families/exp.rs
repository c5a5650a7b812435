/// The exponentials, the hyperbolic functions and the sigmoid.
#[doc(hidden)]
#[macro_export]
macro_rules! exp_rows {
    ($to:tt) => {
        $crate::rows! { $to elementary;
            expf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp)).cuda("expf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::POSITIVE)
            }
            exp(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp)).cuda("exp").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .proven().range(range::POSITIVE)
            }
            exp2f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp2)).cuda("exp2f").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f32>)
                    .range(range::POSITIVE)
            }
            exp2(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp2)).cuda("exp2").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f64>)
                    .proven().range(range::POSITIVE)
            }
            exp10f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp10)).cuda("exp10f").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f32>)
                    .range(range::POSITIVE)
            }
            exp10(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp10)).cuda("exp10").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f64>)
                    .range(range::POSITIVE)
            }
            expm1f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp_m1)).cuda("expm1f").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(&[(-1.0, f64::INFINITY)])
            }
            expm1(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp_m1)).cuda("expm1").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(&[(-1.0, f64::INFINITY)])
            }
            sinhf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::sinh)).cuda("sinhf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
            }
            sinh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::sinh)).cuda("sinh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
            }
            coshf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::cosh)).cuda("coshf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::FROM_ONE)
            }
            cosh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::cosh)).cuda("cosh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::FROM_ONE)
            }
            tanhf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::tanh)).cuda("tanhf").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::UNIT)
            }
            tanh(f64) -> f64 [slice] {
                ulp(1.0, of(Float::tanh)).cuda("tanh").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::UNIT)
            }
            fsigmf(f32) -> f32 [slice] {
                ulp(1.0, of(exp::sigmoid)).typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::SHARE)
            }
        }
        $crate::rows! { $to la;
            la::expf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp)).cuda("expf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::POSITIVE)
            }
            la::exp(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp)).cuda("exp").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::POSITIVE)
            }
            la::exp2f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp2)).cuda("exp2f").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f32>)
                    .range(range::POSITIVE)
            }
            la::exp2(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp2)).cuda("exp2").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f64>)
                    .range(range::POSITIVE)
            }
            la::exp10f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp10)).cuda("exp10f").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f32>)
                    .range(range::POSITIVE)
            }
            la::exp10(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp10)).cuda("exp10").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f64>)
                    .range(range::POSITIVE)
            }
            la::expm1f(f32) -> f32 [slice] {
                ulp(4.0, of(Float::exp_m1)).cuda("expm1f").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(&[(-1.0, f64::INFINITY)])
            }
            la::expm1(f64) -> f64 [slice] {
                ulp(4.0, of(Float::exp_m1)).cuda("expm1").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(&[(-1.0, f64::INFINITY)])
            }
            la::sinhf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::sinh)).cuda("sinhf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
            }
            la::sinh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::sinh)).cuda("sinh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
            }
            la::coshf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::cosh)).cuda("coshf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::FROM_ONE)
            }
            la::cosh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::cosh)).cuda("cosh").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::FROM_ONE)
            }
            la::tanhf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::tanh)).cuda("tanhf").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f32>)
                    .range(range::UNIT)
            }
            la::tanh(f64) -> f64 [slice] {
                ulp(4.0, of(Float::tanh)).cuda("tanh").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f64>)
                    .range(range::UNIT)
            }
        }
    };
}
