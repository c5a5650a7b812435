//! The `f64` functions. The quick stage gives two words and a margin that `tools/proofs/` checks, and leaves about one argument in
//! 10,000 in doubt. The accurate stage has a relative error under 2^-170, or 2^-125 for the logarithm beside 1.
//!
//! The searches of Lefèvre and Muller, and for large angles of Lefèvre, Ly and Zimmermann, bound how near a tie a result can
//! be: 2^-158 of itself for the exponential, 2^-118 for the logarithm, and 2^-143 for the sine and the cosine.

mod exp;
mod log;
mod sin;

export!(exp, log, sin);

use crate::arithmetic::{Cx, DoubleWord, Operand, Real};
use crate::target::Floats;

/// The float nearest to a value, and whether anything within the margin of that value would round to another.
#[inline(always)]
fn round_within<C: Cx>(value: DoubleWord<f64, C>, margin: impl Operand<f64, C>) -> (Real<f64, C>, bool) {
    let (lower, upper) = (value.head + (value.tail - margin), value.head + (value.tail + margin));
    (lower, C::Hardware::differ(lower.get(), upper.get()))
}
