/// The correctly rounded tier.
#[doc(hidden)]
#[macro_export]
macro_rules! cr_rows {
    ($to:tt) => {
        $crate::rows! { $to cr;
            cr::acosf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::acos)).cuda("acosf").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f32>)
            }
            cr::acoshf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::acosh)).cuda("acoshf").typical(&[(1.0, 100.0)]).cases(log::acosh_cases::<f32>)
                    .tabulated()
            }
            cr::asinf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::asin)).cuda("asinf").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f32>)
            }
            cr::asinhf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::asinh)).cuda("asinhf").typical(&[(-10.0, 10.0)]).cases(log::asinh_cases::<f32>)
                    .tabulated()
            }
            cr::atan2f(f32, f32) -> f32 [slice] {
                ulp(0.5, of2(|y, x| y.atan2(&x))).cuda("atan2f").typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(|| [trig::hard_points::<f32>(), ties::slopes()].concat())
            }
            cr::atanf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::atan)).cuda("atanf").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_slopes::<f32>)
            }
            cr::atanhf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::atanh)).cuda("atanhf").typical(&[(-0.999, 0.999)]).cases(log::atanh_cases::<f32>)
                    .tabulated()
            }
            cr::cbrtf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::cbrt)).cuda("cbrtf").typical(&[(-10.0, 10.0)])
            }
            cr::cos(f64) -> f64 [slice] {
                ulp(0.5, of(Float::cos)).cuda("cos").typical(&[(-10.0, 10.0)])
                    .cases(|| [trig::hard_angles::<f64>(), ties::near(Float::cos, -10.0..10.0)].concat())
                    .proven().wide(trig::ROTARY).tabulated()
            }
            cr::cosf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::cos)).cuda("cosf").typical(&[(-10.0, 10.0)])
                    .screen(trig::cos).cases(trig::hard_angles::<f32>).wide(trig::ROTARY)
            }
            cr::coshf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::cosh)).cuda("coshf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::cospif(f32) -> f32 [slice] {
                ulp(0.5, of(Float::cos_pi)).cuda("cospif").typical(&[(-10.0, 10.0)])
                    .screen(trig::cospi).cases(trig::hard_half_turns::<f32>).wide(trig::ROTARY)
            }
            cr::erfcf(f32) -> f32 [slice] {
                ulp(0.5, of(erf::erfc)).cuda("erfcf").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.25, 9.194549, 10.054195, 10.125])).tabulated()
            }
            cr::erff(f32) -> f32 [slice] {
                ulp(0.5, of(Float::erf)).cuda("erff").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.84375, 3.9192059, 4.0])).tabulated()
            }
            cr::exp(f64) -> f64 [slice] {
                ulp(0.5, of(Float::exp)).cuda("exp").typical(&[(-10.0, 10.0)])
                    .cases(|| [exp::natural_cases::<f64>(), ties::near(Float::exp, -10.0..10.0)].concat())
                    .proven().wide(exp::SOFTMAX).tabulated()
            }
            cr::exp10f(f32) -> f32 [slice] {
                ulp(0.5, of(Float::exp10)).cuda("exp10f").typical(&[(-10.0, 10.0)]).cases(exp::decimal_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::exp2f(f32) -> f32 [slice] {
                ulp(0.5, of(Float::exp2)).cuda("exp2f").typical(&[(-10.0, 10.0)]).cases(exp::binary_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::expf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::exp)).cuda("expf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::expm1f(f32) -> f32 [slice] {
                ulp(0.5, of(Float::exp_m1)).cuda("expm1f").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::hypotf(f32, f32) -> f32 [slice] {
                ulp(0.5, of_all(root::norm)).cuda("hypotf").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f32>).cases(|| [root::overflow_cases::<f32, 2>(), ties::hypotenuses()].concat())
            }
            cr::lgammaf(f32) -> f32 [slice] {
                ulp(0.5, of(gamma::ln_abs)).cuda("lgammaf").typical(&[(0.1, 20.0)])
                    .screen(gamma::ln_abs_screen).cases(gamma::cases::<f32>).shape(gamma::near_zeros::<f32>).tabulated()
            }
            cr::log(f64) -> f64 [slice] {
                ulp(0.5, of(Float::ln)).cuda("log").typical(&[(0.001, 1000.0)])
                    .cases(|| [log::logarithm_cases::<f64>(), ties::near(Float::ln, 0.5..2.0)].concat())
                    .shape(log::shape_logarithm)
                    .proven().tabulated()
            }
            cr::log10f(f32) -> f32 [slice] {
                ulp(0.5, of(Float::log10)).cuda("log10f").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
                    .tabulated()
            }
            cr::log1pf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::ln_1p)).cuda("log1pf").typical(&[(0.001, 1000.0)]).cases(log::log1p_cases::<f32>)
                    .tabulated()
            }
            cr::log2f(f32) -> f32 [slice] {
                ulp(0.5, of(Float::log2)).cuda("log2f").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
                    .tabulated()
            }
            cr::logf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::ln)).cuda("logf").typical(&[(0.001, 1000.0)]).cases(log::logarithm_cases::<f32>)
                    .tabulated()
            }
            cr::powf(f32, f32) -> f32 [slice] {
                ulp(0.5, of2(log::pow)).cuda("powf").typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(|| [log::pow_cases::<f32>(), ties::powers()].concat()).shape(log::shape_pow::<f32>)
                    .tabulated()
            }
            cr::rsqrtf(f32) -> f32 [slice] {
                ulp(0.5, of(root::rsqrt)).cuda("rsqrtf").typical(&[(0.001, 1000.0)])
            }
            cr::sin(f64) -> f64 [slice] {
                ulp(0.5, of(Float::sin)).cuda("sin").typical(&[(-10.0, 10.0)])
                    .cases(|| [trig::hard_angles::<f64>(), ties::near(Float::sin, -10.0..10.0)].concat())
                    .proven().wide(trig::ROTARY).tabulated()
            }
            cr::sinf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::sin)).cuda("sinf").typical(&[(-10.0, 10.0)])
                    .screen(trig::sin).cases(trig::hard_angles::<f32>).wide(trig::ROTARY)
            }
            cr::sinhf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::sinh)).cuda("sinhf").typical(&[(-10.0, 10.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::sinpif(f32) -> f32 [slice] {
                ulp(0.5, of(Float::sin_pi)).cuda("sinpif").typical(&[(-10.0, 10.0)])
                    .screen(trig::sinpi).cases(trig::hard_half_turns::<f32>).wide(trig::ROTARY)
            }
            cr::tanf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::tan)).cuda("tanf").typical(&[(-10.0, 10.0)])
                    .screen(trig::tan).cases(trig::hard_angles::<f32>).wide(trig::ROTARY)
            }
            cr::tanhf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::tanh)).cuda("tanhf").typical(&[(-4.0, 4.0)]).cases(exp::natural_cases::<f32>)
                    .wide(exp::SOFTMAX)
            }
            cr::tgammaf(f32) -> f32 [slice] {
                ulp(0.5, of(Float::gamma)).cuda("tgammaf").typical(&[(0.1, 20.0)])
                    .screen(gamma::screen).cases(gamma::cases::<f32>).tabulated()
            }
        }
    };
}
