//! A formula such as `x*erfc(-x/sqrt(2))/2`, whose value is enclosed at any precision.

mod doubles;
mod pairs;

use std::cmp::Ordering;

use anyhow::{Result, anyhow, bail, ensure};
use rug::Float;
use rug::float::{Constant, Round};
use rug::ops::{AddAssignRound, DivAssignRound, MulAssignRound, NegAssign, PowAssignRound, SubAssignRound};

use super::interval::{Binary, Interval, Unary};

/// The names of the arguments, in order.
const VARIABLES: [&str; 4] = ["x", "y", "z", "w"];

/// The most bytes in a formula, which bounds the depth of its tree.
const LONGEST: usize = 1000;

type Named<F> = (&'static str, F);

const UNARY: &[Named<Unary>] = &[
    ("abs", |x, _| exactly(|| x.abs_mut())),
    ("acos", Float::acos_round),
    ("acosh", Float::acosh_round),
    ("asin", Float::asin_round),
    ("asinh", Float::asinh_round),
    ("atan", Float::atan_round),
    ("atanh", Float::atanh_round),
    ("cbrt", Float::cbrt_round),
    ("ceil", |x, _| exactly(|| x.ceil_mut())),
    ("cosh", Float::cosh_round),
    ("cospi", Float::cos_pi_round),
    ("digamma", Float::digamma_round),
    ("erf", Float::erf_round),
    ("erfc", Float::erfc_round),
    ("exp", Float::exp_round),
    ("exp10", Float::exp10_round),
    ("exp2", Float::exp2_round),
    ("expm1", Float::exp_m1_round),
    ("floor", |x, _| exactly(|| x.floor_mut())),
    ("gamma", Float::gamma_round),
    ("lgamma", |x, round| x.ln_abs_gamma_round(round).1),
    ("ln", Float::ln_round),
    ("log", Float::ln_round),
    ("log10", Float::log10_round),
    ("log1p", Float::ln_1p_round),
    ("log2", Float::log2_round),
    ("sinh", Float::sinh_round),
    ("sinpi", Float::sin_pi_round),
    ("sqrt", Float::sqrt_round),
    ("tanh", Float::tanh_round),
    ("tanpi", Float::tan_pi_round),
    ("tgamma", Float::gamma_round),
];

/// These reduce their argument by π, at a cost that grows with its exponent.
const OSCILLATING: &[Named<Unary>] = &[
    ("cos", Float::cos_round),
    ("j0", Float::j0_round),
    ("j1", Float::j1_round),
    ("sin", Float::sin_round),
    ("tan", Float::tan_round),
    ("y0", Float::y0_round),
    ("y1", Float::y1_round),
];

/// The largest exponent of an argument of those.
const LARGEST_ANGLE: i32 = 1 << 14;

const BINARY: &[Named<Binary>] = &[
    ("atan2", Float::atan2_round),
    ("hypot", Float::hypot_round),
    ("max", |x, y, _| choose(x, y, Float::max_mut)),
    ("min", |x, y, _| choose(x, y, Float::min_mut)),
    POWER,
];

const NEGATE: Named<Unary> = ("-", |x, _| exactly(|| x.neg_assign()));
const POWER: Named<Binary> = ("pow", |x, y, round| x.pow_assign_round(y, round));

/// The operators of two operands but the power, from the loosest to the tightest.
const LEVELS: [[Named<Binary>; 2]; 2] = [
    [("+", |x, y, round| x.add_assign_round(y, round)), ("-", |x, y, round| x.sub_assign_round(y, round))],
    [("*", |x, y, round| x.mul_assign_round(y, round)), ("/", |x, y, round| x.div_assign_round(y, round))],
];

fn exactly(operation: impl FnOnce()) -> Ordering {
    operation();
    Ordering::Equal
}

/// A NaN wins, as in NumPy and PyTorch; in MPFR it would lose.
fn choose(x: &mut Float, y: &Float, choice: fn(&mut Float, &Float)) -> Ordering {
    exactly(|| if x.is_nan() || y.is_nan() { *x += y } else { choice(x, y) })
}

pub(super) enum Formula {
    /// A decimal stays text, so that 0.1 is a tenth at every precision.
    Number(String),
    Pi,
    Argument(usize),
    Unary(Named<Unary>, Box<Self>),
    Oscillating(Named<Unary>, Box<Self>),
    Binary(Named<Binary>, Box<[Self; 2]>),
}

impl Formula {
    pub(super) fn parse(text: &str) -> Result<Self> {
        ensure!(text.len() <= LONGEST, "the formula is longer than {LONGEST} bytes");
        let mut parser = Parser { rest: text };
        let formula = parser.operations(0).and_then(|formula| {
            ensure!(parser.rest.trim().is_empty(), "expected one of + - * / ^");
            Ok(formula)
        });
        let column = text.chars().count() - parser.rest.trim_start().chars().count() + 1;
        formula.map_err(|error| error.context(format!("at character {column} of `{text}`")))
    }

    /// The number of arguments: up to the last one that it names.
    pub(super) fn arity(&self) -> usize {
        match self {
            Self::Number(_) | Self::Pi => 0,
            Self::Argument(index) => index + 1,
            Self::Unary(_, operand) | Self::Oscillating(_, operand) => operand.arity(),
            Self::Binary(_, operands) => operands[0].arity().max(operands[1].arity()),
        }
    }

    pub(super) fn enclose(&self, arguments: &[Float], precision: u32) -> Option<Interval> {
        let enclose = |operand: &Self| operand.enclose(arguments, precision);
        match self {
            Self::Number(text) => {
                Some(Interval::rounded(Float::with_val_round(precision, Float::parse(text).ok()?, Round::Nearest)))
            }
            Self::Pi => Some(Interval::rounded(Float::with_val_round(precision, Constant::Pi, Round::Nearest))),
            Self::Argument(index) => Some(Interval::point(Float::with_val(precision, &arguments[*index]))),
            Self::Unary((_, function), operand) => enclose(operand)?.map(*function),
            Self::Oscillating((_, function), operand) => {
                let angle = enclose(operand)?;
                // The ends of a wide interval say nothing of what lies between them.
                let is_wide = angle.high.clone() - &angle.low > 2f64.powi(-64);
                if is_wide || angle.low.get_exp() > Some(LARGEST_ANGLE) { None } else { angle.map(*function) }
            }
            Self::Binary((_, function), operands) => enclose(&operands[0])?.combine(&enclose(&operands[1])?, *function),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        ensure!(self.eat(token), "expected `{token}`");
        Ok(())
    }

    fn operations(&mut self, level: usize) -> Result<Formula> {
        let Some(operators) = LEVELS.get(level) else { return self.signed() };
        let mut left = self.operations(level + 1)?;
        while let Some(&operator) = operators.iter().find(|(token, _)| self.eat(token)) {
            left = Formula::Binary(operator, Box::new([left, self.operations(level + 1)?]));
        }
        Ok(left)
    }

    /// A power binds tighter than a sign before it, and groups to the right.
    fn signed(&mut self) -> Result<Formula> {
        if self.eat("-") {
            return Ok(Formula::Unary(NEGATE, Box::new(self.signed()?)));
        }
        self.eat("+");
        let base = self.operand()?;
        Ok(if self.eat("^") || self.eat("**") {
            Formula::Binary(POWER, Box::new([base, self.signed()?]))
        } else {
            base
        })
    }

    fn operand(&mut self) -> Result<Formula> {
        if self.eat("(") {
            let inner = self.operations(0)?;
            return self.expect(")").map(|()| inner);
        }
        let (word, after) = self.word();
        let formula = match word {
            "" => bail!("expected a number, a name or `(`"),
            "pi" => Formula::Pi,
            "e" => Formula::Unary(("exp", Float::exp_round), Box::new(Formula::Number("1".to_owned()))),
            _ if word.starts_with(|c: char| !c.is_alphabetic()) => {
                ensure!(word.parse::<f64>().is_ok(), "`{word}` is not a decimal number; a product needs its `*`");
                Formula::Number(word.to_owned())
            }
            _ => match VARIABLES.iter().position(|&name| name == word) {
                Some(index) => Formula::Argument(index),
                None => return self.call(word, after),
            },
        };
        self.rest = after;
        Ok(formula)
    }

    /// The next name or number, and what follows it.
    fn word(&self) -> (&'a str, &'a str) {
        let text = self.rest.trim_start();
        let is_number = text.starts_with(|c: char| c.is_ascii_digit() || c == '.');
        let is_inside = |&(at, c): &(usize, char)| {
            c.is_alphanumeric() || "._".contains(c) || is_number && "+-".contains(c) && text[..at].ends_with(['e', 'E'])
        };
        text.split_at(text.char_indices().find(|next| !is_inside(next)).map_or(text.len(), |(at, _)| at))
    }

    fn call(&mut self, name: &str, after: &'a str) -> Result<Formula> {
        fn find<F: Copy>(table: &[Named<F>], name: &str) -> Option<Named<F>> {
            table.iter().find(|(known, _)| *known == name).copied()
        }
        let mut first_operand = || {
            self.rest = after;
            self.expect("(").and_then(|()| self.operations(0))
        };
        let formula = if let Some(function) = find(UNARY, name) {
            Formula::Unary(function, Box::new(first_operand()?))
        } else if let Some(function) = find(OSCILLATING, name) {
            Formula::Oscillating(function, Box::new(first_operand()?))
        } else {
            let function = find(BINARY, name).ok_or_else(|| unknown(name))?;
            let first = first_operand()?;
            self.expect(",")?;
            Formula::Binary(function, Box::new([first, self.operations(0)?]))
        };
        self.expect(")").map(|()| formula)
    }
}

fn unknown(name: &str) -> anyhow::Error {
    let mut names: Vec<_> =
        UNARY.iter().chain(OSCILLATING).map(|row| row.0).chain(BINARY.iter().map(|row| row.0)).collect();
    names.sort_unstable();
    anyhow!(
        "`{name}` is unknown; there are the arguments {}, the constants pi and e, and {}",
        VARIABLES.join(", "),
        names.join(", ")
    )
}
