//! `imf::thread::Row` on the simulator, with its race check, against `imf::slice`.

use anyhow::{Context, Result};
use bytemuck::Pod;
use device_host::value::from_f64;
use device_host::{Kind, Word};
use fastrand::Rng;
use imf::{Summand, slice};
use ptx_sim::{Launch, Memory, Module};

use super::same;

/// The kinds of row that [`values`] makes.
const KINDS: usize = 9;

/// Some threads have no value, and in the longest row each has several runs.
pub(super) fn read<T: Summand + Word + Pod>(module: &Module, kernel: &str) -> Result<()> {
    let shapes = (0..KINDS).flat_map(|kind| [(kind, 32, 70), (kind, 96, 41), (kind, 160, 500)]);
    for (kind, threads, length) in shapes.chain([(0, 64, 0), (0, 1024, 2500), (7, 1024, 1024), (0, 32, 32 * 448 + 5)]) {
        check::<T>(module, kernel, threads, length, kind)
            .with_context(|| format!("{length} values of kind {kind} in {threads} threads"))?;
    }
    Ok(())
}

pub(super) fn hold<T: Summand + Word + Pod>(module: &Module, kernel: &str) -> Result<()> {
    (0..KINDS).try_for_each(|kind| check::<T>(module, kernel, 32, 96, kind).with_context(|| format!("kind {kind}")))
}

fn values<T: Word>(length: usize, kind: usize, rng: &mut Rng) -> Vec<T> {
    let bias = T::KIND.bias().unwrap_or_default();
    let mut value = |index: usize| {
        let x = 2.0 * rng.f64() - 1.0;
        match kind {
            1 => x * 2f64.powi(rng.i32(-bias..bias)),
            2 => 3000.0 + 100.0 * x,
            // These cancel, but for the first.
            3 if index > 0 => (-1f64).powi(index as i32) * 1e9 * (index.div_ceil(2) % (length.div_ceil(2))) as f64,
            4 if index.is_multiple_of(3) => f64::NEG_INFINITY,
            5 if index == 33 => f64::NAN,
            6 => -0.0,
            // The digits of these are nearly all ones.
            7 => -1e-13 * x.abs() + f64::from(index == 5),
            8 => (4.0 * x).round(),
            _ => 8.0 * x,
        }
    };
    (0..length).map(|index| T::from_word(from_f64(T::KIND, value(index)))).collect()
}

fn check<T: Summand + Word + Pod>(
    module: &Module,
    kernel: &str,
    threads: usize,
    length: usize,
    kind: usize,
) -> Result<()> {
    let (rng, mut memory) = (&mut Rng::with_seed((length + kind) as u64), Memory::new());
    let (row, factors) = (values::<T>(length, kind, rng), values::<T>(length, kind, rng));
    let input = memory.upload(&[&row[..], &factors].concat());
    let [output, indices, shares] = [8 * threads, threads, length].map(|words| memory.upload(&vec![0u64; words]));
    let launch = Launch::linear(threads as u32, threads as u32);
    module.launch_checked(kernel, &launch, &[input, length as u64, output, indices, shares], &mut memory)?;

    let bits = |values: &[T]| Vec::from_iter(values.iter().map(|x| Kind::canonical(T::KIND, x.to_word())));
    let reductions = [
        slice::least,
        slice::greatest,
        slice::mean,
        slice::variance,
        slice::mean_square,
        slice::log_sum_exp,
        slice::sum,
    ];
    let expected =
        Vec::from_iter(reductions.map(|reduce| reduce(&row)).into_iter().chain([slice::dot(&row, &factors)]));
    for found in memory.download::<[T; 8]>(output, threads)? {
        same("the reductions", bits(&expected), bits(&found))?;
    }
    let index = slice::argmax(&row).map_or(u64::MAX, |index| index as u64);
    same("the index of the greatest", vec![index; threads], memory.download(indices, threads)?)?;
    let mut softmax = row;
    slice::in_place::softmax(&mut softmax);
    same("the softmax", bits(&softmax), bits(&memory.download(shares, length)?))
}
