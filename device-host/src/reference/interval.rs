//! Intervals of MPFR numbers, which show how much of a formula's value cancellation has left.

use std::cmp::Ordering;

use rug::Float;
use rug::float::Round;

/// Replaces a number by a function's value, and tells on which side of the true value the rounded one lies.
pub(super) type Unary = fn(&mut Float, Round) -> Ordering;
pub(super) type Binary = fn(&mut Float, &Float, Round) -> Ordering;

/// The true value lies between the ends, or both are NaN. An operation gives none if the value may or may not be NaN.
#[derive(Clone, Debug)]
pub(super) struct Interval {
    pub(super) low: Float,
    pub(super) high: Float,
}

impl Interval {
    pub(super) fn point(x: Float) -> Self {
        Self { low: x.clone(), high: x }
    }

    /// The interval of a rounded value. After an overflow or an underflow it ends at the infinity or the zero.
    pub(super) fn rounded((x, side): (Float, Ordering)) -> Self {
        let mut interval = Self::point(x);
        match side {
            Ordering::Less => interval.high.next_up(),
            Ordering::Greater => interval.low.next_down(),
            Ordering::Equal => {}
        }
        interval
    }

    /// The least interval that holds both.
    pub(super) fn hull(self, other: Self) -> Option<Self> {
        (self.low.is_nan() == other.low.is_nan())
            .then(|| Self { low: self.low.min(&other.low), high: self.high.max(&other.high) })
    }

    /// Where a function can be least or greatest on a narrow interval: at the ends, and at a pole or a corner at zero.
    /// A smooth turn inside it moves the value by the square of the width, far less than any width that is accepted.
    fn corners(&self) -> Vec<Float> {
        let mut corners = vec![self.low.clone()];
        if self.low < self.high {
            corners.push(self.high.clone());
        }
        if self.low < 0 && self.high > 0 {
            corners.extend([0.0, -0.0].map(|zero| Float::with_val(self.low.prec(), zero)));
        }
        corners
    }

    pub(super) fn map(&self, function: Unary) -> Option<Self> {
        hull_of(self.corners().into_iter().map(|mut x| {
            let side = function(&mut x, Round::Nearest);
            (x, side)
        }))
    }

    pub(super) fn combine(&self, other: &Self, function: Binary) -> Option<Self> {
        let (ours, theirs) = (self.corners(), other.corners());
        hull_of(ours.iter().flat_map(|x| theirs.iter().map(move |y| (x.clone(), y))).map(|(mut x, y)| {
            let side = function(&mut x, y, Round::Nearest);
            (x, side)
        }))
    }
}

fn hull_of(values: impl Iterator<Item = (Float, Ordering)>) -> Option<Interval> {
    let mut intervals = values.map(Interval::rounded);
    let first = intervals.next()?;
    intervals.try_fold(first, Interval::hull)
}
