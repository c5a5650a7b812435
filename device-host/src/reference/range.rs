//! The least and the greatest true value of each result, rounded to nearest. One pair serves all a function's results.

use std::f64::consts::{FRAC_PI_2, PI};

/// What [`Function::range`](crate::Function::range) takes.
pub type Range = &'static [(f64, f64)];

const INFINITY: f64 = f64::INFINITY;

/// No limit.
pub const ANY: Range = &[(-INFINITY, INFINITY)];
/// From -1 to 1.
pub const UNIT: Range = &[(-1.0, 1.0)];
/// From -1/2 to 1/2.
pub const HALF_UNIT: Range = &[(-0.5, 0.5)];
/// From 0 to 1.
pub const SHARE: Range = &[(0.0, 1.0)];
/// From 0 up.
pub const POSITIVE: Range = &[(0.0, INFINITY)];
/// Up to 0.
pub const NEGATIVE: Range = &[(-INFINITY, 0.0)];
/// From 1 up.
pub const FROM_ONE: Range = &[(1.0, INFINITY)];
/// The arcsine's and the arctangent's.
pub const RIGHT_ANGLE: Range = &[(-FRAC_PI_2, FRAC_PI_2)];
/// The arccosine's.
pub const HALF_TURN: Range = &[(0.0, PI)];
/// The angle of a point.
pub const TURN: Range = &[(-PI, PI)];

/// J₀'s.
pub const J0: Range = &[(-0.402_759_395_702_553, 1.0)];
/// J₁'s.
pub const J1: Range = &[(-0.581_865_224_281_596_4, 0.581_865_224_281_596_4)];
/// That of J over all orders.
pub const JN: Range = &[(J1[0].0, 1.0)];
/// Y₀'s.
pub const Y0: Range = &[(-INFINITY, 0.520_786_412_402_267_5)];
/// Y₁'s.
pub const Y1: Range = &[(-INFINITY, 0.416_729_928_106_451_4)];
/// That of e^-|x| I₁(x).
pub const I1E: Range = &[(-0.219_091_974_950_530_98, 0.219_091_974_950_530_98)];

/// The range of a complex result, from those of its parts.
pub const fn parts(real: Range, imaginary: Range) -> [(f64, f64); 2] {
    [real[0], imaginary[0]]
}
