/// Roots and norms.
#[doc(hidden)]
#[macro_export]
macro_rules! root_rows {
    ($to:tt) => {
        $crate::rows! { $to elementary;
            rsqrtf(f32) -> f32 [slice] { ulp(1.0, of(root::rsqrt)).cuda("rsqrtf").typical(&[(0.001, 1000.0)]) }
            rsqrt(f64) -> f64 [slice] { ulp(1.0, of(root::rsqrt)).cuda("rsqrt").typical(&[(0.001, 1000.0)]) }
            cbrtf(f32) -> f32 [slice] { ulp(1.0, of(Float::cbrt)).cuda("cbrtf").typical(&[(-10.0, 10.0)]) }
            cbrt(f64) -> f64 [slice] { ulp(1.0, of(Float::cbrt)).cuda("cbrt").typical(&[(-10.0, 10.0)]) }
            rcbrtf(f32) -> f32 [slice] { ulp(1.0, of(root::rcbrt)).cuda("rcbrtf").typical(&[(-10.0, 10.0)]) }
            rcbrt(f64) -> f64 [slice] { ulp(1.0, of(root::rcbrt)).cuda("rcbrt").typical(&[(-10.0, 10.0)]) }
            hypotf(f32, f32) -> f32 [slice] {
                ulp(1.0, of_all(root::norm)).cuda("hypotf").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 2>).range(range::POSITIVE)
            }
            hypot(f64, f64) -> f64 [slice] {
                ulp(1.0, of_all(root::norm)).cuda("hypot").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 2>).range(range::POSITIVE)
            }
            rhypotf(f32, f32) -> f32 [slice] {
                ulp(1.0, of_all(root::rnorm)).cuda("rhypotf").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 2>).range(range::POSITIVE)
            }
            rhypot(f64, f64) -> f64 [slice] {
                ulp(1.0, of_all(root::rnorm)).cuda("rhypot").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 2>).range(range::POSITIVE)
            }
        }
        $crate::rows! { $to special;
            norm3df(f32, f32, f32) -> f32 [slice] {
                ulp(1.0, of_all(root::norm)).cuda("norm3df").typical(&[(-10.0, 10.0); 3])
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 3>).range(range::POSITIVE)
            }
            norm3d(f64, f64, f64) -> f64 [slice] {
                ulp(1.0, of_all(root::norm)).cuda("norm3d").typical(&[(-10.0, 10.0); 3])
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 3>).range(range::POSITIVE)
            }
            rnorm3df(f32, f32, f32) -> f32 [slice] {
                ulp(1.0, of_all(root::rnorm)).cuda("rnorm3df").typical(&[(-10.0, 10.0); 3])
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 3>).range(range::POSITIVE)
            }
            rnorm3d(f64, f64, f64) -> f64 [slice] {
                ulp(1.0, of_all(root::rnorm)).cuda("rnorm3d").typical(&[(-10.0, 10.0); 3])
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 3>).range(range::POSITIVE)
            }
            norm4df(f32, f32, f32, f32) -> f32 [slice] {
                ulp(1.0, of_all(root::norm)).cuda("norm4df")
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 4>).range(range::POSITIVE)
            }
            norm4d(f64, f64, f64, f64) -> f64 [slice] {
                ulp(1.0, of_all(root::norm)).cuda("norm4d")
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 4>).range(range::POSITIVE)
            }
            rnorm4df(f32, f32, f32, f32) -> f32 [slice] {
                ulp(1.0, of_all(root::rnorm)).cuda("rnorm4df")
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 4>).range(range::POSITIVE)
            }
            rnorm4d(f64, f64, f64, f64) -> f64 [slice] {
                ulp(1.0, of_all(root::rnorm)).cuda("rnorm4d")
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 4>).range(range::POSITIVE)
            }
            normf(f32, f32, f32, f32, f32) -> f32 as Vector via(|a, b, c, d, e| imf::normf(&[a, b, c, d, e])) {
                ulp(1.0, of_all(root::norm)).cuda("normf")
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 5>).range(range::POSITIVE)
            }
            norm(f64, f64, f64, f64, f64) -> f64 as Vector via(|a, b, c, d, e| imf::norm(&[a, b, c, d, e])) {
                ulp(1.0, of_all(root::norm)).cuda("norm")
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 5>).range(range::POSITIVE)
            }
            rnormf(f32, f32, f32, f32, f32) -> f32 as Vector via(|a, b, c, d, e| imf::rnormf(&[a, b, c, d, e])) {
                ulp(1.0, of_all(root::rnorm)).cuda("rnormf")
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 5>).range(range::POSITIVE)
            }
            rnorm(f64, f64, f64, f64, f64) -> f64 as Vector via(|a, b, c, d, e| imf::rnorm(&[a, b, c, d, e])) {
                ulp(1.0, of_all(root::rnorm)).cuda("rnorm")
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 5>).range(range::POSITIVE)
            }
        }
        $crate::rows! { $to la;
            la::hypotf(f32, f32) -> f32 [slice] {
                ulp(4.0, of_all(root::norm)).cuda("hypotf").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f32>).cases(root::overflow_cases::<f32, 2>).range(range::POSITIVE)
                    .tabulated()
            }
            la::hypot(f64, f64) -> f64 [slice] {
                ulp(4.0, of_all(root::norm)).cuda("hypot").typical(&[(-10.0, 10.0); 2])
                    .shape(root::similar_sizes::<f64>).cases(root::overflow_cases::<f64, 2>).range(range::POSITIVE)
                    .tabulated()
            }
        }
    };
}
