//! The trigonometric functions and their inverses.

mod angle;
mod asin;
pub(crate) mod atan;
#[rustfmt::skip]
mod coefficients;
mod eighths;
pub(crate) mod fast;
mod half_turns;
#[rustfmt::skip]
mod inverse_coefficients;
pub(crate) mod inverse_la;
pub(crate) mod la;
mod payne_hanek;
mod polynomials;
mod sin;
pub(crate) mod sixteen;
#[rustfmt::skip]
mod sixteen_coefficients;
mod tan;
mod unit;

pub(crate) use angle::Angle;
use asin::FoldedSine;
use atan::FoldedSlope;
pub(crate) use half_turns::HalfTurns;
pub(crate) use payne_hanek::{multiply_add, payne_hanek, window_of_two_over_pi};

export!(asin, atan, half_turns, sin, sixteen, tan);
