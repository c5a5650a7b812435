/// The logarithms of statistics.
#[doc(hidden)]
#[macro_export]
macro_rules! stats_rows {
    ($to:tt) => {
        $crate::rows! { $to stats;
            logaddexpf(f32, f32) -> f32 [slice] {
                ulp(2.0, of2(stats::logaddexp)).typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(stats::logaddexp_cases::<f32>).shape(stats::shape_logaddexp::<f32>).tabulated()
            }
            logaddexp(f64, f64) -> f64 [slice] {
                ulp(2.0, of2(stats::logaddexp)).typical(&[(-10.0, 10.0), (-10.0, 10.0)])
                    .cases(stats::logaddexp_cases::<f64>).shape(stats::shape_logaddexp::<f64>).tabulated()
            }
            logitf(f32) -> f32 [slice] {
                ulp(2.0, of(stats::logit)).typical(&[(0.001, 0.999)]).cases(stats::logit_cases::<f32>)
            }
            logit(f64) -> f64 [slice] {
                ulp(2.0, of(stats::logit)).typical(&[(0.001, 0.999)])
                    .cases(stats::logit_cases::<f64>).shape(stats::shape_logit)
            }
            xlogyf(f32, f32) -> f32 [slice] {
                ulp(2.0, of2(stats::xlogy)).typical(&[(0.0, 10.0), (0.001, 1000.0)])
                    .cases(stats::xlogy_cases::<f32, 0>).shape(stats::shape_xlogy::<f32, 0>)
            }
            xlogy(f64, f64) -> f64 [slice] {
                ulp(2.0, of2(stats::xlogy)).typical(&[(0.0, 10.0), (0.001, 1000.0)])
                    .cases(stats::xlogy_cases::<f64, 0>).shape(stats::shape_xlogy::<f64, 0>).tabulated()
            }
            xlog1pyf(f32, f32) -> f32 [slice] {
                ulp(2.0, of2(stats::xlog1py)).typical(&[(0.0, 10.0), (0.001, 1000.0)])
                    .cases(stats::xlogy_cases::<f32, 1>).shape(stats::shape_xlogy::<f32, 1>)
            }
            xlog1py(f64, f64) -> f64 [slice] {
                ulp(2.0, of2(stats::xlog1py)).typical(&[(0.0, 10.0), (0.001, 1000.0)])
                    .cases(stats::xlogy_cases::<f64, 1>).shape(stats::shape_xlogy::<f64, 1>)
            }
            logcdfnormf(f32) -> f32 [slice] {
                ulp(2.0, of(stats::logcdfnorm)).typical(&[(-10.0, 10.0)])
                    .cases(stats::logcdfnorm_cases::<f32>).range(range::NEGATIVE).tabulated()
            }
            logcdfnorm(f64) -> f64 [slice] {
                ulp(2.0, of(stats::logcdfnorm)).typical(&[(-10.0, 10.0)])
                    .cases(stats::logcdfnorm_cases::<f64>).shape(stats::shape_logcdfnorm).range(range::NEGATIVE).tabulated()
            }
        }
    };
}
