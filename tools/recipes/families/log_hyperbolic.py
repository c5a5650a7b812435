"""The tables of the inverse hyperbolic functions, each with four pieces to a binade of some distance."""

from itertools import pairwise

from mpmath import mp

from recipes.accurate_table import SHORT_ORDERS, Shape, step_ends
from recipes.formats import F32, F64
from recipes.output import Output

STEPS = 4
# The first piece of asinh is half as wide as the next, since its centre is its end at 0.
ASINH_SHIFT = mp.mpf(9) / 32
# The exponents of the distances at which the tables end.
ACOSH_NEAREST, ATANH_NEAREST, FARTHEST = -16, -12, 13


def recipe(out: Output) -> None:
    single, double = Shape(F32, 5), Shape(F64, 12, short=SHORT_ORDERS)

    out.constant("ASINH_SHIFT", "The pieces of `asinh x` are steps of `x` plus this.", ASINH_SHIFT, F32)
    ends = [0, *(end - ASINH_SHIFT for end in step_ends(-2, FARTHEST, STEPS)[1:])]
    for shape in single, double:
        shape.write(out, "ASINH", "`asinh x`.", [shape.piece(mp.asinh, piece) for piece in pairwise(ends)])

    out.constant("ACOSH_START", "The pieces of `acosh x` are steps of `x - 1` from this.", 2**ACOSH_NEAREST, F32)
    ends = step_ends(ACOSH_NEAREST, FARTHEST, STEPS)
    for shape in single, double:
        pieces = [shape.piece(lambda t: mp.acosh(1 + t), piece) for piece in pairwise(ends)]
        shape.write(out, "ACOSH", "`acosh(1 + x)`.", pieces)

    out.constant("ATANH_START", "The pieces of `atanh x` are steps of `1 - x` from this.", 2**ATANH_NEAREST, F32)
    ends = [1 - end for end in step_ends(ATANH_NEAREST, 0, STEPS)]
    single.write(out, "ATANH", "`atanh x`.", [single.piece(mp.atanh, (low, high)) for high, low in pairwise(ends)])
