//! The prices of European options, written once for `f32` and `f64`, the GPU and the host.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use imf::Num;
use imf::generic::{self, Float};

/// The prices of a call and a put, from the spot price, the strike price and the years to expiry.
///
/// This crate is compiled with multiply-adds contracted. `Num`'s operators are exempt, so the bits stay the host's.
pub fn prices<T: Float>(option: [T; 3]) -> [T; 2] {
    use num_traits::Float as _;

    let [spot, strike, years] = option.map(Num);
    let [rate, volatility, half] = [0.02, 0.3, 0.5].map(|value| Num(generic::from_f64::<T>(value)));
    let normal = |x: Num<T>| Num(generic::cdfnorm(x.0));

    let deviation = volatility * years.sqrt();
    let d1 = ((spot / strike).ln() + (rate + half * volatility * volatility) * years) / deviation;
    let d2 = d1 - deviation;
    let discounted = strike * (-rate * years).exp();
    let call = spot * normal(d1) - discounted * normal(d2);
    let put = discounted * normal(-d2) - spot * normal(-d1);
    [call.0, put.0]
}

#[cfg(target_arch = "nvptx64")]
mod device {
    use imf::{Sum, thread};

    unsafe fn price<T: imf::generic::Float>(options: *const [T; 3], prices: *mut [T; 2], count: u32) {
        let index = thread::global_index();
        if index < count as usize {
            // SAFETY: both arrays have `count` elements.
            unsafe { *prices.add(index) = super::prices(*options.add(index)) };
        }
    }

    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn prices_f32(options: *const [f32; 3], prices: *mut [f32; 2], count: u32) {
        // SAFETY: the launcher's promise.
        unsafe { price(options, prices, count) }
    }

    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn prices_f64(options: *const [f64; 3], prices: *mut [f64; 2], count: u32) {
        // SAFETY: the launcher's promise.
        unsafe { price(options, prices, count) }
    }

    /// Adds every call's price to a total, which no shape of the launch changes.
    #[unsafe(no_mangle)]
    unsafe extern "ptx-kernel" fn total_f32(options: *const [f32; 3], total: *mut Sum<f32>, count: u32) {
        let threads = thread::grid_dim().x as usize * thread::block_dim().x as usize;
        // SAFETY: there are `count` options.
        let call = |index| super::prices(unsafe { *options.add(index) })[0];
        let sum = thread::warp_merge(&(thread::global_index()..count as usize).step_by(threads).map(call).collect());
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
