//! How the functions of 16-bit floats are correctly rounded.
//!
//! Each is evaluated in `f32`, to an ulp or two, and rounded again. That alone would misround a few inputs, so there is
//! no error budget here: the recipe tunes the coefficients until none is left, and the tests try all 65,536. Any change
//! to the order of operations must be made in the recipe's models too.
//!
//! A GPU first tries its approximate instructions, and keeps their result if their documented error cannot have
//! mattered. A test runs every input at both ends of that error.

use super::{Cx, Real};
use crate::formats::Narrow;
use crate::target::{self, Conversions, Floats, Lanewise, Native, Relation, Sixteen};

pub(crate) type Single<C> = Real<f32, C>;

/// `function` of each lane, rounded to nearest.
#[inline(always)]
pub(crate) fn map<V: Narrow, C: Cx>(x: V, function: impl Fn(Single<C>) -> Single<C>) -> V {
    V::from_wide(
        #[inline(always)]
        |i| function(Real::new(x.wide(i))).get(),
    )
}

/// Ziv's strategy. A GPU has a cheap `bracket` around the true value, and needs the `accurate` function only where the
/// two ends round differently. Other targets go straight to the latter.
#[inline(always)]
pub(crate) fn ziv<V: Narrow, C: Cx>(
    cx: C,
    x: V,
    bracket: impl Fn(Single<C>) -> [Single<C>; 2],
    accurate: impl Fn(Single<C>) -> Single<C> + Copy,
) -> V {
    if !C::Hardware::APPROXIMATES_QUICKLY {
        return map(x, accurate);
    }
    if !V::PAIR {
        // One instruction rounds both ends.
        let ends = bracket(Real::new(x.wide(0)));
        let ends = Native::nearest_two::<V::Lane>(ends[0].get(), ends[1].get());
        let (high, low) = (V::from_word(ends.lane(1).word()), V::from_word(ends.word()));
        return if cx.rare(Native::in_all_lanes(Relation::Neu, low, high)) { map(x, accurate) } else { low };
    }
    let (low, high) = (map(x, |x| bracket(x)[0]), map(x, |x| bracket(x)[1]));
    if cx.rare(low.word() != high.word()) {
        let is_certain = |i| low.lane(i).word() == high.lane(i).word();
        return V::from_lanes(
            #[inline(always)]
            |i| if is_certain(i) { low.lane(i) } else { map(x.lane(i), accurate) },
        );
    }
    low
}

/// `nearest + error`, rounded to odd so that the rounding to 16 bits is as if it were the only one. No tuning could
/// do that where the polynomial is a small part of the result.
#[inline(always)]
pub(crate) fn to_odd<C: Cx>(nearest: Single<C>, error: Single<C>) -> Single<C> {
    Real::new(target::to_odd(nearest.get(), error.get()))
}
