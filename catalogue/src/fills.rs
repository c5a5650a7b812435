//! The generator's fills that other languages get.

/// Calls the macro `$each` with `NAME(PARAMETERS) -> ELEMENT = DISTRIBUTION` for each fill, whose C name is
/// `imf_random_fill_NAME`. One with parameters makes its distribution as a `Result`. The caller must have `imf` in scope.
#[macro_export]
macro_rules! for_each_fill {
    ($each:ident) => {
        $each!(bits_u32() -> u32 = imf::random::Bits);
        $each!(bits_u64() -> u64 = imf::random::Bits);
        $each!(uniformf() -> f32 = imf::random::Uniform);
        $each!(uniform() -> f64 = imf::random::Uniform);
        $each!(normalf() -> f32 = imf::random::Normal);
        $each!(normal() -> f64 = imf::random::Normal);
        $each!(exponentialf() -> f32 = imf::random::Exponential);
        $each!(exponential() -> f64 = imf::random::Exponential);
        $each!(gumbelf() -> f32 = imf::random::Gumbel);
        $each!(gumbel() -> f64 = imf::random::Gumbel);
        $each!(integers_i32(least: i32, greatest: i32) -> i32 = imf::random::Integers::try_from(least..=greatest));
        $each!(integers_u32(least: u32, greatest: u32) -> u32 = imf::random::Integers::try_from(least..=greatest));
        $each!(integers_i64(least: i64, greatest: i64) -> i64 = imf::random::Integers::try_from(least..=greatest));
        $each!(integers_u64(least: u64, greatest: u64) -> u64 = imf::random::Integers::try_from(least..=greatest));
        $each!(gammaf(shape: f32) -> f32 = imf::random::Gamma::try_from(shape));
        $each!(gamma(shape: f64) -> f64 = imf::random::Gamma::try_from(shape));
        $each!(poisson(mean: f64) -> u32 = imf::random::Poisson::try_from(mean));
    };
}
