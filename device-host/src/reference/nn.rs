//! The activations by their textbook formulas, in a precision that outlasts the cancellation.

use imf_catalogue::Word;
use rug::Float;
use rug::float::Constant;

use super::{PRECISION, erf};
use crate::value::from_f64;

/// Beyond this magnitude every activation is at its limit, to far more digits than any format has.
const FLAT: f64 = 1000.0;

/// `formula` of a moderate x; beyond, the given limit at -∞, and that at +∞, or x if there is none.
fn with_limits(mut x: Float, below: f64, above: Option<f64>, formula: fn(Float) -> Float) -> Float {
    if x < -FLAT {
        return Float::with_val(PRECISION, below);
    }
    if x > FLAT {
        return above.map_or(x, |limit| Float::with_val(PRECISION, limit));
    }
    // Half of a subnormal `bf16` may be a tie, and only a term in x² tells the side.
    if x.get_exp().is_some_and(|exponent| (-140..-100).contains(&exponent)) {
        x.set_prec(2 * PRECISION);
    }
    formula(x)
}

fn logistic(u: Float) -> Float {
    ((-u).exp() + 1u32).recip()
}

/// 2 √(2/π) (x + 0.044715 × `weight` × x³).
fn cubic(x: &Float, weight: u32) -> Float {
    let factor = (8u32 / Float::with_val(PRECISION, Constant::Pi)).sqrt();
    (x.clone().square() * (44_715 * weight) / 1_000_000u32 + 1u32) * x * factor
}

/// 1 / (1 + e^-x).
pub fn sigmoid(x: Float) -> Float {
    with_limits(x, 0.0, Some(1.0), logistic)
}

/// x times its sigmoid.
pub fn silu(x: Float) -> Float {
    with_limits(x, -0.0, None, |x| logistic(x.clone()) * x)
}

/// The derivative of [`silu`].
pub fn silu_grad(x: Float) -> Float {
    with_limits(x, -0.0, Some(1.0), |x| logistic(x.clone()) * (logistic(-x.clone()) * x + 1u32))
}

/// x Φ(x).
pub fn gelu(x: Float) -> Float {
    with_limits(x, -0.0, None, |x| erf::cdfnorm(x.clone()) * x)
}

/// The derivative of [`gelu`].
pub fn gelu_grad(x: Float) -> Float {
    with_limits(x, -0.0, Some(1.0), |x| {
        let density = (x.clone().square() / -2i32).exp() / (Float::with_val(PRECISION, Constant::Pi) * 2u32).sqrt();
        erf::cdfnorm(x.clone()) + density * x
    })
}

/// x times the sigmoid of a cubic.
pub fn gelu_tanh(x: Float) -> Float {
    with_limits(x, -0.0, None, |x| logistic(cubic(&x, 1)) * x)
}

/// The derivative of [`gelu_tanh`].
pub fn gelu_tanh_grad(x: Float) -> Float {
    with_limits(x, -0.0, Some(1.0), |x| logistic(cubic(&x, 1)) * (logistic(-cubic(&x, 1)) * cubic(&x, 3) + 1u32))
}

/// ln(1 + e^x).
pub fn softplus(x: Float) -> Float {
    with_limits(x, 0.0, None, |x| x.exp().ln_1p())
}

/// -softplus(-x).
pub fn log_sigmoid(x: Float) -> Float {
    -softplus(-x)
}

/// x tanh(softplus x).
pub fn mish(x: Float) -> Float {
    with_limits(x, -0.0, None, |x| softplus(x.clone()).tanh() * x)
}

/// The zeros of the derivatives, the ends of the tables' pieces, where the tails vanish, and where PyTorch errs most.
pub fn cases<F: Word>() -> Vec<u64> {
    let zeros = [1.278_464_542_761_074, 0.751_791_524_693_564_5, 0.752_461_422_071_016_3];
    let far = [9.334_656_72, 10.173_574_4, 11.0, 14.75, 21.75, 38.75, 88.722_839_4, 89.053_192_1, 103.972_076, 753.0];
    let ends = (1..224).map(|step| f64::from(step) / 16.0);
    let words = zeros.into_iter().chain(far).chain(ends).map(|value| from_f64(F::KIND, value));
    words.flat_map(|word| [word - 1, word, word + 1]).flat_map(|word| [word, word ^ F::KIND.sign_bit()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_derivative_is_its_functions_slope() {
        type Formula = fn(Float) -> Float;
        let pairs: [(Formula, Formula); 4] =
            [(silu, silu_grad), (gelu, gelu_grad), (gelu_tanh, gelu_tanh_grad), (softplus, sigmoid)];
        let step = 2f64.powi(-40);
        for (function, derivative) in pairs {
            for x in [-12.0, -2.5, -0.25, 0.5, 3.0].map(|x| Float::with_val(PRECISION, x)) {
                let slope = (function(x.clone() + step) - function(x.clone() - step)) / (2.0 * step);
                assert!((slope / derivative(x.clone()) - 1u32).abs() < 1e-20, "{x}");
            }
        }
    }
}
