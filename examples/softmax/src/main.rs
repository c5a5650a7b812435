//! Runs a softmax on the device with blocks of several sizes, and checks every bit against the host.

use imf::{bf16, slice};
use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));
const ROWS: u32 = 2;

fn main() -> anyhow::Result<()> {
    let device = Device::for_ptx(PTX)?;
    let module = device.load(PTX)?;
    for (length, threads) in [(7, 32), (1000, 32), (1000, 224), (50_257, 1024)] {
        let logit = |index| bf16::from_f32(12.0 * imf::sinf(index as f32));
        let logits: Vec<_> = (0..ROWS as usize * length).map(logit).collect();
        let mut expected: Vec<_> = logits.iter().map(|logit| logit.to_f32()).collect();
        expected.chunks_mut(length).for_each(slice::in_place::softmax);

        let (input, output) = (device.upload(&logits)?, device.zeros(logits.len())?);
        // SAFETY: both arrays have a row for each block.
        unsafe { module.launch("softmax", &Launch::linear(ROWS * threads, threads), (&input, &output, length)) }?;
        output.check(&Vec::from_iter(expected.into_iter().map(bf16::from_f32)))?;
        println!("softmax on {device}: all rows of {length} have the host's bits, with {threads} threads for each");
    }
    Ok(())
}
