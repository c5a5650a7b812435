//! Prices options on the device, and checks every bit against the host.

use imf::Sum;
use ptx_launch::{Device, Launch};

const PTX: &str = include_str!(env!("KERNELS_PTX"));
const COUNT: u32 = 10_000;

fn main() -> anyhow::Result<()> {
    let option =
        |index: u32| [20.0 + f64::from(index % 97), 30.0 + f64::from(index % 71), 0.1 + f64::from(index % 50) / 10.0];
    let doubles: Vec<[f64; 3]> = (0..COUNT).map(option).collect();
    let singles: Vec<[f32; 3]> = doubles.iter().map(|option| option.map(|value| value as f32)).collect();

    let device = Device::for_ptx(PTX)?;
    let module = device.load(PTX)?;
    let (options_f32, prices_f32) = (device.upload(&singles)?, device.zeros(singles.len())?);
    let (options_f64, prices_f64) = (device.upload(&doubles)?, device.zeros(doubles.len())?);
    // SAFETY: each kernel maps `count` options of its format to as many pairs of prices.
    unsafe {
        module.launch("prices_f32", &Launch::linear(COUNT, 128), (&options_f32, &prices_f32, COUNT))?;
        module.launch("prices_f64", &Launch::linear(COUNT, 128), (&options_f64, &prices_f64, COUNT))?;
    }
    prices_f32.check(&Vec::from_iter(singles.iter().copied().map(kernels::prices)))?;
    prices_f64.check(&Vec::from_iter(doubles.iter().copied().map(kernels::prices)))?;
    println!("on {device}, all {COUNT} pairs of prices have the host's bits in both formats");

    let calls: Vec<f32> = singles.iter().map(|&option| kernels::prices(option)[0]).collect();
    for (blocks, threads) in [(1, 32), (7, 96), (40, 256)] {
        let (launch, sum) = (Launch::linear(blocks * threads, threads), device.zeros::<Sum<f32>>(1)?);
        // SAFETY: the kernel reads `count` options, and merges into one sum.
        unsafe { module.launch("total_f32", &launch, (&options_f32, &sum, COUNT)) }?;
        let total = sum.download()?[0].value();
        anyhow::ensure!(total == imf::slice::sum(&calls), "{total} is not the host's total");
        println!("{blocks} × {threads} threads: the calls total {total}, as on the host");
    }

    let [call, put] = kernels::prices([100.0, 100.0, 1.0]);
    println!("at the money, for one year: call {call:.4}, put {put:.4}");
    Ok(())
}
