//! The exponentials and the hyperbolic functions.

#[rustfmt::skip]
pub(crate) mod coefficients;
mod expm1;
mod exponential;
pub(crate) mod fast;
mod hyperbolic;
pub(crate) mod kernel;
pub(crate) mod la;
pub(crate) mod reduce;
mod single;
pub(crate) mod sixteen;
#[rustfmt::skip]
mod sixteen_coefficients;
pub(crate) mod sixteen_tanh;
mod tanh;

export!(expm1, exponential, hyperbolic, sixteen, sixteen_tanh, tanh);
