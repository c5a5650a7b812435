//! Samples of what one thread can call and the catalogue has no row for. Each rewrites a row of numbers. `imf-lab` compiles
//! this file too, and compares the host's rows with the kernels'.

use imf::block::ScaleRule::{Even, Standard, Up};
use imf::block::{BlockFormat, ScaleTiles, TorchDevice, TorchaoNvfp4, TransformerEngineNvfp4};
use imf::generic::{self, Float, Lanes};
use imf::random::{Bits, Distribution, Exponential, Gamma, Generator, Gumbel, Integers, Normal, Poisson, Uniform};
use imf::{Sum, Summand, Vector, nn};

/// It is odd, and ends in a short block of every format.
pub const LENGTH: usize = 37;

/// Calls a macro with each sample's kernel name, type of number and function.
macro_rules! for_each_sample {
    ($each:ident) => {
        $each!("sample_mxfp8_e4m3", f32, |row| samples::requantize::<_, 2>(imf::block::MXFP8_E4M3, row));
        $each!("sample_mxfp8_e5m2", f32, |row| samples::requantize::<_, 2>(imf::block::MXFP8_E5M2, row));
        $each!("sample_mxfp6_e2m3", f32, |row| samples::requantize::<_, 2>(imf::block::MXFP6_E2M3, row));
        $each!("sample_mxfp6_e3m2", f32, |row| samples::requantize::<_, 2>(imf::block::MXFP6_E3M2, row));
        $each!("sample_mxfp4", f32, |row| samples::requantize::<_, 2>(imf::block::MXFP4, row));
        $each!("sample_nvfp4", f32, samples::requantize_nvfp4);
        $each!("sample_nvfp4_transformer_engine", f32, samples::requantize_as_transformer_engine);
        $each!("sample_nvfp4_torchao", f32, samples::requantize_as_torchao);
        $each!("sample_scale_tiles", u64, samples::scale_tiles);
        $each!("sample_sum_f32", f32, samples::sums);
        $each!("sample_sum_f64", f64, samples::sums);
        $each!("sample_slices", f32, samples::slices);
        $each!("sample_arrays_f32", f32, samples::arrays);
        $each!("sample_arrays_f64", f64, samples::arrays);
        $each!("sample_arrays_f16", f32, samples::narrow_arrays::<imf::f16>);
        $each!("sample_arrays_bf16", f32, samples::narrow_arrays::<imf::bf16>);
        $each!("sample_integers", u64, samples::integers);
        $each!("sample_bits", u64, samples::bits);
        $each!("sample_random_words", u64, samples::random_words);
        $each!("sample_random_variates", u64, samples::random_variates);
        $each!("sample_random_rejections", u64, samples::random_rejections);
        $each!("sample_vectors_f32", f32, samples::vectors::<f32>);
        $each!("sample_vectors_f64", f64, samples::vectors::<f64>);
        $each!("sample_vectors_f16", f32, |row| samples::narrowly(row, imf::float2half_rn, imf::half2float));
        $each!("sample_vectors_bf16", f32, |row| samples::narrowly(row, imf::float2bfloat16_rn, imf::bfloat162float));
    };
}
pub(crate) use for_each_sample;

/// To a block format and back, under a rule that the first value's last bits pick.
#[inline(always)]
pub fn requantize<B, const BLOCKS: usize>(format: B, row: &mut [f32; LENGTH])
where
    B: BlockFormat<Scale: Default, Pair: Default>,
{
    let rule = match row[0].to_bits() % 4 {
        0 => Standard,
        1 => Even,
        _ => Up,
    };
    let (mut scales, mut pairs) = ([Default::default(); BLOCKS], [Default::default(); LENGTH.div_ceil(2)]);
    format.quantize(row, rule, &mut scales, &mut pairs);
    format.dequantize(&scales, &pairs, row);
}

#[inline(always)]
pub fn requantize_nvfp4(row: &mut [f32; LENGTH]) {
    requantize::<_, 3>(imf::block::Nvfp4::reaching(imf::fmaxf(row[1].abs(), row[2].abs())), row);
}

#[inline(always)]
pub fn requantize_as_transformer_engine(row: &mut [f32; LENGTH]) {
    requantize::<_, 3>(TransformerEngineNvfp4::reaching(imf::fmaxf(row[1].abs(), row[2].abs())), row);
}

#[inline(always)]
pub fn requantize_as_torchao(row: &mut [f32; LENGTH]) {
    let device = if row[3] < 0.0 { TorchDevice::Cpu } else { TorchDevice::Cuda };
    requantize::<_, 3>(TorchaoNvfp4::reaching(imf::fmaxf(row[1].abs(), row[2].abs()), device), row);
}

/// The size of a matrix's tiles, and a place in them.
#[inline(always)]
pub fn scale_tiles(row: &mut [u64; LENGTH]) {
    let tiles = ScaleTiles { rows: row[0] as usize % 1024, columns: row[1] as usize % 64 };
    let place = tiles.index(row[2] as usize % 512, row[3] as usize % 32);
    (row[0], row[1]) = (tiles.padded_len() as u64, place.unwrap_or(usize::MAX) as u64);
}

/// The exact sums of two parts and of the whole.
#[inline(always)]
pub fn sums<T: Summand>(row: &mut [T; LENGTH]) {
    let (mut left, mut right) = (Sum::new(), Sum::new());
    for (index, &term) in row.iter().enumerate() {
        if index % 4 == 0 { left.add(term) } else { right.add(term) }
    }
    (row[0], row[1]) = (left.value(), right.value());
    left.merge(&right);
    row[2] = left.value();
    right.add_product(row[3], row[4]);
    row[3] = right.value();
}

/// Functions of slices.
#[inline(always)]
pub fn slices(row: &mut [f32; LENGTH]) {
    let values = *row;
    imf::slice::logf(&values, row);
    (row[0], row[1], row[2]) = (imf::slice::sum(&values), imf::reduce::log_sum_exp(&values), imf::normf(&values));
    (row[3], row[4]) = imf::slice::mean_and_variance(&values);
    (row[5], row[6]) = (imf::slice::dot(&values[..9], &values[9..18]), imf::slice::mean_square(&values));
    (row[7], row[8]) = (imf::slice::least(&values), imf::slice::argmax(&values).map_or(-1.0, |index| values[index]));
    imf::slice::softmax(&values[9..18], &mut row[9..18]);
}

/// Replaces `N` values of a row, from `start`.
#[inline(always)]
fn rewrite<T: Float, const N: usize>(row: &mut [T; LENGTH], start: usize, function: impl Fn([T; N]) -> [T; N]) {
    let results = function(Lanes::from_fn(|lane| row[start + lane]));
    row[start..start + N].copy_from_slice(&results);
}

/// Arrays of several lengths, through each kind of rare path. The longest stays in memory.
#[inline(always)]
pub fn arrays<T: generic::cr::Float>(row: &mut [T; LENGTH])
where
    [T; 2]: nn::Number,
{
    rewrite::<T, 17>(row, 20, generic::cbrt);
    rewrite::<T, 8>(row, 0, |x| generic::log(generic::max(x, generic::add(x, x))));
    rewrite::<T, 3>(row, 8, |x| generic::sincos(x).1);
    rewrite::<T, 2>(row, 11, |x| generic::pow(x, [x[1], x[0]]));
    rewrite::<T, 3>(row, 13, generic::cr::exp);
    rewrite::<T, 2>(row, 16, |x| (Vector(x) * x[0] + Vector(generic::la::tanh(x))).0);
    rewrite::<T, 2>(row, 18, nn::gelu);
}

/// Arrays of a 16-bit format: by its own functions, and through `f32`.
#[inline(always)]
pub fn narrow_arrays<H: Float>(row: &mut [f32; LENGTH])
where
    [H; 4]: nn::Number,
{
    let mut narrow = <[H; LENGTH]>::from_fn(|index| generic::from_f64(row[index].into()));
    rewrite::<H, 8>(&mut narrow, 0, generic::exp);
    rewrite::<H, 5>(&mut narrow, 8, |x| generic::log(generic::abs(x)));
    rewrite::<H, 3>(&mut narrow, 13, |x| generic::atan(generic::fma(x, x, x)));
    rewrite::<H, 4>(&mut narrow, 16, nn::silu);
    *row = Lanes::from_fn(|index| generic::to_f64(narrow[index]) as f32);
}

/// `imf::generic` on the widths that have no named functions.
#[inline(always)]
pub fn integers(row: &mut [u64; LENGTH]) {
    let join = |high: u64, low: u64| u128::from(high) << 64 | u128::from(low);
    let (x, y, mut next) = (join(row[0], row[1]), join(row[2], row[3]), 0);
    macro_rules! each_operation {
        ($($type:ty),+) => {$(
            let (a, b) = (x as $type, y as $type);
            let means = generic::hadd(a, b) ^ generic::rhadd(a, !b);
            let extrema = generic::min(a, b) ^ generic::abs(generic::max(a, !b));
            let saturated = generic::add_sat(a, b) ^ !generic::sub_sat(a, b);
            for &result in &[generic::mulhi(a, b), means, extrema, saturated] {
                row[next] = result as u64 ^ (result as u128 >> 64) as u64;
                next += 1;
            }
        )+};
    }
    each_operation!(i8, u8, i16, u16, isize, usize, i128, u128);
}

/// SYCL's integer functions, on every width.
#[inline(always)]
pub fn bits(row: &mut [u64; LENGTH]) {
    let join = |high: u64, low: u64| u128::from(high) << 64 | u128::from(low);
    let (x, y, z, mut next) = (join(row[0], row[1]), join(row[2], row[3]), join(row[4], row[5]), 0);
    macro_rules! each_operation {
        ($($type:ty),+) => {$(
            let (a, b, c) = (x as $type, y as $type, z as $type);
            let counts = generic::clz(a) ^ generic::ctz(b).wrapping_mul(3) ^ generic::popcount(c).wrapping_mul(5);
            let moved = generic::rotate(a, b) ^ generic::bitselect(a, b, c) ^ generic::abs_diff(b, c);
            // A product of whole words would always saturate.
            let products = generic::mad_hi(a, b, c) ^ generic::mad_sat(a, b & 3, c) ^ generic::mad_sat(a, b, c);
            for &result in &[counts, moved, products] {
                row[next] = result as u64 ^ (result as u128 >> 64) as u64;
                next += 1;
            }
        )+};
    }
    each_operation!(i8, u8, i16, u16, i32, u32, i64, u64, i128, u128);
    row[next] = generic::upsample(generic::mad24(x as i32, y as i32, z as i32), z as u32) as u64;
}

/// SYCL's other functions, on vectors of three lanes.
#[inline(always)]
pub fn vectors<T: generic::Float>(row: &mut [T; LENGTH]) {
    let (x, y, z) = ([row[0], row[1], row[2]], [row[3], row[4], row[5]], [row[6], row[7], row[8]]);
    let (significand, exponent) = generic::frexp(x);
    let (fraction, floor) = generic::fract(y);
    let results = [
        [generic::dot(x, y), generic::length(y), generic::distance(x, z)],
        generic::cross(x, y),
        generic::normalize(z),
        generic::mix(x, z, fraction),
        generic::smoothstep(x, y, z),
        generic::clamp(generic::maxmag(x, y), generic::minmag(y, z), generic::degrees(z)),
        generic::select(generic::sign(x), generic::step(y, z), generic::isless(x, y)),
        generic::select(significand, floor, generic::isnormal(z)),
        generic::ldexp(y, exponent),
        generic::nextafter(x, z),
        generic::remquo(x, y).0,
        if generic::any(generic::isunordered(x, y)) { generic::logb(z) } else { generic::modf(z).0 },
    ];
    for (value, &result) in row.iter_mut().zip(results.as_flattened()) {
        *value = result;
    }
}

/// The same in a 16-bit format.
#[inline(always)]
pub fn narrowly<H: generic::Float>(row: &mut [f32; LENGTH], narrow: impl Fn(f32) -> H, widen: impl Fn(H) -> f32) {
    let mut values = core::array::from_fn(|index| narrow(row[index]));
    vectors(&mut values);
    *row = core::array::from_fn(|index| widen(values[index]));
}

/// Replaces two words of a row: by an element, and by a mixture of a group's four.
#[inline(always)]
fn draw<T: Copy>(row: &mut [u64; LENGTH], at: usize, distribution: impl Distribution<T>, bits: impl Fn(T) -> u64) {
    let (generator, index) = (Generator::new(row[at], row[at + 1]), row[LENGTH - 1]);
    let [a, b, c, d] = generator.sample4(distribution, index);
    row[at] = bits(generator.sample(distribution, index));
    row[at + 1] = bits(a) ^ bits(b).wrapping_mul(3) ^ bits(c).wrapping_mul(5) ^ bits(d).wrapping_mul(7);
}

/// Words, in each way, and integers in ranges of which many reject often.
#[inline(always)]
pub fn random_words(row: &mut [u64; LENGTH]) {
    draw::<u32>(row, 0, Bits, u64::from);
    draw::<u64>(row, 2, Bits, |word| word);
    if let Ok(range) = Integers::try_from(row[6] as i32..=row[7] as i32) {
        draw(row, 4, range, |value| value as u64);
    }
    if let Ok(range) = Integers::try_from(0..row[10]) {
        draw(row, 8, range, |value| value);
    }
    let (mut words, key) = (Generator::new(row[11], row[12]).words(row[13]), [row[14] as u32, row[15] as u32]);
    let mut next = || words.next().unwrap_or_default();
    let [a, b, c, d] = imf::random::philox([next(), next(), next(), next()], key);
    (row[11], row[12], row[13], row[14]) = (a.into(), b.into(), c.into(), d.into());
}

/// The distributions of one word.
#[inline(always)]
pub fn random_variates(row: &mut [u64; LENGTH]) {
    let single = |x: f32| u64::from(x.to_bits());
    draw(row, 0, Uniform, single);
    draw(row, 2, Normal, single);
    draw(row, 4, Exponential, single);
    draw(row, 6, Gumbel, single);
    draw(row, 8, Uniform, |x: f64| x.to_bits());
    draw(row, 10, Normal, |x: f64| x.to_bits());
    draw(row, 12, Exponential, |x: f64| x.to_bits());
    draw(row, 14, Gumbel, |x: f64| x.to_bits());
}

/// Gamma and Poisson, with a parameter between 1/16 and 4096 unless the word is small.
#[inline(always)]
pub fn random_rejections(row: &mut [u64; LENGTH]) {
    let (generator, index) = (Generator::new(row[0], row[1]), row[2]);
    let parameter = f64::from_bits(if row[3] < 256 { row[3] } else { 0.0625f64.to_bits() + (row[3] >> 8) });
    row[0] = Gamma::try_from(parameter as f32).map_or(0, |gamma| generator.sample(gamma, index).to_bits().into());
    row[1] = Gamma::try_from(parameter).map_or(0, |gamma| generator.sample(gamma, index).to_bits());
    row[2] = Poisson::try_from(parameter).map_or(0, |poisson| generator.sample(poisson, index).into());
}
