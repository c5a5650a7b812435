//! Promises to `bytemuck` that our types are plain bits.

use bytemuck::{Pod, Zeroable};

use crate::formats::minifloat::*;
use crate::formats::{bf16x2, f16x2};
use crate::generic::Vector;
use crate::sum::Sum;
use crate::{bf16, f16};

macro_rules! plain {
    ($($type:ty),+) => {$(
        // SAFETY: the type is integers and floats without padding, and its methods take any bits.
        unsafe impl Zeroable for $type {}
        // SAFETY: as above.
        unsafe impl Pod for $type {}
    )+};
}

plain!(f16x2, bf16x2, Sum<f32>, Sum<f64>);
plain!(Vector<f16, 8>, Vector<f16, 16>, Vector<f16, 32>, Vector<bf16, 8>, Vector<bf16, 16>, Vector<bf16, 32>);
plain!(Vector<f32, 4>, Vector<f32, 8>, Vector<f32, 16>, Vector<f64, 2>, Vector<f64, 4>, Vector<f64, 8>);
plain!(f8e4m3, f8e5m2, f6e2m3, f6e3m2, f4e2m1, f8e8m0);
plain!(f8e4m3x2, f8e5m2x2, f6e2m3x2, f6e3m2x2, f4e2m1x2, f8e8m0x2);
plain!(f8e4m3x4, f8e5m2x4, f6e2m3x4, f6e3m2x4, f4e2m1x4, f8e8m0x4);

const _: () = assert!(size_of::<Sum<f32>>() == 29 * 8 + 4 * 4 && size_of::<Sum<f64>>() == 143 * 8 + 4 * 8);
