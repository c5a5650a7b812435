/// The error function and its relatives. The cases are where the method changes, and where results saturate, overflow
/// or underflow.
#[doc(hidden)]
#[macro_export]
macro_rules! erf_rows {
    ($to:tt) => {
        $crate::rows! { $to elementary;
            erff(f32) -> f32 [slice] {
                ulp(1.0, of(Float::erf)).cuda("erff").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.84375, 3.9192059, 4.0])).range(range::UNIT)
            }
            erf(f64) -> f64 [slice] {
                ulp(1.0, of(Float::erf)).cuda("erf").typical(&[(-4.0, 4.0)]).shape(erf::fold_within::<7>)
                    .cases(|| erf::around_double(&[0.84375, 5.921587195794507, 6.0])).range(range::UNIT).tabulated()
            }
        }
        $crate::rows! { $to special;
            erfcf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::erfc)).cuda("erfcf").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.25, 9.194549, 10.054195, 10.125])).range(&[(0.0, 2.0)]).tabulated()
            }
            erfc(f64) -> f64 [slice] {
                ulp(2.0, of(erf::erfc)).cuda("erfc").typical(&[(-4.0, 4.0)]).shape(erf::fold_within::<28>)
                    .cases(|| erf::around_double(&[0.25, 26.54325845425098, 27.226017111108366, 27.25]))
                    .range(&[(0.0, 2.0)]).tabulated()
            }
            erfcxf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::erfcx)).cuda("erfcxf").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[9.382414, 9.390625, 2f64.powi(60), 4.8e37])).range(range::POSITIVE)
                    .tabulated()
            }
            erfcx(f64) -> f64 [slice] {
                ulp(2.0, of(erf::erfcx)).cuda("erfcx").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_double(&[26.62873571375149, 26.640625, 2f64.powi(60), 2.6e307]))
                    .range(range::POSITIVE).tabulated()
            }
            cdfnormf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::cdfnorm)).cuda("normcdff").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.5, 12.949953, 14.170186, 14.25])).range(range::SHARE).tabulated()
            }
            cdfnorm(f64) -> f64 [slice] {
                ulp(2.0, of(erf::cdfnorm)).cuda("normcdf").typical(&[(-4.0, 4.0)]).shape(erf::fold_within::<39>)
                    .cases(|| erf::around_double(&[0.5, 37.5193793471445, 38.48540833556734, 38.625]))
                    .range(range::SHARE).tabulated()
            }
            normcdff(f32) -> f32 [slice] {
                ulp(2.0, of(erf::cdfnorm)).cuda("normcdff").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.5, 12.949953, 14.170186, 14.25])).range(range::SHARE).tabulated()
            }
            normcdf(f64) -> f64 [slice] {
                ulp(2.0, of(erf::cdfnorm)).cuda("normcdf").typical(&[(-4.0, 4.0)]).shape(erf::fold_within::<39>)
                    .cases(|| erf::around_double(&[0.5, 37.5193793471445, 38.48540833556734, 38.625]))
                    .range(range::SHARE).tabulated()
            }
            erfinvf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::erfinv)).cuda("erfinvf").typical(&[(-0.999, 0.999)])
                    .cases(|| erf::around_single(&[0.99902296])).tabulated()
            }
            erfinv(f64) -> f64 [slice] {
                ulp(2.0, of(erf::erfinv)).cuda("erfinv").typical(&[(-0.999, 0.999)]).shape(erf::approach::<1>)
                    .cases(|| erf::around_double(&[0.9990229601966113])).tabulated()
            }
            erfcinvf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::erfcinv)).cuda("erfcinvf").typical(&[(0.001, 1.999)])
                    .cases(|| erf::around_single(&[9.770398e-4, 1.999023])).tabulated()
            }
            erfcinv(f64) -> f64 [slice] {
                ulp(2.0, of(erf::erfcinv)).cuda("erfcinv").typical(&[(0.001, 1.999)]).shape(erf::approach::<2>)
                    .cases(|| erf::around_double(&[0.0009770398033887029, 1.9990229601966112])).tabulated()
            }
            cdfnorminvf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::cdfnorminv)).cuda("normcdfinvf").typical(&[(0.001, 0.999)])
                    .cases(|| erf::around_single(&[9.77518e-4, 0.9990225])).tabulated()
            }
            cdfnorminv(f64) -> f64 [slice] {
                ulp(2.0, of(erf::cdfnorminv)).cuda("normcdfinv").typical(&[(0.001, 0.999)]).shape(erf::approach::<1>)
                    .cases(|| erf::around_double(&[0.0009775180415215001, 0.9990224819584785])).tabulated()
            }
            normcdfinvf(f32) -> f32 [slice] {
                ulp(2.0, of(erf::cdfnorminv)).cuda("normcdfinvf").typical(&[(0.001, 0.999)])
                    .cases(|| erf::around_single(&[9.77518e-4, 0.9990225])).tabulated()
            }
            normcdfinv(f64) -> f64 [slice] {
                ulp(2.0, of(erf::cdfnorminv)).cuda("normcdfinv").typical(&[(0.001, 0.999)]).shape(erf::approach::<1>)
                    .cases(|| erf::around_double(&[0.0009775180415215001, 0.9990224819584785])).tabulated()
            }
        }
        $crate::rows! { $to la;
            la::erff(f32) -> f32 [slice] {
                ulp(4.0, of(Float::erf)).cuda("erff").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.75, 4.0])).range(range::UNIT).tabulated()
            }
            la::erf(f64) -> f64 [slice] {
                ulp(4.0, of(Float::erf)).cuda("erf").typical(&[(-4.0, 4.0)]).shape(erf::fold_within::<7>)
                    .cases(|| erf::around_double(&[0.84375, 5.921587195794507, 6.0])).range(range::UNIT).tabulated()
            }
            la::erfcf(f32) -> f32 [slice] {
                ulp(4.0, of(erf::erfc)).cuda("erfcf").typical(&[(-4.0, 4.0)])
                    .cases(|| erf::around_single(&[0.25, 9.194549, 10.054195, 10.125])).range(&[(0.0, 2.0)]).tabulated()
            }
            la::erfc(f64) -> f64 [slice] {
                ulp(4.0, of(erf::erfc)).cuda("erfc").typical(&[(-4.0, 4.0)]).shape(erf::fold_within::<28>)
                    .cases(|| erf::around_double(&[0.25, 26.54325845425098, 27.226017111108366, 27.25]))
                    .range(&[(0.0, 2.0)]).tabulated()
            }
        }
    };
}
