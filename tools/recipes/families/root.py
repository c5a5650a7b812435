"""Estimates of `x^(-1/n)`: a guess `g` made from the bits of `x`, times a polynomial in `u = x g^n`."""

import math

from mpmath import mp

from recipes.formats import F32, F64, Real
from recipes.minimax import fit
from recipes.output import Output

STEPS = 960
# Covers the bits below the high word, the truncated division, and the peaks between the sampled points.
SLACK = 1e-5


def from_bits(position: float) -> float:
    """The float whose bits are `position` binades above those of 1."""
    exponent = math.floor(position)
    return math.ldexp(1 + position - exponent, exponent)


def product_range(n: int, offset: float) -> tuple[float, float]:
    """The range of `u`, which repeats every `n` binades. Its kinks lie on the grid."""
    positions = (step / STEPS for step in range(n * STEPS))
    products = [from_bits(position) * from_bits(-offset - position / n) ** n for position in positions]
    return min(products), max(products)


def recipe(out: Output) -> None:
    for name, n in ("SQUARE", 2), ("CUBE", 3):
        ranges = {offset: product_range(n, offset) for offset in (step / 64 for step in range(64 // n + 1))}
        offset = min(ranges, key=lambda offset: round(ranges[offset][1] / ranges[offset][0], 9))
        out.constant(f"{name}_OFFSET", "By how many binades to lower the guess, to narrow `u` most.", offset, F64)
        low, high = ranges[offset]
        interval = (round(low - SLACK, 6), round(high + SLACK, 6))

        def reciprocal_root(u: Real, n: int = n) -> Real:
            return 1 / mp.root(u, n)

        for format, degree in (F32, 2), (F64, 3):
            p = fit(reciprocal_root, interval, degree, format, immediates=degree + 1 if format == F64 else 0)
            out.polynomial(f"{name}_{format.name.upper()}", f"`u^(-1/{n})`; the error is relative.", p)
