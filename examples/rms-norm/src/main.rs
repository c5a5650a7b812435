//! Normalises, gates and narrows rows on the device, and checks every bit against the host.

use std::array::from_fn;

use imf::block::{BlockFormat, MXFP4};
use imf::{bf16x2, f4e2m1x2, f8e4m3x2, f8e8m0};
use kernels::{Columns, RULE, THREADS};
use launch::Kernel;

const ROWS: usize = 32;

fn main() -> anyhow::Result<()> {
    let wave = |index: usize, pace: f32| 4.0 * imf::sinf(index as f32 * pace);
    let columns = |index| [0.37, 1.91].map(|pace| bf16x2::from_f32s(wave(2 * index, pace), wave(2 * index + 1, pace)));
    let rows: Vec<[Columns; THREADS]> =
        (0..ROWS).map(|row| from_fn(|thread| columns(row * THREADS + thread))).collect();
    let results: Vec<[f32; 2]> = rows.iter().copied().flat_map(kernels::row).collect();

    let fp8: Vec<_> = results.iter().copied().map(f8e4m3x2::from_f32s).collect();
    let (mut scales, mut pairs) =
        (vec![f8e8m0::default(); results.len() / 16], vec![f4e2m1x2::default(); results.len()]);
    MXFP4.quantize(results.as_flattened(), RULE, &mut scales, &mut pairs);
    let mxfp4: Vec<_> =
        pairs.iter().map(|pair| pair.to_bits()).chain(scales.iter().map(|scale| scale.to_bits())).collect();

    let kernel =
        |name| Kernel { ptx: include_str!(env!("KERNELS_PTX")), name, blocks: ROWS as u32, threads: THREADS as u32 };
    // SAFETY: each kernel has a thread for each input, and writes as many bytes as are expected.
    unsafe {
        kernel("to_fp8").check(rows.as_flattened(), &fp8)?;
        kernel("to_mxfp4").check(rows.as_flattened(), &mxfp4)?;
    }
    println!("{:?} is {:?} in fp8, and {:?} in MXFP4", results[1], fp8[1], MXFP4.decode(pairs[1], scales[0]));
    Ok(())
}
