//! The floats of eight bits and fewer, beside CUDA's headers and an H100, and in packs, slices and blocks.

use std::fmt::Debug;
use std::fs::{self, File};
use std::io::Read;
use std::panic::catch_unwind;
use std::process::Command;

use device_host::{Function, Group, Kind, catalogue, inputs, libdevice};
use imf::block::*;
use imf::*;

use crate::instructions::instructions;

/// Every 16-bit input, and each value and tie with its neighbours in `f32` and `f64`.
#[test]
fn cudas_headers_give_the_same_bits_on_the_host() {
    let has_peer = |function: &&Function| function.group() == Group::Minifloat && function.cuda.is_some();
    let functions = Vec::from_iter(catalogue::all().iter().filter(has_peer));
    let ((source, headers), folder) = (libdevice::for_host(&functions), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("peer.cpp"), source).unwrap();
    let mut compiler = Command::new("g++");
    compiler.current_dir(&folder).args(["-std=c++17", "-shared", "-fPIC", "peer.cpp", "-o", "peer.so"]);
    assert!(compiler.arg("-I").arg(&headers).arg("-I").arg(headers.join("cccl")).status().unwrap().success());
    // SAFETY: the library has no initialisers.
    let peer = unsafe { libloading::Library::new(folder.path().join("peer.so")) }.unwrap();
    let difference = |function: &Function| {
        let mut arguments = inputs::standard(function, 2000, 0);
        if function.arguments == [Kind::F64] {
            // From a double alone, the header keeps a NaN's sign.
            arguments.retain(|&word| !f64::from_bits(word).is_nan());
        }
        let (ours, mut theirs) =
            (function.evaluate(&arguments), vec![0; function.rows(&arguments) * function.results.len()]);
        for (row, results) in arguments.chunks(function.arguments.len()).zip(theirs.chunks_mut(function.results.len()))
        {
            type Call = unsafe extern "C" fn(*const u64, *mut u64);
            // SAFETY: it reads a row of arguments, and writes one of results.
            unsafe { peer.get::<Call>(function.kernel().as_bytes()).unwrap()(row.as_ptr(), results.as_mut_ptr()) };
        }
        if function.name.contains("overflowing") {
            // CUDA's NaN has no sign.
            let is_nan = |code: u64| function.name.contains("e4m3") && code == 0xff;
            theirs
                .iter_mut()
                .zip(&ours)
                .filter(|(code, ours)| **code == 0x7f && is_nan(**ours))
                .for_each(|(code, _)| *code = 0xff);
        }
        function.first_difference(&arguments, &theirs, &ours)
    };
    assert_eq!(Vec::from_iter(functions.into_iter().filter_map(difference)), [] as [String; 0]);
}

/// One of NumPy's arrays of little-endian unsigned integers.
fn recorded(name: &str) -> Vec<u64> {
    let (mut archive, mut bytes) =
        (zip::ZipArchive::new(File::open("evidence/recordings/h100/facts.npz").unwrap()).unwrap(), Vec::new());
    archive.by_name(&format!("{name}.npy")).unwrap().read_to_end(&mut bytes).unwrap();
    let array = npyz::NpyFile::new(&bytes[..]).unwrap();
    match array.dtype().num_bytes() {
        Some(1) => array.data::<u8>().unwrap().map(|x| x.unwrap().into()).collect(),
        Some(2) => array.data::<u16>().unwrap().map(|x| x.unwrap().into()).collect(),
        _ => array.data::<u32>().unwrap().map(|x| x.unwrap().into()).collect(),
    }
}

#[test]
fn the_host_has_an_h100s_bits() {
    for format in ["e4m3", "e5m2"] {
        let function = |name| catalogue::find(&format!("f8{format}::{name}")).unwrap();
        let widened = recorded(&format!("cvt.rn.f16x2.{format}x2"));
        for (function, arguments, expected) in [
            (function("from_f32"), recorded("f32 inputs"), recorded(&format!("cvt.rn.satfinite.{format}x2.f32"))),
            (function("from_f16"), (0..1 << 16).collect(), recorded(&format!("cvt.rn.satfinite.{format}x2.f16x2"))),
            (function("to_f32"), (0..256).collect(), catalogue::find("half2float").unwrap().evaluate(&widened)),
        ] {
            assert_eq!(function.first_difference(&arguments, &expected, &function.evaluate(&arguments)), None);
        }
    }
}

#[test]
fn the_slips_of_other_libraries() {
    assert_eq!([1.316_406_2, 256.0].map(|x| f8e4m3::from_f32(x).to_f32()), [1.375, 256.0]);
    assert_eq!([f8e5m2::from_f32(58000.0), f8e5m2::from_f32_overflowing(58000.0)].map(f32::from), [57344.0; 2]);
    assert_eq!(
        [f8e8m0::from_f32_rz(1e-45), f8e8m0::from_f32_ru(1e-45), f8e8m0::from_f32_ru(0.0)].map(f8e8m0::to_bits),
        [0; 3]
    );
}

#[test]
fn sm_90_converts_in_one_instruction() {
    let conversions = |name: &str| {
        let is_float = |opcode: &&str| opcode.contains(".f") || opcode.contains("selp");
        Vec::from_iter(instructions("sm_90", name).into_iter().filter(is_float))
    };
    for format in ["e4m3", "e5m2"] {
        assert_eq!(conversions(&format!("f8{format}x2::from_f32s")), [format!("cvt.rn.satfinite.{format}x2.f32")]);
        assert_eq!(conversions(&format!("f8{format}::from_f16")), [format!("cvt.rn.satfinite.{format}x2.f16x2")]);
    }
    assert_eq!(conversions("float2tf32_rn"), ["cvt.rn.tf32.f32"]);
}

#[test]
fn packs_are_plain_bits_with_lane_0_lowest() {
    let quad = f4e2m1x4::from_f32s([0.5, -1.0, 3.0, 6.0]);
    assert_eq!((quad.to_bits(), quad.to_f32s()), (0x75a1, [0.5, -1.0, 3.0, 6.0]));
    assert_eq!(f4e2m1x4::new(quad.lanes()), quad);
    assert_eq!(bytemuck::cast::<_, [f4e2m1x2; 2]>(quad).map(f4e2m1x2::to_bits), [0xa1, 0x75]);
    assert_eq!(format!("{:?}", f8e8m0x2::new([126, 129].map(f8e8m0::from_bits))), "[0.5, 4.0]");
    assert_eq!(bytemuck::cast::<u8, f6e2m3>(0xdf).to_f32(), 7.5);
    assert!(f8e4m3::from_bits(0x80) == f8e4m3::default() && f8e4m3::from_f32(-1.0) < f8e4m3::default());
}

#[test]
fn the_types_of_cudarc_and_candle_keep_their_values() {
    for bits in 0..=255 {
        let same = |a: f32, b: f64| f64::from(a) == b || a.is_nan() && b.is_nan();
        let (a, b, c, d) =
            (f8e4m3::from_bits(bits), f8e5m2::from_bits(bits), f4e2m1::from_bits(bits), f8e8m0::from_bits(bits));
        assert!(same(a.into(), float8::F8E4M3::from(a).to_f64()) && same(b.into(), float8::F8E5M2::from(b).to_f64()));
        assert!(same(c.into(), float4::F4E2M1::from(c).to_f64()) && same(d.into(), float4::E8M0::from(d).to_f64()));
        assert_eq!(f8e4m3::from(float8::F8E4M3::from_bits(bits)).to_bits(), bits);
    }
}

fn singles() -> Vec<f32> {
    let function = catalogue::find("f8e5m2::from_f32").unwrap();
    assert_eq!(function.arguments, [Kind::F32]);
    inputs::standard(function, 1000, 0).into_iter().map(|word| f32::from_bits(word as u32)).collect()
}

/// The bits of what a slice form writes, and of the scalar function's results.
fn check_slice<T: bytemuck::Pod>(count: usize, slice: impl Fn(&mut [T]), scalar: impl Fn(usize) -> T) {
    let mut found = vec![T::zeroed(); count];
    slice(&mut found);
    let expected = Vec::from_iter((0..count).map(scalar));
    assert!(
        bytemuck::cast_slice::<T, u8>(&found) == bytemuck::cast_slice::<T, u8>(&expected),
        "{}",
        std::any::type_name::<T>()
    );
}

#[test]
fn slices_have_the_scalar_bits() {
    let x = singles();
    let (count, random) = (x.len(), Vec::from_iter((0..x.len() as u32).map(|index| index.wrapping_mul(0x9e37_79b9))));
    let (halves, bytes) =
        (Vec::from_iter(x.iter().map(|&x| float2half_rn(x))), Vec::from_iter((0..64).map(f6e3m2::from_bits)));
    check_slice(count, |y| slice::to_minifloat(&x, y), |at| f8e4m3::from_f32(x[at]));
    check_slice(count, |y| slice::to_minifloat(&halves, y), |at| f4e2m1::from_f16(halves[at]));
    check_slice(
        count,
        |y| slice::to_minifloat_stochastic(&x, &random, y),
        |at| f8e5m2::from_f32_stochastic(x[at], random[at]),
    );
    check_slice(64, |y| slice::from_minifloat(&bytes, y), |at| bytes[at].to_f32());
    check_slice(count, |y| slice::float2half_rs(&x, &random, y), |at| float2half_rs(x[at], random[at]));
    check_slice(count, |y| slice::float2bfloat16_rs(&x, &random, y), |at| float2bfloat16_rs(x[at], random[at]));
    check_slice(count, |y| slice::float2tf32_rn(&x, y), |at| float2tf32_rn(x[at]));
    check_slice(count, |y| slice::float2tf32_rz(&x, y), |at| float2tf32_rz(x[at]));
    check_slice(count, |y| slice::float2tf32_rna(&x, y), |at| float2tf32_rna(x[at]));
    assert!(catch_unwind(|| slice::to_minifloat(&[1f32; 2], &mut [f8e4m3::default(); 3])).is_err());
}

const RULES: [ScaleRule; 3] = [ScaleRule::Standard, ScaleRule::Up, ScaleRule::Even];

/// A slice of any length is its blocks' scales and pairs, and comes back within `step` times each block's largest value.
fn check_blocks<B: BlockFormat<Scale: Default + Debug, Pair: Default + Debug>>(format: B, step: f32) {
    let mut rng = fastrand::Rng::with_seed(0);
    for (length, rule) in [0, 1, 15, 32, 33, 1001].into_iter().flat_map(|n| RULES.map(|rule| (n, rule))) {
        let values = Vec::from_iter((0..length).map(|at| (rng.f32() - 0.5) * (1 + at / 32) as f32));
        let mut scales = vec![B::Scale::default(); usize::div_ceil(length, B::LENGTH)];
        let (mut pairs, mut back) = (vec![B::Pair::default(); length.div_ceil(2)], vec![f32::NAN; length]);
        format.quantize(&values, rule, &mut scales, &mut pairs);
        format.dequantize(&scales, &pairs, &mut back);
        for (at, (&value, back)) in values.iter().zip(back).enumerate() {
            let largest =
                values.chunks(B::LENGTH).nth(at / B::LENGTH).unwrap().iter().fold(0.0, |most, x| x.abs().max(most));
            let scale = format.scale(largest, rule);
            assert_eq!(back, format.decode(format.encode([value; 2], scale), scale)[0], "{at} of {length}");
            assert!((back - value).abs() <= step * largest, "{value} came back as {back} under {rule:?}");
        }
    }
    for spoilt in [f32::NAN, f32::NEG_INFINITY] {
        let (mut pairs, mut back) = ([B::Pair::default(); 2], [0.0; 3]);
        format.dequantize_block(
            format.quantize_block(&[1.0, spoilt, 0.0], ScaleRule::Up, &mut pairs),
            &pairs,
            &mut back,
        );
        assert!(back.iter().all(|x| x.is_nan()), "{back:?}");
    }
}

#[test]
fn blocks_come_back_as_close_as_their_elements_allow() {
    check_blocks(MXFP8_E4M3, 0.125);
    check_blocks(MXFP8_E5M2, 0.125);
    check_blocks(MXFP6_E2M3, 0.0625);
    check_blocks(MXFP6_E3M2, 0.125);
    check_blocks(MXFP4, 0.25);
    check_blocks(Nvfp4::reaching(16.0), 0.2);
    let panic = catch_unwind(|| MXFP4.dequantize(&[Default::default(); 1], &[Default::default(); 17], &mut [0.0; 33]));
    assert_eq!(*panic.unwrap_err().downcast::<String>().unwrap(), "33 values take 2 scales and 17 pairs, not 1 and 17");
}

fn there_and_back<B: BlockFormat<Pair: Default>>(format: B, values: [f32; 2], rule: ScaleRule) -> [f32; 2] {
    let (mut pairs, mut back) = ([B::Pair::default()], [0.0; 2]);
    format.dequantize_block(format.quantize_block(&values, rule, &mut pairs), &pairs, &mut back);
    back
}

#[test]
fn finite_values_come_back_finite() {
    let mut rng = fastrand::Rng::with_seed(0);
    let huge =
        Vec::from_iter((0..20_000).map(|_| f32::from_bits(f32::MAX.to_bits() - (rng.u32(..1 << 24) >> rng.u32(..24)))));
    for x in huge.into_iter().chain([3e38, bf16::MAX.into(), f32::MAX]) {
        for rule in RULES {
            let (values, tensor_scale) = ([x, -x], x / 6.0 / (1.0 + 400.0 * rng.f32()));
            let all = [
                there_and_back(MXFP8_E4M3, values, rule),
                there_and_back(MXFP8_E5M2, values, rule),
                there_and_back(MXFP6_E2M3, values, rule),
                there_and_back(MXFP6_E3M2, values, rule),
                there_and_back(MXFP4, values, rule),
                there_and_back(Nvfp4::reaching(x), values, rule),
                there_and_back(Nvfp4 { tensor_scale }, values, rule),
            ];
            assert!(all.iter().all(|&[a, b]| (a / x - 1.0).abs() <= 0.25 && b == -a), "{x} under {rule:?}: {all:?}");
        }
    }
}

#[test]
fn a_bad_tensor_scale_gives_nans_and_no_other_number() {
    assert_eq!(Nvfp4::reaching(-2.0), Nvfp4::reaching(2.0));
    assert_eq!(there_and_back(Nvfp4::reaching(0.0), [0.0; 2], ScaleRule::Up), [0.0; 2]);
    let given = [0.0, -1.0, 1e38, f32::INFINITY, f32::NAN].map(|tensor_scale| Nvfp4 { tensor_scale });
    for format in given.into_iter().chain([f32::NAN, f32::NEG_INFINITY].map(Nvfp4::reaching)) {
        assert!(there_and_back(format, [1.0, 2.0], ScaleRule::Standard).iter().all(|x| x.is_nan()), "{format:?}");
    }
}
