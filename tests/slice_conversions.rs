//! The slice conversions against the scalar ones. This is a program of its own, as the dispatch level is the process's.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

use device_host::Word;
use imf::dispatch::{self, Level};
use imf::{bf16, f16, slice};

/// Every value of each 16-bit format, with the ties between values and the `f32` on either side of each.
fn singles() -> Vec<f32> {
    let from_f16 = (0..=u16::MAX).map(|bits| f16::from_bits(bits).to_f32().to_bits());
    let subnormal_ties = (0..2048u16).map(|halves| (f32::from(halves) * 2f32.powi(-25)).to_bits());
    let from_bf16 = (0..=u32::from(u16::MAX)).map(|bits| bits << 16);
    let centres = (from_f16.flat_map(|bits| [bits, bits | 1 << 12]))
        .chain(subnormal_ties.flat_map(|bits| [bits, bits | 1 << 31]))
        .chain(from_bf16.flat_map(|bits| [bits, bits | 1 << 15]));
    let mut values: Vec<_> =
        centres.flat_map(|bits| [-1, 0, 1].map(|step| f32::from_bits(bits.wrapping_add_signed(step)))).collect();
    fastrand::Rng::with_seed(0).shuffle(&mut values);
    values
}

fn every_value<T: Word>() -> Vec<T> {
    let mut values: Vec<_> = (0..=T::KIND.mask()).map(T::from_word).collect();
    fastrand::Rng::with_seed(0).shuffle(&mut values);
    values
}

/// Tries all the values, and every short length at several alignments. Nothing outside the output may change.
fn check<A: Word, B: Word>(name: &str, values: &[A], slice: fn(&[A], &mut [B]), scalar: fn(A) -> B) {
    let (level, unwritten) = (dispatch::level(), B::from_word(0x1234));
    let short = (0..4).flat_map(|start| (0..200).map(move |length| start..start + length));
    for range in short.chain(std::iter::once(0..values.len())) {
        let mut output = vec![unwritten; values.len().min(range.end + 32)];
        slice(&values[range.clone()], &mut output[range.clone()]);
        for (index, (&x, found)) in values.iter().zip(output).enumerate() {
            let expected = if range.contains(&index) { scalar(x) } else { unwritten };
            let [expected, found] = [expected, found].map(|value| B::KIND.canonical(value.to_word()));
            assert_eq!(found, expected, "{name}({:#x}) at {index} of {range:?}, {level:?}", x.to_word());
        }
    }
}

/// No row of the catalogue has bytes.
fn check_bytes<A: Word, B: Copy + Default + PartialEq>(slice: fn(&[A], &mut [B]), scalar: fn(A) -> B) {
    let (values, mut output) = (every_value::<A>(), vec![B::default(); 1 << 16]);
    slice(&values, &mut output);
    assert!(values.into_iter().map(scalar).eq(output), "{:?}", dispatch::level());
}

// The one test that sets the level.
#[test]
fn every_level_gives_the_scalar_bits() {
    let singles = singles();
    for &level in Level::ALL {
        if dispatch::limit(level) != level {
            // Unlike `eprintln!`, this gets past the test harness.
            writeln!(std::io::stderr(), "not checked: this CPU lacks {level:?}").unwrap();
            continue;
        }
        check("float2half_rn", &singles, slice::float2half_rn, imf::float2half_rn);
        check("float2bfloat16_rn", &singles, slice::float2bfloat16_rn, imf::float2bfloat16_rn);
        check("float2bfloat16", &singles, slice::float2bfloat16, imf::float2bfloat16);
        check_bytes(slice::half2char_rz, imf::half2char_rz);
        check_bytes(slice::half2uchar_rz, imf::half2uchar_rz);
        check_bytes(slice::bfloat162char_rz, imf::bfloat162char_rz);
        check_bytes(slice::bfloat162uchar_rz, imf::bfloat162uchar_rz);
        check("half2float", &every_value::<f16>(), slice::half2float, imf::half2float);
        check("bfloat162float", &every_value::<bf16>(), slice::bfloat162float, imf::bfloat162float);
    }
}

fn check_panic<A: Word, B: Word>(slice: fn(&[A], &mut [B])) {
    for (inputs, outputs) in [(130, 129), (129, 130), (0, 1)] {
        let (input, mut output) = (vec![A::from_word(0x3c00); inputs], vec![B::from_word(1); outputs]);
        let panic = catch_unwind(AssertUnwindSafe(|| slice(&input, &mut output))).unwrap_err();
        assert_eq!(
            *panic.downcast::<String>().unwrap(),
            format!("the slices differ in length: {inputs} and {outputs}")
        );
        assert!(output.iter().all(|value| value.to_word() == 1));
    }
}

#[test]
fn unequal_lengths_panic_with_both_before_anything_is_written() {
    check_panic(slice::float2half_rn);
    check_panic(slice::float2bfloat16_rn);
    check_panic(slice::float2bfloat16);
    check_panic(slice::half2float);
    check_panic(slice::bfloat162float);
}
