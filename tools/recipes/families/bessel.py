"""The Bessel functions of orders 0 and 1: in pieces up to 32.5, and asymptotically from there."""

import math
from functools import cache

import gmpy2
from mpmath import mp

from recipes.formats import F32, F64, Real
from recipes.minimax import Function, fit
from recipes.output import Output
from recipes.pieces import pieces, quarter_octaves

# The ends of the pieces. The uniform ones lie around the multiples of pi/4, as the zeros nearly do. Those of Y shrink
# toward its singularity, four to an octave.
UNIFORM_ENDS = [0.0, *((k + 0.5) * math.pi / 4 for k in range(41)), 32.5]
GRADED_ENDS = quarter_octaves(1 / 16, 23) + UNIFORM_ENDS[5:]


def recipe(out: Output) -> None:
    for order in 0, 1:
        first, second, modified = from_mpfr(f"j{order}"), from_mpfr(f"y{order}"), _modified(order)
        for format, degree in (F32, 6), (F64, 11):
            pieces(out, f"J{order}", first, UNIFORM_ENDS, degree, format)
            pieces(out, f"I{order}", modified, UNIFORM_ENDS, degree, format)
        for format, degree in (F32, 6), (F64, 13):
            pieces(out, f"Y{order}", second, GRADED_ENDS, degree, format)
        near_singularity(out, "Y", order, 2 / mp.pi, first, second)
        _hankel(out, order, first, second)
        _growth(out, order, modified)
    for format in F32, F64:
        doc = f"`2/pi` as an `{format.name}` head and tail."
        out.parts(f"TWO_OVER_PI_{format.name.upper()}", doc, format.split(2 / mp.pi, 2))


def from_mpfr(name: str) -> Function:
    """One of MPFR's Bessel functions, which are far quicker than mpmath's."""

    @cache
    def evaluate(x: Real) -> Real:
        with gmpy2.context(precision=160):
            mantissa, exponent = getattr(gmpy2, name)(gmpy2.mpfr(str(x))).as_mantissa_exp()
        return mp.mpf((int(mantissa), int(exponent)))

    return evaluate


def _modified(order: int) -> Function:
    return cache(lambda x: mp.besseli(order, x))


def near_singularity(out: Output, letter: str, order: int, weight: Real, first: Function, second: Function) -> None:
    """Below the pieces `Y` or `K` is `weight first(x) ln x`, plus a pole for order 1, plus an entire function."""

    def factor(u: Real) -> Real:
        x = mp.sqrt(u)
        return weight * (first(x) / x if order else (first(x) - 1) / u)

    def rest(u: Real) -> Real:
        x = mp.sqrt(u)
        value = second(x) - weight * first(x) * mp.log(x)
        return (value + weight / x) / x if order else value

    name = f"{letter}{order}"
    form = [f"{name}(x) ~ c ln x + u A(u) ln x + B(u)", f"x {name}(x) ~ -c + u A(u) ln x + u B(u)"][order]
    interval = (0, GRADED_ENDS[0] ** 2)
    for format, degree in (F32, 1), (F64, 3):
        suffix, where = format.name.upper(), f"with `{form}` and `u = x^2`; the error is absolute."
        a = fit(factor, interval, degree, format, weight=lambda u: u * mp.log(u) / 2)
        b = fit(rest, interval, degree + 1 - order, format, weight=lambda u: u**order)
        out.polynomial(f"{name}_LOG_FACTOR_{suffix}", f"`A` {where}", a)
        out.polynomial(f"{name}_ENTIRE_{suffix}", f"`B` {where}", b)


def wave_correction(order: int, first: Function, second: Function) -> Function:
    """`J + iY` over a pure wave, as a function of `1/x^2`."""

    @cache
    def correction(u: Real) -> Real:
        x = 1 / mp.sqrt(u)
        return mp.mpc(first(x), second(x)) * mp.sqrt(mp.pi * x / 2) / mp.expj(x - (2 * order + 1) * mp.pi / 4)

    return correction


def _hankel(out: Output, order: int, first: Function, second: Function) -> None:
    """The modulus and the phase of `J + iY`, as corrections to those of a pure wave."""
    correction = wave_correction(order, first, second)
    interval = (0, mp.mpf(UNIFORM_ENDS[-1]) ** -2)
    for format, degree in (F32, 1), (F64, 4):
        modulus = fit(lambda u: (abs(correction(u)) - 1) / u, interval, degree, format, weight=lambda u: u)
        doc = f"`P` with `|J{order} + i Y{order}| ~ sqrt(2/(pi x)) (1 + u P(u))`, `u = 1/x^2`; the error is relative."
        out.polynomial(f"MODULUS_{order}_{format.name.upper()}", doc, modulus)

    def advance(u: Real) -> Real:
        return mp.arg(correction(u)) / mp.sqrt(u)

    doc = f"`P` with `arg(J{order} + i Y{order}) ~ x - {2 * order + 1} pi/4 + P(1/x^2)/x`; the error is absolute."
    exact = {0: mp.mpf(4 * order - 1) / 8}
    out.polynomial(f"PHASE_{order}_F32", doc, fit(advance, interval, 4, F32, mp.sqrt, double_words=2, fixed=exact))
    out.polynomial(f"PHASE_{order}_F64", doc, fit(advance, interval, 5, F64, mp.sqrt))


def _growth(out: Output, order: int, modified: Function) -> None:
    def excess(v: Real) -> Real:
        return (modified(1 / v) * mp.sqrt(2 * mp.pi / v) / mp.exp(1 / v) - 1) / v

    doc = f"`P` with `I{order}(x) ~ exp(x) / sqrt(2 pi x) (1 + P(1/x)/x)`; the error is relative."
    for format, degree, overflowed in (F32, 2, 93), (F64, 7, 720):
        p = fit(excess, (1 / mp.mpf(overflowed), 1 / mp.mpf(UNIFORM_ENDS[-1])), degree, format, weight=lambda v: v)
        out.polynomial(f"GROWTH_{order}_{format.name.upper()}", doc, p)
