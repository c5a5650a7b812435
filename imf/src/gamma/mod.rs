//! The gamma function and its logarithm. Both come from ln |Γ(x)| in two words.

#[rustfmt::skip]
mod coefficients;
mod functions;
mod logarithm;
mod zeros;

export!(functions);
