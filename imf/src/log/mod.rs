//! The logarithms, the powers and the inverse hyperbolic functions.

#[rustfmt::skip]
mod coefficients;
pub(crate) mod fast;
#[rustfmt::skip]
mod hyperbolic_coefficients;
mod inverse_hyperbolic;
pub(crate) mod kernel;
pub(crate) mod la;
pub(crate) mod logarithm;
mod power;
mod reduce;
pub(crate) mod sixteen;
#[rustfmt::skip]
mod sixteen_coefficients;
pub(crate) mod table;
#[rustfmt::skip]
mod table_coefficients;

pub(crate) use kernel::{LIMIT, ln_double_word, ln_normal};
pub(crate) use reduce::{Exponent, special_log};

export!(inverse_hyperbolic, logarithm, power, sixteen);
