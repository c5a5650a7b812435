"""The tables of `logaddexp` and `logcdfnorm`, and the exponential for a sum that cancels."""

from mpmath import mp

from recipes.accurate_table import step_ends
from recipes.families.erf import SLACK
from recipes.families.nn import normal
from recipes.formats import F32, F64, Real
from recipes.minimax import fit
from recipes.output import Output
from recipes.pieces import pieces

GAIN_PIECES = 96
STEPS = 8
# Where the table of the normal distribution ends on the right: past where its logarithm vanishes.
RIGHT_PIECES = 36


def gain(gap: Real) -> Real:
    return mp.log1p(mp.exp(-gap))


def surprisal(x: Real) -> Real:
    """`-ln cdfnorm(x)`, without its Gaussian factor where `x` is positive."""
    x = mp.mpf(x)
    if x <= 0:
        return x * x / 2 - mp.log(normal(-x))
    gaussian = mp.exp(-x * x / 2)
    return -mp.log1p(-gaussian * normal(x)) / gaussian


def recipe(out: Output) -> None:
    gaps = [0, *((n + 0.5) / 2 for n in range(GAIN_PIECES))]
    sizes = [float(end) - 2 - 1 / STEPS for end in step_ends(1, 7, STEPS)[1:]]
    both_sides = [*(-size for size in reversed(sizes)), 0, *sizes[:RIGHT_PIECES]]
    for format, gain_degree, surprisal_degree in (F32, 6, 5), (F64, 12, 11):
        pieces(out, "GAIN", gain, gaps, gain_degree, format)
        pieces(out, "SURPRISAL", surprisal, both_sides, surprisal_degree, format)
    out.constant("LN_ROOT_TAU", "`ln sqrt(2 pi)`.", mp.log(2 * mp.pi) / 2, F64)

    reach = mp.ln2 / 2 * SLACK**10
    for format, degree, double_words in (F32, 8, 5), (F64, 15, 8):
        p = fit(lambda r: mp.expm1(r) / r, (-reach, reach), degree, format, double_words=double_words, fixed={0: 1})
        out.polynomial(f"EXPM1_{format.name.upper()}", "`P` with `expm1(r) ~ r P(r)`; the error is relative.", p)
