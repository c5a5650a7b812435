//! A row that is one slice.

use super::{RUN, Shares, Values, Weights, is_same_number};
use crate::arithmetic::{Real, Scalar};
use crate::slice::driver::check_lengths;
use crate::sum::{Sum, Summand};
use crate::target::{Dispatch, Floats, Native, Task, vectorised};
use crate::team::Alone;

impl<T: Summand> Values for &[T] {
    type Item = T;

    const IS_EVEN: bool = true;

    #[inline(always)]
    fn fold_runs<A>(&self, state: &mut A, mut step: impl FnMut(&mut A, T), pause: impl Fn(&mut A, u32)) {
        for run in self.chunks(RUN) {
            for &x in run {
                step(state, x);
            }
            pause(state, run.len() as u32);
        }
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(T)) {
        for &x in *self {
            visit(x);
        }
    }

    #[inline(always)]
    fn add_to(&self, sum: &mut Sum<T>) {
        sum.add_slice(self);
    }
}

macro_rules! reductions {
    ($($(#[$attribute:meta])* pub fn $name:ident -> $result:ty;)+) => {$(
        $(#[$attribute])*
        #[inline]
        pub fn $name<T: Summand>(values: &[T]) -> $result {
            struct Work<'a, T>(&'a [T]);

            impl<T: Summand> Task for Work<'_, T> {
                type Output = $result;

                #[inline(always)]
                fn run<H: Floats>(self) -> $result {
                    super::$name::<Alone, Scalar<H>, _>(&self.0)
                }
            }

            Native::with_vectors(Work(values))
        }
    )+};
}

reductions! {
    /// The least, as by [`fmin`](crate::fmin): -0 is below +0, and NaNs are passed over. It is NaN if there is no number.
    #[doc(alias = "min", alias = "minimum")]
    pub fn least -> T;

    /// The greatest, as by [`fmax`](crate::fmax): +0 is above -0, and NaNs are passed over. It is NaN if there is no number.
    #[doc(alias = "max", alias = "maximum")]
    pub fn greatest -> T;

    /// The mean, within 1 ulp however the values cancel or their sum overflows. That of nothing is NaN, and special values
    /// act as in a [`sum`](crate::slice::sum).
    ///
    /// ```
    /// assert_eq!(imf::slice::mean(&[1e30f32, 1.5, -1e30]), 0.5);
    /// ```
    pub fn mean -> T;

    /// The mean of the squares, within 1 ulp [and a little for a long row](crate::slice#rows). That of nothing is NaN.
    pub fn mean_square -> T;

    /// The mean of the squared distances from the mean, within 3 ulp [and a little for a long row](crate::slice#rows). It is
    /// NaN for no values, or if any is not finite. For the unbiased estimate from n values, multiply by n / (n - 1).
    ///
    /// ```
    /// assert_eq!(imf::slice::variance(&[1e7f32, 1e7 + 1.0]), 0.25);
    /// ```
    #[doc(alias = "var")]
    pub fn variance -> T;

    /// The [`mean`] and the [`variance`], in the time of the second.
    pub fn mean_and_variance -> (T, T);

    /// ln Σ e^x. Nothing overflows, and what is small beside the greatest value keeps its digits. It is -∞ if every value
    /// is, and NaN if any is.
    ///
    /// Within 10 ulp [and a little for a long row](crate::slice#rows). Since the greatest value and the logarithm may cancel,
    /// that is **the ulp of the true value or of the greatest, whichever is larger**.
    #[doc(alias = "logsumexp")]
    pub fn log_sum_exp -> T;
}

/// The least index of the [`greatest`], unless there is no number.
///
/// ```
/// assert_eq!(imf::slice::argmax(&[f32::NAN, 2.0, 1.0, 2.0]), Some(1));
/// ```
#[inline]
pub fn argmax<T: Summand>(values: &[T]) -> Option<usize> {
    const STEP: usize = 128;
    let greatest = greatest(values);
    vectorised(
        #[inline(always)]
        || {
            let is_it = |&x: &T| is_same_number(x, greatest);
            // A search that may stop at any element is not vectorised.
            for (step, part) in values.chunks(STEP).enumerate() {
                if part.iter().fold(false, |any, x| any | is_it(x)) {
                    return Some(step * STEP + part.iter().position(is_it)?);
                }
            }
            None
        },
    )
}

/// e^x / Σ e^x for each value, within 4 ulp [and a little for a long row](crate::slice#rows), however far it is below the
/// greatest. -∞ gives +0. A NaN, +∞ or nothing but -∞ makes every result NaN.
///
/// ```
/// let mut shares = [0.0; 3];
/// imf::slice::softmax(&[1000.0, f32::NEG_INFINITY, 1000.0], &mut shares);
/// assert_eq!(shares, [0.5, 0.0, 0.5]);
/// ```
///
/// # Panics
///
/// If the slices differ in length.
#[inline]
#[track_caller]
pub fn softmax<T: Summand>(values: &[T], output: &mut [T]) {
    check_lengths(values.len(), output.len());
    Native::with_vectors(Softmax(Some(values), output));
}

pub(crate) mod in_place {
    use super::{Dispatch, Native, Softmax, Summand};

    /// [`softmax`](crate::slice::softmax) in place.
    #[inline]
    pub fn softmax<T: Summand>(values: &mut [T]) {
        Native::with_vectors(Softmax(None, values));
    }
}

/// The values, unless they are in the output. That holds the weights meanwhile.
struct Softmax<'a, T>(Option<&'a [T]>, &'a mut [T]);

impl<T: Summand> Task for Softmax<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        let Self(values, output) = self;
        let weights = Weights::<T, Scalar<H>>::of_row::<Alone, _>(&values.unwrap_or(output));
        if let Some(values) = values {
            for (weight, &x) in output.iter_mut().zip(values) {
                *weight = weights.of(Real::new(x)).get();
            }
        } else {
            for x in &mut *output {
                *x = weights.of(Real::new(*x)).get();
            }
        }
        let shares = Shares::new::<Alone, _>(weights, &&*output, |weight| weight);
        for weight in output {
            *weight = shares.of(Real::new(*weight)).get();
        }
    }
}
