//! The words, and what is made of one.

use imf::random::{self, Bits, Generator, philox};
use imf::{bf16, f8e4m3, f16};

/// The known answers of Random123, the authors' library.
#[test]
fn philox_gives_the_published_vectors() {
    assert_eq!(philox([0; 4], [0; 2]), [0x6627_e8d5, 0xe169_c58d, 0xbc57_ac4c, 0x9b00_dbd8]);
    assert_eq!(philox([!0; 4], [!0; 2]), [0x408f_276d, 0x41c8_3b0e, 0xa20b_c7c6, 0x6d54_51fd]);
    assert_eq!(
        philox([0x243f_6a88, 0x85a3_08d3, 0x1319_8a2e, 0x0370_7344], [0xa409_3822, 0x299f_31d0]),
        [0xd16c_fe09, 0x94fd_cceb, 0x5001_e420, 0x2412_6ea1]
    );
}

/// As PyTorch's `philox_engine(seed, subsequence, offset)` has them, whose offset counts blocks.
#[test]
fn the_seed_is_the_key_and_the_stream_the_high_half_of_the_counter() {
    let (rng, halves) = (&mut fastrand::Rng::with_seed(0), |x: u64| [x as u32, (x >> 32) as u32]);
    for _ in 0..100 {
        let (generator, offset) = (Generator::new(rng.u64(..), rng.u64(..)), rng.u64(..1 << 62));
        let ([a, b], [c, d]) = (halves(offset), halves(generator.stream));
        let block = philox([a, b, c, d], halves(generator.seed));
        assert_eq!(generator.sample4::<u32>(Bits, offset), block);
        assert_eq!([0, 1].map(|place| halves(generator.sample(Bits, 2 * offset + place))).as_flattened(), block);
    }
}

#[test]
fn words_follow_each_other_and_can_resume() {
    let generator = Generator::new(1, 2);
    for first in [0, 3, u64::MAX - 5] {
        let mut words = generator.words(first);
        for index in (0..12).map(|step| first.wrapping_add(step)) {
            assert_eq!((words.index(), words.next()), (index, Some(generator.sample(Bits, index))));
        }
    }
}

#[test]
#[cfg(feature = "rand_core")]
fn rand_core_gets_the_same_words() {
    use imf::random::Words;
    use rand_core::{Rng, SeedableRng};

    let generator = Generator::new(5, 6);
    let (mut words, mut bytes) = (Words::from_seed((6u128 << 64 | 5).to_le_bytes()), [0; 3]);
    assert_eq!(words.next_u64(), generator.sample(Bits, 0));
    words.fill_bytes(&mut bytes);
    assert_eq!(bytes, generator.sample::<u32>(Bits, 2).to_le_bytes()[..3]);
    assert_eq!(words.next_u32(), generator.sample(Bits, 3));
    assert_eq!(Words::seed_from_u64(5).next_u32(), Generator::new(5, 0).sample(Bits, 0));
}

#[test]
fn the_quantiles_end_where_their_documentation_says() {
    let ends =
        |single: fn(u32) -> f32, double: fn(u64) -> f64| [single(0).into(), single(!0).into(), double(0), double(!0)];
    let [tiny_single, tiny] = [-33, -65].map(|power| imf::ldexp(1.0, power));
    assert_eq!(ends(random::uniformf, random::uniform), [tiny_single, 1f32.next_down().into(), tiny, 1f64.next_down()]);
    for (found, expected) in [
        (ends(random::normalf, random::normal), [-6.34, 6.34, -9.16, 9.16]),
        (ends(random::exponentialf, random::exponential), [tiny_single, 22.9, tiny, 45.1]),
        (ends(random::gumbelf, random::gumbel), [-3.13, 22.9, -3.81, 45.1]),
    ] {
        assert!(found.iter().zip(expected).all(|(found, expected)| (found / expected - 1.0).abs() < 2e-3), "{found:?}");
    }
}

#[test]
fn a_words_complement_gives_the_opposite_normal() {
    let rng = &mut fastrand::Rng::with_seed(0);
    for word in (0..2000).map(|_| rng.u64(..) >> rng.u32(..64)) {
        assert_eq!(random::normal(!word), -random::normal(word));
        assert_eq!(random::normalf(!word as u32), -random::normalf(word as u32));
    }
}

#[test]
fn stochastic_rounding_takes_the_word_at_each_index_and_is_right_on_average() {
    const COUNT: usize = 4000;
    let (generator, first) = (Generator::new(3, 4), u64::MAX - 700);
    let x = Vec::from_iter((0..COUNT).map(|step| 1.0 + step as f32 / 1e5));
    let (mut halves, mut brains, mut bytes) = ([f16::ZERO; COUNT], [bf16::ZERO; COUNT], [f8e4m3::default(); COUNT]);
    generator.round_stochastically(first, &x, &mut halves);
    generator.round_stochastically(first, &x, &mut brains);
    generator.round_stochastically(first, &x, &mut bytes);
    for (step, word) in generator.words(first).take(COUNT).enumerate() {
        assert_eq!(halves[step], imf::float2half_rs(x[step], word));
        assert_eq!(brains[step], imf::float2bfloat16_rs(x[step], word));
        assert_eq!(bytes[step].to_bits(), f8e4m3::from_f32_stochastic(x[step], word).to_bits());
    }
    // To nearest each would be 1, and the mean 0.02 too low. The standard error is 0.0007.
    let excess: f32 = bytes.iter().zip(&x).map(|(byte, x)| byte.to_f32() - x).sum();
    assert!((excess / COUNT as f32).abs() < 0.003, "{excess}");
}

#[test]
#[should_panic = "the slices differ in length: 2 and 3"]
fn stochastic_rounding_refuses_unequal_lengths() {
    Generator::new(0, 0).round_stochastically(0, &[1.0; 2], &mut [f16::ZERO; 3]);
}
