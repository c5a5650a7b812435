//! What the algorithms are written in.

mod approximate;
mod context;
mod double_word;
mod real;
mod reciprocal;
mod scale;
pub(crate) mod sixteen;

pub(crate) use context::{Algorithm, Cx, run_scalar};
pub(crate) use double_word::DoubleWord;
pub(crate) use real::{Operand, Real, Wrap, fma, select};
pub(crate) use scale::Integer;

pub(crate) use crate::formats::{Bits, Precision};
pub(crate) use crate::target::Rounding;
