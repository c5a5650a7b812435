"""The digamma function: in pieces, beside zero, and the parts of its reflection in two words."""

from functools import cache

from mpmath import mp

from recipes.families.gamma import ENDS
from recipes.formats import F32, F64, Format, Real
from recipes.minimax import fit
from recipes.output import Output
from recipes.pieces import pieces

ASYMPTOTIC_FROM = 8
POINTS = 100


def cotangent(out: Output, name: str, format: Format, degree: int, double_words: int) -> None:
    def numerator(square: Real) -> Real:
        r = mp.sqrt(square)
        return mp.pi * r * mp.cospi(r) / mp.sinpi(r) * (1 - square)

    p = fit(numerator, (0, 0.25), degree, format, lambda _: 1, double_words=double_words, points=POINTS)
    out.polynomial(name, "`P` with `π cot πr ~ P(r^2) / (r (1 - r^2))`; the error is absolute.", p)


def reflection(out: Output) -> None:
    cotangent(out, "COT", F64, 15, 10)

    def correction(u: Real) -> Real:
        z = 1 / mp.sqrt(u)
        return (mp.log(z) - 1 / (2 * z) - mp.digamma(z)) / u

    p = fit(correction, (0, ASYMPTOTIC_FROM**-2), 13, F64, lambda u: u, double_words=6, points=POINTS)
    out.polynomial("STIRLING", "`S` with `ψ(z) ~ ln z - 1/(2z) - u S(u)`, `u = 1/z^2`; the error is absolute.", p)

    fractions = [(mp.bernfrac(n)[0], mp.bernfrac(n)[1] * n) for n in range(2, 26, 2)]
    doc = "`B(2k) / 2k` as exact fractions: the terms of `S`. From `z = 64`, the first left out is under `2^-140`."
    out.table("BERNOULLI", doc, fractions, F64)

    reach = mp.mpf("0.1716") ** 2
    p = fit(lambda u: 2 * mp.atanh(mp.sqrt(u)) / mp.sqrt(u), (0, reach), 12, F64, double_words=7, points=POINTS)
    out.polynomial("ATANH", "`P` with `2 atanh s ~ s P(s^2)`; the error is relative.", p)


def recipe(out: Output) -> None:
    digamma = cache(mp.digamma)
    for format, degree, regular_degree in (F32, 7, 2), (F64, 14, 5):
        pieces(out, "DIGAMMA", digamma, ENDS, degree, format)
        near_zero = (-ENDS[0], ENDS[0])
        p = fit(lambda x: digamma(1 + x), near_zero, regular_degree, format, abs, points=POINTS)
        doc = "`P` with `ψ(x) ~ P(x) - 1/x`; the error is relative to `1/x`."
        out.polynomial(f"REGULAR_{format.name.upper()}", doc, p)
    cotangent(out, "SHORT_COT_F32", F32, 5, 3)
    cotangent(out, "SHORT_COT_F64", F64, 10, 3)
    reflection(out)
