//! The error function, the normal distribution function, and their inverses.

#[rustfmt::skip]
mod coefficients;
mod complement;
mod error_function;
mod inverse;
pub(crate) mod la;
mod mills;
mod quantile;

export!(complement, error_function, inverse);
