"""The logarithm of the gamma function: in pieces, below and above them, and at its zeros on the negative axis."""

from functools import cache

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import fit, power_of_two
from recipes.output import Output
from recipes.pieces import pieces, quarter_octaves

ENDS = quarter_octaves(2.0**-8, 97)
STIRLING_FROM = 64


def series(out: Output, format: Format, degree: int) -> None:
    p = fit(lambda x: mp.loggamma(1 + x) / x, (0, ENDS[0]), degree, format, weight=lambda x: x)
    out.polynomial(f"SERIES_{format.name.upper()}", "`P` with `ln Γ(1 + x) ~ x P(x)`; the error is absolute.", p)


def stirling(out: Output, format: Format, degree: int) -> None:
    constant = mp.log(2 * mp.pi) / 2

    def correction(square: Real) -> Real:
        x = 1 / mp.sqrt(square)
        return x * (mp.loggamma(x) - ((x - 0.5) * mp.log(x) - x + constant))

    suffix = format.name.upper()
    s = fit(correction, (0, 1 / mp.mpf(STIRLING_FROM) ** 2), degree, format, weight=mp.sqrt)
    doc = "`S` with `ln Γ(x) ~ (x - 1/2) ln x - x + ln(2π)/2 + S(1/x^2) / x`; the error is absolute."
    out.polynomial(f"STIRLING_{suffix}", doc, s)
    doc = f"`ln(2π)/2` as a head of six bits and an `{format.name}` tail."
    out.parts(f"HALF_LN_TWO_PI_{suffix}", doc, format.split(constant, 2, bits=6))


def zero_beside(n: int, side: int) -> Real:
    """The `d` of this sign with `|Γ(d - n)| = 1`. Beside the pole, `1/|Γ|` is about `n! |d|`."""
    return mp.findroot(
        lambda d: abs(mp.rgamma(d - n)) - 1, (side * 0.9 / mp.factorial(n + 1), side * 0.8 / mp.factorial(n))
    )


def zeros(out: Output, format: Format, last_pole: int, degree: int) -> None:
    suffix = format.name.upper()
    offsets = [zero_beside(n, side) for n in range(2, last_pole + 1) for side in (1, -1) if (n, side) != (2, 1)]
    if any(abs(d) >= 0.5 for d in offsets):
        raise ArithmeticError("a zero strayed from its pole")
    doc = "The zeros of `ln |Γ|` below -2, going down: each as its distance from the nearest integer, in three words."
    out.table(f"ZEROS_{suffix}", doc, [word for d in offsets for word in format.split(d, 3)], format)

    r = fit(lambda d: mp.rgamma(1 + d), (-0.5, 0.5), degree, format, double_words=degree + 1)
    doc = (
        "`R` with `1/Γ(1 + d) ~ R(d)` on `[-0.5, 0.5]`: a head and a tail for each order, lowest first; "
        f"relative error `{power_of_two(r.error)}`."
    )
    words = [word for pair in zip(r.coefficients, r.tails, strict=True) for word in pair]
    out.table(f"RECIPROCAL_{suffix}", doc, words, format)


def recipe(out: Output) -> None:
    ln_gamma = cache(mp.loggamma)
    pieces(out, "LN_GAMMA", ln_gamma, ENDS, 6, F32)
    pieces(out, "LN_GAMMA", ln_gamma, ENDS, 13, F64)
    series(out, F32, 2)
    series(out, F64, 5)
    stirling(out, F32, 1)
    stirling(out, F64, 3)
    for format in F32, F64:
        for name, formula, value in ("PI", "π", mp.pi), ("LN_PI", "ln π", mp.log(mp.pi)):
            doc = f"`{formula}` as an `{format.name}` head and tail."
            out.parts(f"{name}_{format.name.upper()}", doc, format.split(value, 2))
    out.constant("EULER", "Euler's constant.", mp.euler, F64)
    # Beside any later pole, even the nearest value of the format has `ln |Γ|` below -1.
    zeros(out, F32, 9, 11)
    zeros(out, F64, 17, 18)
