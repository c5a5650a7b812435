/// The gamma function and its relatives.
#[doc(hidden)]
#[macro_export]
macro_rules! gamma_rows {
    ($to:tt) => {
        $crate::rows! { $to special;
            tgammaf(f32) -> f32 [slice] {
                ulp(2.0, of(Float::gamma)).cuda("tgammaf").typical(&[(0.1, 20.0)])
                    .screen(gamma::screen).cases(gamma::cases::<f32>)
                    .monotone(&[(0.0, 1.4616), (1.4617, f32::INFINITY)]).tabulated()
            }
            tgamma(f64) -> f64 [slice] {
                ulp(2.0, of(Float::gamma)).cuda("tgamma").typical(&[(0.1, 20.0)]).cases(gamma::cases::<f64>).tabulated()
            }
            lgammaf(f32) -> f32 [slice] {
                ulp(2.0, of(gamma::ln_abs)).cuda("lgammaf").typical(&[(0.1, 20.0)])
                    .screen(gamma::ln_abs_screen).cases(gamma::cases::<f32>).shape(gamma::near_zeros::<f32>)
                    .monotone(&[(0.0, 1.4616), (1.4617, f32::INFINITY)]).tabulated()
            }
            lgamma(f64) -> f64 [slice] {
                ulp(2.0, of(gamma::ln_abs)).cuda("lgamma").typical(&[(0.1, 20.0)])
                    .cases(gamma::cases::<f64>).shape(gamma::near_zeros::<f64>).tabulated()
            }
            lgammaf_r(f32) -> (f32, i32) [slice] {
                ulp(2.0, of(gamma::ln_abs).and(of(gamma::sign))).typical(&[(0.1, 20.0)])
                    .screen(gamma::ln_abs_screen).cases(gamma::cases::<f32>).shape(gamma::near_zeros::<f32>).tabulated()
            }
            lgamma_r(f64) -> (f64, i32) [slice] {
                ulp(2.0, of(gamma::ln_abs).and(of(gamma::sign))).typical(&[(0.1, 20.0)])
                    .cases(gamma::cases::<f64>).shape(gamma::near_zeros::<f64>).tabulated()
            }
            digammaf(f32) -> f32 [slice] {
                ulp(2.0, of(Float::digamma)).typical(&[(0.1, 20.0)]).screen(digamma::screen).cases(digamma::cases::<f32>)
                    .monotone(&[(0.0, f32::INFINITY)]).tabulated()
            }
            digamma(f64) -> f64 [slice] {
                ulp(2.0, of(Float::digamma)).typical(&[(0.1, 20.0)])
                    .cases(digamma::cases::<f64>).shape(digamma::near_zeros).tabulated()
            }
        }
    };
}
