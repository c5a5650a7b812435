//! IMF's low-accuracy tier: within 4 ulp over the whole domain, with the default tier's special values.
//!
//! These functions are tuned for the GPU, where they use its approximate instructions. On the host those are emulated,
//! so that the results are an H200's. That is slow: for speed on the host, use the default tier.

/// Gathers one form of each family's functions.
macro_rules! gather {
    ($form:ident $(, $two_arguments:ident)?) => {
        pub use crate::erf::la::$form::*;
        pub use crate::exp::la::$form::*;
        pub use crate::log::la::$form::*;
        #[allow(unused_imports, reason = "none works in place")]
        pub use crate::root::la::$form::*;
        pub use crate::trig::inverse_la::$form::*;
        pub use crate::trig::la::$form::*;
        // These are cheaper than CUDA's as they are, and would gain little from a wider bound.
        pub use crate::{erf::$form::erf, exp::$form::tanh, log::$form::asinh $(, log::$form::$two_arguments)?};
    };
}

gather!(scalar, pow);

pub(crate) mod slice {
    gather!(slice, pow);
}

pub(crate) mod in_place {
    gather!(in_place);
}
