//! The gamma distribution, by Marsaglia and Tsang's method (ACM TOMS 2000).
//!
//! With d = shape - 1/3, a normal z and w = z / (3√d), the value d (1 + w)³ is accepted with probability e^-penalty, where
//! the penalty is 3d (w - w²/2 + w³/3 - ln(1 + w)). A shape below 1 takes a value for shape + 1 times U^(1/shape).
//!
//! An element's own block makes its first try. The next gives U, and those after that the further tries.

use core::marker::PhantomData;

use super::batches::{BATCH, Batch, batches, write_halves};
use super::generator::{Block, MOST_TRIES};
use super::quantiles::{exponential, ln_of_sum, scalar, uniform};
use super::{Distribution, Generator, ParameterError, slice};
use crate::arithmetic::{Algorithm, Cx, DoubleWord, Precision, Real, Scalar, fma, run_scalar, select};
use crate::exp;
use crate::target::{Dispatch, Floats, Native, Task};

/// The gamma distribution with scale 1, in `f32` or `f64`. For another scale, multiply by it.
///
/// A shape far below 1 has many values that are too small for the format, and those are 0.
///
/// ```
/// use imf::random::{Gamma, Generator};
///
/// let chi_squared_of_five = 2.0 * Generator::new(1, 0).sample(Gamma::try_from(2.5f64)?, 0);
/// assert!(chi_squared_of_five > 0.0);
/// # Ok::<(), imf::random::ParameterError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Gamma<T> {
    shape: T,
    d: T,
    /// 1 / (3√d).
    spread: T,
}

/// What stands for a value that is not accepted.
const REJECTED: f64 = -1.0;

/// The value for a normal variate, and its w.
#[inline(always)]
fn propose<F: Precision, C: Cx>(gamma: Gamma<F>, z: Real<F, C>) -> (Real<F, C>, Real<F, C>) {
    let w = z * Real::new(gamma.spread);
    let root = 1.0 + w;
    (root * root * root * Real::new(gamma.d), w)
}

/// The value, if a cheap bound accepts it: the penalty is at most (zw)² / (12 min(1, 1 + w)), and a word's exponential
/// at least its uniform. That leaves one try in 36d, and so the full test's cancellation does no harm for a large d.
#[inline(always)]
fn squeeze<F: Precision, C: Cx>(cx: C, gamma: Gamma<F>, z: Real<F, C>, word: F::Bits) -> Real<F, C> {
    let (value, w) = propose(gamma, z);
    let room = uniform::<F, C>(cx, word) * (1.0 + w).at_most(1.0);
    select(room * 12.0 > (z * w) * (z * w), value, REJECTED)
}

/// One try, from a normal variate and a word.
struct Try<F>(PhantomData<F>);

impl<F: Precision> Algorithm for Try<F> {
    type Arguments = (Gamma<F>, F, F::Bits);
    type Output = F;

    #[inline(always)]
    fn run<C: Cx>(cx: C, (gamma, z, word): Self::Arguments) -> F {
        let (quick, (value, w)) = (squeeze(cx, gamma, Real::new(z), word), propose::<F, C>(gamma, Real::new(z)));
        if cx.rare(quick < 0.0) && w > -1.0 {
            let series = fma(fma(w, 1.0 / 3.0, -0.5), w * w, w);
            let penalty = (series - ln_of_sum(DoubleWord::sum(w, 1.0))) * Real::new(gamma.d) * 3.0;
            return select::<F, C>(exponential::<F, C>(cx, word) > penalty, value, REJECTED).get();
        }
        quick.get()
    }
}

/// Replaces each normal variate by its [`squeeze`].
struct Squeezes<'a, F: Precision>(Gamma<F>, &'a [F::Bits], &'a mut [F]);

impl<F: Precision> Task for Squeezes<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        let Self(gamma, words, values) = self;
        for (value, &word) in values.iter_mut().zip(words) {
            *value = squeeze(Scalar::<H>::new(), gamma, Real::new(*value), word).get();
        }
    }
}

macro_rules! gamma {
    ($($float:ty, $word:ty: $normal:ident, $exponential:ident, $exp:ident;)+) => {$(
        /// The distribution with this shape, which must be positive and finite.
        impl TryFrom<$float> for Gamma<$float> {
            type Error = ParameterError;

            #[inline(always)]
            fn try_from(shape: $float) -> Result<Self, ParameterError> {
                let own = Real::<$float, Scalar<Native>>::new(shape);
                let d = own + select(own < 1.0, 2.0 / 3.0, -1.0 / 3.0);
                let gamma = Self { shape, d: d.get(), spread: (1.0 / 3.0 / d.sqrt()).get() };
                if own.is_positive_finite() { Ok(gamma) } else { Err(ParameterError::Shape) }
            }
        }

        impl Gamma<$float> {
            /// A value for the shape d + 1/3.
            #[inline(always)]
            fn first_accepted(self, generator: Generator, mut block: Block) -> $float {
                for tries in 0..MOST_TRIES {
                    let z = scalar::$normal(block.0[0] as $word);
                    let value = run_scalar::<Try<$float>>((self, z, block.0[1] as $word));
                    if value >= 0.0 {
                        return value;
                    }
                    block = generator.again(if tries == 0 { generator.again(block) } else { block });
                }
                self.d
            }
        }

        impl Distribution<$float> for Gamma<$float> {
            #[inline(always)]
            fn sample(self, generator: Generator, index: u64) -> $float {
                let block = generator.block(index);
                let value = self.first_accepted(generator, block);
                if self.shape >= 1.0 {
                    return value;
                }
                let decay = scalar::$exponential(generator.again(block).0[0] as $word);
                Native::mul(value, exp::scalar::$exp(Native::div(decay, -self.shape)))
            }

            #[inline]
            fn fill(self, generator: Generator, first: u64, output: &mut [$float]) {
                let (mut low, mut high, mut factors) = (Batch([0; BATCH]), Batch([0; BATCH]), Batch([0.0; BATCH]));
                for (first, values) in batches(first, output) {
                    let (low, high) = (&mut low.0[..values.len()], &mut high.0[..values.len()]);
                    write_halves(first, [low, high], #[inline(always)] move |index| generator.block(index));
                    slice::$normal(low, values);
                    Native::with_vectors(Squeezes(self, high, values));
                    for (step, value) in values.iter_mut().enumerate().filter(|(_, value)| **value < 0.0) {
                        *value = self.first_accepted(generator, generator.block(first + step as u64));
                    }
                    if self.shape < 1.0 {
                        let factors = &mut factors.0[..values.len()];
                        write_halves(first, [low, high], #[inline(always)] move |index| generator.again(generator.block(index)));
                        slice::$exponential(low, factors);
                        factors.iter_mut().for_each(|decay| *decay = Native::div(*decay, -self.shape));
                        exp::in_place::$exp(factors);
                        values.iter_mut().zip(factors).for_each(|(value, factor)| *value = Native::mul(*value, *factor));
                    }
                }
            }
        }
    )+};
}

gamma! {
    f32, u32: normalf, exponentialf, expf;
    f64, u64: normal, exponential, exp;
}
