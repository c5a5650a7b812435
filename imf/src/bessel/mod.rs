//! The Bessel functions.
//!
//! Orders 0 and 1 come from a table of polynomials up to 32.5 ([`pieces`]), and from asymptotic forms beyond
//! ([`asymptotic`]). Higher orders come from the three-term [`recurrence`], or from [`debye`]'s forms where those save
//! a long one. Around the turning point of a [`large_order`], above 1024, they come from Airy's functions.

mod airy;
mod any_order;
mod asymptotic;
#[rustfmt::skip]
mod coefficients;
mod debye;
mod first_kind;
mod large_order;
mod modified;
mod pieces;
#[rustfmt::skip]
mod precise_coefficients;
mod recurrence;
mod scaled;
#[rustfmt::skip]
mod scaled_coefficients;
mod second_kind;
mod singularity;

export!(any_order, first_kind, modified, scaled, second_kind);
