//! What the algorithms are written in.

mod accurate_table;
mod approximate;
mod cases;
mod context;
mod double_word;
pub(crate) mod estimate;
mod pieces;
mod real;
mod reciprocal;
mod scale;
pub(crate) mod sixteen;
mod table;

pub(crate) use accurate_table::Piece;
pub(crate) use cases::{Select, cases};
pub(crate) use context::{Algorithm, Cx, Scalar, run_scalar};
pub(crate) use double_word::DoubleWord;
pub(crate) use pieces::quarter_octaves;
pub(crate) use real::{Operand, Real, Wrap, fma, select};
pub(crate) use scale::Integer;
pub(crate) use table::{Table, is_outside, steps_from, table};

pub(crate) use crate::formats::{Bits, Precision};
pub(crate) use crate::target::Rounding;
