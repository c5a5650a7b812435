"""The tables of the inverses: a quantile over `x = p - median`, as a function of the spread `median^2 - x^2`."""

from functools import cache
from itertools import pairwise
from statistics import NormalDist

from mpmath import mp

from recipes.accurate_table import SHORT_ORDERS, Piece, Shape, step_ends
from recipes.families.erf import INVERSE_BINADES, SAMPLE_BITS, erfcinv
from recipes.formats import F32, F64, Real
from recipes.output import Output

STEPS = 4


@cache
def erfinv_ratio(spread: Real) -> Real:
    x = mp.sqrt(1 - spread)
    return erfcinv(mp.log1p(-x), -NormalDist().inv_cdf(float(1 - x) / 2) * mp.sqrt(0.5)) / x


def median_piece(shape: Shape, limit: Real, spread: Real) -> Piece:
    """The greatest spread has its own piece. Its value is rounded down and its centre 0, so the rest is positive."""
    value = shape.format.round(limit * (1 - mp.ldexp(1, 1 - shape.format.precision)))
    return Piece(mp.zero, value, [(limit - value) / spread] + [mp.zero] * (shape.degree - 1), mp.zero)


def pieces(shape: Shape, median: Real, factor: Real) -> list[Piece]:
    def ratio(spread: Real) -> Real:
        # Rounding lets the tables share their samples.
        with mp.workprec(SAMPLE_BITS):
            return factor * erfinv_ratio(spread / median**2)

    ends = [median**2 * end for end in step_ends(-INVERSE_BINADES, 0, STEPS)]
    last = median_piece(shape, factor * mp.sqrt(mp.pi) / 2, median**2)
    return [*(shape.piece(ratio, interval) for interval in pairwise(ends)), last]


def recipe(out: Output) -> None:
    # Rounding x takes most of the probit's bound in `f32`, so its table must be better.
    for name, formula, median, factor, single_degree in (
        ("ERFINV", "erfinv(y)", mp.one, 1, 4),
        ("PROBIT", "cdfnorminv(1/2 + y)", mp.one / 2, mp.sqrt(8), 5),
    ):
        doc = f"`{formula} / y`, as a function of the spread `x = {mp.nstr(median**2)} - y^2`."
        for shape in Shape(F32, single_degree), Shape(F64, 11, short=SHORT_ORDERS):
            shape.write(out, name, doc, pieces(shape, median, factor))
