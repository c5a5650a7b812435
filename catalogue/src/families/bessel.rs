/// The Bessel functions.
#[doc(hidden)]
#[macro_export]
macro_rules! bessel_rows {
    ($to:tt) => {
        $crate::rows! { $to special;
            j0f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::first_kind(0, x))).screen(bessel::screen_first_kind::<0>)
                    .cases(|| bessel::cases::<32>(|x| bessel::first_kind(0, x))).cuda("j0f").typical(&[(0.1, 20.0)])
                    .monotone(&[(-3.831, -0.0), (0.0, 3.831), (3.832, 7.015)]).range(range::J0)
                    .apart("Bessel").tabulated()
            }
            j0(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::first_kind(0, x))).shape(bessel::near_zeros::<0>)
                    .cases(|| bessel::cases::<64>(|x| bessel::first_kind(0, x))).cuda("j0").typical(&[(0.1, 20.0)])
                    .range(range::J0).apart("Bessel").tabulated()
            }
            j1f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::first_kind(1, x))).screen(bessel::screen_first_kind::<1>)
                    .cases(|| bessel::cases::<32>(|x| bessel::first_kind(1, x))).cuda("j1f").typical(&[(0.1, 20.0)])
                    .monotone(&[(-1.841, 1.841), (1.842, 5.331)]).range(range::J1).apart("Bessel").tabulated()
            }
            j1(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::first_kind(1, x))).shape(bessel::near_zeros::<1>)
                    .cases(|| bessel::cases::<64>(|x| bessel::first_kind(1, x))).cuda("j1").typical(&[(0.1, 20.0)])
                    .range(range::J1).apart("Bessel").tabulated()
            }
            jnf(i32, f32) -> f32 {
                ulp(8.0, of2(bessel::jn)).envelope(bessel::envelope_beyond_order)
                    .reach(bessel::reach).shape(bessel::shape::<32>).cuda("jnf").range(range::JN).apart("Bessel")
            }
            jn(i32, f64) -> f64 {
                ulp(8.0, of2(bessel::jn)).envelope(bessel::envelope_beyond_order)
                    .reach(bessel::reach).shape(bessel::shape::<64>).cuda("jn").range(range::JN).apart("Bessel")
            }
            y0f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::second_kind(0, x))).screen(bessel::screen_second_kind::<0>)
                    .cases(|| bessel::cases::<32>(|x| bessel::second_kind(0, x))).cuda("y0f").typical(&[(0.1, 20.0)])
                    .monotone(&[(0.0, 2.197), (2.198, 5.429)]).range(range::Y0).apart("Bessel").tabulated()
            }
            y0(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::second_kind(0, x))).shape(bessel::near_zeros::<0>)
                    .cases(|| bessel::cases::<64>(|x| bessel::second_kind(0, x))).cuda("y0").typical(&[(0.1, 20.0)])
                    .range(range::Y0).apart("Bessel").tabulated()
            }
            y1f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::second_kind(1, x))).screen(bessel::screen_second_kind::<1>)
                    .cases(|| bessel::cases::<32>(|x| bessel::second_kind(1, x))).cuda("y1f").typical(&[(0.1, 20.0)])
                    .monotone(&[(0.0, 3.683), (3.684, 6.941)]).range(range::Y1).apart("Bessel").tabulated()
            }
            y1(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::second_kind(1, x))).shape(bessel::near_zeros::<1>)
                    .cases(|| bessel::cases::<64>(|x| bessel::second_kind(1, x))).cuda("y1").typical(&[(0.1, 20.0)])
                    .range(range::Y1).apart("Bessel").tabulated()
            }
            ynf(i32, f32) -> f32 {
                ulp(8.0, of2(bessel::yn)).envelope(bessel::envelope_beyond_order)
                    .reach(bessel::reach).shape(bessel::shape::<32>).cuda("ynf").apart("Bessel")
            }
            yn(i32, f64) -> f64 {
                ulp(8.0, of2(bessel::yn)).envelope(bessel::envelope_beyond_order)
                    .reach(bessel::reach).shape(bessel::shape::<64>).cuda("yn").apart("Bessel")
            }
            i0f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::modified(0, x))).cases(|| bessel::cases::<32>(|x| bessel::modified(0, x)))
                    .cuda("cyl_bessel_i0f").typical(&[(0.1, 20.0)]).range(range::FROM_ONE).apart("Bessel").tabulated()
            }
            i0(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::modified(0, x))).cases(|| bessel::cases::<64>(|x| bessel::modified(0, x)))
                    .cuda("cyl_bessel_i0").typical(&[(0.1, 20.0)]).range(range::FROM_ONE).apart("Bessel").tabulated()
            }
            i1f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::modified(1, x))).cases(|| bessel::cases::<32>(|x| bessel::modified(1, x)))
                    .cuda("cyl_bessel_i1f").typical(&[(0.1, 20.0)]).apart("Bessel").tabulated()
            }
            i1(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::modified(1, x))).cases(|| bessel::cases::<64>(|x| bessel::modified(1, x)))
                    .cuda("cyl_bessel_i1").typical(&[(0.1, 20.0)]).apart("Bessel").tabulated()
            }
            i0ef(f32) -> f32 [slice] {
                ulp(2.0, of(|x| modified_bessel::scaled_first_kind(0, x))).cases(modified_bessel::cases::<f32>)
                    .typical(&[(0.1, 20.0)]).range(range::SHARE).tabulated()
            }
            i0e(f64) -> f64 [slice] {
                ulp(2.0, of(|x| modified_bessel::scaled_first_kind(0, x))).cases(modified_bessel::cases::<f64>)
                    .typical(&[(0.1, 20.0)]).range(range::SHARE).tabulated()
            }
            i1ef(f32) -> f32 [slice] {
                ulp(2.0, of(|x| modified_bessel::scaled_first_kind(1, x))).cases(modified_bessel::cases::<f32>)
                    .typical(&[(0.1, 20.0)]).monotone(&[(0.0, 1.545), (1.546, f32::INFINITY)]).range(range::I1E)
                    .tabulated()
            }
            i1e(f64) -> f64 [slice] {
                ulp(2.0, of(|x| modified_bessel::scaled_first_kind(1, x))).cases(modified_bessel::cases::<f64>)
                    .typical(&[(0.1, 20.0)]).range(range::I1E).tabulated()
            }
            k0f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| modified_bessel::second_kind(0, x))).cases(modified_bessel::cases::<f32>)
                    .typical(&[(0.1, 20.0)]).range(range::POSITIVE).tabulated()
            }
            k0(f64) -> f64 [slice] {
                ulp(2.0, of(|x| modified_bessel::second_kind(0, x))).cases(modified_bessel::cases::<f64>)
                    .typical(&[(0.1, 20.0)]).range(range::POSITIVE).tabulated()
            }
            k1f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| modified_bessel::second_kind(1, x))).cases(modified_bessel::cases::<f32>)
                    .typical(&[(0.1, 20.0)]).range(range::POSITIVE).tabulated()
            }
            k1(f64) -> f64 [slice] {
                ulp(2.0, of(|x| modified_bessel::second_kind(1, x))).cases(modified_bessel::cases::<f64>)
                    .typical(&[(0.1, 20.0)]).range(range::POSITIVE).tabulated()
            }
            cyl_bessel_i0f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::modified(0, x))).cases(|| bessel::cases::<32>(|x| bessel::modified(0, x)))
                    .cuda("cyl_bessel_i0f").typical(&[(0.1, 20.0)]).range(range::FROM_ONE).apart("Bessel").tabulated()
            }
            cyl_bessel_i0(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::modified(0, x))).cases(|| bessel::cases::<64>(|x| bessel::modified(0, x)))
                    .cuda("cyl_bessel_i0").typical(&[(0.1, 20.0)]).range(range::FROM_ONE).apart("Bessel").tabulated()
            }
            cyl_bessel_i1f(f32) -> f32 [slice] {
                ulp(2.0, of(|x| bessel::modified(1, x))).cases(|| bessel::cases::<32>(|x| bessel::modified(1, x)))
                    .cuda("cyl_bessel_i1f").typical(&[(0.1, 20.0)]).apart("Bessel").tabulated()
            }
            cyl_bessel_i1(f64) -> f64 [slice] {
                ulp(2.0, of(|x| bessel::modified(1, x))).cases(|| bessel::cases::<64>(|x| bessel::modified(1, x)))
                    .cuda("cyl_bessel_i1").typical(&[(0.1, 20.0)]).apart("Bessel").tabulated()
            }
        }
    };
}
