//! The correctly rounded tier: each result is the float nearest to the true value, with ties to even.
//!
//! That is the one answer that every library, machine and release can share, and it is monotone wherever the true function
//! is. Special values are those of the default tier.
//!
//! ```
//! assert_eq!(imf::cr::expf(1.0), core::f32::consts::E);
//! assert_eq!(imf::cr::powf(4097.0, 2.0), 16785408.0); // 16785409 is a tie
//! ```
//!
//! After Ziv, a quick stage computes a little more than it needs. Only where that lies too near a tie does a slower stage
//! run. Since the result is unique, each target starts in its own quickest way. A GPU whose `f64` is slow uses none.

mod angle;
mod argument;
#[rustfmt::skip]
mod coefficients;
mod curve;
#[rustfmt::skip]
mod curve_coefficients;
mod double;
mod formulas;
mod last;
mod long;
mod number;
mod pair;
mod stages;
mod value;

/// Gathers one form of each function.
macro_rules! gather {
    ($form:ident) => {
        pub use crate::cr::formulas::$form::*;
        // Its default form is correctly rounded, at no cost.
        pub use crate::root::$form::rsqrtf;
    };
}

gather!(scalar);

pub(crate) mod declared {
    pub(crate) use super::formulas::declared::*;
    pub(crate) use crate::root::declared::rsqrtf;
}

pub(crate) mod slice {
    gather!(slice);
}

pub(crate) mod in_place {
    gather!(in_place);
}
