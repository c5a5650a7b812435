/// The trigonometric functions and their inverses.
#[doc(hidden)]
#[macro_export]
macro_rules! trig_rows {
    ($to:tt) => {
        $crate::rows! { $to elementary;
            sinf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::sin)).cuda("sinf").typical(&[(-10.0, 10.0)])
                    .screen(trig::sin).cases(trig::hard_angles::<f32>)
                    .monotone(&[(-1.57, 1.57), (1.572, 4.712)]).range(range::UNIT).wide(trig::ROTARY)
            }
            sin(f64) -> f64 [slice] {
                ulp(1.0, of(Float::sin)).cuda("sin").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>)
                    .proven().range(range::UNIT).wide(trig::ROTARY)
            }
            cosf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::cos)).cuda("cosf").typical(&[(-10.0, 10.0)])
                    .screen(trig::cos).cases(trig::hard_angles::<f32>)
                    .monotone(&[(-3.125, -0.0), (0.0, 3.125), (3.15, 6.25)]).range(range::UNIT).wide(trig::ROTARY)
            }
            cos(f64) -> f64 [slice] {
                ulp(1.0, of(Float::cos)).cuda("cos").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>)
                    .proven().range(range::UNIT).wide(trig::ROTARY)
            }
            sincosf(f32) -> (f32, f32) [slice] {
                ulp(1.0, of(Float::sin).and(of(Float::cos))).cuda_storing("sincosf").typical(&[(-10.0, 10.0)])
                    .screen(trig::sin).cases(trig::hard_angles::<f32>).range(range::UNIT).wide(trig::ROTARY)
            }
            sincos(f64) -> (f64, f64) [slice] {
                ulp(1.0, of(Float::sin).and(of(Float::cos))).cuda_storing("sincos").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            tanf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::tan)).cuda("tanf").typical(&[(-10.0, 10.0)])
                    .screen(trig::tan).cases(trig::hard_angles::<f32>)
                    .monotone(&[(-1.57, 1.57), (1.572, 4.712)]).wide(trig::ROTARY)
            }
            tan(f64) -> f64 [slice] {
                ulp(1.0, of(Float::tan)).cuda("tan").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>).wide(trig::ROTARY)
            }
            sinpif(f32) -> f32 [slice] {
                ulp(1.0, of(Float::sin_pi)).cuda("sinpif").typical(&[(-10.0, 10.0)])
                    .screen(trig::sinpi).cases(trig::hard_half_turns::<f32>)
                    .monotone(&[(-0.5, 0.5), (0.5, 1.5)]).range(range::UNIT).wide(trig::ROTARY)
            }
            sinpi(f64) -> f64 [slice] {
                ulp(1.0, of(Float::sin_pi)).cuda("sinpi").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_half_turns::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            cospif(f32) -> f32 [slice] {
                ulp(1.0, of(Float::cos_pi)).cuda("cospif").typical(&[(-10.0, 10.0)])
                    .screen(trig::cospi).cases(trig::hard_half_turns::<f32>)
                    .monotone(&[(-1.0, -0.0), (0.0, 1.0), (1.0, 2.0)]).range(range::UNIT).wide(trig::ROTARY)
            }
            cospi(f64) -> f64 [slice] {
                ulp(1.0, of(Float::cos_pi)).cuda("cospi").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_half_turns::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            sincospif(f32) -> (f32, f32) [slice] {
                ulp(1.0, of(Float::sin_pi).and(of(Float::cos_pi))).cuda_storing("sincospif").typical(&[(-10.0, 10.0)])
                    .screen(trig::sinpi).cases(trig::hard_half_turns::<f32>).range(range::UNIT).wide(trig::ROTARY)
            }
            sincospi(f64) -> (f64, f64) [slice] {
                ulp(1.0, of(Float::sin_pi).and(of(Float::cos_pi))).cuda_storing("sincospi").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_half_turns::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            asinf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::asin)).cuda("asinf").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f32>).range(range::RIGHT_ANGLE)
            }
            asin(f64) -> f64 [slice] {
                ulp(1.0, of(Float::asin)).cuda("asin").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f64>).range(range::RIGHT_ANGLE)
            }
            acosf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::acos)).cuda("acosf").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f32>).range(range::HALF_TURN)
            }
            acos(f64) -> f64 [slice] {
                ulp(1.0, of(Float::acos)).cuda("acos").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f64>).range(range::HALF_TURN)
            }
            atanf(f32) -> f32 [slice] {
                ulp(1.0, of(Float::atan)).cuda("atanf").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_slopes::<f32>).range(range::RIGHT_ANGLE)
            }
            atan(f64) -> f64 [slice] {
                ulp(1.0, of(Float::atan)).cuda("atan").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_slopes::<f64>).range(range::RIGHT_ANGLE)
            }
            atan2f(f32, f32) -> f32 [slice] {
                ulp(1.0, of2(|y, x| y.atan2(&x))).cuda("atan2f").typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(trig::hard_points::<f32>).range(range::TURN)
            }
            atan2(f64, f64) -> f64 [slice] {
                ulp(1.0, of2(|y, x| y.atan2(&x))).cuda("atan2").typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(trig::hard_points::<f64>).range(range::TURN)
            }
        }
        $crate::rows! { $to la;
            la::sinf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::sin)).cuda("sinf").typical(&[(-10.0, 10.0)])
                    .screen(trig::sin).cases(trig::hard_angles::<f32>).range(range::UNIT).wide(trig::ROTARY)
            }
            la::sin(f64) -> f64 [slice] {
                ulp(4.0, of(Float::sin)).cuda("sin").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            la::cosf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::cos)).cuda("cosf").typical(&[(-10.0, 10.0)])
                    .screen(trig::cos).cases(trig::hard_angles::<f32>).range(range::UNIT).wide(trig::ROTARY)
            }
            la::cos(f64) -> f64 [slice] {
                ulp(4.0, of(Float::cos)).cuda("cos").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            la::sincosf(f32) -> (f32, f32) [slice] {
                ulp(4.0, of(Float::sin).and(of(Float::cos))).cuda_storing("sincosf").typical(&[(-10.0, 10.0)])
                    .screen(trig::sin).cases(trig::hard_angles::<f32>).range(range::UNIT).wide(trig::ROTARY)
            }
            la::sincos(f64) -> (f64, f64) [slice] {
                ulp(4.0, of(Float::sin).and(of(Float::cos))).cuda_storing("sincos").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>).range(range::UNIT).wide(trig::ROTARY)
            }
            la::tanf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::tan)).cuda("tanf").typical(&[(-10.0, 10.0)])
                    .screen(trig::tan).cases(trig::hard_angles::<f32>).wide(trig::ROTARY).tabulated()
            }
            la::tan(f64) -> f64 [slice] {
                ulp(4.0, of(Float::tan)).cuda("tan").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_angles::<f64>).wide(trig::ROTARY).tabulated()
            }
            la::asinf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::asin)).cuda("asinf").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f32>).range(range::RIGHT_ANGLE).tabulated()
            }
            la::asin(f64) -> f64 [slice] {
                ulp(4.0, of(Float::asin)).cuda("asin").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f64>).range(range::RIGHT_ANGLE).tabulated()
            }
            la::acosf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::acos)).cuda("acosf").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f32>).range(range::HALF_TURN).tabulated()
            }
            la::acos(f64) -> f64 [slice] {
                ulp(4.0, of(Float::acos)).cuda("acos").typical(&[(-0.999, 0.999)])
                    .cases(trig::hard_sines::<f64>).range(range::HALF_TURN).tabulated()
            }
            la::atanf(f32) -> f32 [slice] {
                ulp(4.0, of(Float::atan)).cuda("atanf").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_slopes::<f32>).range(range::RIGHT_ANGLE).tabulated()
            }
            la::atan(f64) -> f64 [slice] {
                ulp(4.0, of(Float::atan)).cuda("atan").typical(&[(-10.0, 10.0)])
                    .cases(trig::hard_slopes::<f64>).range(range::RIGHT_ANGLE).tabulated()
            }
            la::atan2f(f32, f32) -> f32 [slice] {
                ulp(4.0, of2(|y, x| y.atan2(&x))).cuda("atan2f").typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(trig::hard_points::<f32>).range(range::TURN)
            }
            la::atan2(f64, f64) -> f64 [slice] {
                ulp(4.0, of2(|y, x| y.atan2(&x))).cuda("atan2").typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(trig::hard_points::<f64>).range(range::TURN).tabulated()
            }
        }
    };
}
