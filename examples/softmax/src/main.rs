//! Runs a softmax on the device, and checks every bit against the host.

use std::array::from_fn;

use half::bf16;
use kernels::WIDTH;
use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));
const ROWS: usize = 64;

fn main() -> anyhow::Result<()> {
    let row = |row| from_fn(|column| bf16::from_f32(((row * 31 + column * 17) % 211) as f32 / 20.0 - 5.0));
    let rows: Vec<[bf16; WIDTH]> = (0..ROWS).map(row).collect();
    let expected: Vec<_> = rows.iter().copied().map(kernels::softmax).collect();

    let device = Device::for_ptx(PTX)?;
    let (input, output) = (device.upload(rows.as_flattened())?, device.zeros(ROWS * WIDTH)?);
    let launch = Launch::linear((ROWS * WIDTH) as u32, WIDTH as u32);
    // SAFETY: the kernel has a thread for each element of both arrays.
    unsafe { device.load(PTX)?.launch("softmax", &launch, (&input, &output)) }?;
    output.check(expected.as_flattened())?;
    println!("softmax on {device}: all {} results have the host's bits", output.len());
    println!("the first row sums to {}", expected[0].iter().map(|share| share.to_f32()).sum::<f32>());
    Ok(())
}
