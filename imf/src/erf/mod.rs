//! The error function, the normal distribution function, and their inverses.

#[rustfmt::skip]
mod coefficients;
mod complement;
mod error_function;
mod gaussian;
mod inverse;
#[rustfmt::skip]
mod inverse_coefficients;
pub(crate) mod la;
mod quantile;
mod tail;
#[rustfmt::skip]
mod tail_coefficients;

pub(crate) use inverse::probit;

export!(complement, error_function, inverse);
