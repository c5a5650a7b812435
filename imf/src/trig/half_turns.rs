//! sin πx and cos πx. An angle in half turns reduces exactly, to k/2 + r with |r| ≤ 1/4. Then
//!
//! ```text
//! sin πr ≈ p r + r S(r²), where p is π rounded        cos πr ≈ 1 + r² C(r²)
//! ```
//!
//! Error budget in ulp, which is tightest at 1/4. The sine: the last step 0.5, four earlier roundings 0.24, the
//! polynomial 0.06; where r S underflows, 0.47 for the tail of π (0.35 in `f64`) takes the place of those two. The
//! cosine: the last step 0.5, rounding C 0.25, rounding r² 0.14, the rest 0.05.

use core::f64::consts::PI;

use super::Angle;
use super::coefficients::{COSPI_F32, COSPI_F64, PI_F32, PI_F64, SINPI_F32, SINPI_F64};
use super::polynomials::{PolynomialPair, polynomial_pair};
use crate::arithmetic::{Bits, Cx, DoubleWord, Integer, Precision, Real, Rounding, fma, select};
use crate::target::Floats;

functions! {
    /// sin πx, within 1 ulp. An integer gives a zero with its sign, and an infinity gives NaN.
    #[doc(alias = "__imf_sinpif")]
    pub fn sinpif(x: f32) -> f32 = sinpi;

    /// sin πx, within 1 ulp. An integer gives a zero with its sign, and an infinity gives NaN.
    #[doc(alias = "__imf_sinpi")]
    pub fn sinpi(x: f64) -> f64 = sinpi;

    /// cos πx, within 1 ulp. An integer and a half gives +0, and an infinity gives NaN.
    #[doc(alias = "__imf_cospif")]
    pub fn cospif(x: f32) -> f32 = cospi;

    /// cos πx, within 1 ulp. An integer and a half gives +0, and an infinity gives NaN.
    #[doc(alias = "__imf_cospi")]
    pub fn cospi(x: f64) -> f64 = cospi;

    /// The results of [`sinpif`](crate::sinpif()) and [`cospif`](crate::cospif()), from one reduction of the angle.
    #[doc(alias = "__imf_sincospif")]
    pub fn sincospif(x: f32) -> (f32, f32) = sin_cos_pi;

    /// The results of [`sinpi`](crate::sinpi()) and [`cospi`](crate::cospi()), from one reduction of the angle.
    #[doc(alias = "__imf_sincospi")]
    pub fn sincospi(x: f64) -> (f64, f64) = sin_cos_pi;
}

const KERNELS: PolynomialPair = polynomial_pair!([SINPI_F32, COSPI_F32], [SINPI_F64, COSPI_F64]);

#[inline(always)]
fn sinpi<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    HalfTurns::reduce_magnitude(cx, x).sin().flip_sign(x.to_bits())
}

#[inline(always)]
fn cospi<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> Real<F, C> {
    HalfTurns::reduce_magnitude(cx, x).next_quadrant().sin()
}

#[inline(always)]
fn sin_cos_pi<F: Precision, C: Cx>(cx: C, x: Real<F, C>) -> (Real<F, C>, Real<F, C>) {
    let angle = HalfTurns::reduce_magnitude(cx, x);
    let (sin, cos) = (angle.kernel(false), angle.kernel(true));
    let (sin, cos) = (select(angle.is_odd(), cos, sin), select(angle.is_odd(), sin, cos));
    (angle.signed(sin).flip_sign(x.to_bits()), angle.next_quadrant().signed(cos))
}

/// The angle π × (`quadrant`/2 + `rest`).
#[derive(Clone, Copy)]
pub(crate) struct HalfTurns<F: Precision, C> {
    /// Only the low two bits count.
    quadrant: F::Bits,
    rest: Real<F, C>,
}

impl<F: Precision, C: Cx> HalfTurns<F, C> {
    /// Below this, an [`Integer`] holds the count of quadrants.
    const SMALL: f64 = (1u64 << (F::FRACTION_BITS - 2)) as f64;

    /// Reduces the angle πx exactly, for any x but those in (-1, -0]. An infinity or a NaN leaves a NaN.
    #[inline(always)]
    pub(crate) fn reduce(x: Real<F, C>) -> Self {
        Self::reduce_small(fma((x * 0.5).round(Rounding::Down), -2.0, x))
    }

    /// The same for |x|. A processor takes whole turns off only where it must.
    #[inline(always)]
    pub(super) fn reduce_magnitude(cx: C, x: Real<F, C>) -> Self {
        if C::Hardware::BRANCHES_SLOWLY || cx.rare_or_any(!x.is_within(Self::SMALL)) {
            return Self::reduce(x.abs());
        }
        Self::reduce_small(x.abs())
    }

    #[inline(always)]
    fn reduce_small(x: Real<F, C>) -> Self {
        let k = Integer::nearest(x, 2.0);
        Self { quadrant: k.low_bits(), rest: fma(k.real(), -0.5, x) }
    }

    /// The sine, within 1 ulp. A zero is positive.
    #[inline(always)]
    pub(crate) fn sin(self) -> Real<F, C> {
        self.signed(self.kernel(self.is_odd()))
    }

    /// The sine before its last rounding: within 0.45 ulp, and far closer where the angle is near a multiple of π/2.
    #[inline(always)]
    pub(crate) fn sin_double_word(self) -> DoubleWord<F, C> {
        let (r, square) = (self.rest, self.rest * self.rest);
        let polynomial = KERNELS.at(square, self.is_odd());
        let small = r * polynomial;
        let head = fma(r, PI, small);
        let (sin, cos) = (DoubleWord::new(head, fma(r, PI, -head) + small), DoubleWord::fma(square, polynomial, 1.0));
        DoubleWord {
            head: self.signed(select(self.is_odd(), cos.head, sin.head)),
            tail: self.signed(select(self.is_odd(), cos.tail, sin.tail)),
        }
    }

    /// The same angle. Where its tail underflows, the head is within 0.97 ulp in `f32` and 0.86 in `f64`.
    #[inline(always)]
    pub(super) fn in_radians(self) -> Angle<F, C> {
        let [pi, pi_tail] = F::pick(PI_F32, PI_F64);
        let small = self.rest * pi_tail;
        let head = fma(self.rest, pi, small);
        Angle { quadrant: self.quadrant, rest: DoubleWord::new(head, fma(self.rest, pi, -head) + small) }
    }

    /// sin πr, or cos πr.
    #[inline(always)]
    fn kernel(self, cosine: bool) -> Real<F, C> {
        let (r, square) = (self.rest, self.rest * self.rest);
        let polynomial = KERNELS.at(square, cosine);
        select(cosine, fma(square, polynomial, 1.0), fma(r, PI, r * polynomial))
    }

    /// Negates y in the second half of a turn, but leaves +0 as it is.
    #[inline(always)]
    fn signed(self, y: Real<F, C>) -> Real<F, C> {
        select(self.quadrant.widen() as u32 & 2 == 0, y, 0.0 - y)
    }

    #[inline(always)]
    fn is_odd(self) -> bool {
        self.quadrant.widen() as u32 & 1 != 0
    }

    #[inline(always)]
    fn next_quadrant(self) -> Self {
        Self { quadrant: self.quadrant.wrapping_add(F::Bits::of(1)), ..self }
    }
}
