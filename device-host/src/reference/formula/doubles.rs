//! A formula in narrow intervals of `f64`, by the `libm` crate. That is quick, and enough for most results of a narrower format.

use std::f64::consts::PI;

use super::Formula;

/// The share by which a result may err: 8 to 16 ulp. The functions that err by more, or near their zeros, are left out.
const SLACK: f64 = 8.0 * f64::EPSILON;

/// The widest interval, as a share of its ends, or as an angle. A turn inside it moves a value by the square of that.
const NARROW: f64 = 1.0 / (1u64 << 32) as f64;

fn unary(name: &str) -> Option<fn(f64) -> f64> {
    Some(match name {
        "-" => |x| -x,
        "abs" => f64::abs,
        "acos" => libm::acos,
        "asin" => libm::asin,
        "asinh" => libm::asinh,
        "atan" => libm::atan,
        "atanh" => libm::atanh,
        "cbrt" => libm::cbrt,
        "cos" => libm::cos,
        "cosh" => libm::cosh,
        "erf" => libm::erf,
        "erfc" => libm::erfc,
        "exp" => libm::exp,
        "exp2" => libm::exp2,
        "expm1" => libm::expm1,
        "ln" | "log" => libm::log,
        "log10" => libm::log10,
        "log1p" => libm::log1p,
        "log2" => libm::log2,
        "sin" => libm::sin,
        "sinh" => libm::sinh,
        "sqrt" => f64::sqrt,
        "tan" => libm::tan,
        "tanh" => libm::tanh,
        _ => return None,
    })
}

fn binary(name: &str) -> Option<fn(f64, f64) -> f64> {
    Some(match name {
        "+" => |x, y| x + y,
        "-" => |x, y| x - y,
        "*" => |x, y| x * y,
        "/" => |x, y| x / y,
        "atan2" => libm::atan2,
        "hypot" => libm::hypot,
        "max" => f64::max,
        "min" => f64::min,
        "pow" => libm::pow,
        _ => return None,
    })
}

impl Formula {
    /// The least and the greatest value that it can have, unless a part of it is special, cancels or is out of range.
    pub(in crate::reference) fn enclose_in_doubles(&self, argument: &dyn Fn(usize) -> Option<f64>) -> Option<[f64; 2]> {
        let enclose = |operand: &Self| operand.enclose_in_doubles(argument);
        let map = |name, operand| around(ends(operand).map(unary(name)?));
        match self {
            Self::Number(text) => text.parse::<u32>().map_or_else(|_| around(text.parse()), |n| Some([n.into(); 2])),
            Self::Pi => around([PI]),
            Self::Argument(index) => argument(*index).filter(|x| x.is_finite()).map(|x| [x; 2]),
            Self::Unary((name, _), operand) => map(name, enclose(operand)?),
            Self::Oscillating((name, _), angle) => map(name, enclose(angle).filter(|[low, high]| high - low < NARROW)?),
            Self::Binary((name, _), operands) => {
                let (function, left, right) = (binary(name)?, enclose(&operands[0])?, enclose(&operands[1])?);
                around(ends(left).flat_map(|x| ends(right).map(move |y| function(x, y))))
            }
        }
    }
}

fn ends([low, high]: [f64; 2]) -> impl Iterator<Item = f64> {
    [low, high].into_iter().take(if low == high { 1 } else { 2 })
}

/// An interval that holds what these were rounded from, if it is narrow, and so far from zero.
fn around(values: impl IntoIterator<Item = f64>) -> Option<[f64; 2]> {
    let widen = |[low, high]: [f64; 2], x: f64| {
        x.is_normal().then(|| [low.min(x - x.abs() * SLACK), high.max(x + x.abs() * SLACK)])
    };
    let [low, high] = values.into_iter().try_fold([f64::INFINITY, f64::NEG_INFINITY], widen)?;
    (low < high && high - low < NARROW * low.abs()).then_some([low, high])
}
