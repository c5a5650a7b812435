//! Applies a soft-capped GELU on the device, and checks every bit against the host. cuda-oxide compiles this one file
//! for both.

use anyhow::Context;
use cuda_device::{kernel, thread};
use ptx_launch::{Device, Launch};

/// 30 tanh(gelu(x) / 30), with the same bits on the host and the GPU.
fn capped_gelu(x: f32) -> f32 {
    30.0 * imf::tanhf(imf::nn::gelu(x) * (1.0 / 30.0))
}

/// # Safety
///
/// Both arrays hold `count` numbers.
#[kernel]
unsafe fn activate(inputs: *const f32, outputs: *mut f32, count: u32) {
    let index = thread::index_1d().get();
    if index < count as usize {
        // SAFETY: the index is in both arrays, and no other thread has it.
        unsafe { *outputs.add(index) = capped_gelu(*inputs.add(index)) };
    }
}

fn main() -> anyhow::Result<()> {
    // The compiler writes this file, and also embeds it for cuda-oxide's own launcher, which needs a GPU.
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("CARGO_CRATE_NAME"), ".ptx");
    let ptx = std::fs::read_to_string(path).with_context(|| format!("cannot read {path}: use `cargo oxide run`"))?;
    let inputs: Vec<f32> = (-1024..3072i16).map(|index| f32::from(index) / 64.0).collect();
    let outputs: Vec<f32> = inputs.iter().copied().map(capped_gelu).collect();
    let device = Device::for_ptx(&ptx)?;
    let (input, output, count) = (device.upload(&inputs)?, device.zeros(inputs.len())?, inputs.len() as u32);
    // SAFETY: the kernel maps `count` numbers to as many numbers.
    unsafe { device.load(&ptx)?.launch("activate", &Launch::linear(count, 128), (&input, &output, count)) }?;
    output.check(&outputs)?;
    println!("activate on {device}: all {count} results have the host's bits");
    Ok(())
}
