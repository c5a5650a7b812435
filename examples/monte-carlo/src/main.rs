//! Prices an Asian call on the host at each level, and on the device in several shapes. Every price has the same bits.

use anyhow::ensure;
use imf::Sum;
use imf::dispatch::{self, Level};
use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));
const SEED: u64 = 2024;
const PATHS: u32 = 4000;

fn main() -> anyhow::Result<()> {
    let on_host = || kernels::price(&kernels::total(SEED, 0..PATHS.into()), PATHS);
    let expected = on_host();
    let report = |place: String, price: f32| {
        ensure!(price.to_bits() == expected.to_bits(), "{place}: {price}, and not {expected}");
        println!("{place}: {price} ({:#x})", price.to_bits());
        Ok(())
    };
    for &level in Level::ALL {
        if dispatch::limit(level) == level {
            report(format!("the host, {level:?}"), on_host())?;
        }
    }

    let device = Device::for_ptx(PTX)?;
    let module = device.load(PTX)?;
    for (blocks, threads) in [(1, 32), (7, 96), (16, 256)] {
        let total = device.zeros::<Sum<f32>>(1)?;
        // SAFETY: the kernel merges into one sum.
        unsafe { module.launch("add_payoffs", &Launch::linear(blocks * threads, threads), (&total, SEED, PATHS)) }?;
        report(format!("{device}, {blocks} × {threads} threads"), kernels::price(&total.download()?[0], PATHS))?;
    }
    Ok(())
}
