"""The quick stages of the correctly rounded `f32` functions. They compute in `f64`, to about 40 bits."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, starmap

from mpmath import mp

from recipes import minimax
from recipes.formats import F64, Real
from recipes.minimax import IMMEDIATE_BITS, Fit, Function, Interval, power_of_two
from recipes.output import Output
from recipes.pieces import quarter_octaves
from recipes.sollya import fit

HALF = (-0.5, 0.5)
LOG_CELLS = 32


def exponentials(out: Output) -> None:
    p = fit("2^x", HALF, range(1, 9), lead="1", immediates=4)
    out.polynomial("EXP2", "`Q` with `2^r ~ 1 + r Q(r)`; the error is relative.", p)
    p = fit("expm1(x * log(2))", HALF, range(1, 10), immediates=5)
    out.polynomial("EXP2M1", "`Q` with `2^r - 1 ~ r Q(r)`; the error is relative.", p)
    p = fit("cosh(x * log(2))", (0, 0.5), range(2, 9, 2), lead="1", immediates=2)
    out.polynomial("COSH", "`C` with `cosh(r ln 2) ~ 1 + r^2 C(r^2)`; the error is relative.", p)
    p = fit("sinh(x * log(2))", (0, 0.5), range(1, 10, 2), immediates=3)
    out.polynomial("SINH", "`S` with `sinh(r ln 2) ~ r S(r^2)`; the error is relative.", p)
    p = fit("tanh(x * log(2) / 2)", (0, 0.5), range(1, 10, 2), immediates=3)
    out.polynomial("TANH", "`T` with `tanh(r ln 2 / 2) ~ r T(r^2)`; the error is relative.", p)


def logarithms(out: Output) -> None:
    centres = [(1 + mp.mpf(cell) / LOG_CELLS) / (1 if 2 * cell < LOG_CELLS else 2) for cell in range(LOG_CELLS)]
    inverses = [F64.round(1 / centre, IMMEDIATE_BITS) for centre in centres]
    doc = "Rows of a short `1 / c` and of `log2 c`. Each `c` is the middle of a cell of leading digits."
    out.table("LOG2_CELLS", doc, [inverses, [-mp.log(inverse, 2) for inverse in inverses]], F64)
    reach = mp.mpf("0.5001") / LOG_CELLS
    for name, degree in ("LOG2", 6), ("PRECISE_LOG2", 7):
        p = fit("log1p(x) / log(2)", (-reach, reach), range(1, degree + 1), immediates=3)
        out.polynomial(name, "`P` with `log2(1 + r) ~ r P(r)`; the error is relative.", p)


def odd(formula: str, reach: Real, degree: int, immediates: int) -> Fit:
    """An odd polynomial whose first coefficient is 1."""
    p = fit(formula, (0, reach), range(3, degree + 1, 2), lead="x", immediates=immediates)
    return replace(p, coefficients=(mp.one, *p.coefficients))


def angles(out: Output) -> None:
    p = odd("sin(x)", mp.mpf("0.500001") * mp.pi, 13, immediates=4)
    out.polynomial("SIN", "`S` with `sin r ~ r S(r^2)`; the error is relative.", p)
    p = fit("sin(pi * x)", (0, 0.5), range(1, 14, 2), immediates=4)
    out.polynomial("SINPI", "`S` with `sin(pi r) ~ r S(r^2)`; the error is relative.", p)
    out.parts("PI", "`pi` as a head and a positive tail.", F64.split(mp.pi, 2))
    p = odd("asin(x)", 0.5, 17, immediates=6)
    out.polynomial("ASIN", "`P` with `asin z ~ z P(z^2)`; the error is relative.", p)
    p = odd("atan(x)", mp.mpf("0.41422"), 15, immediates=5)
    out.polynomial("ATAN", "`P` with `atan z ~ z P(z^2)`; the error is relative.", p)


def pieces(out: Output, name: str, f: Function, intervals: Sequence[Interval], degree: int, short: int) -> None:
    """A table as `accurate_table.rs` reads it. Sollya would take minutes to bound the errors of so many."""

    def piece(low: float, high: float) -> tuple[list[Real], Real]:
        """One that ends at a zero has its centre there."""
        centre = next((end for end in (low, high) if not f(end)), (low + high) / 2)
        offsets, fixed = (low - centre, high - centre), None if f(centre) else {0: 0}
        p = minimax.fit(lambda d: f(centre + d), offsets, degree, F64, fixed=fixed, immediates=short, points=50)
        return [centre, *p.coefficients], p.error

    columns, errors = zip(*starmap(piece, intervals), strict=True)
    doc = f"`{name}` in pieces: rows of centres, and of coefficients in `x - centre`, lowest order first. "
    out.table(name, f"{doc}The relative error is `{power_of_two(max(errors))}`.", zip(*columns, strict=True), F64)


def recipe(out: Output) -> None:
    exponentials(out)
    logarithms(out)
    angles(out)
    pieces(out, "ERF", mp.erf, [(max(0.0, (k - 0.5) / 8), (k + 0.5) / 8) for k in range(32)], 7, 3)
    # Eight to each binade of x + 1.
    ends = [2.0 ** (k // 8) * (1 + k % 8 / 8) - 1 for k in range(33)]
    pieces(out, "ERFCX", lambda x: mp.erfc(x) * mp.exp(x * x), list(pairwise(ends)), 7, 3)
    pieces(out, "LN_GAMMA", mp.loggamma, list(pairwise(quarter_octaves(1 / 16, 81))), 9, 4)
