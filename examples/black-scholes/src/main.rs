//! Prices options on the device, and checks every bit against the host.

use imf::Sum;
use launch::Kernel;

const COUNT: u32 = 10_000;

fn main() -> anyhow::Result<()> {
    let option =
        |index: u32| [20.0 + f64::from(index % 97), 30.0 + f64::from(index % 71), 0.1 + f64::from(index % 50) / 10.0];
    let doubles: Vec<[f64; 3]> = (0..COUNT).map(option).collect();
    let singles: Vec<[f32; 3]> = doubles.iter().map(|option| option.map(|value| value as f32)).collect();

    let kernel =
        |name| Kernel { ptx: include_str!(env!("KERNELS_PTX")), name, blocks: COUNT.div_ceil(128), threads: 128 };
    // SAFETY: each kernel maps `count` options of its format to as many pairs of prices.
    unsafe {
        kernel("prices_f32").check(&singles, &singles.iter().copied().map(kernels::prices).collect::<Vec<_>>())?;
        kernel("prices_f64").check(&doubles, &doubles.iter().copied().map(kernels::prices).collect::<Vec<_>>())?;
    }

    let calls: Vec<f32> = singles.iter().map(|&option| kernels::prices(option)[0]).collect();
    for (blocks, threads) in [(1, 32), (7, 96), (40, 256)] {
        // SAFETY: the kernel reads `count` options, and merges into one sum.
        let (_, total) = unsafe { Kernel { blocks, threads, ..kernel("total_f32") }.run::<_, Sum<f32>>(&singles, 1) }?;
        anyhow::ensure!(total[0].value() == imf::slice::sum(&calls), "{total:?} is not the host's total");
        println!("{blocks} × {threads} threads: the calls total {}, as on the host", total[0].value());
    }

    let [call, put] = kernels::prices([100.0, 100.0, 1.0]);
    println!("at the money, for one year: call {call:.4}, put {put:.4}");
    Ok(())
}
