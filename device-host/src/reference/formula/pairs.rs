//! A formula on columns of [`Estimate`]s, one operation at a time. So a polynomial only ever stands for one function.

use rug::Float;
use rug::float::Round;

use super::Formula;
use crate::reference::PRECISION;
use crate::reference::estimate::{Estimate, follow};
use crate::reference::interval::Unary;

type Column = Vec<Estimate>;

/// The largest whole exponent that is multiplied out. Only those allow a negative base.
const LARGEST_POWER: f64 = 16.0;

impl Formula {
    /// Its value on each row of the arguments, with each function to about `share` of itself.
    pub(in crate::reference) fn estimate(&self, arguments: &[Column], share: f64) -> Column {
        let estimate = |operand: &Self| operand.estimate(arguments, share);
        match self {
            Self::Number(_) | Self::Pi => {
                let around = |x: super::Interval| Estimate::around(&x.low, (x.high - &x.low).to_f64_round(Round::Up));
                vec![self.enclose(&[], PRECISION).map_or(Estimate::UNKNOWN, around); arguments[0].len()]
            }
            Self::Argument(index) => arguments[*index].clone(),
            Self::Unary((name, function), operand) | Self::Oscillating((name, function), operand) => {
                unary(name, *function, estimate(operand), share)
            }
            Self::Binary((name, _), operands) => binary(name, operands.each_ref().map(estimate), share),
        }
    }
}

fn by_identity(identity: &str, operands: &[Column], share: f64) -> Column {
    Formula::parse(identity).expect("an identity is a formula").estimate(operands, share)
}

fn unary(name: &str, function: Unary, x: Column, share: f64) -> Column {
    // Between their poles these would need many polynomials, and their true values are dear.
    let reflection = match name {
        "-" => return Vec::from_iter(x.into_iter().map(|x| -x)),
        "abs" => return Vec::from_iter(x.into_iter().map(|x| if x.high < 0.0 { -x } else { x })),
        "digamma" => Some("digamma(1-x) - pi*cospi(x)/sinpi(x)"),
        "lgamma" => Some("log(pi/abs(sinpi(x))) - lgamma(1-x)"),
        _ => None,
    };
    let Some(reflection) = reflection.filter(|_| x.iter().any(|x| x.high < 0.0)) else {
        return through(function, &x, share);
    };
    let side = |sign: f64| Vec::from_iter(x.iter().map(|&x| if x.high * sign > 0.0 { x } else { Estimate::UNKNOWN }));
    let (negative, positive) = (by_identity(reflection, &[side(-1.0)], share), through(function, &side(1.0), share));
    Vec::from_iter(x.iter().zip(0..).map(|(x, row)| if x.high < 0.0 { negative[row] } else { positive[row] }))
}

fn through(function: Unary, x: &[Estimate], share: f64) -> Column {
    let value = |mut x: Float| {
        function(&mut x, Round::Nearest);
        x
    };
    let Some(constant) = constant(x) else {
        return follow(x, share, &|x| Some(value(Float::with_val(PRECISION, x))));
    };
    let Estimate { high, low, doubt } = constant;
    let [middle, ends @ ..] = [0.0, -doubt, doubt].map(|step| value(Float::with_val(PRECISION, high) + low + step));
    let spread = ends.into_iter().map(|end| (end - &middle).to_f64().abs()).sum::<f64>();
    vec![Estimate::around(&middle, spread + f64::MIN_POSITIVE); x.len()]
}

/// The value that all rows share, if it is so sure that no function can turn within its doubt.
fn constant(x: &[Estimate]) -> Option<Estimate> {
    let first = *x.first()?;
    (first.is_narrow() && first.doubt < f64::EPSILON && x.iter().all(|&x| x == first)).then_some(first)
}

fn binary(name: &str, operands: [Column; 2], share: f64) -> Column {
    let each = |operation: &dyn Fn(Estimate, Estimate) -> Estimate| {
        Vec::from_iter(operands[0].iter().zip(&operands[1]).map(|(&x, &y)| operation(x, y)))
    };
    let choose = |sign: f64| {
        each(&|x, y| match x + -y {
            gap if !gap.is_narrow() => Estimate::UNKNOWN,
            gap if gap.high * sign > 0.0 => x,
            _ => y,
        })
    };
    let is_count = |n: &Estimate| *n == Estimate::exact(n.high.round().clamp(1.0, LARGEST_POWER));
    match name {
        "+" => each(&|x, y| x + y),
        "-" => each(&|x, y| x + -y),
        "*" => each(&|x, y| x * y),
        "/" => each(&|x, y| x / y),
        "max" => choose(1.0),
        "min" => choose(-1.0),
        "pow" if operands[1].iter().all(is_count) => each(&|x, n| (1..n.high as u32).fold(x, |power, _| power * x)),
        "pow" => by_identity("exp(y*log(x))", &operands, share),
        "hypot" => by_identity("sqrt(x*x+y*y)", &operands, share),
        "atan2" => by_identity("2*atan(x/(hypot(x,y)+y))", &operands, share),
        _ => each(&|_, _| Estimate::UNKNOWN),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_true_value_is_within_each_estimates_doubt() {
        let mut random = fastrand::Rng::with_seed(1);
        let columns = [(); 2].map(|()| Vec::from_iter((0..2000).map(|_| Estimate::exact(3.0 * random.f64() - 1.0))));
        let formulas = [
            "(x+0.1)*(y-pi)/(x*y+1e-9)",
            "(x+1e-12)/x-1",
            "exp(1e-9*x)-1",
            "sin(1e9+exp(x))*sqrt(2)",
            "log(1+x^2)+abs(y)^x",
            "atan2(erf(x),max(x,y))",
            "lgamma(x/3)-digamma(y)",
        ];
        for (text, share) in formulas.into_iter().flat_map(|text| [(text, 1e-20), (text, 1e-24)]) {
            let formula = Formula::parse(text).unwrap();
            let estimates = formula.estimate(&columns, share).into_iter().zip(0..);
            let known = Vec::from_iter(estimates.filter(|(estimate, _)| estimate.doubt.is_finite()));
            assert!(known.len() > 500, "{text} has {} estimates", known.len());
            for (Estimate { high, low, doubt }, row) in known.into_iter().step_by(5) {
                let arguments = columns.each_ref().map(|column| Float::with_val(53, column[row].high));
                let miss = formula.enclose(&arguments, 256).unwrap().low - high - low;
                assert!(miss.abs() <= doubt, "{text} at {arguments:?}");
            }
        }
    }
}
