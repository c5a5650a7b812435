//! The Bessel functions.
//!
//! Orders 0 and 1 come from a table of polynomials up to 32.5 ([`pieces`]), and from asymptotic forms beyond
//! ([`asymptotic`]). Higher orders come from the three-term [`recurrence`], or from [`debye`]'s forms where those save
//! a long one.

mod any_order;
mod asymptotic;
#[rustfmt::skip]
mod coefficients;
mod debye;
mod first_kind;
mod modified;
mod pieces;
mod recurrence;
mod second_kind;

export!(any_order, first_kind, modified, second_kind);
