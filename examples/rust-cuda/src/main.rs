//! Samples a damped wave on the device, and checks every bit against the host.

use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));

fn main() -> anyhow::Result<()> {
    let times: Vec<f32> = (0..4096u16).map(|index| f32::from(index) / 64.0).collect();
    let samples: Vec<f32> = times.iter().copied().map(kernels::damped_wave).collect();
    let device = Device::for_ptx(PTX)?;
    let (input, output, count) = (device.upload(&times)?, device.zeros(times.len())?, times.len() as u32);
    // SAFETY: the kernel maps `count` numbers to as many numbers.
    unsafe { device.load(PTX)?.launch("sample", &Launch::linear(count, 128), (&input, &output, count)) }?;
    output.check(&samples)?;
    println!("sample on {device}: all {count} results have the host's bits");
    Ok(())
}
