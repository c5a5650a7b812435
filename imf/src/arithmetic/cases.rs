//! A choice among the formulas of a rare path, which a slice can vectorise.

use super::{Cx, DoubleWord, Precision, Real, select};

/// `if` … `else if` … `else`, in the context that is named first.
///
/// A slice's second pass computes every case and selects, since LLVM prices code under a branch as if it seldom ran, and
/// then keeps the loop scalar. So each case must bear any argument. The algorithm is declared
/// [`DEFERS`](super::Algorithm::DEFERS).
macro_rules! cases {
    (@selects else => $otherwise:expr) => { $otherwise };
    (@selects $condition:expr => $value:expr, $($rest:tt)+) => {
        $crate::arithmetic::Select::select($condition, $value, $crate::arithmetic::cases!(@selects $($rest)+))
    };
    ($context:ty; $(if $condition:expr => $value:expr,)+ else => $otherwise:expr,) => {
        if const { <$context>::IS_SECOND_PASS } {
            $crate::arithmetic::cases!(@selects $($condition => $value,)+ else => $otherwise)
        } $(else if $condition {
            $value
        })+ else {
            $otherwise
        }
    };
}
pub(crate) use cases;

/// What can be chosen without a branch.
pub(crate) trait Select {
    fn select(condition: bool, yes: Self, no: Self) -> Self;
}

impl<F: Precision, C: Cx> Select for Real<F, C> {
    #[inline(always)]
    fn select(condition: bool, yes: Self, no: Self) -> Self {
        select(condition, yes, no)
    }
}

impl<F: Precision, C: Cx> Select for DoubleWord<F, C> {
    #[inline(always)]
    fn select(condition: bool, yes: Self, no: Self) -> Self {
        Self { head: select(condition, yes.head, no.head), tail: select(condition, yes.tail, no.tail) }
    }
}
