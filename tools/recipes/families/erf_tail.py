"""The tables of the Gaussian tails: their logarithms in `f32`, Mills' ratio, and `erf` in `f64`."""

from itertools import pairwise

from mpmath import mp

from recipes.accurate_table import SHORT_ORDERS, Piece, Shape, step_ends
from recipes.families.erf import SAMPLE_BITS, erfcx
from recipes.formats import F32, F64, Real
from recipes.minimax import Function
from recipes.output import Output

LIFT = mp.mpf(2) ** 60
LOGARITHM = Shape(F32, 4, exponential=True)
# Enough to reach where either tail vanishes.
LOGARITHM_PIECES = 160
ERF_STEPS = 8


def short_erf(x: Real) -> Real:
    with mp.workprec(SAMPLE_BITS):
        return mp.erf(x)


def logarithm_pieces(tail: Function, first: Real, second: Real) -> list[Piece]:
    """Piece `n` is where `a (first + second a)` rounds to `n`."""

    def lifted(a: Real) -> Real:
        with mp.workprec(SAMPLE_BITS // 2):
            return LIFT * tail(a)

    ends = [(mp.sqrt(first**2 + 4 * second * (n + 0.5)) - first) / (2 * second) for n in range(LOGARITHM_PIECES)]
    return [LOGARITHM.piece(lifted, interval) for interval in pairwise([0, *ends])]


def ratio_pieces(ratio: Function, shape: Shape, steps: int) -> list[Piece]:
    """`steps` pieces to each binade of `a + 2 + 1 / steps`, up to 64."""
    ends = [end - 2 - 1 / steps for end in step_ends(1, 6, steps)[1:]]
    return [shape.piece(ratio, interval) for interval in pairwise([0, *ends])]


def recipe(out: Output) -> None:
    out.constant("LIFT", "A factor that makes the least tails normal.", LIFT, F32)
    for name, formula, tail, numbering in (
        ("ERFC", "erfc x", mp.erfc, [3, 1.25]),
        ("NORMAL", "cdfnorm(-x)", lambda a: mp.erfc(a * mp.sqrt(0.5)) / 2, [2.125, 0.625]),
    ):
        doc = f"The pieces of `LOG_{name}_F32` are numbered by `x (first + second x)`, rounded."
        out.parts(f"LOG_{name}_NUMBERING", doc, numbering)
        LOGARITHM.write(out, f"LOG_{name}", f"`LIFT {formula}`.", logarithm_pieces(tail, *numbering))

    single, double = Shape(F32, 4), Shape(F64, 11)
    single.write(out, "ERFCX", "`erfcx x`.", ratio_pieces(erfcx, single, 16))
    double.write(out, "ERFCX", "`erfcx x`.", ratio_pieces(erfcx, double, 8))
    normal = ratio_pieces(lambda a: erfcx(a * mp.sqrt(0.5)) / 2, double, 8)
    double.write(out, "NORMAL_RATIO", "`exp(x^2 / 2) cdfnorm(-x)`.", normal)

    shape = Shape(F64, 10, short=SHORT_ORDERS)
    ends = [0, *((n + 0.5) / ERF_STEPS for n in range(6 * ERF_STEPS))]
    out.constant("ERF_STEPS", "The pieces of `ERF_F64` are numbered by `x` times this, rounded.", ERF_STEPS, F32)
    shape.write(out, "ERF", "`erf x`.", [shape.piece(short_erf, interval) for interval in pairwise(ends)])
