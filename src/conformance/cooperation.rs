//! `imf::thread` on the simulator, with its race check, against the host.

use anyhow::{Result, ensure};
use bytemuck::Pod;
use device_host::value::from_f64;
use device_host::{Kind, Word};
use imf::block::{BlockFormat, MXFP4, Nvfp4, ScaleRule};
use imf::{Sum, Summand, reduce, slice};
use ptx_sim::{ErrorKind, Launch, Memory, Module};

use super::{Check, rows, same};

pub(super) const CHECKS: [(&str, Check); 8] = [
    ("exchange", exchanges),
    ("share_scales", scales),
    ("reduce_f32", all_reductions::<f32>),
    ("reduce_f64", all_reductions::<f64>),
    ("read_row_f32", rows::read::<f32>),
    ("read_row_f64", rows::read::<f64>),
    ("hold_row_f32", rows::hold::<f32>),
    ("hold_row_f64", rows::hold::<f64>),
];

fn all_reductions<T: Summand + Word + Pod>(module: &Module, kernel: &str) -> Result<()>
where
    Sum<T>: Pod,
{
    for (threads, seed) in [(32, 0), (96, 1), (256, 2), (1024, 3), (64, 4)] {
        reductions::<T>(module, kernel, threads, seed)?;
    }
    let mut memory = Memory::new();
    let places = [(); 4].map(|()| memory.upload(&[0u64; 512]));
    let outcome = module.launch(kernel, &Launch::linear(48, 48), &places, &mut memory);
    let traps = outcome.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::Trap { .. }));
    ensure!(traps, "a block of 48 threads must trap, but gave {outcome:?}");
    Ok(())
}

/// Moderate or spread values. A warp of the second block is masked, and for the last seed one value is a NaN.
fn values<T: Word>(threads: usize, seed: u64) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let value = |index| match index {
        7 if seed == 4 => f64::NAN,
        _ if seed % 2 == 1 && index / 32 == threads / 32 => f64::NEG_INFINITY,
        _ => (rng.f64() - if seed == 0 { 1.0 } else { 0.5 }) * 2f64.powi(rng.i32(-40 * (seed as i32 % 3)..8)),
    };
    (0..2 * threads).map(value).map(|value| T::from_word(from_f64(T::KIND, value))).collect()
}

fn reductions<T: Summand + Word + Pod>(module: &Module, kernel: &str, threads: usize, seed: u64) -> Result<()>
where
    Sum<T>: Pod,
{
    let (values, mut memory) = (values::<T>(threads, seed), Memory::new());
    let [output, total] =
        [8 * size_of_val(&values[..]), size_of::<Sum<T>>()].map(|bytes| memory.upload(&vec![0u8; bytes]));
    let greatest = memory.upload(&[reduce::max::<T>(&[])]);
    let parameters = [memory.upload(&values), output, total, greatest];
    module.launch_checked(kernel, &Launch::linear(2 * threads as u32, threads as u32), &parameters, &mut memory)?;

    let bits = |x: T| Kind::canonical(T::KIND, x.to_word());
    let found = memory.download::<[[T; 4]; 2]>(output, values.len())?;
    for (scope, size) in [32, threads].into_iter().enumerate() {
        for (values, found) in values.chunks(size).zip(found.chunks(size)) {
            let expected =
                [reduce::sum, reduce::max, reduce::log_sum_exp, slice::sum].map(|reduce| bits(reduce(values)));
            for found in found.iter().map(|found| found[scope].map(bits)) {
                same(&format!("the reductions of {size} threads"), expected, found)?;
            }
        }
    }
    same("the grid's sum", bits(slice::sum(&values)), bits(memory.download::<Sum<T>>(total, 1)?[0].value()))?;
    let expected = reduce::max(&Vec::from_iter(values.chunks(threads).map(reduce::max)));
    same("the grid's greatest", bits(expected), bits(memory.download::<T>(greatest, 1)?[0]))
}

fn scales(module: &Module, kernel: &str) -> Result<()> {
    let (values, mut memory) = (values::<f32>(256, 4), Memory::new());
    let parameters @ [_, output] = [memory.upload(&values), memory.upload(&[0u8; 512])];
    module.launch_checked(kernel, &Launch::linear(256, 64), &parameters, &mut memory)?;
    for (index, [mx, nv]) in memory.download::<[u8; 2]>(output, 256)?.into_iter().enumerate() {
        let (block, pairs) = (|length| &values[2 * index / length * length..][..length], &mut [Default::default(); 16]);
        let expected = (
            MXFP4.quantize_block(block(32), ScaleRule::Up, pairs).to_bits(),
            Nvfp4::reaching(128.0).quantize_block(block(16), ScaleRule::Up, &mut pairs[..8]).to_bits(),
        );
        same(&format!("thread {index}"), expected, (mx, nv))?;
    }
    Ok(())
}

fn exchanges(module: &Module, kernel: &str) -> Result<()> {
    let (mut rng, mut memory) = (fastrand::Rng::with_seed(0), Memory::new());
    let x = [(); 64].map(|()| rng.u64(..));
    let parameters @ [_, output, counts] = [memory.upload(&x), memory.upload(&[0u64; 640]), memory.upload(&[0u64; 4])];
    let launch = Launch { shared_bytes: 512, ..Launch::linear(64, 64) };
    module.launch_checked(kernel, &launch, &parameters, &mut memory)?;
    for (index, found) in memory.download::<[u64; 10]>(output, 64)?.into_iter().enumerate() {
        let (lane, warp) = (index % 32, &x[index / 32 * 32..][..32]);
        let expected = [
            warp[5],
            warp[lane.checked_sub(3).unwrap_or(lane)] & 0xffff_ffff,
            warp.get(lane + 3).unwrap_or(&warp[lane]) & 0xffff,
            warp[lane ^ 5],
            warp.iter().rfold(0, |bits, x| bits << 1 | x & 1),
            (index >= 32).into(),
            (index < 32).into(),
            x[index ^ 1],
            !x[63 - index],
            x[63 - index] / 3,
        ];
        same(&format!("thread {index}"), expected, found)?;
    }
    let expected = [32f32.to_bits().into(), 192, 16f64.to_bits(), 64u64.wrapping_neg()];
    same("the atomic sums", &expected[..], &memory.download::<u64>(counts, 4)?)
}
