//! An element's value depends on its index alone.

use std::fmt::Debug;

use imf::dispatch::{self, Level};
use imf::random::{
    Bits, Distribution, Exponential, Gamma, Generator, Gumbel, Integers, Normal, ParameterError, Poisson, Uniform,
};

/// Within a block, across a batch, and across each carry of the index and of the counter.
const RUNS: [(u64, usize); 8] =
    [(0, 0), (1, 2), (0, 1100), (509, 70), ((1 << 32) - 9, 20), ((1 << 33) - 9, 20), ((1 << 34) - 9, 20), (!0 - 6, 23)];

fn agree<T: Copy + Default + PartialEq + Debug>(distribution: impl Distribution<T> + Debug) {
    let generator = Generator::new(0x0123_4567_89ab_cdef, 0xfedc_ba98_7654_3210);
    for (first, length) in RUNS {
        dispatch::limit(Level::Baseline);
        let indices = (0..length as u64).map(|step| first.wrapping_add(step));
        let expected = Vec::from_iter(indices.clone().map(|index| generator.sample(distribution, index)));
        for &level in Level::ALL {
            let (level, mut filled) = (dispatch::limit(level), vec![T::default(); length]);
            generator.fill(distribution, first, &mut filled);
            let grouped = indices.clone().map(|index| generator.sample4(distribution, index / 4)[index as usize % 4]);
            assert!(filled == expected, "the fill of {distribution:?} from {first} with {level:?}");
            assert!(grouped.eq(filled), "the groups of {distribution:?} from {first} with {level:?}");
        }
    }
}

// The limit is the whole process's, so this is the one test that sets it.
#[test]
fn every_form_gives_the_same_values_at_every_level() -> Result<(), ParameterError> {
    macro_rules! in_both_widths {
        ($($distribution:expr),+) => {$(
            agree::<f32>($distribution);
            agree::<f64>($distribution);
        )+};
    }
    in_both_widths!(Uniform, Normal, Exponential, Gumbel);
    agree::<u32>(Bits);
    agree::<u64>(Bits);
    agree(Integers::try_from(-3..4i32)?);
    agree(Integers::try_from(0..=1u32 << 31)?);
    agree(Integers::try_from(-1..=i64::MAX)?);
    agree(Integers::try_from(0..=u64::MAX)?);
    for shape in [0.02, 0.9, 1.0, 1e6] {
        agree(Gamma::try_from(shape as f32)?);
        agree(Gamma::<f64>::try_from(shape)?);
    }
    for mean in [0.0, 3.0, 63.9, 64.0, 2e9] {
        agree(Poisson::try_from(mean)?);
    }
    Ok(())
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn bad_parameters_are_refused() {
    for range in [0..0, 5..5, 6..5, i32::MIN..i32::MIN] {
        assert_eq!(Integers::try_from(range), Err(ParameterError::EmptyRange));
    }
    assert_eq!(Integers::try_from(1..=0u64), Err(ParameterError::EmptyRange));
    for shape in [0.0, -1.0, f64::INFINITY, f64::NAN] {
        assert_eq!(Gamma::try_from(shape), Err(ParameterError::Shape));
        assert_eq!(Gamma::try_from(shape as f32), Err(ParameterError::Shape));
    }
    for mean in [-1e-300, 2_147_483_649.0, f64::NAN] {
        assert_eq!(Poisson::try_from(mean), Err(ParameterError::Mean));
    }
}

#[test]
fn extreme_parameters_give_their_limits() -> Result<(), ParameterError> {
    let generator = Generator::new(1, 1);
    for index in 0..200 {
        assert_eq!(generator.sample(Gamma::try_from(f32::from_bits(1))?, index), 0.0);
        assert_eq!(generator.sample(Gamma::try_from(f32::MAX)?, index), f32::MAX);
        assert_eq!(generator.sample(Gamma::try_from(f64::MAX)?, index), f64::MAX);
        assert_eq!(generator.sample(Poisson::try_from(-0.0)?, index), 0);
        assert_eq!(generator.sample(Integers::try_from(i64::MIN..=i64::MIN)?, index), i64::MIN);
        assert_eq!(generator.sample(Integers::try_from(0..=u32::MAX)?, index), generator.sample(Bits, index));
    }
    Ok(())
}
