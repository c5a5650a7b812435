"""The modified Bessel functions of orders 0 and 1 by their exponential scale, in pieces and beyond them."""

from functools import cache, partial

from mpmath import mp

from recipes.families.bessel import near_singularity
from recipes.formats import F32, F64, Real
from recipes.minimax import fit
from recipes.output import Output
from recipes.pieces import pieces, quarter_octaves

I_ENDS = [end - 0.5 for end in quarter_octaves(0.5, 37)]
K_ENDS = quarter_octaves(1 / 16, 56)
# From here the asymptotic series is good to 2^-100.
ASYMPTOTIC_FROM = 36


def asymptotic(order: int, x: Real) -> Real:
    """The series of `e^x K` over its leading term, and for a negative `x` that of `e^x I(-x)`."""
    term = total = mp.one
    for k in range(1, 2 * ASYMPTOTIC_FROM):
        term *= (4 * order**2 - (2 * k - 1) ** 2) / (8 * k * x)
        total += term
        if abs(term) < 2.0**-110:
            break
    return total


@cache
def first_kind(order: int, x: Real) -> Real:
    """`e^-x I`."""
    if x > ASYMPTOTIC_FROM:
        return asymptotic(order, -x) / mp.sqrt(2 * mp.pi * x)
    return mp.besseli(order, x) / mp.exp(x)


@cache
def second_kind(order: int, x: Real) -> Real:
    """`e^x K`, by its power series, since mpmath's own takes a limit in the order."""
    if x > ASYMPTOTIC_FROM:
        return asymptotic(order, x) * mp.sqrt(mp.pi / (2 * x))
    term, weight, total, k = (x / 2) ** order, mp.log(x / 2) + mp.euler - mp.mpf(order) / 2, mp.zero, 0
    while term > 2.0**-170:
        total += term * weight
        k += 1
        term *= x * x / (4 * k * (k + order))
        weight -= (mp.one / k + mp.one / (k + order)) / 2
    return mp.exp(x) * (1 / x + total if order else -total)


def functions_of_order(out: Output, order: int) -> None:
    for format, degree, far_degree in (F32, 6, 1), (F64, 13, 4):
        pieces(out, f"I{order}E", partial(first_kind, order), I_ENDS, degree, format)
        pieces(out, f"K{order}E", partial(second_kind, order), K_ENDS, degree, format)
        far = (0, 1 / mp.mpf(I_ENDS[-1]))
        p = fit(lambda v: (asymptotic(order, -1 / v) - 1) / v, far, far_degree, format, lambda v: v, points=50)
        doc = f"`P` with `I{order}(x) ~ exp(x) / sqrt(2 pi x) (1 + P(1/x)/x)`; the error is relative."
        out.polynomial(f"FAR_{order}_{format.name.upper()}", doc, p)

    def first(x: Real) -> Real:
        return (-1) ** order * first_kind(order, x) * mp.exp(x)

    near_singularity(out, "K", order, -1, first, lambda x: second_kind(order, x) / mp.exp(x))


def recipe(out: Output) -> None:
    for order in 0, 1:
        functions_of_order(out, order)
