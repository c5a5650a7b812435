/// The quantiles of random words.
#[doc(hidden)]
#[macro_export]
macro_rules! random_rows {
    ($to:tt) => {
        $crate::rows! { $to random;
            random::uniformf(u32) -> f32 [slice] {
                exact(random::uniformf).typical(random::ALL_32).cases(random::cases::<32>)
            }
            random::uniform(u64) -> f64 [slice] {
                exact(random::uniform).typical(random::ALL_64).cases(random::cases::<64>)
            }
            random::normalf(u32) -> f32 [slice] {
                ulp(2.0, of(random::normal::<32>)).typical(random::ALL_32).cases(random::cases::<32>).tabulated()
            }
            random::normal(u64) -> f64 [slice] {
                ulp(2.0, of(random::normal::<64>)).typical(random::ALL_64).cases(random::cases::<64>).tabulated()
            }
            random::exponentialf(u32) -> f32 [slice] {
                ulp(2.0, of(random::exponential::<32>)).typical(random::ALL_32).cases(random::cases::<32>)
            }
            random::exponential(u64) -> f64 [slice] {
                ulp(2.0, of(random::exponential::<64>)).typical(random::ALL_64).cases(random::cases::<64>)
            }
            random::gumbelf(u32) -> f32 [slice] {
                ulp(2.0, of(random::gumbel::<32>)).typical(random::ALL_32).cases(random::cases::<32>).tabulated()
            }
            random::gumbel(u64) -> f64 [slice] {
                ulp(2.0, of(random::gumbel::<64>)).typical(random::ALL_64).cases(random::cases::<64>).tabulated()
            }
        }
    };
}
