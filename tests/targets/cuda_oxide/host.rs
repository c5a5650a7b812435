//! A program that takes each way from imf to the host's instructions. The test is compiled with this file too.

use imf::f16;

pub fn report() -> String {
    let x: Vec<f32> = (0..200u8).map(|n| f32::from(n) * 0.37 - 9.0).collect();
    let mut slice = x.clone();
    imf::slice::tanhf(&x, &mut slice);
    let scalars = |&x: &f32| {
        let half = imf::fp16::hmul(imf::float2half_rz(x), f16::PI);
        (imf::log(x.into()), imf::la::exp2f(x), imf::ldexpf(x, -130), imf::fmul_ru(x, x), half, imf::popcll(x as u64))
    };
    format!("{:?} {slice:?} {:?}", imf::dispatch::level(), Vec::from_iter(x.iter().map(scalars)))
}

#[allow(dead_code)]
fn main() {
    print!("{}", report());
}
