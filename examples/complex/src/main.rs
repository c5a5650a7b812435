//! Runs complex arithmetic on the device, and checks every bit against the host.

use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));

fn main() -> anyhow::Result<()> {
    let points: Vec<[f32; 2]> =
        (0..4096).map(|index| [(index % 64) as f32 / 8.0, (index / 64) as f32 / 8.0 - 4.0]).collect();
    let expected: Vec<_> = points.iter().copied().map(kernels::lambert).collect();
    let device = Device::for_ptx(PTX)?;
    let (input, output, count) = (device.upload(&points)?, device.zeros(points.len())?, points.len() as u32);
    // SAFETY: the kernel maps `count` points to as many.
    unsafe { device.load(PTX)?.launch("lambert", &Launch::linear(count, 128), (&input, &output, count)) }?;
    output.check(&expected)?;
    println!("lambert on {device}: all {count} results have the host's bits");
    println!("W(1) = {}", kernels::lambert([1.0, 0.0])[0]);
    Ok(())
}
