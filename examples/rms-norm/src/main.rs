//! Normalises, gates and narrows rows on the device, and checks every bit against the host.

use std::array::from_fn;

use imf::block::{BlockFormat, MXFP4};
use imf::{bf16x2, f4e2m1x2, f8e4m3x2, f8e8m0};
use kernels::{Columns, RULE, THREADS};
use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));
const ROWS: usize = 32;

fn main() -> anyhow::Result<()> {
    let wave = |index: usize, pace: f32| 4.0 * imf::sinf(index as f32 * pace);
    let columns = |index| [0.37, 1.91].map(|pace| bf16x2::from_f32s(wave(2 * index, pace), wave(2 * index + 1, pace)));
    let rows: Vec<[Columns; THREADS]> =
        (0..ROWS).map(|row| from_fn(|thread| columns(row * THREADS + thread))).collect();
    let normalise = |row: &[Columns; THREADS]| {
        let mean_square = imf::slice::mean_square(row.map(|[values, _]| values.to_f32s()).as_flattened());
        row.map(|columns| kernels::gated(columns, mean_square))
    };
    let results: Vec<[f32; 2]> = rows.iter().flat_map(normalise).collect();

    let fp8: Vec<_> = results.iter().copied().map(f8e4m3x2::from_f32s).collect();
    let (mut scales, mut pairs) =
        (vec![f8e8m0::default(); results.len() / 16], vec![f4e2m1x2::default(); results.len()]);
    MXFP4.quantize(results.as_flattened(), RULE, &mut scales, &mut pairs);

    let device = Device::for_ptx(PTX)?;
    let (module, input) = (device.load(PTX)?, device.upload(rows.as_flattened())?);
    let (device_fp8, device_pairs) = (device.zeros(fp8.len())?, device.zeros(pairs.len())?);
    let device_scales = device.zeros(scales.len())?;
    let launch = Launch::linear(input.len() as u32, THREADS as u32);
    // SAFETY: each kernel has a thread for each input and each pair, and there is a scale for each 16.
    unsafe {
        module.launch("to_fp8", &launch, (&input, &device_fp8))?;
        module.launch("to_mxfp4", &launch, (&input, &device_pairs, &device_scales))?;
    }
    device_fp8.check(&fp8)?;
    device_pairs.check(&pairs)?;
    device_scales.check(&scales)?;
    println!("on {device}, all {} results have the host's bits in both formats", 2 * results.len());
    println!("{:?} is {:?} in fp8, and {:?} in MXFP4", results[1], fp8[1], MXFP4.decode(pairs[1], scales[0]));
    Ok(())
}
