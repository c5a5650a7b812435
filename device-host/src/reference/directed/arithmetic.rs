//! The six operations, from `rustc_apfloat` and, for the root that it lacks, MPFR.

use rug::Float;
use rug::float::Round as MpfrRound;
use rustc_apfloat::{Float as SoftFloat, Round};

use super::{RN, RU, in_mode, operands};
use crate::reference::ieee::Ieee;
use crate::{Function, Row, value};

impl<F: Ieee> Row<fn(F, F) -> F> {
    /// The function is x + y in this mode.
    pub fn adds(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x, y| F::from_soft(x.soft().add_r(y.soft(), MODE).value)))
            .cases(|| operands::sums(F::KIND))
    }

    /// The function is x - y in this mode.
    pub fn subtracts(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x, y| F::from_soft(x.soft().sub_r(y.soft(), MODE).value)))
            .cases(|| operands::sums(F::KIND))
    }

    /// The function is x × y in this mode.
    pub fn multiplies(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x, y| F::from_soft(x.soft().mul_r(y.soft(), MODE).value)))
            .cases(|| operands::products(F::KIND))
    }

    /// The function is x / y in this mode.
    pub fn divides(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x, y| quotient(x.soft(), y, MODE))).cases(|| operands::quotients(F::KIND))
    }
}

impl<F: Ieee> Row<fn(F) -> F> {
    /// The function is 1/x in this mode.
    pub fn inverts(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x| quotient(F::Soft::from_u128(1).value, x, MODE)))
            .cases(|| operands::divisors(F::KIND))
    }

    /// The function is √x in this mode.
    pub fn takes_root(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x| root(x, MODE))).cases(|| operands::squares(F::KIND))
    }
}

impl<F: Ieee> Row<fn(F, F, F) -> F> {
    /// The function is x × y + z in this mode.
    pub fn fuses(self, round: Round) -> Function {
        self.exact(in_mode!(round, MODE => |x, y, z| F::from_soft(x.soft().mul_add_r(y.soft(), z.soft(), MODE).value)))
            .cases(|| operands::fused_sums(F::KIND))
    }
}

fn quotient<F: Ieee>(x: F::Soft, y: F, round: Round) -> F {
    F::from_soft(x.div_r(y.soft(), round).value)
}

/// A root is never subnormal, so MPFR's rounding to the format's precision is the only one.
fn root<F: Ieee>(x: F, round: Round) -> F {
    let mut root = Float::with_val(F::Soft::PRECISION as u32, value::to_f64(F::KIND, x.to_word()));
    root.sqrt_round(match round {
        RN => MpfrRound::Nearest,
        RU => MpfrRound::Up,
        _ => MpfrRound::Down,
    });
    F::from_word(value::from_f64(F::KIND, root.to_f64()))
}
