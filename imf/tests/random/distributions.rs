//! Samples against their distribution functions, in bins that halve toward both tails.

use imf::random::{Bits, Distribution, Exponential, Gamma, Generator, Gumbel, Integers, Normal, Poisson, Uniform};

const COUNT: usize = 1 << 18;

/// A right sample passes this many standard deviations in one of its bins about once in 10^4.
const LIMIT: f64 = 5.0;

fn draw<T: Copy + Default + Into<f64>>(stream: u64, distribution: impl Distribution<T>) -> Vec<f64> {
    let mut values = vec![T::default(); COUNT];
    Generator::new(2024, stream).fill(distribution, 0, &mut values);
    values.into_iter().map(T::into).collect()
}

/// The greatest deviation of a bin's count, or of the count below an edge, from what `cdf` expects. The outermost bins
/// expect 32 values.
fn deviation(mut values: Vec<f64>, cdf: impl Fn(f64) -> f64) -> f64 {
    assert!(values.iter().all(|value| value.is_finite()));
    values.sort_unstable_by(f64::total_cmp);
    let tail = (5..13).map(|power| 1 << power);
    let ranks = tail.clone().chain((1..32).map(|step| step * COUNT / 32)).chain(tail.rev().map(|rank| COUNT - rank));
    let edge = |rank: usize| (values.partition_point(|&value| value <= values[rank]) as f64, cdf(values[rank]));
    let mut edges = Vec::from_iter([(0.0, 0.0)].into_iter().chain(ranks.map(edge)).chain([(COUNT as f64, 1.0)]));
    edges.dedup_by_key(|&mut (count, _)| count);
    let bins = edges.array_windows().map(|[low, high]| (high.0 - low.0, high.1 - low.1));
    // Roots of counts are nearly normal, even of small ones.
    let angle = |share: f64| share.clamp(0.0, 1.0).sqrt().asin() * 2.0 * (COUNT as f64).sqrt();
    let deviations = bins.chain(edges.iter().copied()).map(|(count, p)| (angle(count / COUNT as f64) - angle(p)).abs());
    deviations.max_by(f64::total_cmp).unwrap()
}

#[track_caller]
fn follows(values: Vec<f64>, cdf: impl Fn(f64) -> f64, parameter: f64) {
    let found = deviation(values, cdf);
    assert!(found < LIMIT, "{found} standard deviations, with the parameter {parameter}");
}

/// Σ x^(shape + n) e^-x / Γ(shape + n + 1).
fn gamma_cdf(shape: f64, x: f64) -> f64 {
    let first = (shape * x.ln() - x - imf::lgamma(shape + 1.0)).exp();
    let terms = (1..).scan(first, |term, n| Some(std::mem::replace(term, *term * x / (shape + f64::from(n)))));
    terms.take_while(|&term| term > first * 1e-12).sum()
}

/// The sum of the lesser tail, since the logarithm of a term is right to only five places at the greatest mean.
fn poisson_cdf(mean: f64, count: f64) -> f64 {
    if count >= mean {
        return 1.0 - gamma_cdf(count + 1.0, mean);
    }
    let last = (count * mean.ln() - mean - imf::lgamma(count + 1.0)).exp();
    let terms = (0..).scan(last, |term, n| Some(std::mem::replace(term, *term * (count - f64::from(n)) / mean)));
    terms.take_while(|&term| term > last * 1e-12).sum()
}

#[test]
fn the_quantiles_of_words_have_their_distributions() {
    fn in_both_widths(distribution: impl Distribution<f32> + Distribution<f64>, cdf: fn(f64) -> f64) {
        follows(draw::<f32>(0, distribution), cdf, 32.0);
        follows(draw::<f64>(1, distribution), cdf, 64.0);
    }
    in_both_widths(Uniform, |x| x);
    in_both_widths(Normal, imf::cdfnorm);
    in_both_widths(Exponential, |x| -(-x).exp_m1());
    in_both_widths(Gumbel, |x| (-(-x).exp()).exp());
}

#[test]
fn gamma_has_its_distribution_on_both_sides_of_a_shape_of_one() {
    for (stream, shape) in (0..).zip([0.125, 0.875, 1.0, 2.5, 1e4]) {
        follows(draw(stream, Gamma::try_from(shape as f32).unwrap()), |x| gamma_cdf(shape, x), shape);
        follows(draw(stream, Gamma::try_from(shape).unwrap()), |x| gamma_cdf(shape, x), shape);
    }
}

#[test]
fn poisson_has_its_distribution_by_both_methods() {
    for (stream, mean) in (0..).zip([0.001, 1.0, 12.5, 63.99, 64.0, 1000.5, 2_147_483_648.0]) {
        follows(draw(stream, Poisson::try_from(mean).unwrap()), |count| poisson_cdf(mean, count), mean);
    }
}

/// Without rejection, every third of these values would have two words, and the others one.
const AWKWARD: u32 = 3 << 30;

fn thirds(values: impl IntoIterator<Item = u64>) -> Vec<f64> {
    values.into_iter().map(|value| (value % 3) as f64).collect()
}

#[test]
fn integers_have_no_bias() {
    follows(draw(0, Integers::try_from(-2..=3).unwrap()), |x| (x + 3.0) / 6.0, 6.0);
    let narrow = draw(1, Integers::try_from(0..AWKWARD).unwrap());
    follows(narrow.clone(), |x| (x + 1.0) / f64::from(AWKWARD), 32.0);
    follows(thirds(narrow.into_iter().map(|value| value as u64)), |x| (x + 1.0) / 3.0, 32.0);
    let mut wide = vec![0; COUNT];
    Generator::new(2024, 2).fill(Integers::try_from(0..3u64 << 62).unwrap(), 0, &mut wide);
    follows(thirds(wide), |x| (x + 1.0) / 3.0, 64.0);
}

/// The sum of two independent values has a known distribution. A retry that took a neighbour's words would not give it.
#[test]
fn neighbours_in_index_and_in_stream_are_independent() {
    let sums = |a: &[f64], b: &[f64]| Vec::from_iter(a.iter().zip(b).map(|(a, b)| a + b));
    let pairs = |values: [Vec<f64>; 2]| {
        let neighbours = Vec::from_iter(values.concat().chunks(2).map(|pair| pair[0] + pair[1]));
        [neighbours, sums(&values[0], &values[1])]
    };
    for sums in pairs([0, 1].map(|stream| draw(stream, Gamma::try_from(0.5f32).unwrap()))) {
        follows(sums, |x| gamma_cdf(1.0, x), 0.5);
    }
    for sums in pairs([0, 1].map(|stream| draw(stream, Poisson::try_from(70.0).unwrap()))) {
        follows(sums, |count| poisson_cdf(140.0, count), 70.0);
    }
}

#[test]
fn planted_errors_are_found() {
    let normal =
        |spoil: fn(f64) -> f64| deviation(draw::<f32>(0, Normal).into_iter().map(spoil).collect(), imf::cdfnorm);
    let unrejected =
        draw::<f32>(0, Normal).into_iter().map(|z| 13.0 / 6.0 * (1.0 + z / 19.5f64.sqrt()).max(0.0).powi(3));
    let rounded = draw::<f32>(0, Normal).into_iter().map(|z| (1000.0 + z * 1000f64.sqrt()).floor());
    let biased = draw::<u32>(0, Bits).into_iter().map(|word| (word as u64 * u64::from(AWKWARD)) >> 32);
    let found = [
        ("a shift", normal(|z| z + 0.02)),
        ("a scale", normal(|z| z * 1.02)),
        ("a short upper tail", normal(|z| z.min(3.5))),
        ("a long lower tail", normal(|z| if z < -3.5 { 1.2 * z } else { z })),
        ("gamma without rejection", deviation(unrejected.collect(), |x| gamma_cdf(2.5, x))),
        ("a normal for Poisson", deviation(rounded.collect(), |count| poisson_cdf(1000.0, count))),
        ("integers without rejection", deviation(thirds(biased), |x| (x + 1.0) / 3.0)),
    ];
    assert!(found.iter().all(|&(_, deviation)| deviation > LIMIT), "{found:?}");
}
