//! An Asian call, priced by Monte Carlo. One body serves the GPU and the host.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use imf::random::{Generator, Normal};
use imf::{Num, Sum, expf, sqrtf};

const SPOT: f32 = 100.0;
const STRIKE: f32 = 100.0;
const RATE: f32 = 0.05;
const VOLATILITY: f32 = 0.3;
/// The price is averaged at the end of each week of one year.
const WEEKS: u64 = 52;

/// The discounted payoff along one path, which has a stream of its own.
///
/// This crate is compiled with multiply-adds contracted. `Num`'s operators are exempt, so the bits stay the host's.
pub fn payoff(seed: u64, path: u64) -> f32 {
    let drift = Num(const { (RATE - VOLATILITY * VOLATILITY / 2.0) / WEEKS as f32 });
    let deviation = Num(VOLATILITY) / Num(sqrtf(WEEKS as f32));
    let (generator, mut growth, mut total) = (Generator::new(seed, path), Num(0.0), Num(0.0));
    for group in 0..WEEKS / 4 {
        for shock in generator.sample4(Normal, group) {
            growth += drift + deviation * Num(shock);
            total += Num(expf(growth.0));
        }
    }
    let gain = total * Num(SPOT / WEEKS as f32) - Num(STRIKE);
    (Num(imf::fmaxf(gain.0, 0.0)) * Num(expf(-RATE))).0
}

/// The exact sum of these paths' payoffs. It does not matter who adds which.
pub fn total(seed: u64, paths: impl Iterator<Item = u64>) -> Sum<f32> {
    paths.map(|path| payoff(seed, path)).collect()
}

/// The mean payoff, from the total of so many paths.
pub fn price(total: &Sum<f32>, paths: u32) -> f32 {
    total.value() / paths as f32
}

#[cfg(target_arch = "nvptx64")]
mod device {
    use imf::{Sum, thread};

    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn add_payoffs(total: *mut Sum<f32>, seed: u64, paths: u32) {
        let threads = thread::grid_dim().x as usize * thread::block_dim().x as usize;
        let own = (thread::global_index() as u64..paths.into()).step_by(threads);
        let sum = thread::warp_merge(&super::total(seed, own));
        if thread::lane() == 0 {
            // SAFETY: nothing else touches the total.
            unsafe { thread::atomic_merge(total, &sum) };
        }
    }

    #[panic_handler]
    fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
        thread::panic(info)
    }
}
