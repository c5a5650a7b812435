//! The functions over slices, vectorised, with the scalar functions' bits.
//!
//! Each takes one input slice for each argument, then one output slice for each result. The instruction set is chosen
//! once a call (see [`dispatch`](crate::dispatch)), and nothing is allocated.
//!
//! Every function has a form here under its own path, but for these:
//!
//! - The minifloats share [`to_minifloat`] and [`from_minifloat`], and [`block`](crate::block) takes slices itself, as the
//!   norms do.
//! - A slice of pairs is a slice of their lanes, and `float_as_int` and its like are a cast. `bytemuck` does both.
//! - `jn` and `yn` take a different number of steps for each element, so a loop of them is as quick.
//!
//! ```
//! let mut values = [0.0, 1.0];
//! imf::slice::in_place::exp(&mut values);
//! assert_eq!(values, [imf::exp(0.0), imf::exp(1.0)]);
//! ```
//!
//! # Rows
//!
//! [`sum`], [`dot`], [`least`], [`greatest`], [`argmax`], [`mean`], [`mean_square`], [`variance`], [`log_sum_exp`] and [`softmax`] take
//! a whole row of any length. No order of the values changes their results, and `thread::Row` gives the same bits in a kernel.
//!
//! The last four round each term to a unit that the largest one sets. At worst that adds to their bounds 1 ulp for each 2^18
//! values in `f32`, and for each 2^33 in `f64`.

mod blocks;
pub(crate) mod driver;
pub(crate) mod each;
pub(crate) mod exact;
pub(crate) mod lanes;
mod mixed;
mod pass;
mod plain;
mod postponed;

pub use self::exact::slice::*;
pub use self::mixed::*;
pub use self::plain::slice::*;
pub use crate::bessel::slice::*;
pub use crate::convert::slice::*;
pub use crate::directed::slice::*;
pub use crate::erf::slice::*;
pub use crate::exp::fast::slice::*;
pub use crate::exp::slice::*;
pub use crate::gamma::signed_slice::*;
pub use crate::gamma::slice::*;
pub use crate::ieee::fast::slice::*;
pub use crate::ieee::slice::*;
pub use crate::log::fast::slice::*;
pub use crate::log::slice::*;
pub use crate::minifloat::slice::*;
pub use crate::nn::functions::slice::*;
#[doc(inline)]
pub use crate::root::slice::rsqrtf as frsqrt_rn;
pub use crate::root::slice::*;
pub use crate::row::slice::*;
pub use crate::stats::slice::*;
pub use crate::sum::slice::{dot, sum};
pub use crate::trig::fast::slice::*;
pub use crate::trig::slice::*;

/// The [complex functions](crate::complex).
#[cfg(feature = "complex")]
pub mod complex {
    pub use crate::complex::functions::slice::*;
    pub use crate::complex::real_valued::slice::*;
}

/// The functions of [`fp16`](crate::fp16), for either format.
pub mod fp16 {
    pub use super::plain::fp16::slice::*;
    pub use crate::exp::sixteen::generic_slice::*;
    pub use crate::exp::sixteen_tanh::generic_slice::*;
    pub use crate::log::sixteen::generic_slice::*;
    pub use crate::root::sixteen::generic_slice::*;
    pub use crate::trig::sixteen::generic_slice::*;
}

/// The [low-accuracy tier](crate::la), with the GPU's bits. On the host the default tier is usually faster.
pub mod la {
    pub use crate::la::slice::*;
}

/// The operations that [flush subnormals](crate::ftz).
pub mod ftz {
    pub use super::plain::ftz::fmaf;
    pub use super::plain::ftz::slice::*;
}

/// The GPU's [approximate instructions](crate::native), emulated.
pub mod native {
    pub use crate::native::slice::*;

    /// Those that [flush subnormals](crate::native::ftz).
    pub mod ftz {
        pub use crate::native::ftz::slice::*;
    }
}

/// The [correctly rounded tier](crate::cr).
pub mod cr {
    pub use crate::cr::slice::*;
}

/// The [activations](crate::nn).
pub mod nn {
    pub use crate::nn::functions::any_slice::*;
}

/// The functions of one argument, replacing each element by its result.
pub mod in_place {
    pub use super::exact::in_place::*;
    pub use super::plain::in_place::*;
    pub use crate::bessel::in_place::*;
    pub use crate::directed::in_place::*;
    pub use crate::erf::in_place::*;
    pub use crate::exp::fast::in_place::*;
    pub use crate::exp::in_place::*;
    pub use crate::gamma::in_place::*;
    pub use crate::ieee::in_place::*;
    pub use crate::log::fast::in_place::*;
    pub use crate::log::in_place::*;
    pub use crate::nn::functions::in_place::*;
    #[doc(inline)]
    pub use crate::root::in_place::rsqrtf as frsqrt_rn;
    pub use crate::root::in_place::*;
    pub use crate::row::slice::in_place::*;
    pub use crate::stats::in_place::*;
    pub use crate::trig::fast::in_place::*;
    pub use crate::trig::in_place::*;

    /// The functions of [`fp16`](crate::fp16), for either format.
    pub mod fp16 {
        pub use crate::exp::sixteen::generic_in_place::*;
        pub use crate::exp::sixteen_tanh::generic_in_place::*;
        pub use crate::log::sixteen::generic_in_place::*;
        pub use crate::root::sixteen::generic_in_place::*;
        pub use crate::slice::plain::fp16::in_place::*;
        pub use crate::trig::sixteen::generic_in_place::*;
    }

    /// The [low-accuracy tier](crate::la), with the GPU's bits. On the host the default tier is usually faster.
    pub mod la {
        pub use crate::la::in_place::*;
    }

    /// The operations that [flush subnormals](crate::ftz).
    pub mod ftz {
        pub use crate::slice::plain::ftz::in_place::*;
    }

    /// The GPU's [approximate instructions](crate::native), emulated.
    pub mod native {
        pub use crate::native::in_place::*;

        /// Those that [flush subnormals](crate::native::ftz).
        pub mod ftz {
            pub use crate::native::ftz::in_place::*;
        }
    }

    /// The [correctly rounded tier](crate::cr).
    pub mod cr {
        pub use crate::cr::in_place::*;
    }

    /// The [activations](crate::nn).
    pub mod nn {
        pub use crate::nn::functions::any_in_place::*;
    }
}
