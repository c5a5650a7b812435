//! Runs the kernel crate's samples on the host and on the simulator.

use anyhow::{Result, ensure};
use bytemuck::Pod;
use device_host::value::{from_f64, show_row};
use device_host::{Word, inputs};
use fastrand::Rng;
use ptx_sim::{Launch, Memory, Module};

use super::Check;
use super::samples::{self, LENGTH, for_each_sample};

const ROWS: u32 = 256;

pub(super) fn checks() -> Vec<(&'static str, Check)> {
    let mut checks: Vec<(_, Check)> = Vec::new();
    macro_rules! add {
        ($kernel:literal, $type:ty, $sample:expr) => {
            checks.extend([($kernel, (|module, kernel| compare::<$type>(module, kernel, $sample)) as Check)])
        };
    }
    for_each_sample!(add);
    checks
}

fn compare<T: Word + Pod>(module: &Module, kernel: &str, sample: fn(&mut [T; LENGTH])) -> Result<()> {
    let (mut rng, mut memory) = (Rng::with_seed(0), Memory::new());
    let rows = Vec::from_iter((0..ROWS).map(|_| row::<T>(&mut rng)));
    let place = memory.upload(rows.as_flattened());
    module.launch(kernel, &Launch::linear(ROWS, 64), &[place], &mut memory)?;
    let found = memory.download::<T>(place, rows.len() * LENGTH)?;
    for (number, (mut row, found)) in rows.into_iter().zip(found.chunks(LENGTH)).enumerate() {
        sample(&mut row);
        for (index, (expected, found)) in row.iter().zip(found).enumerate() {
            let [expected, found] = [expected, found].map(|value| T::KIND.canonical(value.to_word()));
            let show = |word| show_row(&[T::KIND], &[word]);
            ensure!(
                expected == found,
                "row {number}, value {index}: expected {}, found {}",
                show(expected),
                show(found)
            );
        }
    }
    Ok(())
}

/// Any integers, or floats of like size. Half of the rows also have edge cases.
fn row<T: Word>(rng: &mut Rng) -> [T; LENGTH] {
    let (edges, edge_share) = (inputs::edges(T::KIND), if rng.bool() { 0.0 } else { rng.f64().powi(3) });
    let top = T::KIND.bias().map(|bias| if rng.bool() { rng.i32(-8..8) } else { rng.i32(-bias..=bias) });
    let spread = 1 << rng.u32(..8);
    [(); LENGTH].map(|()| {
        T::from_word(match top {
            _ if rng.f64() < edge_share => edges[rng.usize(..edges.len())],
            Some(top) => from_f64(T::KIND, (2.0 * rng.f64() - 1.0) * f64::from(top - rng.i32(0..spread)).exp2()),
            None => rng.u64(..),
        })
    })
}
