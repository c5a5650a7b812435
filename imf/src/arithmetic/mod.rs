//! What the algorithms are written in.

mod double_word;
mod real;
mod reciprocal;
mod scale;
mod subnormal;

pub(crate) use double_word::DoubleWord;
pub(crate) use real::{Operand, Real, Wrap, fma, select};
pub(crate) use scale::Integer;
