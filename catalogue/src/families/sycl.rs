/// SYCL's and C23's functions that CUDA lacks.
#[doc(hidden)]
#[macro_export]
macro_rules! sycl_rows {
    ($to:tt) => {
        $crate::rows! { $to sycl;
            tanpif(f32) -> f32 [slice] {
                ulp(1.0, of(Float::tan_pi)).typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_half_turns::<f32>).screen(trig::tanpi).wide(trig::ROTARY)
                    .monotone(&[(-0.499, 0.499), (0.501, 1.499)])
            }
            tanpi(f64) -> f64 [slice] {
                ulp(1.0, of(Float::tan_pi)).typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_half_turns::<f64>).wide(trig::ROTARY)
            }
            asinpif(f32) -> f32 [slice] {
                ulp(1.0, of(Float::asin_pi)).typical(&[(-0.999, 0.999)]).cases(trig::hard_sines::<f32>)
                    .range(range::HALF_UNIT)
            }
            asinpi(f64) -> f64 [slice] {
                ulp(1.0, of(Float::asin_pi)).typical(&[(-0.999, 0.999)]).cases(trig::hard_sines::<f64>)
                    .range(range::HALF_UNIT)
            }
            acospif(f32) -> f32 [slice] {
                ulp(1.0, of(Float::acos_pi)).typical(&[(-0.999, 0.999)]).cases(trig::hard_sines::<f32>)
                    .range(range::SHARE)
            }
            acospi(f64) -> f64 [slice] {
                ulp(1.0, of(Float::acos_pi)).typical(&[(-0.999, 0.999)]).cases(trig::hard_sines::<f64>)
                    .range(range::SHARE)
            }
            atanpif(f32) -> f32 [slice] {
                ulp(1.0, of(Float::atan_pi)).typical(&[(-10.0, 10.0)]).cases(trig::hard_slopes::<f32>)
                    .range(range::HALF_UNIT)
            }
            atanpi(f64) -> f64 [slice] {
                ulp(1.0, of(Float::atan_pi)).typical(&[(-10.0, 10.0)]).cases(trig::hard_slopes::<f64>)
                    .range(range::HALF_UNIT)
            }
            atan2pif(f32, f32) -> f32 [slice] {
                ulp(1.0, of2(|y, x| y.atan2_pi(&x))).typical(&[(-10.0, 10.0); 2]).cases(trig::hard_points::<f32>)
                    .range(range::UNIT)
            }
            atan2pi(f64, f64) -> f64 [slice] {
                ulp(1.0, of2(|y, x| y.atan2_pi(&x))).typical(&[(-10.0, 10.0); 2]).cases(trig::hard_points::<f64>)
                    .range(range::UNIT)
            }
            exp2m1f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp2_m1)).typical(&[(-10.0, 10.0)])
                    .cases(exp::binary_cases::<f32>).wide(exp::SOFTMAX).range(&[(-1.0, f64::INFINITY)])
            }
            exp2m1(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp2_m1)).typical(&[(-10.0, 10.0)])
                    .cases(exp::binary_cases::<f64>).wide(exp::SOFTMAX).range(&[(-1.0, f64::INFINITY)])
            }
            exp10m1f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::exp10_m1)).typical(&[(-10.0, 10.0)])
                    .cases(exp::decimal_cases::<f32>).wide(exp::SOFTMAX).range(&[(-1.0, f64::INFINITY)])
            }
            exp10m1(f64) -> f64 [slice] {
                ulp(1.0, of(Float::exp10_m1)).typical(&[(-10.0, 10.0)])
                    .cases(exp::decimal_cases::<f64>).wide(exp::SOFTMAX).range(&[(-1.0, f64::INFINITY)])
            }
            log2p1f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::log2_1p)).typical(&[(0.001, 1000.0)]).cases(log::log1p_cases::<f32>)
            }
            log2p1(f64) -> f64 [slice] {
                ulp(1.0, of(Float::log2_1p)).typical(&[(0.001, 1000.0)])
                    .cases(log::log1p_cases::<f64>).shape(log::shape_log1p)
            }
            log10p1f(f32) -> f32 [slice] {
                ulp(1.0, of(Float::log10_1p)).typical(&[(0.001, 1000.0)]).cases(log::log1p_cases::<f32>)
            }
            log10p1(f64) -> f64 [slice] {
                ulp(1.0, of(Float::log10_1p)).typical(&[(0.001, 1000.0)])
                    .cases(log::log1p_cases::<f64>).shape(log::shape_log1p)
            }
            powrf(f32, f32) -> f32 [slice] {
                ulp(1.0, of2(log::powr)).typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(log::pow_cases::<f32>).shape(log::shape_pow::<f32>).tabulated()
            }
            powr(f64, f64) -> f64 [slice] {
                ulp(1.0, of2(log::powr)).typical(&[(0.1, 10.0), (-10.0, 10.0)])
                    .cases(log::pow_cases::<f64>).shape(log::shape_pow::<f64>).tabulated()
            }
            rootnf(f32, i32) -> f32 [slice] {
                ulp(1.0, of2(log::rootn)).typical(&[(0.001, 1000.0), (2.0, 10.0)])
                    .cases(log::rootn_cases::<f32>).shape(log::shape_rootn).tabulated()
            }
            rootn(f64, i32) -> f64 [slice] {
                ulp(1.0, of2(log::rootn)).typical(&[(0.001, 1000.0), (2.0, 10.0)])
                    .cases(log::rootn_cases::<f64>).shape(log::shape_rootn).tabulated()
            }
        }
    };
}
