//! Directed arithmetic beside `rustc_apfloat`'s, and the 16-bit slice conversions beside `half`'s.

use std::hint::black_box;

use bytemuck::Pod;
use half::slice::HalfFloatSliceExt;
use imf::{bf16, f16, slice};
use rustc_apfloat::{Float, StatusAnd};

use super::Loop;
use crate::reference::directed::{RD, RU, RZ};
use crate::reference::ieee::Ieee;
use crate::{Column, Function, inputs};

/// An exact operation of imf, and another crate's.
#[non_exhaustive]
pub struct Exact {
    /// imf's loop.
    pub ours: Loop,
    /// Whether that is a slice form, whose speed depends on the dispatch level.
    pub is_slice: bool,
    /// The other crate's name.
    pub peer: &'static str,
    /// Its loop.
    pub theirs: Loop,
}

impl Exact {
    /// The loops for a function, if it is one of those compared.
    pub fn find(function: &Function) -> Option<Self> {
        macro_rules! directed {
            ($($round:ident: $add:ident $mul:ident $div:ident $sqrt:ident;)+) => {
                match function.name {
                    $(
                        stringify!($add) => Some(calls(imf::$add, |x, y| x.add_r(y, $round))),
                        stringify!($mul) => Some(calls(imf::$mul, |x, y| x.mul_r(y, $round))),
                        stringify!($div) => Some(calls(imf::$div, |x, y| x.div_r(y, $round))),
                        // `rustc_apfloat` has no root. Its division, which is the simpler operation, stands in.
                        stringify!($sqrt) => Some(calls(|x, _| imf::$sqrt(x), |x, y| x.div_r(y, $round))),
                    )+
                    _ => None,
                }
            };
        }
        match function.name {
            "float2half_rn" => Some(slices(slice::float2half_rn, |x, y| y.convert_from_f32_slice(x))),
            "half2float" => Some(slices(slice::half2float, <[f16]>::convert_to_f32_slice)),
            "float2bfloat16_rn" => Some(slices(slice::float2bfloat16_rn, |x, y| y.convert_from_f32_slice(x))),
            "bfloat162float" => Some(slices(slice::bfloat162float, <[bf16]>::convert_to_f32_slice)),
            _ => directed! {
                RZ: fadd_rz fmul_rz fdiv_rz fsqrt_rz;
                RU: fadd_ru fmul_ru fdiv_ru fsqrt_ru;
                RD: fadd_rd fmul_rd fdiv_rd fsqrt_rd;
                RZ: dadd_rz dmul_rz ddiv_rz dsqrt_rz;
                RU: dadd_ru dmul_ru ddiv_ru dsqrt_ru;
                RD: dadd_rd dmul_rd ddiv_rd dsqrt_rd;
            },
        }
    }

    /// The two columns that the loops take: typical values, of either sign unless the function is a root.
    pub fn inputs(function: &Function, count: usize) -> Vec<Column> {
        let (kind, rng) = (function.arguments[0], &mut fastrand::Rng::with_seed(1));
        let sign = if function.name.contains("sqrt") { 0 } else { kind.sign_bit() };
        let words = inputs::typical(function, 2 * count).into_iter().take(2 * count);
        Column::split(&[kind; 2], &words.map(|word| word ^ (rng.u64(..) & sign)).collect::<Vec<_>>())
    }
}

fn calls<F: Ieee + Pod>(
    ours: impl Fn(F, F) -> F + Send + Sync + 'static,
    soft: impl Fn(F::Soft, F::Soft) -> StatusAnd<F::Soft> + Send + Sync + 'static,
) -> Exact {
    let theirs = one_by_one(move |x: F, y| F::from_soft(soft(x.soft(), y.soft()).value));
    Exact { ours: one_by_one(ours), is_slice: false, peer: "rustc_apfloat", theirs }
}

/// `black_box` keeps the loop from being vectorised.
fn one_by_one<F: Pod>(operation: impl Fn(F, F) -> F + Send + Sync + 'static) -> Loop {
    Box::new(move |inputs, outputs| super::map_two(inputs, outputs, |x, y| black_box(operation(x, y))))
}

fn slices<A: Pod, B: Pod>(ours: fn(&[A], &mut [B]), theirs: fn(&[A], &mut [B])) -> Exact {
    let on_columns = |convert: fn(&[A], &mut [B])| -> Loop {
        Box::new(move |inputs, outputs| convert(inputs[0].values(), outputs[0].values_mut()))
    };
    Exact { ours: on_columns(ours), is_slice: true, peer: "half", theirs: on_columns(theirs) }
}
