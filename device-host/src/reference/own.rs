//! A user's own definition of a function, evaluated at rising precision until the verdict cannot change.

use std::sync::Arc;

use anyhow::{Result, ensure};
use rug::Float;
use rug::float::Round;

use super::estimate::Estimate;
use super::formula::Formula;
use super::interval::Interval;
use super::{PRECISION, Truth};
use crate::{Bound, Format, Function, Group, Kind, value};

/// The precision at which a value that is still unsettled is given up.
const HIGHEST_PRECISION: u32 = 1 << 14;

/// From this precision, a narrow interval that holds a zero, a tie or a power of two is taken to be just that.
const EXACT_PRECISION: u32 = 1 << 12;

/// An interval is narrow if its width is under 2 to this power, in ulp.
const NARROW: i32 = -48;

/// The exponents of the two numbers that stand for an infinity or, negated, for a zero, when a limit is taken.
const LIMIT_EXPONENTS: [i32; 2] = [2500, 3001];

type Closure = Arc<dyn Fn(&[Float]) -> Float + Send + Sync>;

#[derive(Clone)]
enum Definition {
    Formula(Arc<Formula>),
    Closure(Closure),
}

/// The definition of a function with one result, by which a [`Candidate`](crate::Candidate) or a file is judged.
///
/// Where it gives NaN only because one argument is a zero or an infinity, as `sin(x)/x` does, its limit there counts.
///
/// ```
/// use device_host::{Candidate, Reference};
///
/// let gelu = Reference::formula("x*erfc(-x/sqrt(2))/2")?;
/// let naive = |x: f32| 0.5 * x * (1.0 + imf::erff(x * std::f32::consts::FRAC_1_SQRT_2));
/// assert!(Candidate::with_reference("gelu", gelu, naive)?.range(-4.0..=4.0)?.sample(1000)?.max > 1000.0);
/// # anyhow::Ok(())
/// ```
#[derive(Clone)]
pub struct Reference {
    definition: Definition,
    arity: usize,
    format: Option<Format>,
    bound: f64,
}

impl Reference {
    /// A formula in `x`, `y`, `z` and `w`. It is evaluated in intervals, so no cancellation goes unnoticed.
    pub fn formula(text: &str) -> Result<Self> {
        let formula = Formula::parse(text)?;
        Ok(Self::new(formula.arity().max(1), Definition::Formula(Arc::new(formula))))
    }

    /// A closure of one argument. It is called at rising precisions until two results agree, so it must make its
    /// constants at the precision of its argument: `Float::with_val(x.prec(), 2).sqrt()`.
    pub fn of(closure: impl Fn(Float) -> Float + Send + Sync + 'static) -> Self {
        Self::of_all(1, move |x| closure(x[0].clone()))
    }

    /// The same for two arguments.
    pub fn of2(closure: impl Fn(Float, Float) -> Float + Send + Sync + 'static) -> Self {
        Self::of_all(2, move |x| closure(x[0].clone(), x[1].clone()))
    }

    /// The same for `arity` arguments.
    pub fn of_all(arity: usize, closure: impl Fn(&[Float]) -> Float + Send + Sync + 'static) -> Self {
        Self::new(arity, Definition::Closure(Arc::new(closure)))
    }

    fn new(arity: usize, definition: Definition) -> Self {
        Self { definition, arity, format: None, bound: 1.0 }
    }

    /// Sets the format of the arguments and the result, for one that travels in a wider type.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Sets the largest error that passes, which is otherwise 1 ulp.
    pub fn bound(self, bound: f64) -> Self {
        Self { bound, ..self }
    }

    /// The number of arguments.
    pub fn arity(&self) -> usize {
        self.arity
    }

    /// Its true value, to the precision that a result of this format needs.
    pub fn truth(&self, format: Format) -> Truth {
        let definition = self.definition.clone();
        Truth(vec![Box::new(move |x| definition.value(x, format))])
    }

    /// A quick enclosure of its true value, if it is a formula that allows one there.
    pub(crate) fn enclose_in_doubles(&self, argument: &dyn Fn(usize) -> Option<f64>) -> Option<[f64; 2]> {
        let Definition::Formula(formula) = &self.definition else { return None };
        formula.enclose_in_doubles(argument)
    }

    /// An estimate of its true value on each row of these columns, if it is a formula.
    pub(crate) fn estimate(&self, arguments: &[Vec<Estimate>], share: f64) -> Option<Vec<Estimate>> {
        let Definition::Formula(formula) = &self.definition else { return None };
        Some(formula.estimate(arguments, share))
    }

    /// A function of this type that it judges. Its own results are the true values, rounded.
    pub fn function(
        self,
        name: &'static str,
        arguments: &'static [Kind],
        results: &'static [Kind],
    ) -> Result<Function> {
        let signature = crate::function::signature(arguments, results);
        let is_plain = |kind: &Kind| kind.lane() == *kind && !matches!(kind, Kind::I64 | Kind::U64);
        let own_format = match results {
            &[result] if arguments.iter().all(is_plain) => Format::of(result),
            _ => None,
        };
        let Some(own_format) = own_format else {
            anyhow::bail!(
                "{name} is {signature}, but a reference gives one float, and takes no pairs or 64-bit integers"
            );
        };
        ensure!(arguments.len() == self.arity, "{name} is {signature}, but its reference takes {} values", self.arity);
        let format = self.format.unwrap_or(own_format);
        let is_carried = arguments.iter().chain(results).all(|&kind| kind == format.carrier());
        let carrier = value::type_name(format.carrier());
        ensure!(format == own_format || is_carried, "{name} is {signature}, but {format} travels as {carrier}");

        let truth = self.truth(format);
        let mut function =
            Function::without_code(name, Group::Special, arguments, results, Bound::Ulp(self.bound, truth));
        function.format = (format != own_format).then_some(format);
        function.typical = [(-10.0, 10.0); 5].get(..arguments.len()).unwrap_or_default();
        Ok(function)
    }
}

impl Function {
    /// The correctly rounded result of a function that a [`Reference`] made.
    pub(crate) fn rounded_truth(&self, row: &[u64]) -> u64 {
        let format = self.format.or(Format::of(self.results[0])).expect("a float result");
        let truth = crate::accuracy::true_values(self, row);
        value::from_f64(format.carrier(), truth.map_or(f64::NAN, |values| format.nearest(&values[0])))
    }
}

impl Definition {
    fn value(&self, arguments: &[Float], format: Format) -> Result<Float, String> {
        let value = self.settle(arguments, format).ok_or_else(|| {
            format!(
                "the reference is unsettled at {HIGHEST_PRECISION} bits, for a pole, or a part that cancels or overflows; \
                 rewrite it, or give a range without this input"
            )
        })?;
        Ok(if value.is_nan() { self.limit(arguments, format).unwrap_or(value) } else { value })
    }

    /// The limit, if one argument is a zero or an infinity, and the value on the way there comes to rest.
    fn limit(&self, arguments: &[Float], format: Format) -> Option<Float> {
        let mut special = (0..arguments.len()).filter(|&at| !arguments[at].is_normal());
        let at = special.next().filter(|&at| special.next().is_none() && !arguments[at].is_nan())?;
        let [near, nearer] = LIMIT_EXPONENTS.map(|exponent| {
            let exponent = if arguments[at].is_zero() { -exponent } else { exponent };
            let mut moved = arguments.to_vec();
            moved[at] = (Float::with_val(PRECISION, 1) << exponent).copysign(&arguments[at]);
            self.settle(&moved, format)
        });
        let (near, nearer) = (near?, nearer?);
        let rounded = format.nearest(&nearer);
        let is_ordinary = rounded != 0.0 && rounded.is_finite();
        (format.nearest(&near).to_bits() == rounded.to_bits())
            .then(|| if is_ordinary { Float::with_val(PRECISION, nearer) } else { Float::with_val(PRECISION, rounded) })
    }

    fn settle(&self, arguments: &[Float], format: Format) -> Option<Float> {
        let mut precision = PRECISION;
        while precision <= HIGHEST_PRECISION {
            let interval = self.enclose(arguments, precision, format);
            if let Some(value) = interval.and_then(|interval| settled(interval, format, precision >= EXACT_PRECISION)) {
                return Some(value);
            }
            precision *= 2;
        }
        None
    }

    fn enclose(&self, arguments: &[Float], precision: u32, format: Format) -> Option<Interval> {
        let closure = match self {
            Self::Formula(formula) => return formula.enclose(arguments, precision),
            Self::Closure(closure) => closure,
        };
        // Two precisions agree on a wrong value if both lose the same term. A sum must not lose an argument, and a zero
        // or its reciprocal is believed only once the term that was lost would lie below the format's range.
        let spread = arguments.iter().filter_map(Float::get_exp).map(i32::unsigned_abs).max().unwrap_or(0);
        let at = |precision: u32| closure(&arguments.iter().map(|x| Float::with_val(precision, x)).collect::<Vec<_>>());
        let fine = at(2 * (precision + spread));
        let range = (format.largest().log2() - format.ulp(0.0).log2()) as u32;
        if !fine.is_normal() && 2 * precision < PRECISION + range && arguments.iter().all(Float::is_normal) {
            return None;
        }
        let coarse = Float::with_val(fine.prec(), at(precision + spread));
        Interval::point(fine).hull(Interval::point(coarse))
    }
}

/// A number that gets the same verdicts as the interval's true value, if the interval shows one.
fn settled(Interval { low, high }: Interval, format: Format, may_be_exact: bool) -> Option<Float> {
    if low.is_nan() || low == high && low.is_sign_negative() == high.is_sign_negative() {
        return Some(low);
    }
    if low >= format.largest() && low.clone() / 2u32 >= format.largest() {
        return Some(low);
    }
    if high <= -format.largest() && high.clone() / 2u32 <= -format.largest() {
        return Some(high);
    }
    let width = high.clone() - &low;
    let least_ulp = format.ulp(low.to_f64_round(Round::Zero)).min(format.ulp(high.to_f64_round(Round::Zero)));
    if !(width.clone() / least_ulp < 2f64.powi(NARROW)) {
        return None;
    }
    // An inexact value is never at an end, and an end may be a zero, a tie or a power of two. So look just inside.
    let (mut low, mut high) = (Float::with_val(low.prec() + 2, &low), Float::with_val(high.prec() + 2, &high));
    if !width.is_zero() && low.clone().abs().max(&high.clone().abs()).get_exp() > Some(rug::float::exp_min()) {
        low.next_up();
        high.next_down();
    }
    let class = |x: &Float| (format.nearest(x).to_bits(), format.ulp(x.to_f64_round(Round::Zero)));
    if class(&low) == class(&high) {
        return Some(if high.is_sign_negative() { low } else { high });
    }
    may_be_exact.then(|| {
        if low <= 0 && high >= 0 {
            Float::new(PRECISION)
        } else {
            Float::with_val(PRECISION, Float::with_val(64, high))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_of(reference: Reference, x: f64) -> Result<f64, String> {
        let format = Format::of(Kind::F64).unwrap();
        reference.definition.value(&[Float::with_val(PRECISION, x)], format).map(|value| format.nearest(&value))
    }

    #[track_caller]
    fn assert_value(formula: &str, x: f64, expected: f64) {
        let found = value_of(Reference::formula(formula).unwrap(), x).unwrap();
        assert!(found.to_bits() == expected.to_bits() || found.is_nan() && expected.is_nan(), "{formula} is {found:e}");
    }

    #[test]
    fn operators_bind_as_in_mathematics() {
        let cases =
            [("-x^2", -9.0), ("2^x^2", 512.0), ("2**-x", 0.125), ("12/x/2", 2.0), ("1-x-1", -3.0), ("1+2*x", 7.0)];
        for (formula, expected) in cases.into_iter().chain([("2.5e-1*x", 0.75), ("max(x, 4) - min(x,-1)", 5.0)]) {
            assert_value(formula, 3.0, expected);
        }
        assert_value("0.1*x", 3.0, 0.3);
        assert_value("log(e)*pi", 0.0, std::f64::consts::PI);
    }

    #[test]
    fn cancellation_raises_the_precision() {
        let tail = Float::with_val(400, 25).erfc().to_f64();
        assert_value("1+erf(x)", -25.0, tail);
        assert_eq!(value_of(Reference::of(|x| 1 + x.erf()), -25.0), Ok(tail));
        // At 128 and at 256 bits alike, this is -x.
        let tiny = 2f64.powi(-400);
        assert_value("exp(x)-1-x", tiny, tiny * tiny / 2.0);
        assert_eq!(value_of(Reference::of(|x| x.clone().exp() - 1 - x), tiny), Ok(tiny * tiny / 2.0));
        assert_value("sin(pi*x)", 1e22, 0.0);
        assert_value("exp(log(x))", 4.0, 4.0);
    }

    #[test]
    fn the_edges_have_their_limits_and_signs() {
        for gelu in ["x*erfc(-x/sqrt(2))/2", "x*(1+erf(x/sqrt(2)))/2", "x/(1+exp(-x))", "x*tanh(log(1+exp(x)))"] {
            for (x, expected) in [(-1e300, -0.0), (f64::NEG_INFINITY, -0.0), (-0.0, -0.0), (0.0, 0.0), (1e300, 1e300)] {
                assert_value(gelu, x, expected);
            }
            assert_value(gelu, f64::INFINITY, f64::INFINITY);
            assert_value(gelu, f64::NAN, f64::NAN);
        }
        assert_value("(exp(x)-1)/x", 0.0, 1.0);
        assert_value("sin(x)", f64::INFINITY, f64::NAN);
        assert_value("log(x)", f64::NEG_INFINITY, f64::NAN);
        assert_value("-exp(x)", 1e300, f64::NEG_INFINITY);
        assert_value("exp(x)", -1e300, 0.0);
    }

    #[test]
    fn what_cannot_be_settled_is_refused() {
        for (formula, x) in [("log(1+exp(x))", 1e300), ("sin(exp(x))", 1e8), ("1/sin(pi*x)", 1.0)] {
            assert!(value_of(Reference::formula(formula).unwrap(), x).unwrap_err().contains("unsettled"), "{formula}");
        }
    }

    #[test]
    fn a_faulty_formula_is_named_with_its_place() {
        let cases =
            [("x*erfcc(x)", "character 3", "`erfcc`"), ("2x", "character 1", "`*`"), ("sin(x", "character 6", "`)`")];
        for (formula, place, cause) in
            cases.into_iter().chain([("x y", "character 3", "one of"), ("", "1", "a number")])
        {
            let message = format!("{:#}", Reference::formula(formula).err().unwrap());
            assert!(message.contains(place) && message.contains(cause), "{message}");
        }
    }
}
