//! Arithmetic in each rounding mode, and the inputs that are hard for it.

mod arithmetic;
mod operands;

use rustc_apfloat::Round;

/// To nearest, ties to even.
pub const RN: Round = Round::NearestTiesToEven;
/// Toward zero.
pub const RZ: Round = Round::TowardZero;
/// Up.
pub const RU: Round = Round::TowardPositive;
/// Down.
pub const RD: Round = Round::TowardNegative;

/// A closure in which `$mode` is a constant with the value of `$round`, so that it can be a function pointer.
macro_rules! in_mode {
    ($round:expr, $mode:ident => $closure:expr) => {
        in_mode!($round, $mode => $closure; RN RZ RU RD)
    };
    ($round:expr, $mode:ident => $closure:expr; $($each:ident)+) => {
        match $round {
            $($crate::reference::directed::$each => {
                const $mode: Round = $crate::reference::directed::$each;
                $closure
            })+
            Round::NearestTiesToAway => panic!("no function rounds ties away from zero"),
        }
    };
}

pub(super) use in_mode;
