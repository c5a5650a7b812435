//! The block rules of other software, and the tensor cores' tiles. The references search lists of values, and use nothing
//! of imf's.

use std::panic::catch_unwind;

use imf::block::*;
use imf::{bf16, f4e2m1x2, f8e4m3};

const RULES: [ScaleRule; 3] = [ScaleRule::Standard, ScaleRule::Up, ScaleRule::Even];
const FP4: [f32; 8] = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0];

fn fp8() -> Vec<f32> {
    let normal = (-9..=5).flat_map(|exponent| (8..16).map(move |digits| digits as f32 * 2f32.powi(exponent)));
    (0..8).map(|digits| digits as f32 / 512.0).chain(normal).take_while(|&value| value <= 448.0).collect()
}

/// The place of the value nearest to |x|; of two, the even one.
fn nearest(values: &[f32], x: f32) -> usize {
    let goes_past = |below: &usize| {
        let middle = (values[*below] + values[below + 1]) / 2.0;
        x.abs() > middle || x.abs() == middle && below % 2 == 1
    };
    (0..values.len() - 1).take_while(goes_past).count()
}

fn largest(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |most, x| x.abs().max(most))
}

/// A tensor in NVFP4, with a code for each scale and each element, and the bits that it decodes to.
#[derive(Debug, Default, PartialEq)]
struct Stored {
    scales: Vec<u8>,
    elements: Vec<u8>,
    decoded: Vec<u32>,
}

fn store(format: impl BlockFormat<Scale = f8e4m3, Pair = f4e2m1x2>, values: &[f32], rule: ScaleRule) -> Stored {
    let (mut scales, mut back) = (vec![f8e4m3::default(); values.len().div_ceil(16)], vec![0.0; values.len()]);
    let mut pairs = vec![f4e2m1x2::default(); values.len() / 2];
    format.quantize(values, rule, &mut scales, &mut pairs);
    format.dequantize(&scales, &pairs, &mut back);
    Stored {
        scales: scales.iter().map(|scale| scale.to_bits()).collect(),
        elements: pairs.iter().flat_map(|pair| [pair.to_bits() % 16, pair.to_bits() / 16]).collect(),
        decoded: back.into_iter().map(f32::to_bits).collect(),
    }
}

/// By division, and as TransformerEngine and torchao do it on each device.
fn store_each_way(tensor_largest: f32, values: &[f32], rule: ScaleRule) -> [Stored; 4] {
    [
        store(Nvfp4::reaching(tensor_largest), values, rule),
        store(TransformerEngineNvfp4::reaching(tensor_largest), values, rule),
        store(TorchaoNvfp4::reaching(tensor_largest, TorchDevice::Cpu), values, rule),
        store(TorchaoNvfp4::reaching(tensor_largest, TorchDevice::Cuda), values, rule),
    ]
}

/// `ideal` is a block's scale before rounding. `factors` gives, for the rounded one, what multiplies a value and an element.
fn reference(values: &[f32], up: bool, ideal: impl Fn(f32) -> f32, factors: impl Fn(f32) -> [f32; 2]) -> Stored {
    let (mut stored, fp8) = (Stored::default(), fp8());
    for block in values.chunks(16) {
        let ideal = ideal(largest(block));
        let above = fp8.iter().position(|&scale| scale >= ideal).unwrap_or(fp8.len() - 1);
        let scale = if up { above } else { nearest(&fp8, ideal) };
        let [encoding, decoding] = factors(fp8[scale]);
        stored.scales.push(scale as u8);
        for &value in block {
            let element = nearest(&FP4, value * encoding);
            stored.elements.push(element as u8 + 8 * u8::from(value.is_sign_negative()));
            stored.decoded.push((FP4[element] * decoding).copysign(value).to_bits());
        }
    }
    stored
}

fn transformer_engine(values: &[f32], up: bool) -> Stored {
    let (amax, global) = (largest(values), (2688.0 / largest(values)).min(f32::MAX));
    let factors = |scale: f32| [(scale * global.recip()).recip().min(f32::MAX), scale * amax * 2688f32.recip()];
    reference(values, up, |block| block * (global * 6f32.recip()), factors)
}

fn torchao(values: &[f32], up: bool, over_constant: fn(f32, f32) -> f32) -> Stored {
    let global = over_constant(largest(values), 2688.0);
    let ideal = |block| (over_constant(block, 6.0) / global).clamp(0.015625, 448.0);
    reference(values, up, ideal, |scale| [global.recip() / scale, global * scale])
}

/// Values of `bf16`, whose few digits often fall on a tie. Some blocks are far smaller than the rest, and one is zeros.
fn tensor(seed: u64) -> Vec<f32> {
    let (mut rng, size) = (fastrand::Rng::with_seed(seed), 10f32.powi(seed as i32 % 41 - 20));
    let mut value = |block: i32| {
        let fade = if block == 0 { 0.0 } else { 0.5f32.powi((block - 100).max(0)) };
        bf16::from_f32((rng.f32() - rng.f32()) * size * fade).to_f32()
    };
    (0..128 * 16).map(|index| value(index / 16)).collect()
}

#[test]
fn nvfp4_follows_each_softwares_formulas() {
    let mut differing = [[0; 4]; 4];
    for (values, rule) in (0..200).map(tensor).zip(RULES.into_iter().cycle()) {
        let (ours, up) = (store_each_way(largest(&values), &values, rule), rule == ScaleRule::Up);
        assert!(ours[1] == transformer_engine(&values, up), "TransformerEngine, {rule:?}");
        assert!(ours[2] == torchao(&values, up, |x, constant| x / constant), "torchao on a CPU, {rule:?}");
        assert!(ours[3] == torchao(&values, up, |x, constant| x * constant.recip()), "torchao on CUDA, {rule:?}");
        // The faded blocks are left out, since torchao's least scale alone would make those differ.
        let bytes = ours.each_ref().map(|stored| &stored.elements[..100 * 16]);
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            differing[a][b] += usize::from(bytes[a] != bytes[b]);
        }
    }
    assert!((0..4).all(|a| (0..a).all(|b| differing[a][b] > 0)), "the tensors must tell each apart: {differing:?}");
}

/// The second and third columns are also what TransformerEngine's PyTorch reference and torchao 0.18 gave, on a CPU.
#[test]
fn nvfp4s_variants_part_at_ties() {
    for (tensor_largest, block, scales_and_elements) in [
        (128.0, [27.0, 8.0], [(108, 3), (108, 3), (108, 4), (108, 4)]),
        (130.0, [107.0, 65.0], [(124, 5), (124, 6), (124, 5), (124, 5)]),
        (132.0, [55.0, 33.0], [(116, 6), (116, 5), (116, 5), (116, 5)]),
        (135.0, [75.0, 45.0], [(120, 6), (120, 6), (120, 6), (120, 5)]),
        (140.0, [85.0, 10.0], [(120, 2), (121, 1), (120, 2), (120, 1)]),
        (140.0, [125.0, 15.0], [(124, 2), (125, 1), (125, 1), (124, 1)]),
    ] {
        let found = store_each_way(tensor_largest, &block, ScaleRule::Standard);
        assert_eq!(found.map(|stored| (stored.scales[0], stored.elements[1])), scales_and_elements, "{block:?}");
    }
}

#[test]
fn every_nvfp4_keeps_finite_values_finite_and_zeros_zero() {
    let powers = (-149..128).map(|exponent| 2f64.powi(exponent) as f32);
    for x in powers.chain((0..64).map(|below| f32::from_bits(f32::MAX.to_bits() - below))).chain([0.0]) {
        let mut values = [0.0; 32];
        (values[0], values[1]) = (x, -x);
        for stored in RULES.into_iter().flat_map(|rule| store_each_way(-x, &values, rule)) {
            let [a, b] = [0, 1].map(|index| f32::from_bits(stored.decoded[index]));
            assert!(a.is_finite() && b == -a && (x < 1e-33 || (a / x - 1.0).abs() < 0.1), "{x:e}: {a:e}");
            assert_eq!(stored.elements[2..], [0; 30], "{x:e}");
        }
    }
}

#[test]
fn a_nan_or_an_infinity_spoils_every_nvfp4() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for (tensor_largest, block) in [(bad, [1.0, 0.0]), (bad, [0.0; 2]), (1.0, [1.0, bad])] {
            for stored in RULES.into_iter().flat_map(|rule| store_each_way(tensor_largest, &block, rule)) {
                assert!(
                    stored.decoded.iter().all(|&bits| f32::from_bits(bits).is_nan()),
                    "{tensor_largest}, {block:?}"
                );
            }
        }
    }
}

/// `digits` is the elements' precision, and `top` their largest value.
fn check_mx_scales(format: impl BlockFormat<Scale = imf::f8e8m0>, digits: i32, top: f32) {
    let binade = |x: f64| (-200..200).rfind(|&exponent| 2f64.powi(exponent) <= x).unwrap();
    let code = |exponent: i32| (exponent - binade(top.into()) + 127).max(0) as u8;
    // Each multiple of a sixteenth of a binade, with both neighbours.
    let sizes = (1..255 << 4).flat_map(|high: u32| [(high << 19) - 1, high << 19, (high << 19) + 1]);
    for size in sizes.map(f32::from_bits) {
        let unit = 2f64.powi(binade(size.into()) + 1 - digits);
        let rounded = (f64::from(size) / unit).round_ties_even() * unit;
        assert_eq!(format.scale(-size, ScaleRule::Even).to_bits(), code(binade(rounded).min(127)), "{size:e}");

        let product = f64::from(size * top.recip());
        if (f64::from(f32::MIN_POSITIVE)..1e30).contains(&product) {
            let ceiling = binade(product) + i32::from(2f64.powi(binade(product)) < product);
            assert_eq!(i32::from(format.scale(size, ScaleRule::Up).to_bits()), ceiling + 127, "{size:e}");
        }
    }
    let edges = [0.0, f32::MAX, f32::INFINITY, f32::from_bits(u32::MAX)];
    assert_eq!(edges.map(|size| format.scale(size, ScaleRule::Even).to_bits()), [0, code(127), 255, 255]);
}

#[test]
fn even_rounds_the_largest_magnitude_and_up_is_the_ceiling_of_a_product() {
    check_mx_scales(MXFP8_E4M3, 4, 448.0);
    check_mx_scales(MXFP8_E5M2, 3, 57344.0);
    check_mx_scales(MXFP6_E2M3, 4, 7.5);
    check_mx_scales(MXFP6_E3M2, 3, 28.0);
    check_mx_scales(MXFP4, 2, 6.0);
    let scales = |size| RULES.map(|rule| MXFP4.scale(size, rule).to_f32());
    assert_eq!([6.0, 6.5, 7.0].map(scales), [[1.0, 1.0, 1.0], [1.0, 2.0, 1.0], [1.0, 2.0, 2.0]]);
}

/// Each row and column, padding included, in the order that the tiles hold them.
fn walk_tiles(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    let mut order = Vec::new();
    for top in (0..rows).step_by(128) {
        for left in (0..columns).step_by(4) {
            for row in (top..top + 32).flat_map(|first| [first, first + 32, first + 64, first + 96]) {
                order.extend((left..left + 4).map(|column| (row, column)));
            }
        }
    }
    order
}

#[test]
fn tiles_hold_each_scale_once_and_zeros_elsewhere() {
    for (rows, columns) in [(0, 3), (3, 0), (1, 1), (128, 4), (129, 5), (256, 8), (300, 11)] {
        let (tiles, scales) = (ScaleTiles { rows, columns }, Vec::from_iter(1..=rows * columns));
        let (mut tiled, mut back) = (vec![usize::MAX; tiles.padded_len()], vec![0; scales.len()]);
        tiles.tile(&scales, &mut tiled);
        tiles.untile(&tiled, &mut back);
        let order = walk_tiles(rows, columns);
        assert_eq!((tiled.len(), back), (order.len(), scales));
        for (place, (row, column)) in order.into_iter().enumerate() {
            let expected =
                if row < rows && column < columns { (Some(place), 1 + row * columns + column) } else { (None, 0) };
            assert_eq!((tiles.index(row, column), tiled[place]), expected, "{row}, {column} of {tiles:?}");
        }
    }
}

#[test]
fn tiles_of_another_length_are_refused() {
    let tiles = ScaleTiles { rows: 3, columns: 5 };
    let message = |outcome: std::thread::Result<()>| *outcome.unwrap_err().downcast::<String>().unwrap();
    let refusal = "3 rows of 5 blocks take 15 scales and 1024 in tiles, not";
    assert_eq!(message(catch_unwind(|| tiles.tile(&[0u8; 15], &mut [0; 512]))), format!("{refusal} 15 and 512"));
    assert_eq!(message(catch_unwind(|| tiles.untile(&[0u8; 1024], &mut [0; 16]))), format!("{refusal} 16 and 1024"));
}
