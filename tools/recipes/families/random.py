"""Gumbel's quantile `-ln(-ln u)` beside its zero at `u = 1/e`."""

from mpmath import mp

from recipes.formats import F32, F64, Real
from recipes.minimax import fit
from recipes.output import Output


def higher_terms(t: Real) -> Real:
    return (-mp.log1p(-mp.log1p(t)) - t) / t**3


def recipe(out: Output) -> None:
    # The reach is as far as the distance between two words' positions is exact.
    for format, width, degree in (F32, 32, 1), (F64, 64, 3):
        name, word = format.name.upper(), int(mp.ldexp(1 / mp.e, width))
        reach = mp.ldexp(1, format.precision - width - 1)
        out.item("const", f"ROOT_WORD_{name}", "The word whose position is nearest to `1/e`.", "u64", f"0x{word:x}")
        excess = mp.e * mp.ldexp(mp.mpf(2 * word + 1), -width - 1) - 1
        out.constant(f"ROOT_EXCESS_{name}", "`e u - 1` at that position.", excess, format)
        out.constant(f"SERIES_REACH_{name}", "How far from it the series is used.", reach, format)
        series = fit(higher_terms, (-mp.e * reach, 1.01 * mp.e * reach), degree, format, lambda t: t**2)
        doc = "`P` with `-ln(-ln u) ~ t + t^3 P(t)` and `t = e u - 1`; the error is relative to the whole."
        out.polynomial(f"SERIES_{name}", doc, series)
