//! Computes enclosures on the device, and checks every bit against the host.

use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));

fn main() -> anyhow::Result<()> {
    let inputs: Vec<f64> = (0..4096).map(|index| f64::from(index) / 7.0).collect();
    let enclosures: Vec<_> = inputs.iter().copied().map(kernels::enclose).collect();
    let device = Device::for_ptx(PTX)?;
    let (input, output, count) = (device.upload(&inputs)?, device.zeros(inputs.len())?, inputs.len() as u32);
    // SAFETY: the kernel maps `count` numbers to as many intervals.
    unsafe { device.load(PTX)?.launch("enclose", &Launch::linear(count, 128), (&input, &output, count)) }?;
    output.check(&enclosures)?;
    println!("enclose on {device}: all {count} results have the host's bits");
    for (x, [low, high]) in inputs.iter().zip(&enclosures) {
        anyhow::ensure!(low <= x && x <= high, "[{low}, {high}] misses {x}");
    }
    println!("every interval holds its true value; 2 is in {:?}", kernels::enclose(2.0));
    Ok(())
}
