//! SPIR-V, for SYCL and OpenCL. Rust has no such target with pointers, so `imf-dist` translates the IR of `nvptx64`.
//!
//! OpenCL rounds sums, products, fused multiply-adds and all of `f64` correctly, but not the quotients and roots of `f32`;
//! and a device may have no `f64`. So those are [`corrected`] here, and no operation on a narrower format goes
//! through `f64`. A device may also fuse a product with a sum, which `imf-dist` prevents.

pub(super) mod builtins;
mod corrected;
mod directed;
mod floats;
mod unpacked;

use super::{Integers, Sign};

#[derive(Clone, Copy)]
pub(crate) struct Spirv;

portable!(Spirv: Approximations, Dispatch, Flushing, Minifloats, Packed);

impl Integers for Spirv {
    /// SPIR-V has no integers of 128 bits.
    #[inline(always)]
    fn multiply_high_64(sign: Sign, a: u64, b: u64) -> u64 {
        match sign {
            Sign::Signed => builtins::signed_high_product(a, b),
            Sign::Unsigned => builtins::high_product(a, b),
        }
    }
}
