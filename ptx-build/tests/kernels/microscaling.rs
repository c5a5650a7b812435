//! The conversions that only some chips from sm_100 on have, for a kernel and for the host.

use imf::*;

pub fn conversions(x: f32) -> [u32; 9] {
    let (a, b, c) = (f6e2m3x2::from_f32s([x, -1.0]), f6e3m2x2::from_f32s([2.0, x]), f4e2m1x2::from_f32s([x, 3.0]));
    [
        a.to_bits().into(),
        b.to_bits().into(),
        c.to_bits().into(),
        a.to_f32s()[0].to_bits(),
        b.to_f32s()[1].to_bits(),
        c.to_f32s()[0].to_bits(),
        f4e2m1::from_f32(x).to_bits().into(),
        f8e8m0::from_f32_rz(x).to_bits().into(),
        f8e8m0::from_f32_ru(x).to_bits().into(),
    ]
}
